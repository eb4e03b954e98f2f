/* Marks, grades and deductions on fixed positions. */
#include "support/gem_fixtures.h"

/* Of the group from its first cell to its last. */
static int group_grade(const gemoku_map *map, int digit, int size, int first, int last)
{
    for (size_t i = 0; i < map->group_count; i++) {
        const gemoku_node *node = &map->groups[i].node;
        if (node->digit == digit && node->cell_count == size && node->cells[0] == first &&
            node->cells[size - 1] == last)
            return (int)map->groups[i].grade;
    }
    return GEMOKU_GRADE_NONE;
}

START_TEST(the_first_example_gives_birds_chain)
{
    gemoku_options options = seeded(BIRD_SEED, GEMOKU_LINKS_GROUPS);
    options.digits = (uint16_t)digit_bit(2);
    const gemoku_map *map = marked(first_example(), options);
    ck_assert_int_eq(count_graded(map, GEMOKU_GRADE_VICTIM), 2);
    ck_assert_int_eq(group_grade(map, 2, 2, cell_named(6, 1), cell_named(6, 3)),
                     GEMOKU_GRADE_SUPER1);
    ck_assert_int_eq(grade_at(map, 1, 7, 2), GEMOKU_GRADE_NONE);
    ck_assert_ptr_nonnull(strstr(map->text, "| 2,57   2:59  2,79  | 12:     12!3 "));
    ck_assert_uint_eq(map->deduction_count, 1);
    ck_assert_str_eq(map->deductions[0]->notation,
                     "(2)r6c13 = (2)r56c2 - (2)r7c2 = (2)r7c5 - (2)r4c5 = (2)r4c7 => r6c57 <> 2");
    ck_assert_ptr_nonnull(strstr(map->deductions[0]->hints[2], "r6c5 and r6c7 cannot be 2"));
    gemoku_free(map);
}
END_TEST

START_TEST(the_second_example_grows_with_the_links)
{
    static const int VICTIMS[] = {6, 9, 10};
    const gemoku_map *map = marked(second_example(), seeded(BIRD_SEED, (gemoku_link_level)_i));
    ck_assert_int_eq(count_graded(map, GEMOKU_GRADE_VICTIM), VICTIMS[_i]);
    ck_assert_int_eq(grade_at(map, 1, 5, 9), GEMOKU_GRADE_VICTIM);
    ck_assert_int_eq(grade_at(map, 1, 5, 8), GEMOKU_GRADE_TRUE);
    ck_assert_int_eq(grade_at(map, 4, 8, 4), GEMOKU_GRADE_SUB2);
    ck_assert_int_eq(grade_at(map, 4, 9, 4), GEMOKU_GRADE_SUB2);
    ck_assert_int_eq(group_grade(map, 9, 3, cell_named(1, 3), cell_named(3, 3)),
                     _i == GEMOKU_LINKS_SIMPLE ? GEMOKU_GRADE_NONE : GEMOKU_GRADE_SUPER1);
    ck_assert_int_eq(grade_at(map, 4, 1, 4),
                     _i == GEMOKU_LINKS_ALS ? GEMOKU_GRADE_SUPER1 : GEMOKU_GRADE_NONE);
    ck_assert_int_eq(map->false_parity, 0);
    gemoku_free(map);
}
END_TEST

START_TEST(the_most_significant_deduction_is_birds)
{
    const gemoku_map *map = marked(second_example(), seeded(BIRD_SEED, GEMOKU_LINKS_GROUPS));
    ck_assert_str_eq(map->deductions[0]->notation,
                     "(1)r5c8 = (1-2)r5c9 = (2)r4c7 - (2)r4c5 = (2)r7c5 - (2=1)r7c2 - (1)r7c8 = "
                     "(1)r5c8 => r5c8 = 1, r5c9,r7c8 <> 1");
    ck_assert_int_eq(map->deductions[0]->gain->cells, 1);
    gemoku_free(map);
}
END_TEST

START_TEST(a_tell_tale_shows_where_a_net_would_go_on)
{
    const gemoku_map *map = marked(second_example(), seeded(BIRD_SEED, GEMOKU_LINKS_GROUPS));
    int found = 0;
    for (size_t i = 0; i < map->tell_tale_count; i++) {
        gemoku_tell_tale tale = map->tell_tales[i];
        found += tale.truth.house == FIRST_COLUMN + 3 && tale.truth.digit == 4 && tale.parity == 1;
    }
    ck_assert_int_eq(found, 1);
    gemoku_free(map);
}
END_TEST

START_TEST(branching_proves_the_first_parity_false)
{
    gemoku_options options = seeded(BIRD_SEED, (gemoku_link_level)_i);
    options.branching = true;
    const gemoku_map *map = marked(second_example(), options);
    ck_assert_int_eq(map->false_parity, 1);
    ck_assert_uint_eq(map->tell_tale_count, 0);
    ck_assert_str_eq(conclusions_of(map->deductions[0]), "r7c2<>2");
    ck_assert_uint_eq(map->deductions[0]->net->branch_count, 1);
    ck_assert_ptr_nonnull(map->deductions[0]->net->branches[0].clash);
    gemoku_free(map);
}
END_TEST

START_TEST(marks_persist_and_extend_on_the_reduced_grid)
{
    /* The parities at which each grade is true (bits 0 and 1) and false (bits 2 and 3). */
    static const int SAYS[] = {0, 1 | 8, 2 | 4, 1, 2, 8, 4, 4 | 8, 1 | 2};
    const gemoku_map *before = marked(first_example(), seeded(BIRD_SEED, GEMOKU_LINKS_GROUPS));
    const gemoku_map *after = marked(second_example(), seeded(BIRD_SEED, GEMOKU_LINKS_GROUPS));
    for (int cell = 0; cell < CELL_COUNT; cell++)
        FOR_EACH_DIGIT(digit, after->position->state.candidates[cell])
            ck_assert(
                !(SAYS[before->grades[cell][digit - 1]] & ~SAYS[after->grades[cell][digit - 1]]));
    ck_assert_int_lt(count_graded(after, GEMOKU_GRADE_NONE),
                     count_graded(before, GEMOKU_GRADE_NONE));
    gemoku_free(before);
    gemoku_free(after);
}
END_TEST

START_TEST(an_almost_xy_wing_extends_the_marks)
{
    gemoku_state state = inspected(EMPTY_GRID, GEMOKU_SIMPLIFY_NONE);
    keep_digits(&state, 1, 1, "234");
    keep_digits(&state, 1, 5, "47");
    keep_digits(&state, 1, 9, "13");
    keep_digits(&state, 3, 3, "12");
    gemoku_options options = seeded("(4=7)r1c5", GEMOKU_LINKS_GROUPS);
    options.network = true;
    options.patterns = _i;
    const gemoku_map *map = marked(state, options);
    static const int STARRED[][2] = {{1, 2}, {1, 3}, {3, 7}, {3, 8}, {3, 9}};
    for (int i = 0; i < 5; i++)
        ck_assert_int_eq(grade_at(map, 1, STARRED[i][0], STARRED[i][1]),
                         options.patterns ? GEMOKU_GRADE_SUB2 : GEMOKU_GRADE_NONE);
    const gemoku_branch *branch = &map->network->branches[0];
    ck_assert_uint_eq(branch->inference_count, options.patterns);
    if (options.patterns) {
        ck_assert_str_eq(branch->inferences[0].rests_on.pattern->technique->id, "xy-wing");
        ck_assert_uint_eq(branch->inferences[0].node.cell_count, 2);
        ck_assert_int_eq(branch->inferences[0].depth, 1);
    }
    gemoku_free(map);
}
END_TEST

static void keep_columns(gemoku_state *state, int digit, int row, const char *columns)
{
    for (int column = 1; column <= 9; column++)
        if (!strchr(columns, '0' + column))
            take_out(state, digit, row, column);
}

/* Each seed kills the one candidate that spoils its pattern. */
static const struct {
    const char *technique, *seed;
    int digit, row, column; /* a candidate that the pattern then kills */
} ALMOST[] = {
    {"claiming", "(1)r5c9", 1, 2, 3},
    {"naked-pair", "(3)r5c4", 1, 1, 7},
    {"hidden-pair", "(1)r5c7", 3, 1, 1},
    {"x-wing", "(1)r9c8", 1, 8, 1},
};

static gemoku_state almost_pattern(int which)
{
    gemoku_state state = inspected(EMPTY_GRID, GEMOKU_SIMPLIFY_NONE);
    if (which == 0) {
        keep_columns(&state, 1, 1, "129");
    } else if (which == 1) {
        keep_digits(&state, 1, 1, "12");
        keep_digits(&state, 1, 4, "123");
    } else if (which == 2) {
        keep_columns(&state, 1, 1, "147");
        keep_columns(&state, 2, 1, "14");
    } else {
        keep_columns(&state, 1, 1, "14");
        keep_columns(&state, 1, 5, "148");
    }
    return state;
}

START_TEST(each_shape_of_pattern_marks_and_is_remembered)
{
    gemoku_options options = seeded(ALMOST[_i].seed, GEMOKU_LINKS_SIMPLE);
    options.network = true;
    const gemoku_map *plain = marked(almost_pattern(_i), options);
    options.patterns = true;
    const gemoku_map *map = marked(almost_pattern(_i), options);
    int digit = ALMOST[_i].digit, row = ALMOST[_i].row, column = ALMOST[_i].column;
    ck_assert_int_eq(grade_at(plain, digit, row, column), GEMOKU_GRADE_NONE);
    ck_assert_int_eq(grade_at(map, digit, row, column), GEMOKU_GRADE_SUB2);
    ck_assert_str_eq(map->network->branches[0].inferences[0].rests_on.pattern->technique->id,
                     ALMOST[_i].technique);
    gemoku_free(plain);
    gemoku_free(map);
}
END_TEST

START_TEST(a_chain_whose_ends_see_each_other_is_a_loop)
{
    gemoku_state state = inspected(EMPTY_GRID, GEMOKU_SIMPLIFY_NONE);
    keep_digits(&state, 1, 1, "12");
    keep_digits(&state, 1, 5, "23");
    keep_digits(&state, 5, 5, "34");
    keep_digits(&state, 5, 1, "41");
    const gemoku_map *map = marked(state, seeded("(1=2)r1c1", GEMOKU_LINKS_SIMPLE));
    ck_assert_int_eq(count_graded(map, GEMOKU_GRADE_VICTIM), 4 * 7);
    ck_assert_uint_eq(map->deduction_count, 1);
    ck_assert(map->deductions[0]->chains[0].loop);
    ck_assert_uint_eq(map->deductions[0]->elimination_count, 4 * 7);
    gemoku_free(map);
}
END_TEST

START_TEST(a_waiting_single_marks_nothing_but_can_clash)
{
    gemoku_state state = inspected(EMPTY_GRID, GEMOKU_SIMPLIFY_NONE);
    keep_digits(&state, 1, 1, "1");
    gemoku_options options = seeded("(2)r5c5", GEMOKU_LINKS_GROUPS);
    options.branching = _i;
    const gemoku_map *map = marked(state, options);
    ck_assert_int_eq(grade_at(map, 1, 1, 1), GEMOKU_GRADE_NONE);
    gemoku_free(map);

    options.seed = "(1)r1c9";
    map = marked(state, options);
    ck_assert_int_eq(map->false_parity, 1);
    ck_assert_int_eq(grade_at(map, 1, 1, 9), GEMOKU_GRADE_SUB1);
    ck_assert_str_eq(conclusions_of(map->deductions[0]), "r1c9<>1");
    gemoku_free(map);
}
END_TEST

START_TEST(the_limit_bounds_only_the_deductions)
{
    gemoku_options options = seeded(BIRD_SEED, GEMOKU_LINKS_GROUPS);
    options.limit = _i;
    const gemoku_map *map = marked(second_example(), options);
    ck_assert_uint_eq(map->deduction_count, (size_t)_i);
    ck_assert_int_eq(count_graded(map, GEMOKU_GRADE_VICTIM), 9);
    gemoku_free(map);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_first_example_gives_birds_chain);
    tcase_add_loop_test(tests, the_second_example_grows_with_the_links, 0, 3);
    tcase_add_test(tests, the_most_significant_deduction_is_birds);
    tcase_add_test(tests, a_tell_tale_shows_where_a_net_would_go_on);
    tcase_add_loop_test(tests, branching_proves_the_first_parity_false, 0, 3);
    tcase_add_test(tests, marks_persist_and_extend_on_the_reduced_grid);
    tcase_add_loop_test(tests, an_almost_xy_wing_extends_the_marks, 0, 2);
    tcase_add_loop_test(tests, each_shape_of_pattern_marks_and_is_remembered, 0, COUNT(ALMOST));
    tcase_add_test(tests, a_chain_whose_ends_see_each_other_is_a_loop);
    tcase_add_loop_test(tests, a_waiting_single_marks_nothing_but_can_clash, 0, 2);
    tcase_add_loop_test(tests, the_limit_bounds_only_the_deductions, 0, 3);
}
