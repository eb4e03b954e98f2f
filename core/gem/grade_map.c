#include "gem/grade_map.h"

GradeMap *grade_map_new(Call *call, const Position *position, LinkGraph *graph, Rules rules)
{
    GradeMap *map = ARENA_NEW(&call->scratch, GradeMap);
    link_graph_build(graph, position, rules.links, rules.digits, &call->scratch);
    link_index_begin(&map->links, call, position, graph, rules);
    return map;
}

void grade_map_mark_parity(GradeMap *map, Parity *parity, int which, bool branching)
{
    const Seed *seed = &map->seed;
    const Node *conjugate = seed->kind == GEMOKU_SEED_CONJUGATE ? &seed->nodes[1 - which] : NULL;
    parity_run(parity, &map->links, seed_premise(seed, which), conjugate, branching);
}

static void mark_parities(GradeMap *map, Parity parities[2], bool branching)
{
    for (int which = 0; which < 2; which++)
        grade_map_mark_parity(map, &parities[which], which, branching);
}

void grade_map_mark(GradeMap *map, const Seed *seed)
{
    const Parity *parities = map->parities;
    map->seed = *seed;
    map->has_unbranched = false;
    mark_parities(map, map->parities, map->links.rules.branching);
    map->false_parity = parities[0].is_false ? 0 : parities[1].is_false ? 1 : NO_PARITY;
    map->victims = parities[0].killed;
    candidates_keep(&map->victims, &parities[1].killed);
    map->proved = parities[0].placed;
    candidates_keep(&map->proved, &parities[1].placed);
}

const Parity *grade_map_unbranched(GradeMap *map)
{
    if (!map->links.rules.branching)
        return map->parities;
    if (!map->has_unbranched)
        mark_parities(map, map->unbranched, false);
    map->has_unbranched = true;
    return map->unbranched;
}

void grade_map_marked(const GradeMap *map, Candidates *marked)
{
    candidates_clear(marked);
    for (int which = 0; which < 2; which++) {
        candidates_add(marked, &map->parities[which].killed);
        candidates_add(marked, &map->parities[which].placed);
    }
}

int goal_mark(Goal goal, const Parity *parity)
{
    Node node = candidate_node(goal.candidate.cell, goal.candidate.digit);
    const Candidates *reached = goal.kind == GOAL_VICTIM ? &parity->killed : &parity->placed;
    if (!(reached->of[node.digit] & node.cells))
        return NO_MARK;
    return goal.kind == GOAL_VICTIM ? parity_killer(parity, node) : parity_find(parity, node);
}
