/* What a caller wants of a puzzle, and how near a given one comes. */
#ifndef GEMOKU_MAKE_WISH_H
#define GEMOKU_MAKE_WISH_H

#include "make/clues.h"
#include "solve/rating.h"

typedef struct {
    int least, most; /* difficulty */
    gemoku_symmetry symmetry;
    const Technique *technique; /* to practise, or NULL */
    bool as_hint;               /* it must be the hint, and not only have a step */
} Wish;

/* Follows the call's options. Refuses a wish that no puzzle can meet. */
bool wish_from_options(Wish *wish, Call *call);

/* Practice is wasted on a puzzle far harder than its technique, unless such a one is asked for. */
void wish_keep_near_technique(Wish *wish);

typedef struct {
    Solvable puzzle;
    Tally tally; /* as far as the path stays within the wish's difficulty */
    bool too_hard, granted;

    /* The place on the path where the technique has a step and is nearest to being the hint. */
    Position practice;
    /* The simplest step's difficulty there; IS_THE_HINT, or one less if it is only the simplest; or
     * 0 if there is no such place. */
    int nearness;
} Appraisal;

enum { IS_THE_HINT = NO_CEILING };

void appraise(Appraisal *appraisal, Call *call, const Clues *clues, const Wish *wish);

#endif
