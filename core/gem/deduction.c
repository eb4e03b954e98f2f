#include "gem/deduction.h"

#include <stdlib.h>

#include "gem/cut.h"
#include "gem/nets/rating.h"
#include "gem/spelling.h"
#include "gem/track_chain.h"
#include "links/chain.h"
#include "step/length_bonus.h"

Deducer *deducer_new(GradeMap *map)
{
    Deducer *deducer = ARENA_NEW(&map->links.call->scratch, Deducer);
    deducer->map = map;
    deducer->outcomes.call = map->links.call;
    deducer->outcomes.position = map->links.position;
    deducer->chains_allowed = deducer->nets_allowed = true;
    return deducer;
}

static void deny_premise(const Position *position, Premise premise, Conclusions *conclusions)
{
    Node node = premise.node;
    if (premise.value)
        conclusions->eliminations.of[node.digit] = node.cells;
    else if (cells_single(node.cells))
        conclusions->placements.of[node.digit] = node.cells;
    else
        node_kills(position, node, &conclusions->eliminations);
}

/* A stretch from one strong link to a later one is a chain too, and Bird's first example takes one
 * of its two victims from such a stretch. A loop and a false parity say only what they are. */
static void conclude_chain(const GradeMap *map, const gemoku_chain *chain, Goal goal,
                           Conclusions *conclusions)
{
    const Position *position = map->links.position;
    chain_conclusions(position, chain, &conclusions->placements, &conclusions->eliminations);
    if (chain->loop || goal.kind == GOAL_FALSE_PARITY ||
        candidates_within(&map->victims, &conclusions->eliminations))
        return;
    Candidates by_starts = {0}, kills;
    for (size_t link = 0; link < chain->node_count; link += 2) {
        node_kills(position, node_from_public(&chain->nodes[link]), &kills);
        candidates_add(&by_starts, &kills);
        node_kills(position, node_from_public(&chain->nodes[link + 1]), &kills);
        candidates_keep(&kills, &by_starts);
        candidates_keep(&kills, &map->victims);
        candidates_add(&conclusions->eliminations, &kills);
    }
}

/* Cuts the goal's net, and adds all that it proves. Returns the number of branches. */
static int track_net(Cut cuts[2], const GradeMap *map, Goal goal, Conclusions *conclusions)
{
    if (goal.kind == GOAL_FALSE_PARITY) {
        const Parity *parity = &map->parities[map->false_parity];
        cut_to_clash(&cuts[0], &map->links, parity);
        deny_premise(map->links.position, parity->premise, conclusions);
        return 1;
    }
    *conclusions = (Conclusions){map->proved, map->victims};
    for (int which = 0; which < 2; which++) {
        const Parity *parity = &map->parities[which];
        Candidates killed, placed;
        cut_to_mark(&cuts[which], &map->links, parity, goal_mark(goal, parity));
        cut_effects(&cuts[which], &killed, &placed);
        candidates_keep(&conclusions->eliminations, &killed);
        candidates_keep(&conclusions->placements, &placed);
    }
    return 2;
}

/* Writes the goal's chain, with any of the player's chains in it spelt out. False if it takes a net
 * or two deadly patterns. */
static bool write_goal_chain(gemoku_chain *chain, GradeMap *map, Goal goal, Spelling *spelling)
{
    if (!track_chain(chain, map, grade_map_unbranched(map), goal, spelling->arena))
        return false;
    if (spelling->derived.first)
        spell_chain(spelling, chain);
    chain_straighten(chain, spelling->arena);
    return !spelling->needs_two_patterns;
}

/* Prunes the cuts and writes them out. A seed that is no plain link leads into the second. */
static gemoku_net write_goal_net(Cut *cuts, int count, const GradeMap *map,
                                 const Conclusions *conclusions, Spelling *spelling)
{
    static const Conclusions NOTHING;
    const Conclusions *to_reach = count == 2 ? conclusions : &NOTHING;
    gemoku_branch *branches = ARENA_ARRAY(spelling->arena, gemoku_branch, count);
    for (int i = 0; i < count; i++) {
        cut_prune(&cuts[i], &to_reach->eliminations, &to_reach->placements);
        branches[i] = cut_publish(&cuts[i], spelling->arena);
        if (i && map->seed.rests_on.kind == GEMOKU_RESTS_ON_PATTERN)
            branch_lead_in(&branches[i], map->seed.nodes[0], map->seed.rests_on, spelling->arena);
        if (spelling->derived.first)
            spell_branch(spelling, &branches[i]);
    }
    return (gemoku_net){(size_t)count, branches};
}

/* The net's length, or 0 if it takes two deadly patterns. */
static int measure_net(const GradeMap *map, Goal goal, Conclusions *conclusions)
{
    Cut cuts[2];
    int count = track_net(cuts, map, goal, conclusions), length = 0;
    for (int i = 0; i < count; i++)
        length += 2 * cuts[i].count;
    Spelling spelling = {.derived = map->links.derived, .arena = &map->links.call->scratch};
    if (spelling.derived.first)
        write_goal_net(cuts, count, map, conclusions, &spelling);
    return spelling.needs_two_patterns ? 0 : length;
}

/* Builds the proof in scratch memory, only to measure it. */
static Deduction deduce(Deducer *deducer, Goal goal, bool net_wanted)
{
    GradeMap *map = deducer->map;
    Call *call = map->links.call;
    const Parity *unbranched = deducer->chains_allowed ? grade_map_unbranched(map) : NULL;
    Deduction deduction = {.goal = goal};
    Conclusions conclusions = {0};
    gemoku_chain chain;

    ArenaMark before = arena_mark(&call->scratch);
    Spelling spelling = {.derived = map->links.derived, .arena = &call->scratch};
    if (unbranched && write_goal_chain(&chain, map, goal, &spelling)) {
        conclude_chain(map, &chain, goal, &conclusions);
        deduction.length = (int)chain.node_count;
        budget_spend(&call->budget, 20 + 2 * chain.node_count + (uint64_t)unbranched->count / 4);
    } else if (net_wanted && deducer->nets_allowed) {
        deduction.is_net = true;
        deduction.length = measure_net(map, goal, &conclusions);
    }
    arena_rewind(&call->scratch, before);

    if (!deduction.length ||
        (!candidates_any(&conclusions.placements) && !candidates_any(&conclusions.eliminations)))
        return (Deduction){0};
    deduction.outcome = outcome_of(&deducer->outcomes, &conclusions);
    deduction.worth = deduction.outcome->worth;
    return deduction;
}

int deduction_compare(const Deduction *a, const Deduction *b)
{
    int order = worth_compare(a->worth, b->worth);
    if (order)
        return order;
    return a->is_net != b->is_net ? a->is_net - b->is_net : a->length - b->length;
}

/* Within one map, a false parity leads the deductions that are worth no more. */
static int compare_in_map(const void *first, const void *second)
{
    const Deduction *a = first, *b = second;
    int denial = (b->goal.kind == GOAL_FALSE_PARITY) - (a->goal.kind == GOAL_FALSE_PARITY);
    int order = denial && !worth_compare(a->worth, b->worth) ? denial : deduction_compare(a, b);
    return order ? order : goal_compare(a->goal, b->goal);
}

static Deduction deduce_false_parity(Deducer *deducer)
{
    if (deducer->map->false_parity == NO_PARITY)
        return (Deduction){0};
    return deduce(deducer, (Goal){.kind = GOAL_FALSE_PARITY}, true);
}

static int list_goals(const GradeMap *map, Goal goals[MAX_DEDUCTIONS])
{
    int count = 0;
    for (uint8_t digit = 1; digit <= 9; digit++) {
        FOR_EACH_CELL(cell, map->victims.of[digit])
            goals[count++] = (Goal){GOAL_VICTIM, {(uint8_t)cell, digit}};
        FOR_EACH_CELL(cell, map->proved.of[digit])
            goals[count++] = (Goal){GOAL_PROVED, {(uint8_t)cell, digit}};
    }
    return count;
}

static bool concludes_within(const Deduction *inner, const Deduction *outer)
{
    const Conclusions *a = &inner->outcome->conclusions, *b = &outer->outcome->conclusions;
    return candidates_within(&a->placements, &b->placements) &&
           candidates_within(&a->eliminations, &b->eliminations);
}

/* Whether a slightly longer chain, worth the same, tells this one's argument with all its
 * conclusions. */
static bool is_told_in_full_later(const Deduction *told, const Deduction *end)
{
    enum { ONE_LINK = 2 };
    for (const Deduction *later = told + 1;
         later < end && !worth_compare(told->worth, later->worth); later++)
        if (!later->is_net && !told->is_net && later->length <= told->length + ONE_LINK &&
            later->outcome != told->outcome && concludes_within(told, later))
            return true;
    return false;
}

static int drop_repeats(Deduction *list, int count)
{
    Conclusions shown = {0};
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const Conclusions *own = &list[i].outcome->conclusions;
        if (list[i].goal.kind != GOAL_FALSE_PARITY &&
            ((candidates_within(&own->placements, &shown.placements) &&
              candidates_within(&own->eliminations, &shown.eliminations)) ||
             is_told_in_full_later(&list[i], list + count)))
            continue;
        candidates_add(&shown.placements, &own->placements);
        candidates_add(&shown.eliminations, &own->eliminations);
        list[kept++] = list[i];
    }
    return kept;
}

/* No net through both parities proves more than all the victims and proved candidates do. */
static bool nets_may_lead(Deducer *deducer, const Deduction *false_parity, gemoku_gain bar)
{
    const GradeMap *map = deducer->map;
    if (!map->links.rules.branching)
        return true;
    Conclusions all = {map->proved, map->victims};
    gemoku_gain most = outcome_of(&deducer->outcomes, &all)->worth.gain;
    return gain_compare(most, bar) <= 0 && gain_compare(most, false_parity->worth.gain) <= 0;
}

/* With a `bar`, nets are left out unless they could lead and gain that much. */
static int list_deductions(Deducer *deducer, const gemoku_gain *bar, Deduction list[MAX_DEDUCTIONS])
{
    Goal goals[MAX_DEDUCTIONS];
    int goal_count = list_goals(deducer->map, goals);
    list[0] = deduce_false_parity(deducer);
    bool nets_wanted = !bar || (goal_count && nets_may_lead(deducer, list, *bar));
    int count = list[0].length != 0;
    for (int i = 0; i < goal_count; i++) {
        list[count] = deduce(deducer, goals[i], nets_wanted);
        count += list[count].length != 0;
    }
    qsort(list, (size_t)count, sizeof *list, compare_in_map);
    return drop_repeats(list, count);
}

int deductions_list(Deducer *deducer, Deduction list[MAX_DEDUCTIONS])
{
    return list_deductions(deducer, NULL, list);
}

Deduction deduction_best(Deducer *deducer, gemoku_gain bar)
{
    Deduction list[MAX_DEDUCTIONS];
    return list_deductions(deducer, &bar, list) ? list[0] : (Deduction){0};
}

static void draft_chain(Draft *draft, GradeMap *map, Goal goal)
{
    gemoku_chain chain;
    Spelling spelling = {.derived = map->links.derived, .arena = &map->links.call->results};
    write_goal_chain(&chain, map, goal, &spelling);
    draft_begin(draft, map->links.rules.techniques->gem_chain);
    draft->difficulty += length_bonus((int)chain.node_count);
    draft_add_chain(draft, chain);
    draft->proof.deadly = spelling.deadly;
    Conclusions conclusions = {0};
    conclude_chain(map, &chain, goal, &conclusions);
    draft->proof.placements = conclusions.placements;
    draft->proof.eliminations = conclusions.eliminations;
}

static void add_seed_truths(Draft *draft, const gemoku_support *link)
{
    if (link->kind == GEMOKU_RESTS_ON_ALS)
        draft_add_cell_truths(draft, cells_from_public(link->als, link->als_count));
    else if (link->kind == GEMOKU_RESTS_ON_CELL || link->kind == GEMOKU_RESTS_ON_HOUSE)
        draft_add_truth(draft,
                        truth_from_public((gemoku_truth){link->cell, link->house, link->digit}));
}

static void draft_net(Draft *draft, const GradeMap *map, Goal goal)
{
    Call *call = map->links.call;
    ArenaMark before = arena_mark(&call->scratch);
    Conclusions conclusions = {0};
    Cut cuts[2];
    int count = track_net(cuts, map, goal, &conclusions);
    Spelling spelling = {.derived = map->links.derived, .arena = &call->results};
    gemoku_net net = write_goal_net(cuts, count, map, &conclusions, &spelling);
    arena_rewind(&call->scratch, before);

    draft_begin(draft, map->links.rules.techniques->gem_net);
    draft->difficulty = net_difficulty(&net);
    if (count == 2)
        add_seed_truths(draft, &map->seed.rests_on);
    draft_set_net(draft, arena_copy(&call->results, &net, sizeof net));
    draft->proof.deadly = spelling.deadly;
    draft->proof.placements = conclusions.placements;
    draft->proof.eliminations = conclusions.eliminations;
}

void deduction_draft(Deducer *deducer, const Deduction *deduction, Draft *draft)
{
    const Seed *seed = &deducer->map->seed;
    if (deduction->is_net)
        draft_net(draft, deducer->map, deduction->goal);
    else
        draft_chain(draft, deducer->map, deduction->goal);
    for (int i = 0; i < seed_node_count(seed); i++)
        draft_add_candidates(draft, GEMOKU_ROLE_SEED, digit_bit(seed->nodes[i].digit),
                             seed->nodes[i].cells);
}
