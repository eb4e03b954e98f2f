#include "patterns/chains/findings.h"

#include <stdlib.h>

#include "board/gain.h"
#include "patterns/table.h"
#include "step/length_bonus.h"

int length_limit(const Technique *technique, int ceiling)
{
    int bonus = ceiling - 1 - technique->info.difficulty;
    if (bonus < 0)
        return 0;
    return bonus < length_bonus(2 * MAX_CHAIN_LENGTH) ? longest_with_bonus(bonus) / 2
                                                      : MAX_CHAIN_LENGTH;
}

void findings_begin(ChainFindings *findings, Search *search, const Technique *technique,
                    const ChainGraph *graph)
{
    *findings =
        (ChainFindings){.search = search,
                        .technique = technique,
                        .graph = graph,
                        .limit = length_limit(technique, search->ceiling),
                        .may_restate = !search->skims &&
                                       (search->wanted > 1 || !search_uses(search, ROW_naked_quad)),
                        .bucket_mask = search->wanted == 1 ? 7 : 1023};
    findings->buckets =
        arena_zeroed(&search->call->scratch, sizeof(ChainFinding *) * (findings->bucket_mask + 1));
}

static unsigned hash_of(const Candidates *set)
{
    uint64_t hash = 0;
    for (int digit = 1; digit <= 9; digit++)
        hash = (hash ^ (uint64_t)set->of[digit] ^ (uint64_t)(set->of[digit] >> 64) * 0x10001001U) *
               0x9e3779b97f4a7c15U;
    return (unsigned)(hash >> 54);
}

static bool same_conclusions(const ChainFinding *a, const ChainFinding *b)
{
    return a->placement.digit == b->placement.digit && a->placement.cell == b->placement.cell &&
           candidates_equal(&a->eliminations, &b->eliminations);
}

/* Once there are enough findings within some length, no longer one is wanted. */
static void tighten_limit(ChainFindings *findings)
{
    int total = 0;
    for (int length = 0; length < findings->limit; length++) {
        total += findings->counts_by_length[length];
        if (total >= findings->search->wanted)
            findings->limit = length;
    }
}

/* Adds what the naked subsets among some of a house's cells eliminate. */
static void add_subset_victims(const Position *position, Cells cells, Candidates *victims)
{
    for (Cells subset = cells; subset; subset = (subset - 1) & cells) {
        Digits digits = candidates_digits(&position->candidates, subset);
        FOR_EACH_DIGIT(digit, bits_count(digits) == cells_count(subset) ? digits : 0)
            victims->of[digit] |= common_peers(subset & position->candidates.of[digit]);
    }
}

/* Whether its cells hold a naked subset that does it all. That is only a longer way to say so. */
static bool restates_subset(const ChainFindings *findings, const ChainFinding *finding)
{
    const ChainGraph *graph = findings->graph;
    if (finding->route.count > 2 && !(route_kinds(&finding->route, graph) >> CLIQUE_SET & 1))
        return false; /* an XY-Ring is a Naked Triple by its nature */
    Cells cells =
        findings->technique == &technique_death_blossom ? cell_bit(finding->route.stem) : 0;
    for (int i = 0; i < finding->route.count; i++) {
        const Clique *clique = &graph->cliques[finding->route.hops[i].clique];
        cells |= clique->kind >= CLIQUE_CELL ? clique_cells(graph, clique) : 0;
    }
    Candidates victims = {0};
    FOR_EACH_BIT(house, touched_houses(cells))
        add_subset_victims(findings->search->position, cells & house_cells(house), &victims);
    return candidates_any(&finding->eliminations) &&
           candidates_within(&finding->eliminations, &victims);
}

void findings_keep(ChainFindings *findings, const ChainFinding *finding)
{
    search_spend(findings->search, 10);
    if (finding->route.length > findings->limit ||
        (!finding->placement.digit && !candidates_any(&finding->eliminations)) ||
        (findings->may_restate && restates_subset(findings, finding)))
        return;
    ChainFinding **link =
        &findings->buckets[hash_of(&finding->eliminations) & findings->bucket_mask];
    while (*link && !same_conclusions(*link, finding))
        link = &(*link)->next;

    ChainFinding *kept = *link;
    if (!kept) {
        kept = *link = arena_copy(&findings->search->call->scratch, finding, sizeof *finding);
        kept->next = NULL;
        findings->count++;
    } else if (route_is_simpler(&finding->route, &kept->route)) {
        findings->counts_by_length[kept->route.length]--;
        kept->route = finding->route;
    } else {
        return;
    }
    findings->counts_by_length[kept->route.length]++;
    tighten_limit(findings);
}

static void conclude_open(ChainFinding *finding, const Position *position, Node first, Node last)
{
    Candidates by_last;
    node_kills(position, first, &finding->eliminations);
    node_kills(position, last, &by_last);
    candidates_keep(&finding->eliminations, &by_last);
    if (node_equal(first, last) && cells_single(first.cells)) {
        finding->placement =
            (gemoku_candidate){(uint8_t)cells_first(first.cells), (uint8_t)first.digit};
        finding->eliminations.of[first.digit] = 0; /* placing it says as much */
    }
}

void findings_keep_chain(ChainFindings *findings, ChainFinding *finding)
{
    const Route *route = &finding->route;
    const ChainGraph *graph = findings->graph;
    finding->placement = (gemoku_candidate){0};
    if (route->loop) {
        candidates_clear(&finding->eliminations);
        route_eliminations(route, graph, findings->search, &finding->eliminations);
    } else {
        conclude_open(finding, findings->search->position, graph_node(graph, route->hops[0].entry),
                      graph_node(graph, route->hops[route->count - 1].exit));
    }
    findings_keep(findings, finding);
}

static void add_conclusions(Candidates *placements, Candidates *eliminations,
                            const ChainFinding *finding)
{
    *eliminations = finding->eliminations;
    if (finding->placement.digit)
        placements->of[finding->placement.digit] |= cell_bit(finding->placement.cell);
}

static int merit_of(const ChainFinding *finding, const Position *position)
{
    Candidates placements = {0}, eliminations, left;
    add_conclusions(&placements, &eliminations, finding);
    gemoku_gain gain = gain_after_singles(position, &placements, &eliminations, &left);
    return gain.cells * 9 * CELL_COUNT + gain.candidates;
}

/* No two findings compare equal, so the order does not depend on the library's sort. */
static int compare_findings(const void *first, const void *second)
{
    const ChainFinding *a = *(const ChainFinding *const *)first,
                       *b = *(const ChainFinding *const *)second;
    if (a->route.length != b->route.length)
        return a->route.length - b->route.length;
    if (a->merit != b->merit)
        return b->merit - a->merit;
    if (a->route.cell_count != b->route.cell_count)
        return a->route.cell_count - b->route.cell_count;
    for (int digit = 1; digit <= 9; digit++)
        if (a->eliminations.of[digit] != b->eliminations.of[digit])
            return a->eliminations.of[digit] > b->eliminations.of[digit] ? -1 : 1;
    return (b->placement.digit - a->placement.digit) * CELL_COUNT + a->placement.cell -
           b->placement.cell;
}

static ChainFinding **rank_findings(ChainFindings *findings, int *count)
{
    Search *search = findings->search;
    ChainFinding **ranked = ARENA_ARRAY(&search->call->scratch, ChainFinding *, findings->count);
    *count = 0;
    for (unsigned bucket = 0; bucket <= findings->bucket_mask; bucket++)
        for (ChainFinding *finding = findings->buckets[bucket]; finding; finding = finding->next)
            if (finding->route.length <= findings->limit)
                ranked[(*count)++] = finding;
    if (*count < 2)
        return ranked;
    for (int i = 0; i < *count; i++)
        ranked[i]->merit = search_spend(search, 30) ? merit_of(ranked[i], search->position) : 0;
    qsort(ranked, (size_t)*count, sizeof(ChainFinding *), compare_findings);
    return ranked;
}

void findings_offer(ChainFindings *findings, FindingWriter *write)
{
    if (!findings->count)
        return;
    int count;
    ChainFinding **ranked = rank_findings(findings, &count);
    for (int i = 0; i < count; i++) {
        Draft draft;
        draft_begin(&draft, findings->technique);
        draft.difficulty += length_bonus(2 * ranked[i]->route.length);
        if (draft.difficulty >= findings->search->ceiling)
            return;
        add_conclusions(&draft.proof.placements, &draft.proof.eliminations, ranked[i]);
        write(&draft, findings, ranked[i]);
        if (search_offer(findings->search, &draft))
            return;
    }
}
