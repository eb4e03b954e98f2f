#include "solve/helpful.h"

#include "solve/spare_work.h"
#include "solve/until.h"

/* Leaves the trail empty unless it reaches a digit. */
static bool find_way_to_a_digit(const Solver *solver, Trail *trail)
{
    Objective objective = {UNTIL_PLACEMENT, .open = solver->position.open};
    gemoku_reason reason;
    trail->count = 0;
    bool reached = steps_until(solver, &objective, trail, &reason);
    trail->count = reached ? trail->count : 0;
    return reached;
}

static void improve_step(const Solver *start, Draft *next)
{
    Solver solver = *start;
    Trail trail;
    for (int row = 0; row < TECHNIQUE_COUNT; row++)
        solver.selection.used[row] &= TECHNIQUES[row]->is_basic;
    Draft basic;
    bool has_basic = solver_next(&solver, &basic);
    if (has_basic && find_way_to_a_digit(&solver, &trail)) {
        draft_copy(next, trail.steps[0]);
        return;
    }
    /* The basics come before anything harder, even where no digit needs them. */
    if (next->technique->is_basic || !find_way_to_a_digit(start, &trail))
        return;
    draft_copy(next,
               has_basic && basic.difficulty <= trail_hardest(&trail) ? &basic : trail.steps[0]);
}

bool next_helpful_step(Solver *solver, Draft *next, gemoku_reason *cut_short)
{
    if (!solver_next(solver, next))
        return false;
    if (next->technique->is_single)
        return true;
    Budget *budget = &solver->call->budget;
    uint64_t limit = spare_work_begin(budget);
    improve_step(solver, next);
    *cut_short = spare_work_end(budget, limit);
    return true;
}
