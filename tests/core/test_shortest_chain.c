/* The chain searches steer by the solution and prune hard. These tests hold them to a plain
 * breadth-first search over the listed links, along the paths of random puzzles. */
#include <stdlib.h>

#include "links/node.h"
#include "puzzles.h"
#include "support/harness.h"

enum { POSITIONS_PER_SEED = 12, NO_CHAIN = 0 };

typedef struct {
    Node off, on;
    int length;
} Arc;

static Arc *arcs_of(const gemoku_link_list *links)
{
    Arc *arcs = must_allocate(2 * links->strong_count + 1, sizeof *arcs);
    for (size_t i = 0; i < 2 * links->strong_count; i++) {
        const gemoku_strong_link *link = &links->strong[i / 2];
        bool set = link->rests_on.kind == GEMOKU_RESTS_ON_ALS;
        arcs[i] =
            (Arc){node_from_public(&link->nodes[i % 2]), node_from_public(&link->nodes[!(i % 2)]),
                  set ? (link->rests_on.als_count + 1) / 2 : 1};
    }
    return arcs;
}

/* lengths[i] is that of the shortest chain that the target would start, and arc i end. */
static int shortest_against(Node target, const Arc *arcs, size_t count, int *lengths, int limit)
{
    for (size_t i = 0; i < count; i++)
        lengths[i] = nodes_weakly_linked(target, arcs[i].off) ? arcs[i].length : limit;
    for (int length = 1; length < limit; length++)
        for (size_t i = 0; i < count; i++) {
            if (lengths[i] != length)
                continue;
            Candidates kills = {0};
            kills.of[arcs[i].on.digit] = common_peers(arcs[i].on.cells);
            if (nodes_weakly_linked(arcs[i].on, target))
                return length;
            for (const Arc *next = arcs; next < arcs + count; next++)
                if (length + next->length < lengths[next - arcs] &&
                    (cells_within(next->off.cells, kills.of[next->off.digit]) ||
                     (next->off.cells == arcs[i].on.cells &&
                      nodes_weakly_linked(arcs[i].on, next->off))))
                    lengths[next - arcs] = length + next->length;
        }
    return limit;
}

static int shortest_by_brute_force(const gemoku_state *state, gemoku_link_level level, int limit)
{
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.links = level;
    const gemoku_link_list *links = gemoku_list_links(state, NULL, &options, NULL);
    ck_assert_ptr_nonnull(links);
    Arc *arcs = arcs_of(links);
    int *lengths = must_allocate(2 * links->strong_count + 1, sizeof *lengths), best = limit;
    for (int cell = 0; cell < CELL_COUNT; cell++)
        FOR_EACH_DIGIT(digit, links->position->state.candidates[cell])
            best = shortest_against(candidate_node(cell, digit), arcs, 2 * links->strong_count,
                                    lengths, best);
    free(lengths);
    free(arcs);
    gemoku_free(links);
    return best < limit ? best : NO_CHAIN;
}

static int length_of(const gemoku_chain *chain)
{
    int length = 0;
    for (size_t i = 0; i < chain->node_count; i += 2)
        length +=
            chain->links[i].kind == GEMOKU_RESTS_ON_ALS ? (chain->links[i].als_count + 1) / 2 : 1;
    return length;
}

static int shortest_found(const gemoku_state *state, const char *technique)
{
    gemoku_options options = *easiest();
    options.techniques = technique;
    const gemoku_hint *hint = gemoku_next_step(state, &options, NULL);
    ck_assert_ptr_nonnull(hint);
    int length = hint->step ? length_of(hint->step->chains) : NO_CHAIN;
    gemoku_free(hint);
    return length;
}

static void check_shortest(const gemoku_state *state, gemoku_link_level last_level)
{
    static const char *const TECHNIQUES[] = {"aic", "grouped-aic", "als-aic"};
    int best = NO_CHAIN;
    for (gemoku_link_level level = GEMOKU_LINKS_SIMPLE; level <= last_level; level++) {
        int found = shortest_found(state, TECHNIQUES[level]);
        if (found != NO_CHAIN && (best == NO_CHAIN || found < best))
            best = found;
        ck_assert_int_eq(best, shortest_by_brute_force(state, level, best ? best + 1 : 33));
    }
}

static void check_step_leads_list(const gemoku_state *state, const gemoku_step *step)
{
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.techniques = "chains,als";
    options.limit = 3;
    const gemoku_step_list *list = gemoku_list_steps(state, &options, NULL);
    ck_assert(list && list->step_count);
    ck_assert_msg(step->difficulty == list->steps[0]->difficulty, "%s, but %s", step->notation,
                  list->steps[0]->notation);
    gemoku_free(list);
}

START_TEST(the_next_step_is_the_shortest_chain)
{
    uint64_t seed = 100 + (uint64_t)_i;
    for (int checked = 0; checked < POSITIONS_PER_SEED;) {
        Puzzle puzzle = puzzle_generate(&seed);
        const gemoku_path *path = gemoku_solve(&puzzle.state, easiest(), NULL);
        ck_assert(path && path->position->rejected_count == 0);
        gemoku_state state = path->position->state;
        for (size_t i = 0; i < path->step_count; state_apply(&state, path->steps[i++])) {
            const char *family = path->steps[i]->technique->family;
            if ((strcmp(family, "chains") != 0 && strcmp(family, "als") != 0) ||
                path->steps[i]->deadly_count)
                continue;
            check_step_leads_list(&state, path->steps[i]);
            check_shortest(&state, checked++ % 6 ? GEMOKU_LINKS_GROUPS : GEMOKU_LINKS_ALS);
        }
        gemoku_free(path);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_next_step_is_the_shortest_chain, 0, 3);
}
