/* A seed names two parities, of which at least one holds. */
#ifndef GEMOKU_GEM_SEED_H
#define GEMOKU_GEM_SEED_H

#include "gem/link_index.h"

typedef struct {
    Node nodes[2]; /* a candidate seed has the same node twice */
    gemoku_seed_kind kind;

    /* Of a strong link. For a hidden set's weak link it is the rest of `house`, in which the two
     * digits have a strong one. */
    gemoku_support rests_on;
    int house;
} Seed;

/* What a parity starts from: a node that is true, or one that is killed. */
typedef struct {
    Node node;
    bool value;
} Premise;

static inline bool seed_is_strong_link(const Seed *seed)
{
    return seed->kind == GEMOKU_SEED_CONJUGATE || seed->kind == GEMOKU_SEED_STRONG;
}

static inline int seed_node_count(const Seed *seed)
{
    return seed->kind == GEMOKU_SEED_CANDIDATE ? 1 : 2;
}

/* Parities are 0 and 1 here; a caller sees 1 and 2. */
static inline Premise seed_premise(const Seed *seed, int parity)
{
    if (seed->kind == GEMOKU_SEED_WEAK)
        return (Premise){seed->nodes[1 - parity], false};
    return (Premise){seed->nodes[parity], seed_is_strong_link(seed) || parity == 0};
}

/* The places of a hidden set's digit that are outside the set. */
static inline Node seed_rest_of_house(const Seed *seed, const Position *position, int which)
{
    Node node = seed->nodes[which];
    return (Node){position_places(position, seed->house, node.digit) & ~node.cells, node.digit};
}

Seed seed_from_strong_link(Node first, Node second, gemoku_support rests_on);
Seed seed_from_node(Node node);

/* False if the nodes have no strong link, of any level or among the derived ones. */
bool seed_find_strong(Seed *seed, const LinkIndex *links, Node a, Node b);

/* Reads a caller's seed, unless the rules have it as a chain. A node keeps those of its candidates
 * that are left, so that a seed lasts while the grid is reduced. Fails with BAD_SEED or
 * SEED_RESOLVED. */
bool seed_read(Seed *seed, const LinkIndex *links);

const gemoku_seed *seed_publish(const Seed *seed, const LinkIndex *links);

#endif
