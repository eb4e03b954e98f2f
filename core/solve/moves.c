#include "solve/moves.h"

#include "step/publish.h"

enum { MOVE_COST = 20 };

static void add_truth(Candidates *set, Truth truth)
{
    if (!truth_is_cell(truth)) {
        set->of[truth_digit(truth)] |= house_cells(truth_house(truth));
        return;
    }
    for (int digit = 1; digit <= 9; digit++)
        set->of[digit] |= cell_bit(truth);
}

static Candidates removed_by(const Proof *proof)
{
    Candidates removed = proof->eliminations;
    Cells filled = candidates_cells(&proof->placements);
    for (int digit = 1; filled && digit <= 9; digit++) {
        removed.of[digit] |= filled & ~proof->placements.of[digit];
        FOR_EACH_CELL(cell, proof->placements.of[digit])
            removed.of[digit] |= cell_peers(cell);
    }
    return removed;
}

void move_from_draft(Move *move, const Draft *draft, const Position *position)
{
    const Proof *proof = &draft->proof;
    candidates_clear(&move->needs);
    for (int i = 0; i < proof->truth_count; i++)
        add_truth(&move->needs, proof->truths[i]);
    /* A deadly pattern may rest on digits that have been placed. */
    FOR_EACH_CELL(cell, candidates_cells(&proof->deadly) & ~position->open)
        add_truth(&move->needs, cell_truth(cell));
    move->uses = move->needs;
    candidates_add(&move->uses, &proof->deadly);
    candidates_keep(&move->uses, &position->candidates);
    candidates_remove(&move->needs, &position->candidates);

    move->removes = removed_by(proof);
    move->placed = NO_PLACEMENT;
    for (int digit = 1; digit <= 9; digit++)
        if (proof->placements.of[digit])
            move->placed = candidate_id(cells_first(proof->placements.of[digit]), digit);
    move->difficulty = draft->difficulty;
    move->found_among = candidates_count(&position->candidates);
    move->technique = draft->technique;
    move->draft = NULL;
}

static bool has_yet_to_place(const Move *move, const Position *position)
{
    return move->placed != NO_PLACEMENT && cells_has(position->open, id_cell(move->placed));
}

bool move_is_useful(const Move *move, const Position *position)
{
    return has_yet_to_place(move, position) ||
           candidates_meet(&move->removes, &position->candidates);
}

void move_apply(const Move *move, Position *position)
{
    if (has_yet_to_place(move, position))
        position_place(position, id_cell(move->placed), id_digit(move->placed));
    position_eliminate_all(position, &move->removes);
}

/* ---- From a move back to a step ---- */

typedef struct {
    Candidates removes;
    CandidateId placed;
} Demand;

static bool meets_demand(const void *context, const Draft *draft)
{
    const Demand *demand = context;
    Candidates removed = removed_by(&draft->proof);
    return candidates_within(&demand->removes, &removed) &&
           (demand->placed == NO_PLACEMENT ||
            candidates_has(&draft->proof.placements, id_cell(demand->placed),
                           id_digit(demand->placed)));
}

static bool find_step(Solver *solver, const Demand *demand, const Candidates *aim, int ceiling,
                      Draft *step)
{
    Shortlist list = {.capacity = 1, .drafts = &step, .accepts = meets_demand, .context = demand};
    solver_survey(solver, &(Survey){.scope = SCOPE_ALL,
                                    .ceiling = ceiling,
                                    .wanted = EVERY_STEP,
                                    .aim = aim,
                                    .receive = shortlist_receive,
                                    .receiver = &list});
    return list.count && !solver->call->budget.ended;
}

bool move_reuse_draft(const Move *move, Solver *solver, Draft *step)
{
    const Position *position = &solver->position;
    const Draft *draft = move->draft;
    if (!draft || !move_stands(move, position) ||
        !candidates_within(&draft->proof.eliminations, &position->candidates) ||
        !candidates_within(&draft->proof.placements, &position->candidates))
        return false;
    draft_copy(step, draft);
    return draft_passes(solver->call, step, position);
}

bool move_find_step(const Move *move, Solver *solver, Draft *step)
{
    const Position *position = &solver->position;
    /* A net costs the most to find again, and its conclusions do not grow with the position. */
    if (move->draft &&
        (move->draft->net || move->found_among == candidates_count(&position->candidates)) &&
        !move->technique->is_single && move_reuse_draft(move, solver, step))
        return true;
    Demand demand = {move->removes, has_yet_to_place(move, position) ? move->placed : NO_PLACEMENT};
    candidates_keep(&demand.removes, &position->candidates);
    /* A pattern that has grown may rate higher, but only a nested net may be found as one. */
    int ceiling = technique_gem_nested_net.info.difficulty;
    if (move->difficulty >= ceiling)
        ceiling = NO_CEILING;
    return find_step(solver, &demand, &demand.removes, ceiling, step) ||
           (move_stands(move, position) && find_step(solver, &demand, NULL, ceiling, step));
}

/* ---- Pools ---- */

MovePool pool_new(Call *call, int capacity)
{
    return (MovePool){ARENA_ARRAY(&call->scratch, Move, capacity), 0, capacity};
}

Move *pool_add(MovePool *pool, const Draft *draft, const Position *position)
{
    if (pool->count == pool->capacity)
        return NULL;
    Move *move = &pool->moves[pool->count++];
    move_from_draft(move, draft, position);
    return move;
}

void pool_add_trail(MovePool *pool, const Trail *trail, Position position)
{
    for (int i = 0; i < trail->count && pool->count < pool->capacity; i++) {
        pool_add(pool, trail->steps[i], &position)->draft = trail->steps[i];
        draft_apply(trail->steps[i], &position);
    }
}

typedef struct {
    MovePool *pool;
    int first; /* of this position's moves */
} Harvest;

static void add_move(Search *search, const Draft *draft)
{
    const Harvest *harvest = search->receiver;
    MovePool *pool = harvest->pool;
    search_spend(search, MOVE_COST + (uint64_t)(pool->count - harvest->first) / 2);
    Move *move = pool_add(pool, draft, search->position);
    if (!move) {
        search->ceiling = 0;
        return;
    }
    /* A single may have up to four reasons, and which is the cheapest is not yet known. */
    for (Move *twin = pool->moves + harvest->first; twin < move && !draft->technique->is_single;
         twin++)
        if (twin->placed == move->placed && candidates_equal(&twin->removes, &move->removes)) {
            if (move->difficulty < twin->difficulty)
                *twin = *move;
            pool->count--;
            return;
        }
}

void pool_survey(MovePool *pool, Solver *solver, Scope scope)
{
    ArenaMark before = arena_mark(&solver->call->results);
    Harvest harvest = {pool, pool->count};
    solver_survey(solver, &(Survey){.scope = scope,
                                    .ceiling = NO_CEILING,
                                    .wanted = EVERY_STEP,
                                    .skims = true,
                                    .receive = add_move,
                                    .receiver = &harvest});
    arena_rewind(&solver->call->results, before);
}

void selection_for_surveys(Selection *selection)
{
    selection->used[ROW_gem_nested_net] = false;
    /* Its chains are those of the named techniques, at a higher rating. */
    if (selection->used[ROW_als_aic])
        selection->used[ROW_gem_chain] = false;
}

void selection_for_quick_surveys(Selection *selection)
{
    for (int row = ROW_bug_plus_n + 1; row < TECHNIQUE_COUNT; row++)
        selection->used[row] &= row == ROW_wxyz_wing || row == ROW_aic || row == ROW_grouped_aic ||
                                row == ROW_kraken_cell || row == ROW_kraken_house;
}
