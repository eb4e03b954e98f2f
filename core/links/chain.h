/* Building an alternating chain, and what it proves. */
#ifndef GEMOKU_LINKS_CHAIN_H
#define GEMOKU_LINKS_CHAIN_H

#include "base/arena.h"
#include "links/node.h"

/* A strong link: if `from` is false, `to` is true. */
typedef struct {
    Node from, to;
    gemoku_support rests_on;
} ChainLink;

static inline ChainLink cell_link(int cell, int from_digit, int to_digit)
{
    return (ChainLink){candidate_node(cell, from_digit), candidate_node(cell, to_digit),
                       support_from_truth(cell_truth(cell))};
}

static inline ChainLink house_link(int house, int digit, Cells from, Cells to)
{
    return (ChainLink){{from, digit}, {to, digit}, support_from_truth(house_truth(house, digit))};
}

/* The chain of these strong links, each weakly linked to the next. */
gemoku_chain chain_from_links(const ChainLink *links, int count, bool loop, Arena *arena);

/* Cuts out each detour that comes back to a node in the same sense. The ends stay as they are. */
void chain_straighten(gemoku_chain *chain, Arena *arena);

/* A Kraken's branch: the case, a weak link, and the chain, which may be empty. */
gemoku_chain branch_from_chain(Node start, gemoku_chain chain, Arena *arena);

/* What follows a branch's case. */
static inline gemoku_chain chain_of_branch(const gemoku_chain *branch)
{
    return (gemoku_chain){branch->node_count - 1, branch->nodes + 1, branch->links + 1, false};
}

/* One end of a sound chain is true, so all that both ends kill is false, and a candidate that is
 * both ends is placed. In a loop the same holds across each weak link, and each almost locked set
 * is locked on its other digits. Adds to both sets. */
void chain_conclusions(const Position *position, const gemoku_chain *chain, Candidates *placements,
                       Candidates *eliminations);

#endif
