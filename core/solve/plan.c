#include "solve/plan.h"

#include "solve/basics.h"

enum { POOL_CAPACITY = 6000, ROOM_FOR_A_SURVEY = 1000, PLANNING_WORK = 40 * 1000 * 1000 };

Planner *planner_new(const Solver *start, const Trail *trail, const Candidates *end)
{
    Call *call = start->call;
    Planner *planner = ARENA_ARRAY(&call->scratch, Planner, 1);
    planner->start = *start;
    planner->end = end;
    planner->checks_proofs = false;
    planner->pool = pool_new(call, POOL_CAPACITY);
    planner->last_work = call->budget.spent + PLANNING_WORK;
    selection_for_surveys(&planner->start.selection);
    selection_drop_shortcuts(&planner->start.selection);
    follow_basics(&planner->start);
    planner_take_trail(planner, trail, start->position);
    return planner;
}

void planner_take_trail(Planner *planner, const Trail *trail, Position position)
{
    Plan *plan = &planner->best;
    planner->pool.count = plan->count = 0;
    for (int i = 0; i < trail->count; draft_apply(trail->steps[i++], &position))
        if (!trail->steps[i]->technique->is_basic) {
            Move *move = pool_add(&planner->pool, trail->steps[i], &position);
            move->draft = trail->steps[i];
            plan->moves[plan->count++] = move;
        }
    planner->first_count = plan->count;
}

bool planner_may_go_on(const Planner *planner)
{
    const Budget *budget = &planner->start.call->budget;
    return planner->best.count > 1 && !budget->ended && budget->spent < planner->last_work;
}

void planner_survey(Planner *planner, Solver *solver)
{
    pool_survey(&planner->pool, solver, SCOPE_BEYOND_BASICS);
}

void planner_make_room(Planner *planner, int first)
{
    if (planner->pool.count > POOL_CAPACITY - ROOM_FOR_A_SURVEY)
        planner->pool.count = first;
}

void plan_copy(Plan *copy, const Plan *plan, int count)
{
    copy->count = count;
    memcpy(copy->moves, plan->moves, (size_t)count * sizeof(const Move *));
}

void play_move(Solver *solver, const Move *move)
{
    move_apply(move, &solver->position);
    follow_basics(solver);
}

/* A set may take back one of its digits in one of its cells, and still be almost locked. */
static bool proof_holds(const Move *move, Solver *solver)
{
    Candidates back = move->needs;
    candidates_keep(&back, &solver->position.candidates);
    if (!cells_within(candidates_cells(&back), candidates_cells(&move->uses)) ||
        candidates_digits(&back, ALL_CELLS) & ~candidates_digits(&move->uses, ALL_CELLS))
        return false;
    Proof proof = move->draft->proof;
    candidates_keep(&proof.eliminations, &solver->position.candidates);
    return proof_check(&solver->position, &proof, &solver->call->budget).outcome == PROOF_HOLDS;
}

bool play_moves(const Planner *planner, Solver *solver, const Move *const *moves, int count,
                Plan *played)
{
    for (int i = 0; i < count && !planner_has_arrived(planner, solver); i++)
        if (move_is_useful(moves[i], &solver->position) &&
            (move_is_ready(moves[i], &solver->position) ||
             (planner->checks_proofs && proof_holds(moves[i], solver)))) {
            play_move(solver, moves[i]);
            played->moves[played->count++] = moves[i];
        }
    return planner_has_arrived(planner, solver);
}

void plan_prune(const Planner *planner, Plan *plan)
{
    Solver before = planner->start;
    for (int i = 0; i < plan->count && !before.call->budget.ended;) {
        Solver without = before;
        Plan shorter;
        plan_copy(&shorter, plan, i);
        if (play_moves(planner, &without, plan->moves + i + 1, plan->count - i - 1, &shorter))
            plan_copy(plan, &shorter, shorter.count);
        else
            play_move(&before, plan->moves[i++]);
    }
}
