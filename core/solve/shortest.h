/* Paths with few steps beyond the basics. */
#ifndef GEMOKU_SOLVE_SHORTEST_H
#define GEMOKU_SOLVE_SHORTEST_H

#include "solve/tally.h"
#include "solve/trail.h"

/* Without `max_difficulty`, bars the steps that are harder than the position's rating. */
void cap_at_rating(Solver *solver);

/* For the strategies `shortest` and `helpful`, which searches less. Fills an empty trail, which
 * gets as far as the easiest path does, and tallies that path. Returns why the search was cut
 * short, if it was; the trail is then the best that it had. */
gemoku_reason find_short_path(const Solver *start, Trail *trail, Tally *easiest_path);

/* The first step of that path. */
bool next_shortest_step(Solver *solver, Draft *next, gemoku_reason *cut_short);

#endif
