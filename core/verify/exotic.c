/* A text says that a link rests on an exotic pattern or an oddagon, but not on all of its truths.
 */
#include "patterns/oddagons/bivalue_oddagon.h"
#include "patterns/table.h"
#include "verify/claim.h"

/* Its cells; or for one digit, the houses that it names or that join its cells. */
static Proof named_oddagon(const Judge *judge)
{
    enum { MOST_TRUTHS = 20 };
    const Mentions *named = &judge->written->mentions;
    Proof truths = {0};
    FOR_EACH_TRUTH(truth, &named->truths)
        if (judge->position->slots[truth])
            proof_add_truth(&truths, truth);
    if (named->deadly_digits)
        proof_add_cells(&truths, named->deadly_cells & judge->position->open);
    FOR_EACH_DIGIT(digit, named->deadly_digits || truths.truth_count
                              ? 0
                              : candidates_digits(&named->candidates, named->deadly_cells))
        FOR_EACH_BIT(house, touched_houses(named->deadly_cells))
            if (cells_several(position_places(judge->position, house, digit) & named->deadly_cells))
                proof_add_truth(&truths, house_truth(house, digit));
    truths.truth_count *= truths.truth_count <= MOST_TRUTHS;
    return truths;
}

bool find_exotic_pattern(Judge *judge, const Candidates *options, Proof *proof)
{
    ArenaMark before = arena_mark(&judge->call->results);
    DerivedTruths all = {0};
    for (int row = 0; row < TECHNIQUE_COUNT; row++)
        if (TECHNIQUES[row]->derive && !TECHNIQUES[row]->assumes_unique)
            TECHNIQUES[row]->derive(&all, judge->call, &judge->played, TECHNIQUES[row]);
    derive_from_oddagons(&all, judge->call, &judge->played);
    const DerivedTruth *derived = all.first;
    Candidates denied = *options;
    candidates_add(&denied, &judge->dead);
    while (derived && !candidates_within(&derived->members, &denied))
        derived = derived->next;
    Proof found = derived ? (Proof){0} : named_oddagon(judge);
    for (size_t i = 0; derived && i < derived->pattern.truth_count; i++)
        proof_add_truth(&found, truth_from_public(derived->pattern.truths[i]));
    arena_rewind(&judge->call->results, before);
    if (!found.truth_count || !judge_one_of(judge, &found, options))
        return false;
    for (int i = 0; i < found.truth_count; i++) {
        proof_add_truth(proof, found.truths[i]);
        truths_add(&judge->pattern_truths, found.truths[i]);
    }
    return true;
}
