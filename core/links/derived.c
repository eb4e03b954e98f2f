#include "links/derived.h"

enum { MOST_CELLS_SPLIT_FREELY = 4 };

DerivedTruth *derived_almost(Arena *arena, const gemoku_technique *technique,
                             const uint16_t *truths, int truth_count)
{
    gemoku_truth *named = ARENA_ARRAY(arena, gemoku_truth, truth_count);
    for (int i = 0; i < truth_count; i++)
        named[i] = truth_to_public(truths[i]);
    DerivedTruth *derived = ARENA_NEW(arena, DerivedTruth);
    derived->pattern = (gemoku_pattern){technique, (size_t)truth_count, named};
    return derived;
}

DerivedTruth *derived_add(DerivedTruths *list, Call *call, const gemoku_technique *technique,
                          const Candidates *members, const uint16_t *truths, int truth_count,
                          const Candidates *deadly)
{
    DerivedTruth *derived = derived_almost(&call->results, technique, truths, truth_count);
    derived->kind = deadly ? DERIVED_DEADLY : DERIVED_IMPOSSIBLE;
    derived->members = *members;
    if (deadly)
        derived->deadly = *deadly;
    derived->next = list->first;
    list->first = derived;
    budget_spend(&call->budget, 10);
    return derived;
}

static void take_ends(const gemoku_chain *chain, Node ends[2])
{
    ends[0] = node_from_public(chain->nodes);
    ends[1] = node_from_public(&chain->nodes[chain->node_count - 1]);
}

const DerivedTruth *derived_add_chain(DerivedTruths *list, Call *call,
                                      const gemoku_technique *technique, gemoku_chain chain,
                                      const Proof *proof)
{
    Node ends[2];
    take_ends(&chain, ends);
    Candidates members = node_members(ends[0]);
    members.of[ends[1].digit] |= ends[1].cells;
    DerivedTruth *derived = derived_add(list, call, technique, &members, proof->truths,
                                        proof->truth_count, &proof->deadly);
    derived->kind = DERIVED_PLAINLY;
    derived->chain = chain;
    return derived;
}

static int add_split(Node splits[][2], int count, Node first, Node second)
{
    if (!first.cells || !second.cells || !common_houses(first.cells) ||
        !common_houses(second.cells))
        return count;
    splits[count][0] = first;
    splits[count][1] = second;
    return count + 1;
}

/* A few cells of one digit part in every way. Of more, one side is all that a house holds. */
static int split_one_digit(Node splits[][2], Cells cells, int digit)
{
    int count = 0;
    if (cells_count(cells) > MOST_CELLS_SPLIT_FREELY) {
        FOR_EACH_BIT(house, touched_houses(cells))
            count = add_split(splits, count, (Node){cells & house_cells(house), digit},
                              (Node){cells & ~house_cells(house), digit});
        return count;
    }
    Cells later = cells & (cells - 1);
    for (Cells second = later; second; second = (second - 1) & later)
        count = add_split(splits, count, (Node){cells ^ second, digit}, (Node){second, digit});
    return count;
}

int derived_splits(const DerivedTruth *derived, Node splits[MAX_DERIVED_SPLITS][2])
{
    if (derived->chain.node_count) {
        take_ends(&derived->chain, splits[0]);
        return 1;
    }
    const Cells *members = derived->members.of;
    Digits digits = candidates_digits(&derived->members, ALL_CELLS);
    if (!digits || bits_count(digits) > 2)
        return 0;
    int first = digits_first(digits);
    if (bits_single(digits))
        return split_one_digit(splits, members[first], first);
    int second = digits_first(digits & (digits - 1));
    return add_split(splits, 0, (Node){members[first], first}, (Node){members[second], second});
}

const DerivedTruth *derived_find(DerivedTruths list, const gemoku_support *support)
{
    const DerivedTruth *derived = support->kind == GEMOKU_RESTS_ON_PATTERN ? list.first : NULL;
    while (derived && &derived->pattern != support->pattern)
        derived = derived->next;
    return derived;
}
