/* Which techniques a call may use. */
#ifndef GEMOKU_SOLVE_SELECTION_H
#define GEMOKU_SOLVE_SELECTION_H

#include "patterns/table.h"

typedef struct {
    bool used[TECHNIQUE_COUNT]; /* by row of the table */
    int ceiling;                /* only steps below this difficulty */
    bool steers;                /* it is worth knowing the candidates that are in no solution */
    gemoku_strategy strategy;
} Selection;

/* Follows `techniques`, `exclude`, `max_difficulty` and `strategy`. Fails on an id that names
 * nothing. */
bool selection_from_options(Selection *selection, const gemoku_options *options,
                            gemoku_error *error);

void selection_for_simplifying(Selection *selection, gemoku_simplify simplify);

/* Bars the steps that are harder than `difficulty`. */
void selection_cap(Selection *selection, int difficulty);

#endif
