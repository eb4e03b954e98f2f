/* A beam search: after each number of moves it keeps the few positions with the least left to do,
 * and tries every move from each of them. */
#include "solve/plan.h"

enum { ARRIVALS_PRUNED = 4 };

typedef struct Waypoint Waypoint;

struct Waypoint {
    Solver solver;
    const Waypoint *before;
    Move move; /* from there to here */
    int distance;
};

typedef struct {
    Waypoint *waypoints;
    int count, width;
    int arrivals;
} Beam;

/* How much is still to be found out, in tenths of a bit. This does better than a count of the
 * candidates, since a step that leaves strong links opens the way for others. */
static int distance_of(const Position *position)
{
    static const uint8_t BY_SIZE[10] = {0, 0, 10, 16, 20, 23, 26, 28, 30, 32};
    int distance = 0;
    for (Truth truth = 0; truth < TRUTH_COUNT; truth++)
        distance += BY_SIZE[bits_count(position->slots[truth])];
    return distance;
}

static bool is_no_further_on(const Waypoint *one, const Waypoint *other)
{
    return candidates_within(&other->solver.position.candidates, &one->solver.position.candidates);
}

static void beam_offer(Beam *beam, const Waypoint *next)
{
    Waypoint *worst = beam->waypoints;
    for (Waypoint *kept = beam->waypoints; kept < beam->waypoints + beam->count; kept++) {
        bool is_as_far = is_no_further_on(kept, next);
        if (is_no_further_on(next, kept) &&
            !(is_as_far && next->move.difficulty < kept->move.difficulty))
            return;
        if (is_as_far) {
            *kept = *next;
            return;
        }
        if (kept->distance > worst->distance)
            worst = kept;
    }
    if (beam->count < beam->width)
        beam->waypoints[beam->count++] = *next;
    else if (next->distance < worst->distance)
        *worst = *next;
}

static void offer_arrival(Planner *planner, const Waypoint *arrival)
{
    Plan plan;
    plan.count = 0;
    for (const Waypoint *at = arrival; at->before; at = at->before)
        plan.count++;
    const Waypoint *at = arena_copy(&planner->start.call->scratch, arrival, sizeof *arrival);
    for (int i = plan.count - 1; i >= 0; i--, at = at->before)
        plan.moves[i] = &at->move;
    plan_prune(planner, &plan);
    if (plan.count < planner->best.count)
        plan_copy(&planner->best, &plan, plan.count);
}

static void try_move(Planner *planner, const Waypoint *from, const Move *move, Beam *next_beam)
{
    if (next_beam->arrivals == ARRIVALS_PRUNED || !planner_may_go_on(planner))
        return;
    Waypoint next = {from->solver, from, *move, 0};
    play_move(&next.solver, move);
    next.distance = distance_of(&next.solver.position);
    if (planner_has_arrived(planner, &next.solver)) {
        offer_arrival(planner, &next);
        next_beam->arrivals++;
    } else {
        beam_offer(next_beam, &next);
    }
}

static void go_on_from(Planner *planner, Waypoint *from, Beam *next_beam)
{
    const MovePool *pool = &planner->pool;
    int first = pool->count;
    planner_survey(planner, &from->solver);
    for (int i = first; i < pool->count; i++)
        try_move(planner, from, &pool->moves[i], next_beam);
    /* The first plan may have steps that no survey looks for. */
    for (int i = 0; i < planner->first_count; i++)
        if (move_is_ready(&pool->moves[i], &from->solver.position) &&
            move_is_useful(&pool->moves[i], &from->solver.position))
            try_move(planner, from, &pool->moves[i], next_beam);
    planner_make_room(planner, first);
}

void plan_by_beam(Planner *planner, int width, int most_moves)
{
    Arena *scratch = &planner->start.call->scratch;
    Beam beam = {ARENA_NEW(scratch, Waypoint), 1, 1, 0};
    beam.waypoints->solver = planner->start;
    while (beam.count && !beam.arrivals && most_moves-- && planner_may_go_on(planner)) {
        Beam next = {ARENA_ARRAY(scratch, Waypoint, width), 0, width, 0};
        for (int i = 0; i < beam.count && next.arrivals < ARRIVALS_PRUNED; i++)
            go_on_from(planner, &beam.waypoints[i], &next);
        beam = next;
    }
}
