/* Keeps the shortest pattern for each conclusion, and in the end offers the best as steps. */
#ifndef GEMOKU_PATTERNS_CHAINS_FINDINGS_H
#define GEMOKU_PATTERNS_CHAINS_FINDINGS_H

#include "patterns/chains/route.h"
#include "step/technique.h"

typedef struct ChainFinding ChainFinding;

struct ChainFinding {
    Candidates eliminations;
    gemoku_candidate placement; /* its digit is 0 if there is none */
    Route route;
    int merit;          /* these two are the collection's own */
    ChainFinding *next; /* with the same hash */
};

typedef struct {
    Search *search;
    const Technique *technique;
    const ChainGraph *graph;
    int limit;        /* the greatest length that is still wanted */
    bool may_restate; /* the subsets may not have been played */
    int count, counts_by_length[MAX_CHAIN_LENGTH + 1];
    ChainFinding **buckets;
    unsigned bucket_mask;
} ChainFindings;

/* The greatest length at which the technique rates below `ceiling`. */
int length_limit(const Technique *technique, int ceiling);

void findings_begin(ChainFindings *findings, Search *search, const Technique *technique,
                    const ChainGraph *graph);

/* Keeps a copy, if it concludes anything and is the shortest way to do so. */
void findings_keep(ChainFindings *findings, const ChainFinding *finding);

/* The same for an alternating chain, whose conclusions it works out first. */
void findings_keep_chain(ChainFindings *findings, ChainFinding *finding);

/* Adds a finding's chains, parts and truths to a draft that has its conclusions. */
typedef void FindingWriter(Draft *draft, const ChainFindings *findings,
                           const ChainFinding *finding);

/* Shortest first; among equals, the one after which singles go furthest. */
void findings_offer(ChainFindings *findings, FindingWriter *write);

#endif
