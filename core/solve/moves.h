/* A move is what a planner keeps of a step: what it rests on and what it removes. That tells in
 * which other positions the step holds, without searching them. */
#ifndef GEMOKU_SOLVE_MOVES_H
#define GEMOKU_SOLVE_MOVES_H

#include "board/singles.h"
#include "solve/trail.h"

enum { NO_PLACEMENT = -1 };

typedef struct {
    Candidates needs;   /* must be gone: all that its truths have lost */
    Candidates uses;    /* what is left of its truths */
    Candidates removes; /* its eliminations, and all that its placements kill, present or not */
    CandidateId placed; /* one of its placements */
    int difficulty;
    int found_among; /* how many candidates its position had */
    const Technique *technique;
    const Draft *draft; /* if it has been kept, or NULL */
} Move;

typedef struct {
    Move *moves;
    int count, capacity;
} MovePool;

void move_from_draft(Move *move, const Draft *draft, const Position *position);

/* Its conclusions follow, though its pattern may have shrunk to a simpler one. */
static inline bool move_is_ready(const Move *move, const Position *position)
{
    return !candidates_meet(&move->needs, &position->candidates);
}

/* Its pattern is just as it was found. */
static inline bool move_stands(const Move *move, const Position *position)
{
    return move_is_ready(move, position) && candidates_within(&move->uses, &position->candidates);
}

/* It still has something to place or remove. */
bool move_is_useful(const Move *move, const Position *position);

void move_apply(const Move *move, Position *position);

/* The move's own draft, if it has one that stands. It may miss eliminations that the position in
 * which it was found did not have. */
bool move_reuse_draft(const Move *move, Solver *solver, Draft *step);

/* Finds the simplest step in the solver's position that does all that the move does. */
bool move_find_step(const Move *move, Solver *solver, Draft *step);

/* In the call's scratch arena. */
MovePool pool_new(Call *call, int capacity);

/* NULL if the pool is full. */
Move *pool_add(MovePool *pool, const Draft *draft, const Position *position);

/* Adds a trail's steps with their drafts, as far as there is room. */
void pool_add_trail(MovePool *pool, const Trail *trail, Position position);

/* Adds the steps in the solver's position, unproved. Of those with the same conclusions it keeps
 * the simplest. */
void pool_survey(MovePool *pool, Solver *solver, Scope scope);

/* Drops the techniques that cost too much to list at every turn of a plan. */
void selection_for_surveys(Selection *selection);

/* Keeps only those that are quick to list: the small patterns, open chains and Krakens. */
void selection_for_quick_surveys(Selection *selection);

#endif
