/* How far the arguments of a text have got, and what the next may take for granted. */
#ifndef GEMOKU_VERIFY_PROGRESS_H
#define GEMOKU_VERIFY_PROGRESS_H

#include "verify/judge.h"

typedef struct {
    const Solvable *start;
    Position followed; /* with their stated conclusions applied, as their writer had it */
    Proof proved;      /* all that they prove */
} SolutionSoFar;

void position_conclude(Position *position, const Proof *conclusions);
void position_simplify(Position *position, Call *call, const Solvable *start,
                       gemoku_simplify simplify);

/* What is false in `later`, of the candidates of `start`. */
Candidates gone_from(const Position *start, const Position *later);

/* The least that solves the position, or NONE. */
gemoku_simplify what_finishes(Position position, Call *call, const Solvable *start);

#endif
