#include "gem/grades.h"

static void set_grade(gemoku_map *result, Cells cells, int digit, gemoku_grade grade)
{
    FOR_EACH_CELL(cell, cells)
        result->grades[cell][digit - 1] = (uint8_t)grade;
}

static void grade_candidates(gemoku_map *result, const Parity parities[2])
{
    for (int digit = 1; digit <= 9; digit++) {
        Cells true1 = parities[0].placed.of[digit], false1 = parities[0].killed.of[digit];
        Cells true2 = parities[1].placed.of[digit], false2 = parities[1].killed.of[digit];
        Cells open1 = ~(true1 | false1), open2 = ~(true2 | false2);
        set_grade(result, true1 & false2, digit, GEMOKU_GRADE_PAR1);
        set_grade(result, false1 & true2, digit, GEMOKU_GRADE_PAR2);
        set_grade(result, true1 & open2, digit, GEMOKU_GRADE_SUPER1);
        set_grade(result, open1 & true2, digit, GEMOKU_GRADE_SUPER2);
        set_grade(result, open1 & false2, digit, GEMOKU_GRADE_SUB1);
        set_grade(result, false1 & open2, digit, GEMOKU_GRADE_SUB2);
        set_grade(result, false1 & false2, digit, GEMOKU_GRADE_VICTIM);
        set_grade(result, true1 & true2, digit, GEMOKU_GRADE_TRUE);
    }
}

typedef struct {
    Node *nodes;
    int count;
} Groups;

static bool holds_smaller(const Groups *groups, Node node)
{
    for (int i = 0; i < groups->count; i++) {
        Node inner = groups->nodes[i];
        if (inner.digit == node.digit && inner.cells != node.cells &&
            cells_within(inner.cells, node.cells))
            return true;
    }
    return false;
}

/* The true groups that hold no smaller true node. */
static Groups least_groups(const LinkIndex *links, const Parity *parity)
{
    Groups all = {ARENA_ARRAY(&links->call->scratch, Node, parity->kept), 0};
    for (int index = !parity->premise.value; index < parity->kept; index++) {
        const Vertex *vertex = parity->marks[index].vertex;
        Node node = vertex->node;
        if (vertex->size > 1 && !(node.cells & parity->placed.of[node.digit]) &&
            links->rules.digits & digit_bit(node.digit) && cells_in_mini_line(node.cells))
            all.nodes[all.count++] = node;
    }
    Groups graded = {ARENA_ARRAY(&links->call->scratch, Node, all.count), 0};
    for (int i = 0; i < all.count; i++)
        if (!holds_smaller(&all, all.nodes[i]))
            graded.nodes[graded.count++] = all.nodes[i];
    return graded;
}

static bool groups_has(const Groups *groups, Node node)
{
    for (int i = 0; i < groups->count; i++)
        if (node_equal(groups->nodes[i], node))
            return true;
    return false;
}

/* By digit, then by cells. */
static bool group_precedes(const gemoku_node *a, const gemoku_node *b)
{
    return a->digit != b->digit ? a->digit < b->digit : memcmp(a->cells, b->cells, 3) < 0;
}

static void insert_group(gemoku_graded_group *list, size_t count, gemoku_graded_group group)
{
    for (; count && group_precedes(&group.node, &list[count - 1].node); count--)
        list[count] = list[count - 1];
    list[count] = group;
}

const gemoku_graded_group *graded_groups(const GradeMap *map, Arena *arena, size_t *count)
{
    static const gemoku_grade PAR[2] = {GEMOKU_GRADE_PAR1, GEMOKU_GRADE_PAR2};
    static const gemoku_grade SUPER[2] = {GEMOKU_GRADE_SUPER1, GEMOKU_GRADE_SUPER2};
    Groups groups[2] = {least_groups(&map->links, &map->parities[0]),
                        least_groups(&map->links, &map->parities[1])};
    gemoku_graded_group *list =
        ARENA_ARRAY(arena, gemoku_graded_group, groups[0].count + groups[1].count);
    *count = 0;
    for (int which = 0; which < 2; which++) {
        const Candidates *false_at_other = &map->parities[1 - which].killed;
        for (int i = 0; i < groups[which].count; i++) {
            Node node = groups[which].nodes[i];
            bool both = groups_has(&groups[1 - which], node);
            bool par = cells_within(node.cells, false_at_other->of[node.digit]);
            gemoku_grade grade = both ? GEMOKU_GRADE_TRUE : par ? PAR[which] : SUPER[which];
            if (!both || which == 0)
                insert_group(list, (*count)++, (gemoku_graded_group){node_to_public(node), grade});
        }
    }
    return list;
}

/* The open truths that have one candidate left, or none. */
static TruthSet drained_truths(const Position *whole, const Position *left)
{
    TruthSet drained = position_open_truths(whole);
    TruthSet pairs = position_pairs(left), larger = position_larger_truths(left);
    for (int word = 0; word < TRUTH_WORDS; word++)
        drained.words[word] &= ~(pairs.words[word] | larger.words[word]);
    return drained;
}

static bool tells_tale(const LinkIndex *links, const Candidates *settled, Truth truth, Slots left)
{
    if (left == links->position->slots[truth] || !link_index_uses(links, truth))
        return false;
    if (!left)
        return true;
    gemoku_candidate last = truth_candidate(truth, bits_first(left));
    return !candidates_has(settled, last.cell, last.digit);
}

/* What is marked true, and what one more round would mark, though it may end in a clash. */
static Candidates settled_by_next_round(GradeMap *map, int which)
{
    Parity *deeper = &map->parities[which];
    Candidates settled = deeper->placed;
    if (map->links.rules.max_depth < INT32_MAX) {
        deeper = &map->unbranched[which];
        map->links.rules.max_depth++;
        grade_map_mark_parity(map, deeper, which, false);
        map->links.rules.max_depth--;
    }
    for (int i = 1; i < deeper->count; i++) {
        Node node = deeper->marks[i].vertex->node;
        settled.of[node.digit] |= cells_single(node.cells) ? node.cells : 0;
    }
    return settled;
}

static void find_tell_tales(gemoku_map *result, GradeMap *map)
{
    const LinkIndex *links = &map->links;
    gemoku_tell_tale found[2 * TRUTH_COUNT];
    for (int which = 0; which < 2 && !links->rules.branching; which++) {
        const Parity *parity = &map->parities[which];
        Position left = *links->position;
        position_eliminate_all(&left, &parity->killed);
        TruthSet drained = drained_truths(links->position, &left);
        Candidates settled = settled_by_next_round(map, which);
        FOR_EACH_TRUTH(truth, &drained)
            if (tells_tale(links, &settled, truth, left.slots[truth]))
                found[result->tell_tale_count++] =
                    (gemoku_tell_tale){truth_to_public(truth), which + 1};
    }
    result->tell_tales =
        arena_copy(&links->call->results, found, result->tell_tale_count * sizeof *found);
}

void grades_publish(gemoku_map *result, GradeMap *map)
{
    result->false_parity = map->false_parity + 1;
    grade_candidates(result, map->parities);
    result->groups = graded_groups(map, &map->links.call->results, &result->group_count);
    find_tell_tales(result, map);
}

static void add_group_symbols(PencilSymbols *symbols, const gemoku_map *result, int size)
{
    for (size_t i = 0; i < result->group_count; i++) {
        const gemoku_node *node = &result->groups[i].node;
        for (int member = 0; node->cell_count == size && member < size; member++) {
            const char **symbol = &symbols->of[node->cells[member]][node->digit - 1];
            if (!*symbol)
                *symbol = grade_symbol(result->groups[i].grade, true);
        }
    }
}

const char *grades_text(const gemoku_map *result, Arena *arena)
{
    const char *by_grade[GEMOKU_GRADE_TRUE + 1];
    for (int grade = 0; grade <= GEMOKU_GRADE_TRUE; grade++)
        by_grade[grade] = grade_symbol((gemoku_grade)grade, false);
    PencilSymbols symbols;
    for (int cell = 0; cell < CELL_COUNT; cell++)
#pragma GCC unroll 9
        for (int slot = 0; slot < 9; slot++)
            symbols.of[cell][slot] = by_grade[result->grades[cell][slot]];
    add_group_symbols(&symbols, result, 2);
    add_group_symbols(&symbols, result, 3);
    return symbols_text(&result->position->state, &symbols, arena);
}

const char *symbols_text(const gemoku_state *state, const PencilSymbols *symbols, Arena *arena)
{
    char text[PENCIL_GRID_SIZE];
    size_t length = pencil_grid_write(state, symbols, text, sizeof text);
    return arena_copy(arena, text, length + 1);
}

/* A chain is read from parity 1 to parity 2. So at parity 1 each strong link's start is true and
 * its end false, and at parity 2 the other way round. */
static const char *node_symbol(const void *parities, int digit, Cells cells, int side)
{
    GradeClaims claims = node_claims(parities, (Node){cells, digit});
    gemoku_grade grade = grade_from_claims(claims);
    if (side >= 0 && (grade == GEMOKU_GRADE_VICTIM || grade == GEMOKU_GRADE_TRUE))
        grade = grade_from_claims(claims & (claim_true(side) | claim_false(1 - side)));
    return grade_symbol(grade, cells_several(cells));
}

Grader grader_of(const Parity parities[2])
{
    return (Grader){node_symbol, parities};
}
