/* The step that `strategy=helpful` gives as a hint. */
#ifndef GEMOKU_SOLVE_HELPFUL_H
#define GEMOKU_SOLVE_HELPFUL_H

#include "solve/solver.h"

/* The first step on the way to a digit. If that search is cut short, `cut_short` says why, and the
 * step is the simplest. */
bool next_helpful_step(Solver *solver, Draft *next, gemoku_reason *cut_short);

#endif
