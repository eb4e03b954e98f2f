#include "make/judgement.h"

#include "base/error.h"
#include "links/node.h"
#include "make/canonical.h"
#include "make/clues.h"
#include "make/repairs.h"
#include "solve/mistakes.h"
#include "solve/solvable.h"

static Cells redundant_givens(const Clues *clues, Budget *budget)
{
    Cells redundant = 0;
    FOR_EACH_CELL(cell, clues->givens)
        if (clues_can_spare(clues, cell_bit(cell), budget))
            redundant |= cell_bit(cell);
    return redundant;
}

static Cells ambiguous_cells(const Clues *clues, Budget *budget)
{
    Cells ambiguous = 0;
    FOR_EACH_CELL(cell, ALL_CELLS & ~clues->givens)
        if (!cells_has(ambiguous, cell) && !budget->ended)
            ambiguous |= clues_doubt(clues, clues->givens, cell_bit(cell), budget);
    return ambiguous;
}

bool judge_puzzle(Call *call, const gemoku_state *state, const void *input, void *result)
{
    (void)input;
    if (!check_state(state, call->error))
        return false;
    gemoku_judgement *judgement = result;
    Budget *budget = &call->budget;
    Clues clues;
    judgement->solutions = clues_from_digits(&clues, state->givens, budget);
    judgement->clues = cells_count(clues.givens);
    judgement->symmetries = symmetries_of(clues.givens);
    judgement->conflict_count =
        cells_to_public(clashing_cells(state->givens, clues.givens), judgement->conflicts);
    canonical_form(state->givens, judgement->canonical, budget);

    if (judgement->solutions == 1) {
        uint8_t *solution = ARENA_ARRAY(&call->results, uint8_t, CELL_COUNT);
        clues_to_digits(&clues, ALL_CELLS, solution);
        judgement->solution = solution;
        judgement->redundant_count =
            cells_to_public(redundant_givens(&clues, budget), judgement->redundant);
    } else if (judgement->solutions > 1) {
        judgement->ambiguous_count =
            cells_to_public(ambiguous_cells(&clues, budget), judgement->ambiguous);
    }
    if (budget->ended)
        return error_set(call->error, GEMOKU_ERROR_STOPPED, "the search %s before its end",
                         budget->ended == GEMOKU_REASON_BUDGET ? "ran out of budget"
                                                               : "was stopped");
    if (judgement->solutions != 1)
        find_repairs(judgement, call, state->givens);
    judgement->reason = budget->ended;
    return true;
}
