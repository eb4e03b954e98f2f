#include "solve/hint.h"

#include "solve/basics.h"
#include "solve/helpful.h"
#include "solve/rating.h"
#include "solve/shortest.h"
#include "solve/significant.h"
#include "solve/until.h"
#include "step/publish.h"

enum { DEFAULT_STEP_LIMIT = 100, MOST_STEPS = 10 * 1000 };

bool inspect_position(Call *call, const gemoku_state *state, const void *input, void *result)
{
    (void)input;
    Solvable solvable;
    if (!solvable_load_with_mistakes(&solvable, call, state))
        return false;
    call->position = memcpy(result, call->position, sizeof *call->position);
    return true;
}

/* ---- The next step ---- */

static bool choose_step(Solver *solver, Draft *step, gemoku_reason *cut_short)
{
    if (solver->selection.strategy == GEMOKU_STRATEGY_EASIEST)
        return solver_next(solver, step);
    if (solver->selection.strategy == GEMOKU_STRATEGY_GEM)
        return next_significant_step(solver, step);
    if (solver->selection.strategy == GEMOKU_STRATEGY_HELPFUL)
        return next_helpful_step(solver, step, cut_short);
    return next_shortest_step(solver, step, cut_short);
}

static void give_step(gemoku_hint *hint, Solver *solver)
{
    Draft draft;
    if (!choose_step(solver, &draft, &hint->reason)) {
        hint->status = GEMOKU_STATUS_STUCK;
        hint->reason = solver_stuck_reason(solver);
        return;
    }
    hint->status = GEMOKU_STATUS_STEP;
    hint->step = draft_publish(solver->call, &draft, &solver->position);
    draft_apply(&draft, &solver->position);
    hint->after = position_publish(solver->call, &solver->position);
}

static void give_steps_until(gemoku_hint *hint, Solver *solver, const Objective *objective)
{
    Trail trail;
    trail.count = 0;
    bool reached = steps_until(solver, objective, &trail, &hint->reason);
    hint->status = reached ? GEMOKU_STATUS_STEP : GEMOKU_STATUS_STUCK;
    if (!trail.count)
        return;
    hint->before = trail_publish(&trail, solver->call, &solver->position);
    hint->before_count = (size_t)(trail.count - reached);
    hint->step = reached ? hint->before[hint->before_count] : NULL;
    hint->after = position_publish(solver->call, &solver->position);
}

bool find_next_step(Call *call, const gemoku_state *state, const void *input, void *result)
{
    (void)input;
    gemoku_hint *hint = result;
    Selection selection;
    Objective objective;
    Solvable solvable;
    /* A player who keeps no marks cannot record an elimination, and would get it again and again.
     */
    const char *until =
        !call->options.until && call->options.ignore_marks ? "placement" : call->options.until;
    if (!selection_from_options(&selection, &call->options, call->error) ||
        !objective_read(&objective, until, call->error) ||
        !solvable_load_with_mistakes(&solvable, call, state))
        return false;
    hint->position = call->position;
    if (call->position->mistake_count) {
        hint->status = GEMOKU_STATUS_MISTAKE;
        return true;
    }
    if (!objective_begin(&objective, &solvable.position, call->error))
        return false;

    Solver solver;
    solver_begin(&solver, call, &solvable, &selection);
    if (!solvable.position.open)
        hint->status = GEMOKU_STATUS_SOLVED;
    else if (objective.kind == UNTIL_STEP)
        give_step(hint, &solver);
    else
        give_steps_until(hint, &solver, &objective);
    return true;
}

/* ---- All the steps ---- */

static void narrow_to_strategy(Solver *solver)
{
    Selection *selection = &solver->selection;
    for (int row = 0; selection->strategy == GEMOKU_STRATEGY_GEM && row < TECHNIQUE_COUNT; row++)
        if (!TECHNIQUES[row]->is_basic && !TECHNIQUES[row]->is_gem)
            selection->used[row] = false;
    if (selection->strategy == GEMOKU_STRATEGY_SHORTEST)
        cap_at_rating(solver);
}

static void fill_list(Shortlist *list, Solver *solver)
{
    Call *call = solver->call;
    Survey survey = {.scope = SCOPE_ALL,
                     .ceiling = NO_CEILING,
                     .wanted = list->capacity,
                     .receive = shortlist_receive,
                     .receiver = list};
    Solver finisher;
    if (call->options.finishes) {
        if (solver->start->many_solutions)
            return;
        Selection selection;
        selection_for_simplifying(&selection, call->options.finishes);
        selection_drop_shortcuts(&selection);
        solver_begin(&finisher, call, solver->start, &selection);
        follow_basics(&finisher);
        list->accepts = step_finishes;
        list->context = &finisher;
        survey.wanted = EVERY_STEP;
    }
    solver_survey(solver, &survey);
    list->context = NULL;
}

bool list_steps(Call *call, const gemoku_state *state, const void *input, void *result)
{
    (void)input;
    gemoku_step_list *list = result;
    Selection selection;
    Solvable solvable;
    if (!selection_from_options(&selection, &call->options, call->error) ||
        !solvable_load(&solvable, call, state))
        return false;
    int limit = call->options.limit < 0 ? DEFAULT_STEP_LIMIT : call->options.limit;
    if (limit > MOST_STEPS)
        limit = MOST_STEPS;

    /* One more than the limit shows whether the list is cut. A finder that is asked for one step
     * may skip the rest, so ask for two at the least. */
    Shortlist found = {.capacity = limit ? limit + 1 : 2};
    found.drafts = arena_zeroed(&call->scratch, (size_t)found.capacity * sizeof(Draft *));
    Solver solver;
    solver_begin(&solver, call, &solvable, &selection);
    narrow_to_strategy(&solver);
    fill_list(&found, &solver);

    list->position = call->position;
    list->reason = call->budget.ended;
    list->truncated = found.count > limit || list->reason;
    list->step_count = (size_t)(found.count > limit ? limit : found.count);
    const gemoku_step **steps = ARENA_ARRAY(&call->results, const gemoku_step *, list->step_count);
    for (size_t i = 0; i < list->step_count; i++)
        steps[i] = draft_publish(call, found.drafts[i], &solvable.position);
    list->steps = steps;
    return true;
}
