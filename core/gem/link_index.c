#include "gem/link_index.h"

static void add_vertex(LinkIndex *links, Vertex *vertex, Node node, Cells peers)
{
    int first_cell = cells_first(node.cells);
    Vertex **bucket = &links->buckets[node.digit - 1][first_cell];
    /* Field by field: for an initializer gcc clears the whole with a slow string instruction. */
    vertex->node = node;
    vertex->peers = peers;
    vertex->next = *bucket;
    vertex->exits = NULL;
    vertex->size = cells_count(node.cells);
    vertex->first_cell = (uint8_t)first_cell;
    vertex->true_in = vertex->killed_in = 0;
    vertex->mark = vertex->killer = 0;
    vertex->inferences = NULL;
    vertex->inference_count = 0;
    *bucket = vertex;
}

Vertex *link_index_vertex(LinkIndex *links, Node node)
{
    Vertex *vertex = link_index_bucket(links, cells_first(node.cells), node.digit);
    while (vertex && vertex->node.cells != node.cells)
        vertex = vertex->next;
    if (!vertex) {
        vertex = ARENA_ARRAY(&links->call->scratch, Vertex, 1);
        add_vertex(links, vertex, node,
                   links->position->candidates.of[node.digit] & common_peers(node.cells));
    }
    return vertex;
}

void vertex_find_inferences(Vertex *vertex, LinkIndex *links)
{
    if (vertex->inferences)
        return;
    Candidates kills = {0};
    PatternInferences *found = links->found;
    vertex_add_kills(vertex, links->position, &kills);
    almost_patterns_find(found, links->call, links->position, &kills, &kills, &links->rules);
    vertex->inference_count = found->count;
    vertex->inferences = arena_copy(&links->call->scratch, found->items,
                                    (size_t)found->count * sizeof *found->items);
}

static void add_exit(Vertex *side, Exit *room, Exit exit)
{
    exit.next = side->exits;
    *room = exit;
    side->exits = room;
}

/* Each exit goes to the front of its list, so the graph is read backwards. */
static void add_exits(LinkIndex *links)
{
    const LinkGraph *graph = links->graph;
    Vertex *vertices = links->graph_vertices;
    int set_count = links->rules.links == GEMOKU_LINKS_ALS ? graph->als_count : 0;
    int link_count = graph->link_count[links->rules.links];
    int exit_count = 2 * link_count;
    for (int i = 0; i < set_count; i++)
        exit_count += bits_count(graph->sets[i].digits);

    Exit *room = ARENA_ARRAY(&links->call->scratch, Exit, exit_count);
    for (int i = set_count - 1; i >= 0; i--) {
        const Als *set = &graph->sets[i];
        FOR_EACH_DIGIT(digit, set->digits)
            add_exit(&vertices[set->nodes[digit]], room++, (Exit){.set = set});
    }
    for (int i = link_count - 1; i >= 0; i--) {
        const StrongLink *link = &graph->links[i];
        Vertex *first = &vertices[link->nodes[0]], *second = &vertices[link->nodes[1]];
        add_exit(first, room++, (Exit){.other = second, .truth = link->truth});
        add_exit(second, room++, (Exit){.other = first, .truth = link->truth});
    }
    budget_spend(&links->call->budget, (uint64_t)exit_count);
}

static void doom_killers_of(LinkIndex *links, Node truth)
{
    Candidates kills;
    node_kills(links->position, truth, &kills);
    candidates_add(&links->doomed, &kills);
}

/* Only a single or locked candidates can be wholly seen, so after the basics this is empty. */
static void find_doomed(LinkIndex *links)
{
    const Position *position = links->position;
    FOR_EACH_DIGIT(digit, links->rules.digits) {
        Houses narrow = 0;
        for (int house = 0; house < HOUSE_COUNT; house++)
            narrow |= (Houses)slots_in_mini_line(house, position_slots(position, house, digit))
                      << house;
        FOR_EACH_BIT(house, narrow)
            doom_killers_of(links, (Node){position_places(position, house, digit), digit});
    }
    FOR_EACH_CELL(cell, position_cells_with(position, 1) & links->marked_cells)
        doom_killers_of(links, truth_node(cell_truth(cell), position_digits(position, cell)));
}

static void derive_from_patterns(LinkIndex *links)
{
    const Rules *rules = &links->rules;
    for (int i = 0; i < rules->techniques->count; i++) {
        const Technique *technique = rules->techniques->all[i];
        bool wanted =
            technique->assumes_unique ? rules->uniqueness && rules->unique_givens : rules->patterns;
        if (technique->derive && wanted)
            technique->derive(&links->derived, links->call, links->position, technique);
    }
}

/* Counts the links while there is no room for them, and else lists them. */
static void list_derived_links(LinkIndex *links)
{
    DerivedLink *list = links->derived_links;
    int count = 0;
    for (const DerivedTruth *derived = links->derived.first; derived; derived = derived->next) {
        Node splits[MAX_DERIVED_SPLITS][2];
        if (!candidates_within(&derived->members, &links->markable))
            continue;
        for (int i = 2 * derived_splits(derived, splits); i-- > 0; count++)
            if (list)
                list[count] =
                    (DerivedLink){link_index_vertex(links, splits[i / 2][i % 2]),
                                  link_index_vertex(links, splits[i / 2][!(i % 2)]), derived};
    }
    links->derived_link_count = count;
}

static void add_derived(LinkIndex *links)
{
    links->derived = links->rules.own_chains;
    if (links->rules.patterns || links->rules.uniqueness)
        derive_from_patterns(links);
    list_derived_links(links);
    if (!links->derived_link_count)
        return;
    links->derived_links =
        ARENA_ARRAY(&links->call->scratch, DerivedLink, links->derived_link_count);
    list_derived_links(links);
}

void link_index_begin(LinkIndex *links, Call *call, const Position *position,
                      const LinkGraph *graph, Rules rules)
{
    Arena *arena = &call->scratch;
    int node_count = graph->node_count[rules.links];
    *links = (LinkIndex){.call = call, .position = position, .graph = graph, .rules = rules};
    links->buckets = arena_zeroed(arena, 9 * sizeof *links->buckets);
    links->graph_vertices = ARENA_ARRAY(arena, Vertex, node_count);
    links->sides = ARENA_ARRAY(arena, Vertex *, node_count);
    links->found = rules.patterns ? ARENA_ARRAY(arena, PatternInferences, 1) : NULL;
    links->marked_cells = position->open;
    links->markable = position->candidates;
    FOR_EACH_DIGIT(digit, ALL_DIGITS & ~rules.digits) {
        links->marked_cells &= ~position->candidates.of[digit];
        links->markable.of[digit] = 0;
    }

    for (int i = node_count - 1; i >= 0; i--)
        add_vertex(links, &links->graph_vertices[i], graph->nodes[i], graph->node_peers[i]);
    add_exits(links);
    add_derived(links);
    find_doomed(links);
}
