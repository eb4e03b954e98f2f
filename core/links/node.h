/* A node is one or more candidates of a digit, and is true if one of them is. */
#ifndef GEMOKU_LINKS_NODE_H
#define GEMOKU_LINKS_NODE_H

#include "board/position.h"

typedef struct {
    Cells cells;
    int digit;
} Node;

static inline Node candidate_node(int cell, int digit)
{
    return (Node){cell_bit(cell), digit};
}
static inline bool node_equal(Node a, Node b)
{
    return a.digit == b.digit && a.cells == b.cells;
}
static inline Candidates node_members(Node node)
{
    Candidates members = {0};
    members.of[node.digit] = node.cells;
    return members;
}

/* The candidates that see all of the node, and so are false if it is true. */
static inline void node_kills(const Position *position, Node node, Candidates *kills)
{
    candidates_clear(kills);
    if (cells_single(node.cells))
        FOR_EACH_DIGIT(digit, position_digits(position, cells_first(node.cells)))
            kills->of[digit] = node.cells;
    kills->of[node.digit] = position->candidates.of[node.digit] & common_peers(node.cells);
}

static inline bool nodes_weakly_linked(Node a, Node b)
{
    if (a.digit != b.digit)
        return a.cells == b.cells && cells_single(a.cells);
    return cells_within(b.cells, common_peers(a.cells));
}

/* For a caller's node or set, of which nothing can be trusted. */
static inline bool cells_in_range(const uint8_t cells[9], int count)
{
    bool in_range = count >= 1 && count <= 9;
    for (int i = 0; in_range && i < count; i++)
        in_range = cells[i] < CELL_COUNT;
    return in_range;
}

static inline bool node_in_range(const gemoku_node *node)
{
    return digit_in_range(node->digit) && cells_in_range(node->cells, node->cell_count);
}

/* `list` must have room for them all. */
static inline uint8_t cells_to_public(Cells cells, uint8_t *list)
{
    uint8_t count = 0;
    FOR_EACH_CELL(cell, cells)
        list[count++] = (uint8_t)cell;
    return count;
}

static inline Cells cells_from_public(const uint8_t *list, int count)
{
    Cells cells = 0;
    for (int i = 0; i < count; i++)
        cells |= cell_bit(list[i]);
    return cells;
}

static inline gemoku_node node_to_public(Node node)
{
    gemoku_node result = {.digit = (uint8_t)node.digit};
    result.cell_count = cells_to_public(node.cells, result.cells);
    return result;
}

static inline Node node_from_public(const gemoku_node *node)
{
    return (Node){cells_from_public(node->cells, node->cell_count), node->digit};
}

static inline gemoku_support support_from_truth(Truth truth)
{
    gemoku_truth named = truth_to_public(truth);
    return (gemoku_support){.kind =
                                truth_is_cell(truth) ? GEMOKU_RESTS_ON_CELL : GEMOKU_RESTS_ON_HOUSE,
                            .cell = named.cell,
                            .house = named.house,
                            .digit = named.digit};
}

static inline gemoku_support support_from_als(Cells cells)
{
    gemoku_support support = {
        .kind = GEMOKU_RESTS_ON_ALS, .cell = GEMOKU_NONE, .house = GEMOKU_NONE};
    support.als_count = cells_to_public(cells, support.als);
    return support;
}

#endif
