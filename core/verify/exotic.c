/* A text says that a link rests on an exotic pattern or an oddagon, but not on all of its truths.
 */
#include "patterns/oddagons/bivalue_oddagon.h"
#include "patterns/table.h"
#include "verify/claim.h"

bool find_exotic_pattern(Judge *judge, const Candidates *options, Proof *proof)
{
    ArenaMark before = arena_mark(&judge->call->results);
    DerivedTruths all = {0};
    for (int row = 0; row < TECHNIQUE_COUNT; row++)
        if (TECHNIQUES[row]->derive && !TECHNIQUES[row]->assumes_unique)
            TECHNIQUES[row]->derive(&all, judge->call, judge->position, TECHNIQUES[row]);
    derive_from_oddagons(&all, judge->call, judge->position);
    const DerivedTruth *derived = all.first;
    while (derived && !candidates_within(&derived->members, options))
        derived = derived->next;
    Proof found = {0};
    for (size_t i = 0; derived && i < derived->pattern.truth_count; i++)
        proof_add_truth(&found, truth_from_public(derived->pattern.truths[i]));
    arena_rewind(&judge->call->results, before);
    if (!found.truth_count || !judge_one_of(judge, &found, options))
        return false;
    for (int i = 0; i < found.truth_count; i++) {
        proof_add_truth(proof, found.truths[i]);
        truths_add(&judge->exotic_truths, found.truths[i]);
    }
    return true;
}
