/* What a player would call a deduction that was found some other way. */
#ifndef GEMOKU_SOLVE_NAMING_H
#define GEMOKU_SOLVE_NAMING_H

#include "solve/solvable.h"
#include "step/technique.h"

/* The simplest named pattern that has all of a short chain's conclusions from the same truths; or
 * NULL. `solvable` is a Solvable. */
const Technique *pattern_behind(Call *call, const void *solvable, const Draft *draft);

bool has_basic_step(Call *call, const Solvable *solvable);

#endif
