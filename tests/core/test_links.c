/* The link graph against the definitions, tried on every subset of every house. */
#include "links/chain.h"
#include "links/graph.h"
#include "puzzles.h"
#include "support/harness.h"

/* David P Bird's example from his article on Graded Equivalence Marking. */
static const char BIRD[] =
    ".6......5....6....8....21.418.9.......3.4.5.......6.484.53....7....7....9......2.";

static bool is_small(Cells cells)
{
    return cells && bits_several(common_houses(cells));
}

static int count_links(const LinkGraph *graph, gemoku_link_level level, Node a, Node b)
{
    int count = 0;
    for (int i = 0; i < graph->link_count[level]; i++) {
        Node first = graph->nodes[graph->links[i].nodes[0]],
             second = graph->nodes[graph->links[i].nodes[1]];
        count += (node_equal(first, a) && node_equal(second, b)) ||
                 (node_equal(first, b) && node_equal(second, a));
    }
    return count;
}

/* Each link is counted from both its sides, and twice more if a line and a box share it. */
static void check_links(const LinkGraph *graph, const Position *position, gemoku_link_level level,
                        Digits digits)
{
    int quarters = 0;
    FOR_EACH_CELL(cell, position_cells_with(position, 2)) {
        Digits pair = position_digits(position, cell);
        bool wanted = !(pair & ~digits);
        ck_assert_int_eq(count_links(graph, level, candidate_node(cell, digits_first(pair)),
                                     candidate_node(cell, digits_first(pair & (pair - 1)))),
                         wanted);
        quarters += 4 * wanted;
    }
    FOR_EACH_DIGIT(digit, digits)
        for (int house = 0; house < HOUSE_COUNT; house++) {
            Cells places = position_places(position, house, digit);
            int sharing = 0;
            FOR_EACH_BIT(other, common_houses(places))
                sharing += position_places(position, other, digit) == places;
            for (Cells part = places; part; part = (part - 1) & places) {
                if (!is_small(part) || !is_small(places ^ part) ||
                    (level == GEMOKU_LINKS_SIMPLE && cells_count(places) > 2))
                    continue;
                ck_assert_int_eq(
                    count_links(graph, level, (Node){part, digit}, (Node){places ^ part, digit}),
                    1);
                quarters += sharing == 2 ? 1 : 2;
            }
        }
    ck_assert_int_eq(4 * graph->link_count[level], quarters);
}

static bool is_set(const Position *position, Cells cells, Digits digits)
{
    Digits held = candidates_digits(&position->candidates, cells);
    return cells_several(cells) && cells_within(cells, position->open) && !(held & ~digits) &&
           bits_count(held) == cells_count(cells) + 1;
}

static void check_sets(const LinkGraph *graph, const Position *position, Digits digits)
{
    int count = 0;
    for (int house = 0; house < HOUSE_COUNT; house++)
        for (Slots slots = 1; slots <= ALL_SLOTS; slots++) {
            Cells cells = house_slots_cells(house, slots);
            count += is_set(position, cells, digits) && bits_first(common_houses(cells)) == house;
        }
    ck_assert_int_eq(graph->als_count, count);
    for (const Als *set = graph->sets; set < graph->sets + count; set++) {
        bool right = is_set(position, set->cells, digits) &&
                     set->digits == candidates_digits(&position->candidates, set->cells);
        FOR_EACH_DIGIT(digit, set->digits)
            right &= node_equal(graph->nodes[set->nodes[digit]],
                                (Node){set->cells & position->candidates.of[digit], digit});
        for (const Als *earlier = graph->sets; earlier < set; earlier++)
            right &= earlier->cells != set->cells &&
                     cells_count(earlier->cells) <= cells_count(set->cells);
        ck_assert(right);
    }
}

static void check_nodes(const LinkGraph *graph, const Position *position)
{
    bool right = true;
    for (int i = 0; i < graph->node_count[graph->level]; i++) {
        Node node = graph->nodes[i];
        right &= graph->node_peers[i] ==
                 (common_peers(node.cells) & position->candidates.of[node.digit]);
        for (int earlier = 0; earlier < i; earlier++)
            right &= !node_equal(graph->nodes[earlier], node);
    }
    ck_assert(right);
}

/* Its variables must not share a frame with setjmp. */
__attribute__((noinline)) static void check_levels(const gemoku_state *state, Digits digits,
                                                   Arena *arena)
{
    Position position;
    position_from_state(&position, state);
    LinkGraph graph = {0};
    for (gemoku_link_level level = GEMOKU_LINKS_SIMPLE; level <= GEMOKU_LINKS_ALS; level++) {
        link_graph_build(&graph, &position, level, digits, arena);
        check_links(&graph, &position, level, digits);
    }
    check_links(&graph, &position, GEMOKU_LINKS_SIMPLE, digits);
    check_sets(&graph, &position, digits);
    check_nodes(&graph, &position);
}

static void check_graph(const gemoku_state *state, Digits digits)
{
    jmp_buf on_failure;
    static Arena arena;
    arena = (Arena){.on_failure = &on_failure};
    if (setjmp(on_failure))
        ck_abort_msg("out of memory");
    check_levels(state, digits, &arena);
    arena_free_blocks(arena.first);
}

START_TEST(the_graph_holds_just_the_defined_links)
{
    uint64_t seed = 7 + (uint64_t)_i;
    Puzzle puzzle = puzzle_generate(&seed);
    const gemoku_path *path = gemoku_solve(&puzzle.state, NULL, NULL);
    ck_assert_ptr_nonnull(path);
    gemoku_state state = path->position->state;
    for (size_t i = 0; i < path->step_count; state_apply(&state, path->steps[i++]))
        if (i % 8 == 0)
            check_graph(&state, i % 16 ? (Digits)random_below(&seed, ALL_DIGITS) + 1 : ALL_DIGITS);
    gemoku_free(path);
}
END_TEST

START_TEST(the_graph_is_right_on_sparse_grids)
{
    gemoku_state state = state_from(BIRD);
    memset(state.candidates, 0, sizeof state.candidates);
    memset(state.givens, 0, 27 * (size_t)_i);
    memset(state.values, 0, 27 * (size_t)_i);
    check_graph(&state, ALL_DIGITS);
}
END_TEST

START_TEST(a_loop_proves_more_than_its_ends)
{
    Position position;
    position_from_state(&position, &(gemoku_state){.candidates = {[0] = 03, [1] = 05, [9] = 06}});
    Cells set = cell_bit(0) | cell_bit(1);
    gemoku_node nodes[] = {{2, 1, {0}}, {3, 1, {1}}, {3, 1, {9}}, {2, 1, {9}}};
    gemoku_support links[] = {support_from_als(set), {0}, support_from_truth(cell_truth(9)), {0}};
    Cells box = house_cells(FIRST_BOX) & ~set & ~cell_bit(9);
    Candidates placements = {0}, found = {0},
               expected = {.of = {[2] = common_peers(cell_bit(0) | cell_bit(9)) & ~set}};
    chain_conclusions(&position, &(gemoku_chain){4, nodes, links, false}, &placements, &found);
    ck_assert(candidates_equal(&found, &expected));

    expected.of[1] = (box | house_cells(FIRST_ROW)) & ~set;
    expected.of[3] = box;
    chain_conclusions(&position, &(gemoku_chain){4, nodes, links, true}, &placements, &found);
    ck_assert(candidates_equal(&found, &expected));
    ck_assert(!candidates_any(&placements));
}
END_TEST

static const gemoku_link_list *list_links(const char *node, gemoku_link_level level, Digits digits,
                                          gemoku_error *error)
{
    gemoku_state state = state_from(BIRD);
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.simplify = GEMOKU_SIMPLIFY_BASICS;
    options.links = level;
    options.digits = (uint16_t)digits;
    return gemoku_list_links(&state, node, &options, error);
}

START_TEST(strong_links_are_listed_once_with_their_kind)
{
    const gemoku_link_list *list = list_links(NULL, GEMOKU_LINKS_ALS, 0, NULL);
    ck_assert_ptr_nonnull(list);
    int seeds = 0, strong_only = 0, faults = 0;
    for (const gemoku_strong_link *link = list->strong; link < list->strong + list->strong_count;
         link++) {
        Node a = node_from_public(&link->nodes[0]), b = node_from_public(&link->nodes[1]);
        seeds += a.digit == 2 && (a.cells | b.cells) == (cell_bit(55) | cell_bit(58)) &&
                 link->rests_on.house == FIRST_ROW + 6;
        strong_only += !link->also_weak;
        faults += !link->also_weak && link->rests_on.kind != GEMOKU_RESTS_ON_ALS;
        for (const gemoku_strong_link *earlier = list->strong; earlier < link; earlier++)
            faults += memcmp(earlier->nodes, link->nodes, sizeof link->nodes) == 0;
    }
    ck_assert_int_eq(seeds, 1);
    ck_assert_int_gt(strong_only, 0);
    ck_assert_int_eq(faults, 0);
    ck_assert_uint_eq(list->weak_count, 0);
    gemoku_free(list);
}
END_TEST

START_TEST(a_node_lists_all_that_it_sees)
{
    size_t below = 0;
    for (gemoku_link_level level = GEMOKU_LINKS_SIMPLE; level <= GEMOKU_LINKS_ALS; level++) {
        const gemoku_link_list *list = list_links("(2)r6c5", level, 0, NULL);
        ck_assert_ptr_nonnull(list);
        Position position;
        position_from_state(&position, &list->position->state);
        Candidates kills;
        node_kills(&position, candidate_node(49, 2), &kills);
        int singles = 0;
        for (size_t i = 0; i < list->weak_count; i++) {
            ck_assert(nodes_weakly_linked(candidate_node(49, 2), node_from_public(&list->weak[i])));
            singles += list->weak[i].cell_count == 1;
        }
        ck_assert_int_eq(singles, candidates_count(&kills));
        ck_assert_uint_gt(list->weak_count, below);
        below = list->weak_count;
        gemoku_free(list);
    }
}
END_TEST

START_TEST(a_bad_node_is_refused_with_the_reason)
{
    static const char *const CASES[][2] = {{"(6)r1c1", "r1c1 has no candidate 6"},
                                           {"(2)r7c2 = (2)r7c5", "one node"},
                                           {"two", "node: "}};
    gemoku_error error;
    ck_assert_ptr_null(list_links(CASES[_i][0], GEMOKU_LINKS_GROUPS, 0, &error));
    ck_assert_int_eq(error.code, GEMOKU_ERROR_BAD_OPTION);
    ck_assert_msg(strstr(error.detail, CASES[_i][1]) != NULL, "%s", error.detail);
}
END_TEST

START_TEST(links_keep_to_the_digits)
{
    const gemoku_link_list *list = list_links("(2)r6c5", GEMOKU_LINKS_ALS, digit_bit(2), NULL);
    ck_assert(list && list->strong_count && list->weak_count);
    for (size_t i = 0; i < list->strong_count; i++)
        ck_assert(list->strong[i].nodes[0].digit == 2 && list->strong[i].nodes[1].digit == 2);
    for (size_t i = 0; i < list->weak_count; i++)
        ck_assert_int_eq(list->weak[i].digit, 2);
    gemoku_free(list);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_graph_holds_just_the_defined_links, 0, 6);
    tcase_add_loop_test(tests, the_graph_is_right_on_sparse_grids, 0, 4);
    tcase_add_test(tests, a_loop_proves_more_than_its_ends);
    tcase_add_test(tests, strong_links_are_listed_once_with_their_kind);
    tcase_add_test(tests, a_node_lists_all_that_it_sees);
    tcase_add_loop_test(tests, a_bad_node_is_refused_with_the_reason, 0, 3);
    tcase_add_test(tests, links_keep_to_the_digits);
}
