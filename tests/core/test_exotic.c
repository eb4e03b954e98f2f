#include "support/grids.h"
#include "support/sketch.h"

/* Three falling diagonals but for r1c1 and r1c4, and in box 5 a rising or a falling one. */
#define THREE_BOXES "r2c2=123 r3c3=123 r2c5=123 r3c6=123 r4c1=123 r5c2=123 r6c3=123 r4c4=123 "
#define RISING THREE_BOXES "r5c6=123 r6c5=123 "
#define FALLING THREE_BOXES "r5c5=123 r6c6=123 "

/* The base is r1c12, the targets are r2c4 and r3c7, and the cross lines are columns 3, 4 and 7. */
#define BASE "r1c1=123 r1c2=123 r3c4=456789 r2c7=456789 "
#define COVERED(digit, rows) \
    digit "@c3=123" rows " " digit "@c4=12" rows " " digit "@c7=13" rows " "
#define LAST_TWO COVERED("2", "58") COVERED("3", "69")
#define EXOCET BASE COVERED("1", "47") LAST_TWO
#define CLEAN_TARGETS "r2c4=123 r3c7=123 "

#define GRID_BUT_R1C1                                                                  \
    "r1c2=1278 r1c4=1257 r1c5=1268 r2c1=3456 r2c2=3478 r2c4=3457 r2c5=3468 r4c1=1356 " \
    "r4c2=1378 r4c4=1357 r4c5=1368 r5c1=2456 r5c2=2478 r5c4=2457 r5c5=2468 "

#define ARMS_BUT_R2C1                                                                  \
    "r2c3=1234 r2c7=1256 r2c9=1256 r1c8=1256 r3c8=1256 r7c8=1234 r9c8=1234 r8c7=3478 " \
    "r8c9=3478 r8c1=5678 r8c3=5678 r7c2=5678 r9c2=5678 r1c2=3478 r3c2=3478 "

static const SketchCase CASES[] = {
    /* The near miss has one parity wrong. */
    {"tridagon", RISING "r1c1=12345 r1c4=123", "r1c1<>123", 12, FALLING "r1c1=12345 r1c4=123"},
    {"tridagon", RISING "r1c1=1234 r1c4=1234", "r1c2356789<>4", 12, RISING "r1c1=1234 r1c4=1235"},

    /* The near miss has one cover house too many. */
    {"junior-exocet", EXOCET, "r2c4<>456789 r3c7<>456789", 11,
     BASE "1@c3=12347 1@c4=12457 1@c7=1347 " LAST_TWO},
    /* The near miss has a base digit beside a target. */
    {"junior-exocet", EXOCET "r2c4=12 r3c7=12", "r1c12<>3", 11,
     "r1c1=123 r1c2=123 r3c4=1456789 r2c7=456789 1@c3=12347 1@c4=12347 1@c7=1347 " LAST_TWO},
    /* Column 7 is a cover house of the 1, which so cannot be in its target. */
    {"junior-exocet", BASE CLEAN_TARGETS "1@c3=1234 1@c4=124 " LAST_TWO, "r3c7<>1", 11, NULL},
    /* The mirror of r2c4 is r3c89. */
    {"junior-exocet", EXOCET CLEAN_TARGETS "r3c8=2345 r3c9=2345", "r2c4<>1", 14, NULL},
    {"junior-exocet", EXOCET CLEAN_TARGETS "r3c8=45", "r3c9<>456789", 14, NULL},
    {"junior-exocet", EXOCET CLEAN_TARGETS "9@b3=89", "r3c89<>45678", 15, NULL},
    /* 1 and 2 would both need r4c3, so a 1 in r1c1 has no partner in r1c2. */
    {"junior-exocet",
     "r1c1=123 r1c2=12 r3c4=456789 r2c7=456789 " CLEAN_TARGETS
     "1@c3=1234 1@c4=1247 1@c7=1347 2@c3=1234 2@c4=1248 2@c7=1348 " COVERED("3", "69"),
     "r1c1<>12", 11, NULL},

    /* The near misses have one link too many. */
    {"msls", GRID_BUT_R1C1 "r1c1=1256",
     "r1c36789<>12 r2c36789<>34 r4c36789<>13 r5c36789<>24 r36789c1<>56 r36789c2<>78 "
     "r36789c4<>57 r36789c5<>68",
     16, GRID_BUT_R1C1 "r1c1=12569"},
    {"sk-loop", ARMS_BUT_R2C1 "r2c1=1234",
     "r2c24568<>12 r24568c8<>12 r8c24568<>78 r24568c2<>78 r13c13<>34 r2c2<>34 r79c79<>34 "
     "r8c8<>34 r13c79<>56 r2c8<>56 r79c13<>56 r8c2<>56",
     16, ARMS_BUT_R2C1 "r2c1=12349"},
};

START_TEST(fires_on_its_pattern_and_not_on_a_near_miss)
{
    assert_sketch_case(&CASES[_i]);
}
END_TEST

static bool has_step(const gemoku_step_list *list, const char *conclusions, const char *notation)
{
    for (size_t i = 0; i < list->step_count; i++)
        if (strstr(conclusions_of(list->steps[i]), conclusions) &&
            strstr(list->steps[i]->notation, notation))
            return true;
    return false;
}

static void assert_step_like(const char *technique, const char *terms, const char *conclusions,
                             const char *notation)
{
    const gemoku_step_list *list = steps_by(technique, sketch(terms));
    ck_assert_msg(has_step(list, conclusions, notation), "no %s gives %s", notation, conclusions);
    const gemoku_verdict *verdict =
        gemoku_verify_chain(&list->position->state, list->steps[0]->notation, NULL, NULL);
    ck_assert_msg(verdict->valid, "%s", verdict->fault_detail);
    gemoku_free(verdict);
    gemoku_free(list);
}

#define SHARED(digit, rows) digit "@c3=23" rows " " digit "@c4=13" rows " " digit "@c7=12" rows " "

/* The base r1c12 has the targets r3c4 and r2c7, and the base r2c56 has r3c3 and r1c7. The 1 is in
 * one base or the other, and so is in row 4 in a cross line. */
START_TEST(two_exocets_share_out_four_digits)
{
    assert_step_like("junior-exocet",
                     "r1c1=1234 r1c2=1234 r2c5=1234 r2c6=1234 " SHARED("1", "47") SHARED("2", "58")
                         SHARED("3", "69") SHARED("4", "48"),
                     "r4c1<>1", "Double Junior Exocet");
}
END_TEST

/* Either guardian puts a 6 in row 9 or in column 9. */
#define TWO_GUARDIANS "r1c1=1234 r1c4=1235 r9c1=46 r1c9=56"

START_TEST(two_guardians_are_a_strong_link)
{
    assert_finds_nothing("tridagon", sketch(RISING TWO_GUARDIANS));
    assert_step_like("exotic-chain", RISING TWO_GUARDIANS, "r9c9<>6", "=Tridagon(123)r");
    assert_finds_nothing("exotic-chain,exotic-net", sketch(FALLING TWO_GUARDIANS));
}
END_TEST

START_TEST(three_guardians_are_a_branch_point)
{
    assert_step_like("exotic-net", RISING "r1c1=12347 r1c4=1235 r9c1=46 r1c9=56 r1c8=57", "r9c9<>6",
                     "Tridagon");
}
END_TEST

START_TEST(a_link_outlives_a_solved_cell)
{
    gemoku_state state = state_from(sketch(RISING TWO_GUARDIANS));
    state.values[10] = 1;
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.techniques = "exotic-chain";
    const gemoku_step_list *list = gemoku_list_steps(&state, &options, NULL);
    ck_assert(has_step(list, "r9c9<>6", "=Tridagon(123)r"));
    for (size_t i = 0; i < list->step_count; i++)
        assert_step_sound(&list->position->state, list->steps[i]);
    gemoku_free(list);
}
END_TEST

/* The base must have its 1, so a target has it, and r2c789 see both. */
START_TEST(a_digit_in_the_base_is_in_a_target)
{
    assert_step_like("exotic-net", EXOCET CLEAN_TARGETS "1@r1=12 1@b1=12", "r2c8<>1",
                     "Junior Exocet");
}
END_TEST

START_TEST(gem_marks_through_guardians_when_it_may_use_patterns)
{
    gemoku_state state = state_from(sketch(RISING TWO_GUARDIANS));
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.seed = "(4)r9c1 = (6)r9c1";
    options.patterns = _i;
    const gemoku_map *map = gemoku_mark(&state, &options, NULL);
    ck_assert_int_eq(map->grades[80][5] == GEMOKU_GRADE_VICTIM, _i);
    for (size_t i = 0; i < map->deduction_count; i++)
        assert_step_sound(&map->position->state, map->deductions[i]);
    gemoku_free(map);
}
END_TEST

START_TEST(nothing_fires_on_an_empty_grid)
{
    assert_finds_nothing("exotic", EMPTY_GRID);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, fires_on_its_pattern_and_not_on_a_near_miss, 0, LENGTH_OF(CASES));
    tcase_add_test(tests, two_exocets_share_out_four_digits);
    tcase_add_test(tests, two_guardians_are_a_strong_link);
    tcase_add_test(tests, three_guardians_are_a_branch_point);
    tcase_add_test(tests, a_link_outlives_a_solved_cell);
    tcase_add_test(tests, a_digit_in_the_base_is_in_a_target);
    tcase_add_loop_test(tests, gem_marks_through_guardians_when_it_may_use_patterns, 0, 2);
    tcase_add_test(tests, nothing_fires_on_an_empty_grid);
}
