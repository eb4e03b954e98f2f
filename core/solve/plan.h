/* A plan is the moves of a path that go beyond the basics. The basics follow each of them. */
#ifndef GEMOKU_SOLVE_PLAN_H
#define GEMOKU_SOLVE_PLAN_H

#include "solve/moves.h"

typedef struct {
    int count;
    const Move *moves[LONGEST_TRAIL];
} Plan;

/* What the searches for a shorter plan share. */
typedef struct {
    Solver start;          /* with the basics followed */
    const Candidates *end; /* a plan arrives once no other candidate is left */
    Plan best;
    MovePool pool;      /* the first plan's moves, and then those of the surveys */
    int first_count;    /* of that plan */
    bool checks_proofs; /* of the moves that are not ready, which may hold all the same */
    uint64_t last_work; /* the budget's count at which the searches give up */
} Planner;

/* The first plan is that of a trail from `start` to `end`. It lives in the call's scratch arena. */
Planner *planner_new(const Solver *start, const Trail *trail, const Candidates *end);

/* Begins again, with that trail's plan. `position` is where the trail starts. */
void planner_take_trail(Planner *planner, const Trail *trail, Position position);

bool planner_may_go_on(const Planner *planner);

static inline bool planner_has_arrived(const Planner *planner, const Solver *solver)
{
    return candidates_within(&solver->position.candidates, planner->end);
}

/* Adds the moves of the solver's position to the pool. They last until planner_make_room. */
void planner_survey(Planner *planner, Solver *solver);

/* Drops the moves from `first` on, if the pool is running out of room. */
void planner_make_room(Planner *planner, int first);

/* Copies the first `count` moves. */
void plan_copy(Plan *copy, const Plan *plan, int count);

void play_move(Solver *solver, const Move *move);

/* Plays each move that is ready and useful when its turn comes, and adds it to `played`. Returns
 * whether that arrives. */
bool play_moves(const Planner *planner, Solver *solver, const Move *const *moves, int count,
                Plan *played);

/* Drops the moves that a plan can arrive without. */
void plan_prune(const Planner *planner, Plan *plan);

/* These replace the best plan if they find a shorter one. */
void plan_by_beam(Planner *planner, int width, int most_moves);
void plan_by_repairs(Planner *planner);

#endif
