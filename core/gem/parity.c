#include "gem/parity.h"

#include "gem/rounds.h"

enum { FIRST_CAPACITY = 96, SET_WEIGHT = 2, DERIVED_WEIGHT = 8, PATTERN_WEIGHT = 16 };

void parity_grow(Parity *parity, Arena *arena)
{
    parity->capacity = parity->capacity ? 2 * parity->capacity : FIRST_CAPACITY;
    parity->marks = ARENA_GROWN(arena, parity->marks, parity->count, parity->capacity);
}

void round_follow_set(Round *round, const Vertex *side, const Als *set, int cause, int weight)
{
    weight += SET_WEIGHT * bits_count(set->digits);
    FOR_EACH_DIGIT(digit, set->digits & ~digit_bit(side->node.digit)) {
        Mark *mark = round_claim(round, &round->links->graph_vertices[set->nodes[digit]], weight);
        if (mark) {
            mark->side = side;
            mark->set = set;
            mark->cause = cause;
        }
    }
    round->work += 2;
}

void round_follow_derived(Round *round, const DerivedLink *link, int cause, int weight)
{
    int truths = (int)link->derived->pattern.truth_count;
    Mark *mark = round_claim(round, link->other, weight + DERIVED_WEIGHT * truths);
    if (mark) {
        mark->side = link->side;
        mark->derived = link->derived;
        mark->cause = cause;
    }
}

void round_follow_patterns(Round *round, const PatternInference *inferences, int count, int cause,
                           int weight)
{
    for (int i = 0; i < count; i++) {
        const FinnedPattern *pattern = &inferences[i].pattern;
        Vertex *vertex = link_index_vertex(round->links, inferences[i].node);
        Mark *mark = round_claim(round, vertex, weight + PATTERN_WEIGHT * pattern->truth_count);
        if (mark) {
            mark->pattern = *pattern;
            mark->cause = cause;
        }
    }
    round->work += (uint64_t)count;
}

static void begin(Round *round, Premise premise, bool branching)
{
    Parity *parity = round->parity;
    parity->premise = premise;
    parity->branching = branching;
    parity->kept = parity->count = 0;
    candidates_clear(&parity->killed);
    candidates_clear(&parity->placed);
    candidates_clear(&round->killed);
    round->depth = 0;
    round->work = 0;
    if (branching)
        memcpy(round->slots, round->links->position->slots, sizeof round->slots);

    round->links->serial++;
    Vertex *vertex = link_index_vertex(round->links, premise.node);
    round_claim(round, vertex, 0);
    if (!premise.value)
        vertex->true_in = 0;
}

static void keep_round(Round *round)
{
    Parity *parity = round->parity;
    for (int index = parity->kept; index < parity->count; index++) {
        const Vertex *vertex = parity->marks[index].vertex;
        if (vertex->size == 1 && mark_is_true(parity, index))
            parity->placed.of[vertex->node.digit] |= vertex->node.cells;
    }
    parity->killed = round->killed;
    round->first = parity->kept;
    parity->kept = parity->count;
}

void parity_run(Parity *parity, LinkIndex *links, Premise premise, const Node *conjugate,
                bool branching)
{
    Round round; /* large, so begin sets only what is read */
    round.links = links;
    round.parity = parity;
    round.conjugate = conjugate;
    begin(&round, premise, branching);
    while (parity->count > parity->kept) {
        for (int index = parity->kept; index < parity->count; index++)
            mark_add_kills(parity, index, links->position, &round.killed);
        parity->is_false = branching ? branching_clashes(&round) : unbranched_clashes(&round);
        if (parity->is_false)
            break;
        round.work += 8 + 6 * (uint64_t)(parity->count - parity->kept);
        keep_round(&round);
        if (!budget_spend(&links->call->budget, round.work) ||
            round.depth == links->rules.max_depth)
            break;
        round.work = 0;
        round.depth++;
        if (branching)
            branching_advance(&round);
        else
            unbranched_advance(&round);
    }
    candidates_keep(&parity->killed, &links->markable);
    candidates_keep(&parity->placed, &links->markable);
}

int parity_find(const Parity *parity, Node node)
{
    for (int index = !parity->premise.value; index < parity->kept; index++)
        if (node_equal(parity->marks[index].vertex->node, node))
            return index;
    return NO_MARK;
}

int parity_find_within(const Parity *parity, Node node)
{
    for (int index = !parity->premise.value; index < parity->kept; index++) {
        Node inner = parity->marks[index].vertex->node;
        if (inner.digit == node.digit && cells_within(inner.cells, node.cells))
            return index;
    }
    return NO_MARK;
}

int parity_killer(const Parity *parity, Node node)
{
    const Mark *marks = parity->marks;
    int best = 0;
    while (best < parity->count && !mark_kills(parity, best, node))
        best++;
    if (best == parity->count)
        return NO_MARK;
    for (int next = best + 1; next < parity->count && marks[next].depth == marks[best].depth;
         next++)
        if (marks[next].weight < marks[best].weight && mark_kills(parity, next, node))
            best = next;
    return best;
}

void mark_needs(const Mark *mark, const Position *position, Candidates *needs)
{
    Node node = mark->vertex->node;
    if (mark->pattern.technique) {
        pattern_fins(&mark->pattern, needs);
    } else if (mark->side) {
        candidates_clear(needs);
        needs->of[mark->side->node.digit] = mark->side->node.cells;
    } else {
        if (mark->derived)
            *needs = mark->derived->members;
        else
            truth_candidates(position, mark->truth, needs);
        needs->of[node.digit] &= ~node.cells;
    }
}

gemoku_support mark_support(const Mark *mark, Arena *arena)
{
    const FinnedPattern *almost = &mark->pattern;
    if (mark->derived)
        return derived_support(mark->derived);
    if (!almost->technique)
        return mark->set ? support_from_als(mark->set->cells) : support_from_truth(mark->truth);
    return derived_support(
        derived_almost(arena, &almost->technique->info, almost->truths, almost->truth_count));
}
