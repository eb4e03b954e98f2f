/* How far a marking goes, and by which links. */
#ifndef GEMOKU_GEM_RULES_H
#define GEMOKU_GEM_RULES_H

#include "step/technique.h"

typedef struct {
    const Catalogue *techniques;
    gemoku_link_level links;
    bool branching, patterns, uniqueness;
    Digits digits;
    int max_depth;
    bool unique_givens;             /* without which `uniqueness` gives no link */
    DerivedTruths own_chains;       /* the player's */
    const DerivedTruth *seed_chain; /* the one of those that is the seed, or NULL */

    /* Gives the named technique that a deduction is, or NULL; and may itself be NULL. */
    const Technique *(*pattern_behind)(Call *call, const void *puzzle, const Draft *draft);
    const void *puzzle;
} Rules;

#endif
