/* The strong links of a position. Weak links need no list: see node_kills. */
#ifndef GEMOKU_LINKS_GRAPH_H
#define GEMOKU_LINKS_GRAPH_H

#include "base/arena.h"
#include "links/node.h"

/* An almost locked set: N >= 2 open cells of a house with N + 1 digits. */
typedef struct {
    Cells cells;
    Digits digits;
    int house;
    Slots slots;
    uint16_t nodes[10]; /* by digit: all of that digit in the set. Any two are strongly linked. */
} Als;

/* A set of three or more cells that leaves out just one open cell of its house is roundabout: that
 * cell's own links, with groups, prove all that it does in a chain. Most sets are of this kind. */
static inline bool set_is_roundabout(int size, int open_in_house)
{
    return size >= 3 && size == open_in_house - 1;
}

/* A truth split in two. */
typedef struct {
    uint16_t nodes[2];
    uint16_t truth;
} StrongLink;

/* Where a node lies, for loops that must not branch: each list repeats an entry to make three.
 * Only a side of a set has more cells than that. */
typedef struct {
    uint8_t houses[3]; /* that hold all of it */
    uint8_t cells[3];
    uint8_t size, digit;
} NodeSite;

typedef struct NodeIndex NodeIndex;

/* Each level's nodes and links follow those of the level before, so a graph also serves the levels
 * below its own. A node, a set or a pair of linked nodes is listed once. */
typedef struct {
    gemoku_link_level level;
    bool lean;                        /* if set before building, it has no roundabout sets */
    int node_count[3], link_count[3]; /* by level */
    Node *nodes;                      /* the sides of strong links, and no others */
    Cells *node_peers;                /* by node: the candidates of its digit that it kills */
    NodeSite *node_sites;
    StrongLink *links;
    int als_count;
    Als *sets;        /* smallest first */
    NodeIndex *index; /* for the builder */
} LinkGraph;

/* Raises a zeroed or lower graph to `level`. It has only the truths and sets that lie wholly
 * within `digits`, which must be the same each time. */
void link_graph_build(LinkGraph *graph, const Position *position, gemoku_link_level level,
                      Digits digits, Arena *arena);

#endif
