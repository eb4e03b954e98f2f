/* Where the basics lead, for looking ahead: no step is proved or kept. */
#ifndef GEMOKU_SOLVE_BASICS_H
#define GEMOKU_SOLVE_BASICS_H

#include "solve/solver.h"

/* Drops the basics that are only a shortcut for others in the selection. */
void selection_drop_shortcuts(Selection *selection);

/* Applies singles and the solver's other basics until none is left. */
void follow_basics(Solver *solver);

/* For a Shortlist. `finisher` is a solver with the techniques that are to finish, which it may have
 * followed already. */
bool step_finishes(const void *finisher, const Draft *draft);

#endif
