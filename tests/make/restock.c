/* Writes core/make/stock.inc: puzzles for each technique that the generator seldom finds. */
#include <stdio.h>
#include <stdlib.h>

#include "api/call.h"
#include "make/breeder.h"

enum {
    SHELF_SIZE = 4,
    STOCKED_SYMMETRIES = GEMOKU_SYMMETRY_NONE + 1,
    /* The work in which a common technique fills its shelf. */
    QUICK = 6 * 1000 * 1000
};

typedef struct {
    int count;
    struct {
        Clues clues;
        int difficulty;
    } puzzles[SHELF_SIZE];
} Shelf;

typedef struct {
    Shelf as_hint[STOCKED_SYMMETRIES], with_step[STOCKED_SYMMETRIES];
    bool is_common[STOCKED_SYMMETRIES];
} Holding;

/* Puzzles with one solution may be near copies, so a shelf takes the first of them alone. */
static void shelve(Shelf *shelf, const Breeder *breeder)
{
    for (int i = 0; i < shelf->count; i++)
        if (candidates_equal(&shelf->puzzles[i].clues.solution, &breeder->tried.solution))
            return;
    if (shelf->count == SHELF_SIZE)
        return;
    shelf->puzzles[shelf->count].clues = breeder->tried;
    shelf->puzzles[shelf->count++].difficulty = breeder->appraisal.tally.difficulty;
}

static bool has_as_hint(const Breeder *breeder, int row)
{
    Wish wish = breeder->wish;
    wish.technique = TECHNIQUES[row];
    Appraisal appraisal;
    appraise(&appraisal, breeder->call, &breeder->tried, &wish);
    return appraisal.granted;
}

/* Whatever else turns up on the way is shelved too. */
static void search_for(Holding *holdings, int row, gemoku_symmetry symmetry, Call *call,
                       uint64_t allowance)
{
    Breeder breeder = {.call = call,
                       .wish = {0, NO_CEILING - 1, symmetry, TECHNIQUES[row], true},
                       .random = {symmetry}};
    random_stir_text(&breeder.random, TECHNIQUES[row]->info.id);
    wish_keep_near_technique(&breeder.wish);
    Holding *holding = &holdings[row];
    uint64_t start = call->budget.spent;
    int found = 0;
    while (found < SHELF_SIZE &&
           call->budget.spent - start <
               (holding->as_hint[symmetry].count < SHELF_SIZE ? allowance : QUICK)) {
        breeder_try(&breeder);
        if (breeder.appraisal.too_hard)
            continue;
        for (int used = 0; used < TECHNIQUE_COUNT; used++)
            if (breeder.appraisal.tally.counts[used] &&
                holdings[used].as_hint[symmetry].count < SHELF_SIZE && has_as_hint(&breeder, used))
                shelve(&holdings[used].as_hint[symmetry], &breeder);
        if (breeder.appraisal.nearness)
            shelve(&holding->with_step[symmetry], &breeder);
        if (breeder.appraisal.granted) {
            found++;
            breeder_start_afresh(&breeder);
        }
    }
    holding->is_common[symmetry] = found == SHELF_SIZE && call->budget.spent - start < QUICK;
}

static void print_holding(const Holding *holding, const char *id)
{
    bool is_hint = holding->as_hint[0].count || holding->as_hint[1].count;
    for (int symmetry = 0; symmetry < STOCKED_SYMMETRIES; symmetry++) {
        const Shelf *shelf = &(is_hint ? holding->as_hint : holding->with_step)[symmetry];
        if (!shelf->count)
            (void)fprintf(stderr, "None for %s with the symmetry %s.\n", id,
                          gemoku_symmetry_name((gemoku_symmetry)symmetry));
        for (int i = 0; i < shelf->count && !holding->is_common[symmetry]; i++) {
            gemoku_state state = {0};
            char line[CELL_COUNT + 1];
            const Clues *clues = &shelf->puzzles[i].clues;
            clues_to_digits(clues, clues->givens, state.givens);
            gemoku_write(&state, GEMOKU_FORMAT_GIVENS, line, sizeof line);
            printf("{\"%s\", %d, %d, %d, \"%s\"},\n", id, symmetry, is_hint,
                   shelf->puzzles[i].difficulty, line);
        }
    }
}

static bool restock(Call *call, const gemoku_state *state, const void *allowance, void *holdings)
{
    (void)state;
    for (int row = TECHNIQUE_COUNT; row-- > 0;)
        for (int symmetry = 0; symmetry < STOCKED_SYMMETRIES; symmetry++)
            search_for(holdings, row, (gemoku_symmetry)symmetry, call,
                       *(const uint64_t *)allowance);
    return true;
}

int main(int argc, char **argv)
{
    uint64_t allowance = argc == 2 ? strtoull(argv[1], NULL, 10) * 1000 * 1000 : 0;
    if (!allowance) {
        (void)fprintf(stderr, "usage: %s MILLIONS-OF-WORK-UNITS-FOR-EACH-SEARCH\n", argv[0]);
        return 2;
    }
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.budget = UINT64_MAX / 2;
    const Holding *holdings =
        call_run(restock, TECHNIQUE_COUNT * sizeof(Holding), NULL, &allowance, &options, NULL);
    if (!holdings)
        return EXIT_FAILURE;
    puts("/* Written by `make stock`. Each line is a StockPuzzle. */");
    for (int row = 0; row < TECHNIQUE_COUNT; row++)
        print_holding(&holdings[row], TECHNIQUES[row]->info.id);
    gemoku_free(holdings);
    return EXIT_SUCCESS;
}
