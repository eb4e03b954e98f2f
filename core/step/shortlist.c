#include "step/shortlist.h"

#include "step/publish.h"

/* The index of the step with the same technique and conclusions, or -1. */
static int find_twin(const Shortlist *list, const Draft *draft)
{
    for (int i = 0; i < list->count; i++) {
        const Draft *kept = list->drafts[i];
        if (kept->technique == draft->technique &&
            candidates_equal(&kept->proof.eliminations, &draft->proof.eliminations) &&
            candidates_equal(&kept->proof.placements, &draft->proof.placements))
            return i;
    }
    return -1;
}

/* Whether a simpler step does it all with only some of its truths. */
static bool is_long_way_round(const Shortlist *list, const Draft *draft)
{
    for (int i = 0; i < list->count && list->drafts[i]->difficulty < draft->difficulty; i++) {
        const Proof *simpler = &list->drafts[i]->proof, *proof = &draft->proof;
        bool is_part = simpler->truth_count < proof->truth_count &&
                       candidates_within(&proof->eliminations, &simpler->eliminations) &&
                       candidates_within(&proof->placements, &simpler->placements) &&
                       candidates_within(&simpler->deadly, &proof->deadly);
        for (int j = 0; is_part && j < simpler->truth_count; j++)
            is_part = truths_has(&draft->listed_truths, simpler->truths[j]);
        if (is_part)
            return true;
    }
    return false;
}

void shortlist_receive(Search *search, const Draft *draft)
{
    Shortlist *list = search->receiver;
    search_spend(search, 10 + (uint64_t)list->count);
    int slot = find_twin(list, draft);
    if ((slot >= 0 && list->drafts[slot]->difficulty <= draft->difficulty) ||
        is_long_way_round(list, draft))
        return;
    if ((list->accepts && !list->accepts(list->context, draft)) ||
        !draft_passes(search->call, draft, search->position))
        return;

    if (slot < 0)
        slot = list->count < list->capacity ? list->count++ : list->count - 1;
    Draft *copy = list->drafts[slot];
    if (!copy) /* not from the scratch arena, which the finder may rewind */
        copy = ARENA_ARRAY(&search->call->results, Draft, 1);
    draft_copy(copy, draft);
    for (; slot > 0 && list->drafts[slot - 1]->difficulty > copy->difficulty; slot--)
        list->drafts[slot] = list->drafts[slot - 1];
    list->drafts[slot] = copy;

    if (list->count == list->capacity)
        search->ceiling = list->drafts[list->count - 1]->difficulty;
}
