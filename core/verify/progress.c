#include "verify/progress.h"

#include "solve/basics.h"

void position_conclude(Position *position, const Proof *conclusions)
{
    position_eliminate_all(position, &conclusions->eliminations);
    for (int digit = 1; digit <= 9; digit++)
        FOR_EACH_CELL(cell, conclusions->placements.of[digit] & position->open)
            position_place(position, cell, digit);
}

void position_simplify(Position *position, Call *call, const Solvable *start,
                       gemoku_simplify simplify)
{
    if (!simplify)
        return;
    Selection selection;
    selection_for_simplifying(&selection, simplify);
    selection_drop_shortcuts(&selection);
    Solver solver;
    solver_begin(&solver, call, start, &selection);
    solver.position = *position;
    follow_basics(&solver);
    *position = solver.position;
}

Candidates gone_from(const Position *start, const Position *later)
{
    Candidates gone = start->candidates;
    candidates_remove(&gone, &later->candidates);
    FOR_EACH_CELL(cell, start->open & ~later->open)
        gone.of[later->values[cell]] &= ~cell_bit(cell);
    return gone;
}

gemoku_simplify what_finishes(Position position, Call *call, const Solvable *start)
{
    for (gemoku_simplify simplify = GEMOKU_SIMPLIFY_SINGLES; simplify <= GEMOKU_SIMPLIFY_BASICS;
         simplify++) {
        position_simplify(&position, call, start, simplify);
        if (!position.open)
            return simplify;
    }
    return GEMOKU_SIMPLIFY_NONE;
}
