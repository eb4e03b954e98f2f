/* What a technique's finder is given, and how it hands back what it finds. */
#ifndef GEMOKU_STEP_SEARCH_H
#define GEMOKU_STEP_SEARCH_H

#include "base/call.h"
#include "links/graph.h"
#include "step/draft.h"

enum { NO_CEILING = 1000 };

/* Work that several techniques share at one position. Each is private to the file that makes it. */
typedef struct LayoutTest LayoutTest;
typedef struct RectangleList RectangleList;
typedef struct ChainCache ChainCache;
typedef struct Implications Implications;

typedef struct Search Search;

struct Search {
    Call *call;
    const Position *position;

    /* The candidates that are in no solution, or all where that is not known. No sound step
     * eliminates any other, so this may steer a search; a proof never uses it. A search that is
     * aimed has only some of them here, and wants only the steps that eliminate one. */
    const Candidates *targets;
    /* One solution, likewise only to steer. A technique with `almost` may also get NULL. */
    const Candidates *solution;

    /* By row of the table, the techniques in use, for a step that has several names; or NULL. */
    const bool *used;

    /* Only steps below this difficulty are wanted. It may fall with each offer. */
    int ceiling;
    int offer_count; /* of the steps below it, so far */

    /* How many steps are wanted. At 1, a finder may skip all but its simplest. */
    int wanted;
    bool skims; /* a list may miss the chains that only a way round or the other end leads to */

    /* What has lost candidates since this technique last found nothing, or else everything.
     * A pattern that lies wholly elsewhere was not there then, so it is not there now. */
    Digits changed_digits;
    Cells changed_cells;

    /* These start zeroed at each position, and point into the call's scratch arena, which is
     * rewound when the position changes. So a finder rewinds that arena only past its own work. */
    Houses judged_houses, houses_with_subsets;
    LinkGraph graph;
    LayoutTest *layouts;
    RectangleList *rectangles;
    ChainCache *chains;
    const Implications *exotic_links; /* left by exotic nets, if in use, for nested ones */

    /* Takes a draft, which it copies if it keeps it. */
    void (*receive)(Search *search, const Draft *draft);
    void *receiver;
};

/* Hands over a step. Returns true if the finder should stop, because nothing more that its
 * technique could find is wanted. */
bool search_offer(Search *search, const Draft *draft);

static inline bool search_uses(const Search *search, int row)
{
    return search->used && search->used[row];
}

static inline bool search_spend(Search *search, uint64_t units)
{
    return budget_spend(&search->call->budget, units);
}

static inline const LinkGraph *search_links(Search *search, gemoku_link_level level)
{
    link_graph_build(&search->graph, search->position, level, ALL_DIGITS, &search->call->scratch);
    return &search->graph;
}

#endif
