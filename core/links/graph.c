/* No processor could guess how a truth splits or whether a node is new, so the loops here write
 * each entry first, and count it only if it is wanted. */
#include "links/graph.h"

#include "links/sets.h"

/* A truth splits in three ways at most: a full group gives up each of its members. */
enum { MAX_LINKS = CELL_COUNT + 3 * 9 * HOUSE_COUNT, MAX_LINK_NODES = 2 * MAX_LINKS };

/* A candidate or a group is known by its first cell and by the shape that the others make. */
enum { SHAPE_COUNT = 8 };

struct NodeIndex {
    uint16_t successors[9][CELL_COUNT][SHAPE_COUNT]; /* a node's number plus one, or 0 */
};

/* Some of a digit's places in a house. */
typedef struct {
    uint16_t slots;
    uint8_t house, digit;
} Share;

/* Numbers the nodes of one level. */
typedef struct {
    NodeIndex *index;
    Share *shares; /* by number, from the level's first */
    int count;
} Numbering;

/* It means something only for a share in a mini-line, whose ends are 0, 1, 2, 9 or 18 apart. */
static inline int shape_of(Share share, int first)
{
    int span = house_cell(share.house, bits_last(share.slots)) - first;
    return ((span & 3) + 4 * (span > 2) + (bits_count(share.slots) == 3)) & (SHAPE_COUNT - 1);
}

static inline uint16_t *index_entry(NodeIndex *index, Share share)
{
    int first = house_cell(share.house, bits_first(share.slots));
    return &index->successors[share.digit - 1][first][shape_of(share, first)];
}

/* An entry that is not above `floor` is empty. */
static inline uint16_t number_in(Numbering *numbering, Share share, uint16_t *successor, int floor)
{
    int known = *successor, is_new = known <= floor;
    numbering->shares[numbering->count] = share;
    numbering->count += is_new;
    known ^= (known ^ numbering->count) & -is_new;
    *successor = (uint16_t)known;
    return (uint16_t)(known - 1);
}

static inline uint16_t number_of(Numbering *numbering, Share share)
{
    return number_in(numbering, share, index_entry(numbering->index, share), 0);
}

/* A candidate or a group. */
static inline Cells locate_small_node(NodeSite *site, Share share, Cells *seen)
{
    unsigned later = share.slots & (share.slots - 1U);
    int first = house_cell(share.house, bits_first(share.slots));
    int last = house_cell(share.house, bits_last(share.slots));
    int second = house_cell(share.house, bits_first(later ? later : share.slots));
    const CellPlace *a = &CELL_PLACES[first], *b = &CELL_PLACES[last];
    uint8_t box = site->houses[0] = FIRST_BOX + a->box;
    site->houses[1] = a->row == b->row ? FIRST_ROW + a->row : box;
    site->houses[2] = a->column == b->column ? FIRST_COLUMN + a->column : box;
    site->cells[0] = (uint8_t)first;
    site->cells[1] = (uint8_t)second;
    site->cells[2] = (uint8_t)last;
    *seen = cell_peers(first) & cell_peers(last);
    return cell_bit(first) | cell_bit(second) | cell_bit(last);
}

/* A side of a set that lies in one house alone. */
static inline Cells locate_large_node(NodeSite *site, Share share, Cells *seen)
{
    memset(site->houses, share.house, sizeof site->houses);
    site->cells[0] = (uint8_t)house_cell(share.house, bits_first(share.slots));
    site->cells[1] = (uint8_t)house_cell(share.house, bits_first(share.slots & (share.slots - 1U)));
    site->cells[2] = (uint8_t)house_cell(share.house, bits_last(share.slots));
    *seen = house_cells(share.house);
    return house_slots_cells(share.house, share.slots);
}

static void describe_nodes(LinkGraph *graph, const Position *position, const Numbering *numbering)
{
    int first = graph->node_count[graph->level], count = numbering->count - first;
    graph->node_count[graph->level] = numbering->count;
    bool all_small = graph->level < GEMOKU_LINKS_ALS;
    Node *node = graph->nodes + first;
    NodeSite *site = graph->node_sites + first;
    Cells *peers = graph->node_peers + first;
    for (const Share *next = numbering->shares + first; count--; next++, site++) {
        Share share = *next;
        Cells seen, cells = all_small || slots_in_mini_line(share.house, share.slots)
                                ? locate_small_node(site, share, &seen)
                                : locate_large_node(site, share, &seen);
        site->size = (uint8_t)bits_count(share.slots);
        site->digit = share.digit;
        *node++ = (Node){cells, share.digit};
        *peers++ = seen & position->candidates.of[share.digit] & ~cells;
    }
}

/* A box whose places are also those of a line says nothing new. */
static inline bool repeats_line(const Position *position, int house, int digit)
{
    Slots slots = position_slots(position, house, digit);
    int cell = house_cell(house, bits_first(slots)), count = bits_count(slots);
    bool row = bits_count(position_slots(position, FIRST_ROW + cell_row(cell), digit)) == count;
    bool column =
        bits_count(position_slots(position, FIRST_COLUMN + cell_column(cell), digit)) == count;
    return (house >= FIRST_BOX) &
           ((SLOTS_LIE[slots] & (row * LIES_ALONG | column * LIES_DOWN)) != 0);
}

/* Each split is named by the share that holds the truth's first slot. */
static Share *list_pairs(Share *split, const Position *position, Digits digits)
{
    TruthSet pairs = position_pairs(position);
    FOR_EACH_DIGIT(digit, digits)
        FOR_EACH_BIT(house, truths_houses(&pairs, digit)) {
            Slots slots = position_slots(position, house, digit);
            *split = (Share){(uint16_t)(slots & -slots), (uint8_t)house, (uint8_t)digit};
            split += !repeats_line(position, house, digit);
        }
    return split;
}

static inline Share *list_split(Share *split, Share whole, Slots share, bool is_fresh)
{
    *split = (Share){(uint16_t)share, whole.house, whole.digit};
    return split + (is_fresh & slots_in_mini_line(whole.house, whole.slots ^ share));
}

/* The first slot keeps both, the later or the earlier of the others in its mini-line. */
static inline Share *list_splits_in(Share *split, Share whole, Slots head, Slots mini_line)
{
    Slots near = (whole.slots ^ head) & mini_line, later = near & (near - 1);
    split = list_split(split, whole, head | near, near != 0);
    split = list_split(split, whole, head | later, later != 0);
    return list_split(split, whole, head | (near ^ later), later != 0);
}

static Share *list_grouped_splits(Share *split, const Position *position, Digits digits)
{
    static const uint16_t ALONG[9] = {0007, 0007, 0007, 0070, 0070, 0070, 0700, 0700, 0700};
    static const uint16_t DOWN[9] = {0111, 0222, 0444, 0111, 0222, 0444, 0111, 0222, 0444};
    TruthSet larger = position_larger_truths(position);
    FOR_EACH_DIGIT(digit, digits)
        FOR_EACH_BIT(house, truths_houses(&larger, digit)) {
            Slots slots = position_slots(position, house, digit), head = slots & -slots;
            Share whole = {(uint16_t)slots, (uint8_t)house, (uint8_t)digit};
            if (SLOTS_LIE[slots] && repeats_line(position, house, digit))
                continue;
            split = list_split(split, whole, head, true);
            split = list_splits_in(split, whole, head, ALONG[bits_first(slots)]);
            if (house >= FIRST_BOX)
                split = list_splits_in(split, whole, head, DOWN[bits_first(slots)]);
        }
    return split;
}

static StrongLink *link_cells(StrongLink *link, Numbering *numbering, const Position *position,
                              Digits digits)
{
    FOR_EACH_CELL(cell, position_cells_with(position, 2)) {
        Digits pair = position_digits(position, cell);
        if (pair & ~digits)
            continue;
        Share share = {(uint16_t)(1U << cell_column(cell)), (uint8_t)(FIRST_ROW + cell_row(cell)),
                       (uint8_t)digits_first(pair)};
        link->nodes[0] = number_of(numbering, share);
        share.digit = (uint8_t)digits_first(pair & (pair - 1));
        link->nodes[1] = number_of(numbering, share);
        link++->truth = (uint16_t)cell_truth(cell);
    }
    return link;
}

static void add_links(LinkGraph *graph, const Position *position, Digits digits)
{
    Share shares[MAX_LINK_NODES + 1], splits[MAX_LINKS];
    Numbering numbering = {graph->index, shares, graph->node_count[graph->level]};
    StrongLink *link = graph->links + graph->link_count[graph->level];
    bool simple = graph->level == GEMOKU_LINKS_SIMPLE;
    if (simple)
        link = link_cells(link, &numbering, position, digits);
    const Share *end = (simple ? list_pairs : list_grouped_splits)(splits, position, digits);
    for (const Share *split = splits; split < end; split++, link++) {
        Truth truth = house_truth(split->house, split->digit);
        Share rest = {position->slots[truth] ^ split->slots, split->house, split->digit};
        link->nodes[0] = number_of(&numbering, *split);
        link->nodes[1] = number_of(&numbering, rest);
        link->truth = (uint16_t)truth;
    }
    graph->link_count[graph->level] = (int)(link - graph->links);
    describe_nodes(graph, position, &numbering);
}

static void reserve_nodes(LinkGraph *graph, int capacity, Arena *arena)
{
    size_t count = (size_t)graph->node_count[graph->level];
    graph->nodes = ARENA_GROWN(arena, graph->nodes, count, capacity);
    graph->node_peers = ARENA_GROWN(arena, graph->node_peers, count, capacity);
    graph->node_sites = ARENA_GROWN(arena, graph->node_sites, count, capacity);
}

static void add_sets(LinkGraph *graph, const Position *position, Digits digits, Arena *arena)
{
    SetList list = sets_find(position, digits, graph->lean, arena);
    graph->sets = list.sets;
    graph->als_count = list.count;
    int most_nodes = graph->node_count[graph->level] + list.side_count;
    if (most_nodes > MAX_LINK_NODES)
        reserve_nodes(graph, most_nodes, arena);
    Numbering numbering = {graph->index, ARENA_ARRAY(arena, Share, most_nodes + 1),
                           graph->node_count[graph->level]};

    /* A side that is no candidate or group lies in one house alone, so only that house's sets can
     * share it. This holds such sides by digit and slots; an entry up to `floor` is stale. */
    uint16_t in_house[9][ALL_SLOTS + 1] = {0};
    int house = -1, floor = 0;
    for (int i = 0; i < list.count; i++) {
        Als *set = &list.sets[list.by_house[i]];
        floor = set->house == house ? floor : numbering.count;
        house = set->house;
        FOR_EACH_DIGIT(digit, set->digits) {
            Slots slots = set->slots & position_slots(position, house, digit);
            Share side = {(uint16_t)slots, (uint8_t)house, (uint8_t)digit};
            bool small = slots_in_mini_line(house, slots);
            uint16_t *entries[] = {&in_house[digit - 1][slots], index_entry(graph->index, side)};
            set->nodes[digit] = number_in(&numbering, side, entries[small], floor * !small);
        }
    }
    describe_nodes(graph, position, &numbering);
}

void link_graph_build(LinkGraph *graph, const Position *position, gemoku_link_level level,
                      Digits digits, Arena *arena)
{
    if (!graph->links) {
        graph->links = ARENA_ARRAY(arena, StrongLink, MAX_LINKS);
        graph->index = ARENA_NEW(arena, NodeIndex);
        reserve_nodes(graph, MAX_LINK_NODES, arena);
        add_links(graph, position, digits);
    }
    while (graph->level < level) {
        gemoku_link_level below = graph->level++;
        graph->node_count[graph->level] = graph->node_count[below];
        graph->link_count[graph->level] = graph->link_count[below];
        if (graph->level == GEMOKU_LINKS_GROUPS)
            add_links(graph, position, digits);
        else
            add_sets(graph, position, digits, arena);
    }
}
