/* Reading, refusing and ranking seeds, and the steps that they give. */
#include "support/gem_fixtures.h"

/* Each is marked for no round, so that only its premises show. */
static const struct {
    const char *seed;
    gemoku_seed_kind kind;
    int digit, row, column;
    gemoku_grade grade;
} KINDS[] = {
    {BIRD_SEED, GEMOKU_SEED_CONJUGATE, 2, 7, 5, GEMOKU_GRADE_PAR2},
    {"(2=1)r7c2", GEMOKU_SEED_CONJUGATE, 2, 7, 2, GEMOKU_GRADE_PAR1},
    {"(2)r6c13 = (2)r56c2", GEMOKU_SEED_CONJUGATE, 2, 6, 2, GEMOKU_GRADE_SUB2},
    {"(5)r3c4 = (9)r3c3", GEMOKU_SEED_STRONG, 5, 3, 4, GEMOKU_GRADE_SUPER1},
    {"(2)r1c1 - (3)r1c1", GEMOKU_SEED_WEAK, 3, 1, 1, GEMOKU_GRADE_SUB2},
    {"(2)r1c1 - (3)r1c1", GEMOKU_SEED_WEAK, 2, 1, 1, GEMOKU_GRADE_SUB1},
    {"(2)r1c1", GEMOKU_SEED_CANDIDATE, 2, 1, 1, GEMOKU_GRADE_PAR1},
    {"(2)r1c13", GEMOKU_SEED_CANDIDATE, 2, 1, 7, GEMOKU_GRADE_SUB2},
};

START_TEST(each_kind_of_seed_starts_its_parities)
{
    gemoku_options options = seeded(KINDS[_i].seed, GEMOKU_LINKS_SIMPLE);
    options.max_depth = 0;
    const gemoku_map *map = marked(second_example(), options);
    ck_assert_int_eq(map->seed->kind, KINDS[_i].kind);
    ck_assert_int_eq(grade_at(map, KINDS[_i].digit, KINDS[_i].row, KINDS[_i].column),
                     KINDS[_i].grade);
    ck_assert_int_eq(grade_at(map, 1, 5, 8), GEMOKU_GRADE_NONE);
    gemoku_free(map);
}
END_TEST

static const struct {
    const char *seed;
    gemoku_error_code code;
    const char *reason;
} REFUSALS[] = {
    {"(2)r7c2 = (2)r4c5", GEMOKU_ERROR_BAD_SEED, "do not lie in one house"},
    {"(2)r1c1 = (2)r1c3", GEMOKU_ERROR_BAD_SEED, "row 1 also has 2 in r1c7"},
    {"(2)r1c1 = (3)r1c1", GEMOKU_ERROR_BAD_SEED, "r1c1 can also be 7"},
    {"(2)r1c13 = (2)r1c37", GEMOKU_ERROR_BAD_SEED, "both hold r1c3"},
    {"(2)r1c1 = (9)r1c3", GEMOKU_ERROR_BAD_SEED, "almost locked set"},
    {"(2)r1c1 - (2)r7c5", GEMOKU_ERROR_BAD_SEED, "no weak link"},
    {"(2)r7c2 = (2)r7c2", GEMOKU_ERROR_BAD_SEED, "two different nodes"},
    {"(3==913)r16c457", GEMOKU_ERROR_BAD_SEED, "two different nodes"},
    {"(2)r1c13 == (2)r1c37", GEMOKU_ERROR_BAD_SEED, "both hold r1c3"},
    {"(2)r1c1,r7c5", GEMOKU_ERROR_BAD_SEED, "is not a node"},
    {"(2)r7c2 = (2)r9c9", GEMOKU_ERROR_BAD_SEED, "do not lie in one house"},
    {"(2)r7c2 - (2)r9c9", GEMOKU_ERROR_BAD_SEED, "no weak link"},
    {"(2)r7c2 - (3)r7c5", GEMOKU_ERROR_BAD_SEED, "no weak link"},
    {"seed", GEMOKU_ERROR_BAD_SEED, "column 1"},
    {"(5)r7c2 = (5)r7c5", GEMOKU_ERROR_BAD_SEED, "mistyped"},
    {"(2)r1c2", GEMOKU_ERROR_BAD_SEED, "mistyped"},
    {"(6)r1c2", GEMOKU_ERROR_SEED_RESOLVED, "6 is placed in r1c2"},
    {"(2)r6c5 - (2)r7c5", GEMOKU_ERROR_SEED_RESOLVED, "2 is not a candidate in r6c5"},
};

START_TEST(a_seed_is_refused_with_the_reason)
{
    gemoku_state state = second_example();
    gemoku_options options = seeded(REFUSALS[_i].seed, GEMOKU_LINKS_ALS);
    gemoku_error error;
    ck_assert_ptr_null(gemoku_mark(&state, &options, &error));
    ck_assert_int_eq(error.code, REFUSALS[_i].code);
    ck_assert_msg(strstr(error.detail, REFUSALS[_i].reason), "%s", error.detail);
}
END_TEST

START_TEST(a_group_seed_outlives_one_of_its_members)
{
    const gemoku_map *map =
        marked(second_example(), seeded("(2)r46c5 = (2)r7c5", GEMOKU_LINKS_GROUPS));
    ck_assert_str_eq(map->seed->notation, "(2)r4c5 = (2)r7c5");
    gemoku_free(map);
}
END_TEST

static const char *const PATTERN_SEEDS[] = {"(2)r6c34 = (13)Pair:r6c45",
                                            "(2==913)Basics: r16c3458"};

START_TEST(a_seed_with_a_pattern_reads_back_from_its_notation)
{
    const gemoku_map *map =
        marked(second_example(), seeded(PATTERN_SEEDS[_i], GEMOKU_LINKS_GROUPS));
    const gemoku_map *again =
        marked(second_example(), seeded(map->seed->notation, GEMOKU_LINKS_GROUPS));
    ck_assert_mem_eq(again->grades, map->grades, sizeof map->grades);
    gemoku_free(again);
    gemoku_free(map);
}
END_TEST

START_TEST(a_set_seed_is_resolved_once_the_set_is_locked)
{
    gemoku_state state = inspected(EMPTY_GRID, GEMOKU_SIMPLIFY_NONE);
    keep_digits(&state, 1, 1, "123");
    keep_digits(&state, 1, 5, "12");
    gemoku_options options = seeded("(1=2)r1c15", GEMOKU_LINKS_ALS);
    gemoku_free(marked(state, options));
    take_out(&state, 3, 1, 1);
    gemoku_error error;
    ck_assert_ptr_null(gemoku_mark(&state, &options, &error));
    ck_assert_int_eq(error.code, GEMOKU_ERROR_SEED_RESOLVED);
    ck_assert_ptr_nonnull(strstr(error.detail, "r1c15 is a locked set"));
}
END_TEST

START_TEST(only_a_solved_grid_has_no_seed)
{
    const gemoku_map *map = marked(state_from(EMPTY_GRID), seeded(NULL, GEMOKU_LINKS_GROUPS));
    ck_assert_int_eq(map->seed->kind, GEMOKU_SEED_CANDIDATE);
    gemoku_free(map);

    gemoku_state state = state_from(BIRD);
    const gemoku_path *path = gemoku_rate(&state, NULL, NULL);
    memcpy(state.values, path->solution, sizeof state.values);
    gemoku_free(path);
    map = marked(state, seeded(NULL, GEMOKU_LINKS_GROUPS));
    ck_assert_ptr_null(map->seed);
    ck_assert_ptr_nonnull(strstr(map->text, "<6>"));
    gemoku_free(map);
}
END_TEST

START_TEST(one_seed_stands_for_each_cluster)
{
    gemoku_state state = inspected(EMPTY_GRID, GEMOKU_SIMPLIFY_NONE);
    keep_digits(&state, 1, 1, "12");
    keep_digits(&state, 9, 9, "34");
    for (int column = 2; column <= 8; column++)
        take_out(&state, 1, 1, column);
    gemoku_options options = seeded(NULL, GEMOKU_LINKS_SIMPLE);
    const gemoku_seed_list *list = gemoku_rank_seeds(&state, &options, NULL);
    ck_assert_uint_eq(list->seed_count, 2);
    ck_assert_str_eq(list->seeds[0]->seed->notation, "(1=2)r1c1");
    ck_assert_str_eq(list->seeds[1]->seed->notation, "(3=4)r9c9");
    ck_assert_int_gt(list->seeds[0]->marked, list->seeds[1]->marked);
    ck_assert_ptr_null(list->seeds[0]->gain);
    ck_assert(!list->truncated);
    gemoku_free(list);

    options.all_seeds = true;
    list = gemoku_rank_seeds(&state, &options, NULL);
    ck_assert_uint_eq(list->seed_count, 2 + (729 - 3 * 7));
    gemoku_free(list);
}
END_TEST

START_TEST(a_small_budget_cuts_the_ranking_short)
{
    gemoku_state state = state_from(EMPTY_GRID);
    gemoku_options options = seeded(NULL, GEMOKU_LINKS_ALS);
    options.patterns = options.all_seeds = true;
    options.budget = 400000;
    const gemoku_seed_list *list = gemoku_rank_seeds(&state, &options, NULL);
    ck_assert(list->truncated && list->seed_count > 0);
    gemoku_free(list);
    gemoku_free(marked(state, options));
}
END_TEST

static bool stop_at_once(void *context)
{
    (void)context;
    return true;
}

START_TEST(a_stopped_marking_is_an_error)
{
    gemoku_state state = second_example();
    gemoku_options options = seeded(NULL, GEMOKU_LINKS_ALS);
    options.should_stop = stop_at_once;
    gemoku_error error;
    ck_assert_ptr_null(gemoku_mark(&state, &options, &error));
    ck_assert_int_eq(error.code, GEMOKU_ERROR_STOPPED);
    ck_assert_ptr_null(gemoku_rank_seeds(&state, &options, &error));
    ck_assert_int_eq(error.code, GEMOKU_ERROR_STOPPED);
}
END_TEST

START_TEST(gem_chains_are_steps)
{
    gemoku_state state = second_example();
    gemoku_options options = *easiest();
    options.techniques = "basics,gem-chain";
    const gemoku_step_list *list = gemoku_list_steps(&state, &options, NULL);
    for (size_t i = 0; i < list->step_count; i++)
        assert_step_sound(&state, list->steps[i]);
    ck_assert_str_eq(step_with(list, "r5c9<>1")->technique->id, "gem-chain");
    const gemoku_hint *hint = gemoku_next_step(&state, &options, NULL);
    ck_assert_str_eq(hint->step->technique->id, "gem-chain");
    ck_assert_int_eq(hint->step->difficulty, list->steps[0]->difficulty);
    gemoku_free(hint);
    gemoku_free(list);

    state = state_from(EMPTY_GRID);
    hint = gemoku_next_step(&state, &options, NULL);
    ck_assert_int_eq(hint->status, GEMOKU_STATUS_STUCK);
    gemoku_free(hint);
}
END_TEST

START_TEST(the_gem_strategy_takes_the_greatest_gain)
{
    gemoku_state state = second_example();
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.strategy = GEMOKU_STRATEGY_GEM;
    const gemoku_hint *hint = gemoku_next_step(&state, &options, NULL);
    assert_step_sound(&state, hint->step);
    ck_assert_int_eq(hint->step->gain->cells, 50);
    gemoku_free(hint);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_kind_of_seed_starts_its_parities, 0, COUNT(KINDS));
    tcase_add_loop_test(tests, a_seed_is_refused_with_the_reason, 0, COUNT(REFUSALS));
    tcase_add_test(tests, a_group_seed_outlives_one_of_its_members);
    tcase_add_loop_test(tests, a_seed_with_a_pattern_reads_back_from_its_notation, 0,
                        COUNT(PATTERN_SEEDS));
    tcase_add_test(tests, a_set_seed_is_resolved_once_the_set_is_locked);
    tcase_add_test(tests, only_a_solved_grid_has_no_seed);
    tcase_add_test(tests, one_seed_stands_for_each_cluster);
    tcase_add_test(tests, a_small_budget_cuts_the_ranking_short);
    tcase_add_test(tests, a_stopped_marking_is_an_error);
    tcase_add_test(tests, gem_chains_are_steps);
    tcase_add_test(tests, the_gem_strategy_takes_the_greatest_gain);
}
