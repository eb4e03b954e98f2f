#include "make/wish.h"

#include "base/error.h"
#include "patterns/basics/singles.h"
#include "solve/helpful.h"

#define TENTHS(difficulty) (difficulty) / 10, (difficulty) % 10

static bool take_range(Wish *wish, Call *call)
{
    const gemoku_options *options = &call->options;
    wish->least = options->min_difficulty;
    wish->most = options->max_difficulty && options->max_difficulty < NO_CEILING
                     ? options->max_difficulty
                     : NO_CEILING - 1;
    if (wish->least > wish->most)
        return error_set(call->error, GEMOKU_ERROR_BAD_OPTION,
                         "min_difficulty, %d.%d, is above max_difficulty, %d.%d",
                         TENTHS(wish->least), TENTHS(wish->most));
    if (!options->has_level)
        return true;
    gemoku_level level = options->level;
    int least = level ? hardest_of_level(level - 1) + 1 : 0, most = hardest_of_level(level);
    if (least > wish->most)
        return error_set(call->error, GEMOKU_ERROR_BAD_OPTION,
                         "the level %s begins at %d.%d, above max_difficulty",
                         gemoku_level_name(level), TENTHS(least));
    if (most < wish->least)
        return error_set(call->error, GEMOKU_ERROR_BAD_OPTION,
                         "the level %s ends at %d.%d, below min_difficulty",
                         gemoku_level_name(level), TENTHS(most));
    wish->least = least > wish->least ? least : wish->least;
    wish->most = most < wish->most ? most : wish->most;
    return true;
}

/* The singles leave gaps in the scale. */
static bool check_rated(const Wish *wish, Call *call)
{
    int hidden = technique_hidden_single.info.difficulty;
    const int rated[] = {technique_full_house.info.difficulty, hidden, hidden + LINE_SURCHARGE};
    bool any = wish->most >= technique_naked_single.info.difficulty;
    for (size_t i = 0; i < sizeof rated / sizeof *rated; i++)
        any |= rated[i] >= wish->least && rated[i] <= wish->most;
    return any ||
           error_set(call->error, GEMOKU_ERROR_BAD_OPTION,
                     "no puzzle rates from %d.%d to %d.%d: the scale begins %d.%d, %d.%d, "
                     "%d.%d, %d.%d",
                     TENTHS(wish->least), TENTHS(wish->most), TENTHS(rated[0]), TENTHS(rated[1]),
                     TENTHS(rated[2]), TENTHS(technique_naked_single.info.difficulty));
}

static bool take_technique(Wish *wish, Call *call)
{
    const char *id = call->options.technique;
    for (int row = 0; row < TECHNIQUE_COUNT; row++)
        if (strcmp(TECHNIQUES[row]->info.id, id) == 0)
            wish->technique = TECHNIQUES[row];
    if (!wish->technique)
        return error_set(call->error, GEMOKU_ERROR_BAD_OPTION,
                         "technique: \"%.60s\" is not the id of a technique", id);
    const gemoku_technique *info = &wish->technique->info;
    return info->difficulty <= wish->most ||
           error_set(call->error, GEMOKU_ERROR_BAD_OPTION,
                     "%s rates %d.%d or more, so no puzzle of at most %d.%d needs it", info->name,
                     TENTHS(info->difficulty), TENTHS(wish->most));
}

bool wish_from_options(Wish *wish, Call *call)
{
    *wish = (Wish){.symmetry = call->options.symmetry, .as_hint = true};
    return take_range(wish, call) && check_rated(wish, call) &&
           (!call->options.technique || take_technique(wish, call));
}

void wish_keep_near_technique(Wish *wish)
{
    enum { HEADROOM = 30 };
    if (wish->technique && !wish->least && wish->most > wish->technique->info.difficulty + HEADROOM)
        wish->most = wish->technique->info.difficulty + HEADROOM;
}

static bool has_step(const Solver *solver, const Technique *technique)
{
    Selection only = {.ceiling = NO_CEILING, .steers = true};
    for (int row = 0; row < TECHNIQUE_COUNT; row++)
        only.used[row] = TECHNIQUES[row] == technique;
    Solvable here = *solver->start;
    here.position = solver->position;
    Solver alone;
    solver_begin(&alone, solver->call, &here, &only);
    Draft step;
    return solver_next(&alone, &step);
}

/* The default hint passes over a step that no digit needs. */
static bool is_default_hint(Solver solver, const Technique *technique)
{
    ArenaMark before = arena_mark(&solver.call->scratch);
    Draft hint;
    gemoku_reason cut_short;
    bool is_hint = next_helpful_step(&solver, &hint, &cut_short) && hint.technique == technique;
    arena_rewind(&solver.call->scratch, before);
    return is_hint;
}

static void note_practice(Appraisal *appraisal, const Solver *solver, const Draft *hint,
                          const Technique *technique)
{
    bool is_simplest = hint->technique == technique;
    int nearness = is_simplest ? IS_THE_HINT - 1 : hint->difficulty;
    nearness +=
        is_simplest && appraisal->nearness < IS_THE_HINT && is_default_hint(*solver, technique);
    if (nearness <= appraisal->nearness)
        return;
    if (is_simplest || (!hint->technique->is_single && has_step(solver, technique))) {
        appraisal->nearness = nearness;
        appraisal->practice = solver->position;
    }
}

void appraise(Appraisal *appraisal, Call *call, const Clues *clues, const Wish *wish)
{
    gemoku_state state = {0};
    clues_to_digits(clues, clues->givens, state.givens);
    Solvable *puzzle = &appraisal->puzzle;
    position_from_state(&puzzle->position, &state);
    puzzle->solution = clues->solution;
    puzzle->many_solutions = false;
    puzzle->unique_givens = true;
    appraisal->tally = (Tally){0};
    appraisal->nearness = 0;

    Selection selection;
    selection_from_options(&selection, &(gemoku_options){.max_difficulty = wish->most}, NULL);
    Solver solver;
    solver_begin(&solver, call, puzzle, &selection);
    ArenaMark before = arena_mark(&call->results);
    if (!wish->technique)
        tally_easiest_path(&appraisal->tally, &solver);
    for (Draft hint; wish->technique && solver_next(&solver, &hint);) {
        note_practice(appraisal, &solver, &hint, wish->technique);
        tally_add(&appraisal->tally, &hint);
        draft_apply(&hint, &solver.position);
    }
    arena_rewind(&call->results, before);

    appraisal->too_hard = solver.position.open != 0;
    appraisal->granted =
        !appraisal->too_hard && !call->budget.ended && appraisal->tally.difficulty >= wish->least &&
        (!wish->technique || appraisal->nearness >= (wish->as_hint ? IS_THE_HINT : 1));
}
