/* Checks the steps of a great many generated puzzles, and shuffles of them, against their
 * solutions. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "puzzles.h"

/* Of each hundred puzzles, ANY_LEVEL are taken as they come. Most random ones are easy, and say
 * little about the harder finders. */
enum { ANY_LEVEL = 70, SHUFFLES = 3, LEAST_HARD = 41, RARE_STEPS = 20 };

typedef struct {
    size_t puzzles, steps, hard_steps, faults;
} SoakTotals;

static bool is_solution_of(const uint8_t *solution, const gemoku_state *state)
{
    unsigned rows[9] = {0}, columns[9] = {0}, boxes[9] = {0}, lacking = 0;
    for (int cell = 0; cell < 81; cell++) {
        rows[cell / 9] |= 1U << solution[cell];
        columns[cell % 9] |= 1U << solution[cell];
        boxes[cell / 27 * 3 + cell % 9 / 3] |= 1U << solution[cell];
        lacking |= state->givens[cell] && state->givens[cell] != solution[cell];
    }
    for (int i = 0; i < 9; i++)
        lacking |= 0x3feU & ~(rows[i] & columns[i] & boxes[i]);
    return !lacking;
}

/* These are seldom a path's own choice, so they are listed where the basics first stall. */
static bool rare_steps_agree(const gemoku_state *state, const uint8_t *solution, SoakTotals *totals)
{
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.simplify = GEMOKU_SIMPLIFY_BASICS;
    options.techniques = "extended-rectangle,oddagons,ur-aic,almost-aic,forcing";
    options.limit = RARE_STEPS;
    const gemoku_step_list *list = gemoku_list_steps(state, &options, NULL);
    bool sound = list && !list->position->rejected_count;
    for (size_t i = 0; sound && i < list->step_count; i++, totals->steps++, totals->hard_steps++)
        sound = step_agrees_with(list->steps[i], solution);
    gemoku_free(list);
    return sound;
}

static void check_path(const gemoku_state *state, SoakTotals *totals)
{
    const gemoku_path *path = gemoku_solve(state, NULL, NULL);
    bool sound = path && path->status == GEMOKU_STATUS_SOLVED && path->solution &&
                 !path->position->rejected_count && is_solution_of(path->solution, state) &&
                 rare_steps_agree(state, path->solution, totals);
    for (size_t i = 0; sound && i < path->step_count; i++) {
        sound = step_agrees_with(path->steps[i], path->solution);
        totals->steps++;
        totals->hard_steps += path->steps[i]->difficulty >= LEAST_HARD;
    }
    if (!sound) {
        char line[82];
        gemoku_write(state, GEMOKU_FORMAT_GIVENS, line, sizeof line);
        printf("%s: a step is wrong, was rejected, or is missing\n", line);
        totals->faults++;
    }
    totals->puzzles++;
    gemoku_free(path);
}

bool run_soak(int count, char **words)
{
    (void)count;
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.key = words[0];
    size_t wanted = strtoul(words[1], NULL, 10);
    SoakTotals totals = {0};
    for (uint64_t seed = 1; totals.steps < wanted && !totals.faults; options.first++) {
        options.symmetry = options.first % 2 ? GEMOKU_SYMMETRY_NONE : GEMOKU_SYMMETRY_HALF_TURN;
        options.min_difficulty = options.first % 100 < ANY_LEVEL ? 0 : LEAST_HARD;
        const gemoku_puzzle_list *list = gemoku_generate(NULL, &options, NULL);
        if (!list || !list->puzzle_count)
            return false;
        gemoku_state state = {0};
        memcpy(state.givens, list->puzzles[0]->givens, sizeof state.givens);
        gemoku_free(list);
        for (int i = 0; i <= SHUFFLES; i++, state = state_shuffled(&state, &seed))
            check_path(&state, &totals);
    }
    printf("soak: %zu steps of %zu puzzles, %zu of them above 4.0; %zu faulty\n", totals.steps,
           totals.puzzles, totals.hard_steps, totals.faults);
    return !totals.faults;
}
