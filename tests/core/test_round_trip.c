/* All that the library writes must read back as valid, as text in each notation and as data. */
#include "support/harness.h"

#include <stdlib.h>

#include "puzzles.h"

typedef struct {
    int chains, loops, sets, hidden_sets, patterns, nets;
} Seen;

static bool lists_all(const gemoku_candidate *list, size_t count, const gemoku_candidate *wanted,
                      size_t wanted_count)
{
    Candidates listed = {0};
    for (size_t i = 0; i < count; i++)
        listed.of[list[i].digit] |= cell_bit(list[i].cell);
    for (size_t i = 0; i < wanted_count; i++)
        if (!candidates_has(&listed, wanted[i].cell, wanted[i].digit))
            return false;
    return true;
}

static void assert_confirms(const gemoku_verdict *verdict, const gemoku_step *step)
{
    if (!verdict->valid ||
        !lists_all(verdict->placements, verdict->placement_count, step->placements,
                   step->placement_count) ||
        !lists_all(verdict->eliminations, verdict->elimination_count, step->eliminations,
                   step->elimination_count)) {
        char grid[4096];
        gemoku_write(&verdict->position->state, GEMOKU_FORMAT_HODOKU, grid, sizeof grid);
        ck_abort_msg("%s\n%s: %.900s\n%s", grid, step->technique->id, step->notation,
                     verdict->fault_detail);
    }
    gemoku_free(verdict);
}

/* The chains alone must prove as much. A blank line stands for each one's conclusions, as two bare
 * lines of SudokuWiki's are one chain that wraps. */
static void assert_unstated_confirms(const gemoku_state *state, const gemoku_step *step)
{
    char *bare = must_allocate(strlen(step->notation) + 1, 1), *end = bare;
    for (const char *at = step->notation; *at;) {
        bool concludes = strncmp(at, " => ", 4) == 0;
        *end++ = (char)(concludes ? '\n' : *at);
        at += concludes ? strcspn(at, "\n") : 1;
    }
    *end = '\0';
    assert_confirms(gemoku_verify_chain(state, bare, NULL, NULL), step);
    free(bare);
}

static void read_back(const gemoku_state *state, const gemoku_step *const *steps, size_t count,
                      Seen *seen)
{
    for (size_t i = 0; i < count; i++) {
        const gemoku_step *step = steps[i];
        assert_confirms(gemoku_verify_step(state, step, NULL, NULL), step);
        seen->nets += step->net != NULL;
        if (step->net || !step->chain_count)
            continue;
        assert_confirms(gemoku_verify_chain(state, step->notation, NULL, NULL), step);
        assert_unstated_confirms(state, step);
        seen->chains++;
        seen->loops += step->chains->loop;
        seen->hidden_sets += strstr(step->notation, "AHS") != NULL;
        for (size_t link = 0; link < step->chains->node_count; link += 2) {
            seen->sets += step->chains->links[link].kind == GEMOKU_RESTS_ON_ALS;
            seen->patterns += step->chains->links[link].kind == GEMOKU_RESTS_ON_PATTERN;
        }
    }
}

/* The next random puzzle that simplifying does not solve. With singles or subsets left on the
 * board, sets and patterns take their oddest forms. */
static gemoku_state stalled_state(uint64_t *seed)
{
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.simplify = (gemoku_simplify)random_below(seed, 3);
    for (;;) {
        Puzzle puzzle = puzzle_generate(seed);
        const gemoku_position *position = gemoku_inspect(&puzzle.state, &options, NULL);
        gemoku_state state = position->state;
        gemoku_free(position);
        if (memchr(state.values, 0, sizeof state.values))
            return state;
    }
}

/* ROUND_TRIPS=500 makes a longer run. */
static long position_count(void)
{
    const char *asked = getenv("ROUND_TRIPS");
    return asked ? strtol(asked, NULL, 10) : 4;
}

START_TEST(the_steps_of_every_technique_read_back)
{
    uint64_t seed = 1 + (uint64_t)_i;
    Seen seen = {0};
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.notation = (gemoku_notation)_i;
    options.limit = 25;
    for (long left = position_count(); left > 0; left--) {
        gemoku_state state = stalled_state(&seed);
        const gemoku_technique *technique;
        for (size_t row = 0; (technique = gemoku_technique_at(row)); row++) {
            options.techniques = technique->id;
            const gemoku_step_list *list = gemoku_list_steps(&state, &options, NULL);
            read_back(&state, list->steps, list->step_count, &seen);
            gemoku_free(list);
        }
    }
    ck_assert(seen.chains > 100 && seen.loops && seen.sets && seen.nets);
    ck_assert((seen.hidden_sets > 0) == (options.notation == GEMOKU_NOTATION_EUREKA));
}
END_TEST

static void mark_from(const gemoku_state *state, gemoku_options options, const gemoku_seed *seed,
                      Seen *seen)
{
    gemoku_error error;
    options.seed = seed->notation;
    const gemoku_map *map = gemoku_mark(state, &options, &error);
    ck_assert_msg(map != NULL, "%s: %s", seed->notation, error.detail);
    ck_assert_str_eq(map->seed->notation, seed->notation);
    read_back(state, map->deductions, map->deduction_count, seen);
    gemoku_free(map);
}

START_TEST(seeds_and_deductions_read_back)
{
    uint64_t seed = 11 + (uint64_t)_i;
    Seen seen = {0};
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.notation = (gemoku_notation)_i;
    for (long left = position_count(); left > 0; left--) {
        gemoku_state state = stalled_state(&seed);
        gemoku_options ranking = options;
        ranking.links = GEMOKU_LINKS_ALS;
        ranking.all_seeds = true;
        ranking.max_depth = 1;
        ranking.limit = 1000;
        const gemoku_seed_list *list = gemoku_rank_seeds(&state, &ranking, NULL);
        for (int round = 0; round < 24; round++) {
            options.links = round & 1 ? GEMOKU_LINKS_ALS : GEMOKU_LINKS_GROUPS;
            options.patterns = round & 2;
            options.branching = round >= 16;
            options.max_depth = round % 3 ? 2 + round % 3 : -1;
            mark_from(&state, options, list->seeds[random_below(&seed, list->seed_count)]->seed,
                      &seen);
        }
        gemoku_free(list);
    }
    ck_assert(seen.chains > 50 && seen.sets && seen.patterns && seen.nets);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_steps_of_every_technique_read_back, 0, 3);
    tcase_add_loop_test(tests, seeds_and_deductions_read_back, 0, 3);
}
