#include "links/chain.h"

gemoku_chain chain_from_links(const ChainLink *links, int count, bool loop, Arena *arena)
{
    gemoku_node *nodes = ARENA_ARRAY(arena, gemoku_node, 2 * count);
    gemoku_support *supports = ARENA_ARRAY(arena, gemoku_support, 2 * count);
    for (int i = 0; i < count; i++) {
        nodes[2 * i] = node_to_public(links[i].from);
        nodes[2 * i + 1] = node_to_public(links[i].to);
        supports[2 * i] = links[i].rests_on;
        supports[2 * i + 1] = (gemoku_support){.cell = GEMOKU_NONE, .house = GEMOKU_NONE};
    }
    return (gemoku_chain){2 * (size_t)count, nodes, supports, loop};
}

/* The last place of the node at `index`, among those on the same side of a strong link. */
static size_t last_visit(const gemoku_chain *chain, size_t index)
{
    size_t last = chain->node_count - 2 + index % 2;
    const gemoku_node *node = &chain->nodes[index];
    while (chain->nodes[last].digit != node->digit ||
           !node_equal(node_from_public(&chain->nodes[last]), node_from_public(node)))
        last -= 2;
    return last;
}

void chain_straighten(gemoku_chain *chain, Arena *arena)
{
    gemoku_node *nodes = ARENA_ARRAY(arena, gemoku_node, chain->node_count);
    gemoku_support *links = ARENA_ARRAY(arena, gemoku_support, chain->node_count);
    size_t count = 0;
    for (size_t index = 0; index < chain->node_count; index++, count++) {
        index = last_visit(chain, index);
        nodes[count] = chain->nodes[index];
        links[count] = chain->links[index];
    }
    *chain = (gemoku_chain){count, nodes, links, chain->loop};
}

gemoku_chain branch_from_chain(Node start, gemoku_chain chain, Arena *arena)
{
    gemoku_node *nodes = ARENA_ARRAY(arena, gemoku_node, chain.node_count + 1);
    gemoku_support *supports = ARENA_ARRAY(arena, gemoku_support, chain.node_count + 1);
    nodes[0] = node_to_public(start);
    supports[0] = (gemoku_support){.cell = GEMOKU_NONE, .house = GEMOKU_NONE};
    for (size_t i = 0; i < chain.node_count; i++) {
        nodes[i + 1] = chain.nodes[i];
        supports[i + 1] = chain.links[i];
    }
    return (gemoku_chain){chain.node_count + 1, nodes, supports, false};
}

static void eliminate_seen_by_both(const Position *position, const gemoku_node *first,
                                   const gemoku_node *second, Candidates *eliminations)
{
    Candidates by_first, by_second;
    node_kills(position, node_from_public(first), &by_first);
    node_kills(position, node_from_public(second), &by_second);
    candidates_keep(&by_first, &by_second);
    candidates_add(eliminations, &by_first);
}

/* Just one side of each link of a loop is true. So a set lacks one of the two digits that link
 * it, and holds all its others. */
static void lock_set(const Position *position, const gemoku_support *set, Digits linking,
                     Candidates *eliminations)
{
    Cells cells = cells_from_public(set->als, set->als_count);
    FOR_EACH_DIGIT(digit, candidates_digits(&position->candidates, cells) & ~linking) {
        Cells board = position->candidates.of[digit];
        eliminations->of[digit] |= board & common_peers(board & cells);
    }
}

void chain_conclusions(const Position *position, const gemoku_chain *chain, Candidates *placements,
                       Candidates *eliminations)
{
    const gemoku_node *nodes = chain->nodes, *last = &nodes[chain->node_count - 1];
    eliminate_seen_by_both(position, nodes, last, eliminations);
    if (last->cell_count == 1 && node_equal(node_from_public(nodes), node_from_public(last)))
        placements->of[last->digit] |= cell_bit(last->cells[0]);
    if (!chain->loop)
        return;
    for (size_t link = 0; link + 1 < chain->node_count; link++) {
        if (link % 2)
            eliminate_seen_by_both(position, &nodes[link], &nodes[link + 1], eliminations);
        else if (chain->links[link].kind == GEMOKU_RESTS_ON_ALS)
            lock_set(position, &chain->links[link],
                     digit_bit(nodes[link].digit) | digit_bit(nodes[link + 1].digit), eliminations);
    }
}
