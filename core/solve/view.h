/* The standard view of a puzzle: one shuffle of it, the same for all its shuffles. A search in that
 * view breaks ties in the same way whichever of them it was given, so they all rate the same. */
#ifndef GEMOKU_SOLVE_VIEW_H
#define GEMOKU_SOLVE_VIEW_H

#include "solve/solvable.h"
#include "step/draft.h"

/* Where a shuffle takes each cell and digit. */
typedef struct {
    uint8_t cells[CELL_COUNT], digits[10];
} View;

/* For a position with one solution. It rests on the givens alone if they have one too, so that it
 * stays the same as the puzzle is played. */
View standard_view(const Solvable *puzzle);

View view_inverse(const View *view);

Cells view_cells(const View *view, Cells cells);
Digits view_digits(const View *view, Digits digits);
Candidates view_candidates(const View *view, const Candidates *set);
void view_position(const View *view, const Position *position, Position *viewed);
/* Brings `viewed` up to date. It shows the position as it was with the candidates `before`. */
void view_progress(const View *view, const Candidates *before, const Position *position,
                   Position *viewed);

/* Leaves `form` as it is. The draft gets its own chains and net, in the arena. */
void view_draft(const View *view, Draft *draft, Arena *arena);

#endif
