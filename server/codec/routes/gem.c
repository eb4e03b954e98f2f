/* /v1/gem and /v1/gem/seeds */
#include "codec/routes/routes.h"

const void *call_map(const Request *request, gemoku_error *error)
{
    return gemoku_mark(&request->state, &request->options, error);
}

static void put_seed_members(Buffer *out, const gemoku_seed *seed)
{
    put_string(member(out, "kind"), gemoku_seed_kind_name(seed->kind));
    put_string(member(out, "notation"), seed->notation);
    PUT_ARRAY(member(out, "nodes"), put_node, seed->nodes, seed->node_count);
    if (seed->chain)
        put_chain(member(out, "chain"), seed->chain);
}

void put_seed(Buffer *out, const gemoku_seed *seed)
{
    if (open_object_for(out, seed)) {
        put_seed_members(out, seed);
        close_object(out);
    }
}

/* A member such as "1":"none", for any digit. Copies of one size are much the quickest. */
typedef struct {
    char text[15];
    uint8_t length;
} GradeMember;

static GradeMember grade_member(gemoku_grade grade)
{
    GradeMember member = {"\"1\":\"", 0};
    char *end = stpcpy(stpcpy(strchr(member.text, '\0'), gemoku_grade_name(grade)), "\",");
    member.length = (uint8_t)(end - member.text);
    return member;
}

static void put_cell_grades(Buffer *out, unsigned candidates, const uint8_t grades[9],
                            const GradeMember *members)
{
    open_object(out);
    if (!buffer_reserve(out, 9 * sizeof *members))
        return;
    char *at = out->data + out->length;
    for (unsigned rest = candidates; rest; rest &= rest - 1) {
        int index = __builtin_ctz(rest);
        memcpy(at, &members[grades[index]], sizeof *members);
        at[1] = (char)('1' + index);
        at += members[grades[index]].length;
    }
    out->length = (size_t)(at - out->data);
    close_object(out);
}

static void put_grades(Buffer *out, const gemoku_map *map)
{
    GradeMember members[GEMOKU_GRADE_TRUE + 1];
    for (size_t grade = 0; grade < COUNT_OF(members); grade++)
        members[grade] = grade_member((gemoku_grade)grade);
    const gemoku_state *state = &map->position->state;
    open_object(out);
    for (size_t cell = 0; cell < 81; cell++) {
        if (state->values[cell])
            continue;
        const char name[] = {'r', (char)('1' + cell / 9), 'c', (char)('1' + cell % 9), '\0'};
        put_cell_grades(member(out, name), state->candidates[cell], map->grades[cell], members);
    }
    close_object(out);
}

static void put_graded_group(Buffer *out, const gemoku_graded_group *group)
{
    open_object(out);
    put_node_members(out, &group->node);
    put_name(member(out, "grade"), gemoku_grade_name(group->grade));
    close_object(out);
}

static void put_tell_tale(Buffer *out, const gemoku_tell_tale *tell_tale)
{
    open_object(out);
    put_truth_members(out, &tell_tale->truth);
    put_integer(member(out, "parity"), tell_tale->parity);
    close_object(out);
}

void put_map_members(Buffer *out, const Request *request, const void *result)
{
    (void)request;
    const gemoku_map *map = result;
    put_seed(member(out, "seed"), map->seed);
    put_grades(member(out, "grades"), map);
    PUT_ARRAY(member(out, "groups"), put_graded_group, map->groups, map->group_count);
    put_ordinal(member(out, "false_parity"), map->false_parity);
    put_steps(member(out, "deductions"), map->deductions, map->deduction_count);
    PUT_ARRAY(member(out, "tell_tales"), put_tell_tale, map->tell_tales, map->tell_tale_count);
    put_bool(member(out, "basics_waiting"), map->basics_waiting);
    put_string(member(out, "text"), map->text);
    put_string(member(out, "post"), map->post);
    put_net(member(out, "network"), map->network);
    put_position_members(out, map->position);
}

const void *call_seed_list(const Request *request, gemoku_error *error)
{
    return gemoku_rank_seeds(&request->state, &request->options, error);
}

static void put_ranked_seed(Buffer *out, const gemoku_ranked_seed *const *entry)
{
    const gemoku_ranked_seed *ranked = *entry;
    open_object(out);
    put_seed_members(out, ranked->seed);
    put_integer(member(out, "marked"), ranked->marked);
    put_integer(member(out, "victims"), ranked->victims);
    put_ordinal(member(out, "false_parity"), ranked->false_parity);
    put_gain(member(out, "gain"), ranked->gain);
    close_object(out);
}

void put_seed_list_members(Buffer *out, const Request *request, const void *result)
{
    (void)request;
    const gemoku_seed_list *list = result;
    PUT_ARRAY(member(out, "seeds"), put_ranked_seed, list->seeds, list->seed_count);
    put_bool(member(out, "truncated"), list->truncated);
    put_position_members(out, list->position);
}
