/* /v1/generate and /v1/puzzle */
#include <inttypes.h>
#include <stdio.h>
#include <sys/random.h>

#include "codec/grid/collection.h"
#include "codec/routes/routes.h"

static bool read_original(const Field *field)
{
    Request *request = field->decoder->request;
    request->has_original = true;
    return grid_read_one(field->value, &request->state, field->decoder->problem);
}

const OptionType original_type = {.read = read_original, .placeholder = "GRID"};

bool check_generate(Decoder *decoder)
{
    Request *request = decoder->request;
    request->options.has_level = request->level_choice > 0;
    if (request->options.has_level)
        request->options.level = (gemoku_level)(request->level_choice - 1);
    if (request->options.key)
        return true;

    uint64_t random;
    char key[17];
    if (getentropy(&random, sizeof random) != 0)
        return problem_set(decoder->problem, PROBLEM_INTERNAL, "no key could be picked: give one");
    (void)snprintf(key, sizeof key, "%016" PRIx64, random);
    request->varies = true;
    request->options.key = decoder_copy(decoder, (Bytes){key, strlen(key)});
    return request->options.key;
}

const void *call_generate(const Request *request, gemoku_error *error)
{
    return gemoku_generate(request->has_original ? &request->state : NULL, &request->options,
                           error);
}

static void put_puzzle(Buffer *out, const gemoku_puzzle *const *listed)
{
    const gemoku_puzzle *puzzle = *listed;
    open_object(out);
    put_line(member(out, "givens"), puzzle->givens);
    put_line(member(out, "solution"), puzzle->solution);
    put_rating(member(out, "rating"), puzzle->rating);
    put_state(member(out, "position"), puzzle->position);
    put_bool(member(out, "from_stock"), puzzle->from_stock);
    close_object(out);
}

void put_puzzle_list_members(Buffer *out, const Request *request, const void *result)
{
    const gemoku_puzzle_list *list = result;
    put_string(member(out, "key"), request->options.key);
    put_reason(member(out, "reason"), list->reason);
    put_string(member(out, "detail"), list->detail);
    PUT_ARRAY(member(out, "puzzles"), put_puzzle, list->puzzles, list->puzzle_count);
}

const void *call_judgement(const Request *request, gemoku_error *error)
{
    return gemoku_judge_puzzle(&request->state, &request->options, error);
}

static void put_repair(Buffer *out, const gemoku_repair *repair)
{
    open_object(out);
    put_candidates(member(out, "remove"), &repair->remove, repair->remove.digit ? 1 : 0);
    put_candidates(member(out, "add"), &repair->add, repair->add.digit ? 1 : 0);
    close_object(out);
}

void put_judgement_members(Buffer *out, const Request *request, const void *result)
{
    static const char *const solutions[] = {"none", "one", "many"};
    const gemoku_judgement *judgement = result;
    put_line(member(out, "givens"), request->state.givens);
    put_string(member(out, "solutions"), solutions[judgement->solutions]);
    put_line(member(out, "solution"), judgement->solution);
    put_integer(member(out, "clues"), judgement->clues);
    put_cells(member(out, "conflicts"), judgement->conflicts, judgement->conflict_count);
    put_cells(member(out, "redundant"), judgement->redundant, judgement->redundant_count);
    open_array(member(out, "symmetries"));
    for (gemoku_symmetry symmetry = 0; gemoku_symmetry_name(symmetry); symmetry++)
        if (judgement->symmetries >> symmetry & 1)
            put_string(out, gemoku_symmetry_name(symmetry));
    close_array(out);
    put_line(member(out, "canonical"), judgement->canonical);
    put_cells(member(out, "ambiguous"), judgement->ambiguous, judgement->ambiguous_count);
    PUT_ARRAY(member(out, "repairs"), put_repair, judgement->repairs, judgement->repair_count);
    put_reason(member(out, "reason"), judgement->reason);
}
