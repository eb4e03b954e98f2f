#include "solve/basics.h"

#include "board/singles.h"
#include "solve/moves.h"

enum { ROUND_COST = 30 };

void selection_drop_shortcuts(Selection *selection)
{
    static const struct {
        int shortcut, long_way;
    } SHORTCUTS[] = {{ROW_direct_pointing, ROW_pointing},
                     {ROW_direct_hidden_pair, ROW_hidden_pair},
                     {ROW_direct_hidden_triple, ROW_hidden_triple},
                     {ROW_locked_pair, ROW_naked_pair},
                     {ROW_locked_triple, ROW_naked_triple}};
    for (size_t i = 0; i < sizeof SHORTCUTS / sizeof *SHORTCUTS; i++) {
        int row = SHORTCUTS[i].long_way;
        if (selection->used[row] && TECHNIQUES[row]->info.difficulty < selection->ceiling)
            selection->used[SHORTCUTS[i].shortcut] = false;
    }
}

/* Sums up the steps of the first technique that has any. */
static void add_conclusions(Search *search, const Draft *draft)
{
    Draft *sum = search->receiver;
    candidates_add(&sum->proof.placements, &draft->proof.placements);
    candidates_add(&sum->proof.eliminations, &draft->proof.eliminations);
    sum->technique = draft->technique;
    search->ceiling = draft->difficulty + 1;
}

void follow_basics(Solver *solver)
{
    Position *position = &solver->position;
    while (budget_spend(&solver->call->budget, ROUND_COST)) {
        if (singles_round(position, NULL, NULL, NULL))
            continue;
        if (!position->open)
            return;
        Draft sum;
        sum.technique = NULL;
        candidates_clear(&sum.proof.placements);
        candidates_clear(&sum.proof.eliminations);
        solver_survey(solver, &(Survey){.scope = SCOPE_BASICS,
                                        .ceiling = NO_CEILING,
                                        .wanted = EVERY_STEP,
                                        .receive = add_conclusions,
                                        .receiver = &sum});
        if (!sum.technique)
            return;
        draft_apply(&sum, position);
    }
}

bool step_finishes(const void *finisher, const Draft *draft)
{
    Solver solver = *(const Solver *)finisher;
    Move move;
    move_from_draft(&move, draft, &solver.position);
    move_apply(&move, &solver.position);
    follow_basics(&solver);
    return !solver.position.open;
}
