/* Which targets does any chain eliminate? This is the one cheap test that comes before the searches
 * for a shortest chain, and most often it ends them. */
#ifndef GEMOKU_PATTERNS_CHAINS_PROVABLE_H
#define GEMOKU_PATTERNS_CHAINS_PROVABLE_H

#include "patterns/chains/chain_graph.h"

/* A bit for each target. Past 256 they share bits, which can only let more through. */
typedef CandidateLane TargetBits;

typedef struct TargetMap TargetMap;

typedef struct {
    const TargetMap *map;
    TargetBits *kills; /* by node: the targets that it kills */
    TargetBits *peers; /* by node: those of its own digit */
    TargetBits *wrong; /* by node: the targets that give it the wrong value */
    int node_count;
    Candidates targets; /* holds every target that a chain at the level eliminates */
} Provable;

/* `below` is that of a lower level of the same link graph, to carry on from; or NULL. */
Provable *provable_new(Search *search, const ChainGraph *graph, const Provable *below);

#endif
