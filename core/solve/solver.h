/* Runs the techniques on a position, simplest first. */
#ifndef GEMOKU_SOLVE_SOLVER_H
#define GEMOKU_SOLVE_SOLVER_H

#include "solve/selection.h"
#include "solve/solvable.h"
#include "solve/view.h"
#include "step/shortlist.h"

/* The cells that have lost candidates, and above them the digits that were lost. */
typedef Cells Changes;

/* A position with what the searches have learnt about it. It holds nothing in an arena, so a copy
 * is a fork: either can go on without the other. */
typedef struct {
    Call *call;
    const Solvable *start;
    Position position;   /* between searches it may lose candidates */
    Selection selection; /* and this may be narrowed */

    bool past_singles; /* some search has got there, so the fields below are set */
    Candidates targets, last_seen;
    Changes changes[TECHNIQUE_COUNT]; /* since each technique last found nothing */

    bool has_view; /* likewise */
    View view, back;
    Candidates viewed_solution, last_viewed;
    Position viewed; /* as it was with the candidates `last_viewed` */
} Solver;

/* Which of the selected techniques a search runs. */
typedef enum {
    SCOPE_ALL,
    SCOPE_BASICS,
    SCOPE_BEYOND_BASICS,
    SCOPE_GEM_SEEDS /* only the most significant deduction of any seed */
} Scope;

enum { EVERY_STEP = 1000 * 1000 };

/* What to search for, and who gets it. See Search for the fields of the same names. */
typedef struct {
    Scope scope;
    int ceiling; /* the selection's holds as well */
    int wanted;
    bool skims;
    const Candidates *aim; /* unless NULL, steps that eliminate none of these may be passed over */
    void (*receive)(Search *search, const Draft *draft);
    void *receiver;
} Survey;

void solver_begin(Solver *solver, Call *call, const Solvable *start, const Selection *selection);

/* A draft's chains or net are left in the call's `results` arena. */
void solver_survey(Solver *solver, const Survey *survey);

/* Finds the simplest step, and leaves it to the caller to apply. */
bool solver_next_in(Solver *solver, Scope scope, Draft *next);

static inline bool solver_next(Solver *solver, Draft *next)
{
    return solver_next_in(solver, SCOPE_ALL, next);
}

/* The candidates of the position that are in some solution. */
Candidates solver_possible(Solver *solver);

/* Why there was no next step on an unsolved grid. */
gemoku_reason solver_stuck_reason(Solver *solver);

#endif
