#include "support/harness.h"

#include "puzzles.h"

static const struct {
    const char *technique, *grid, *conclusions;
} CASES[] = {
    {"unique-rectangle-1",
     ":0000:x:..+91.+2+5+8+66+82...19.+15.69+8.7.....6+18+5+9+8915.4+6+2.5+6.+8+29.+4+1+435.8+"
     "6.+1..164...3+8..+8.+1+34+6+5:"
     "715 741 742 774 781 787 794::",
     "r2c5<>5 r2c5<>7"},
    {"unique-rectangle-2",
     ":0000:x:1..+8+7.+92.+2..+1563+8+7.78..9.15.......+9+19...85..24..+96+1.53...3+1+8......+"
     "69+7..8+86.+542+1.9:"
     "242 243 313 341 342 343 382 383 412 413 477 487 541 572 573 582 583 647 653 677 743 753 "
     "758 773 777::",
     "r7c7<>2 r8c2<>2 r8c3<>2"},
    {"unique-rectangle-3",
     ":0000:x:+8........4325+1.7.....8....3.8+3+9+52+4.1..91....51...7.93.37+6....9.....9.6.+7"
     "..876.+3..:"
     "731::",
     "r5c2<>2 r5c5<>8 r5c6<>8"},
    {"unique-rectangle-4",
     ":0000:x:9....+8...3.4.1.+98..1+8..+93.75+9.8...7..6.1+5.+8.+9.+81.92+5+3...9.+856.38...."
     "+129..+3.+9.4+7.+8:"
     "118 213 214 215 238 251 293 345 415 419 471 519 583 614 615 619 629 634 635 685 712 714 "
     "753 771 782 784::",
     "r4c9<>4"},
    {"unique-rectangle-5",
     ":0000:x:..2......567..+2.+94.....41+272..4..6+1+9......+2+459...25+73+8...39.4+8...8.4.."
     "...3.+2.8..1:"
     "114 115 116 151 152 171 172 182 311 335 353 514 515 582 587 593 614 615 616 651 673 689 "
     "693 751 772 782 811 812 834 835 912 934::",
     "r8c4<>1"},
    {"unique-rectangle-6",
     ":0000:x:+5..32+4..+7+2.+4.+79...97..+58.24.5+17.3.4..+9.4.+2+7+517+42.+1+56..1+69.3+7+4+"
     "8..2+7.+4+6..94.5..+1.76:"
     "653::",
     "r4c5<>6 r5c1<>6"},
    {"hidden-rectangle",
     ":0000:x:9....+8...3.4.1.+98..1+8..+93.75+9.8...7..6.1..+8.+9.+81.92.+3...9.+856.38....+1"
     "29....+9.4+7.+8:"
     "118 345 355 383 393 471 614 615 619 629 634 635::",
     "r1c9<>4"},
    {"avoidable-rectangle-1",
     ":0000:x:45+1.+8+7.6.7+3+6..+58.+1+8+2+91+63.+4.1.+76.+2...+9+6+5.+184.2+2.3.+59+1.+6+5+1"
     "+4+8.+69..+3725+9+46+18+69+8..+1.54:"
     "778 794::",
     "r6c2<>8"},
    {"avoidable-rectangle-2",
     ":0000:x:1...3.+79+8+37.2.8+6....8.+1743+2.....9.....38.+1..47+1..26....91+7..54....+1..."
     ".76.+7...1+2.:"
     "241 243 252 281 282 349 369 387 394 396 413 414 443 445 483 485 486 492 494 512 513 523 "
     "525 534 541 542 544 548 549 551 558 563 564 582 585 586 592 595 612 642 648 847 848 881 "
     "882 885::",
     "r2c5<>9 r9c4<>9"},
    {"bug-plus-1",
     ":0000:x:38+9.+1...+7+75+4.9+6+31.+1+2+6..749.29+5.+7...+1+4+17+9+68.+3.+6+3+81+5+2+974.6"
     "+27..+14+99+7+3.+41.2+6.+41+629+7.3:"
     "514 517::",
     "r3c4=8 r3c4<>3 r3c4<>5"},
};

enum {
    CASE_COUNT = sizeof CASES / sizeof *CASES,
    TYPE_1 = 0,
    TYPE_4 = 3,
    TYPE_6 = 5,
    HIDDEN = 6,
    AVOIDABLE = 7,
    BUG = 9
};

static bool gives(const gemoku_state *state, const char *technique, const char *conclusions)
{
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.techniques = technique;
    gemoku_error error;
    const gemoku_step_list *list = gemoku_list_steps(state, &options, &error);
    ck_assert_msg(list && !list->position->rejected_count, "%s", error.detail);
    bool found = false;
    for (size_t i = 0; i < list->step_count; i++)
        found |= strcmp(conclusions_of(list->steps[i]), conclusions) == 0;
    gemoku_free(list);
    return found;
}

static gemoku_state marked_state(int number)
{
    Position position = position_from(CASES[number].grid);
    gemoku_state state;
    position_to_state(&position, &state);
    return state;
}

START_TEST(each_is_found_with_its_deadly_pattern)
{
    const gemoku_step_list *list = steps_by(CASES[_i].technique, CASES[_i].grid);
    const gemoku_step *step = step_with(list, CASES[_i].conclusions);
    ck_assert_uint_eq(step->deadly_count, _i == BUG ? 2 * step->truth_count : 8);
    gemoku_free(list);
}
END_TEST

/* The same digits and pencil marks still have one solution, but that is not enough. */
START_TEST(none_fires_unless_the_givens_have_one_solution)
{
    gemoku_state state = marked_state(_i);
    ck_assert(gives(&state, CASES[_i].technique, CASES[_i].conclusions));
    memset(state.givens, 0, sizeof state.givens);
    ck_assert(!gives(&state, CASES[_i].technique, CASES[_i].conclusions));
}
END_TEST

/* As when a pencil-mark grid is pasted: it cannot tell placed digits from givens. */
START_TEST(an_avoidable_rectangle_has_no_given)
{
    gemoku_state state = marked_state(_i);
    memcpy(state.givens, state.values, sizeof state.givens);
    ck_assert(!gives(&state, CASES[_i].technique, CASES[_i].conclusions));
}
END_TEST

START_TEST(one_more_candidate_spoils_the_pattern)
{
    static const struct {
        int number, row, column, digit;
    } SPOILERS[] = {{1, 7, 3, 5}, {HIDDEN, 1, 8, 1}, {BUG, 1, 4, 5}};
    gemoku_state state = marked_state(SPOILERS[_i].number);
    state.candidates[cell_at(SPOILERS[_i].row - 1, SPOILERS[_i].column - 1)] |=
        (uint16_t)digit_bit(SPOILERS[_i].digit);
    ck_assert(!gives(&state, CASES[SPOILERS[_i].number].technique,
                     CASES[SPOILERS[_i].number].conclusions));
}
END_TEST

START_TEST(a_missing_candidate_is_explained)
{
    const gemoku_step_list *whole = steps_by(CASES[TYPE_1].technique, CASES[TYPE_1].grid);
    const gemoku_step_list *lacking = steps_by(CASES[TYPE_4].technique, CASES[TYPE_4].grid);
    const gemoku_step *step = step_with(whole, CASES[TYPE_1].conclusions);
    ck_assert_str_eq(step->notation,
                     "Unique Rectangle Type 1: (57)r28c56 + (34)r2c5 => r2c5 <> 57");
    ck_assert(step->difficulty == 45 && !strstr(step->hints[2], "lost"));
    step = step_with(lacking, CASES[TYPE_4].conclusions);
    ck_assert_int_gt(step->difficulty, 56); /* a BUG+1 comes first */
    ck_assert_msg(strstr(step->hints[0], "not every corner") && strstr(step->hints[2], " lost "),
                  "%s", step->hints[2]);
    gemoku_free(whole);
    gemoku_free(lacking);
}
END_TEST

/* Every step of the family, at every point of some paths, has a proof and fits the solution. */
START_TEST(the_family_is_sound_along_random_paths)
{
    uint64_t seed = 5;
    size_t checked = 0;
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.techniques = "uniqueness";
    for (int round = 0; round < 60; round++) {
        gemoku_state state = puzzle_generate(&seed).state;
        const gemoku_path *path = gemoku_solve(&state, NULL, NULL);
        state = path->position->state;
        for (size_t i = 0; i < path->step_count; state_apply(&state, path->steps[i++])) {
            const gemoku_step_list *list = gemoku_list_steps(&state, &options, NULL);
            ck_assert_uint_eq(list->position->rejected_count, 0);
            for (size_t j = 0; j < list->step_count; j++)
                assert_step_sound(&state, list->steps[j]);
            checked += list->step_count;
            gemoku_free(list);
        }
        gemoku_free(path);
    }
    ck_assert_uint_gt(checked, 200);
}
END_TEST

START_TEST(a_confined_digit_is_followed_round_every_corner)
{
    static const char *const REASONS[] = {
        "In column 9, the 1 fits only in r1c9 or r4c9. So if r4c9 were 4, r1c9 would be 1. r1c7 "
        "and r4c7 hold only 1 and 4, so r4c7 would be 1 and r1c7 would be 4. That would complete "
        "the pattern, so r4c9 cannot be 4.",
        "In row 4, the 6 fits only in r4c1 or r4c5. In row 5, the 6 fits only in r5c1 or r5c5. "
        "Suppose r4c5 or r5c1 were 6. Then r4c1 and r5c5, which hold only 6 and 8 and see the 6, "
        "would be 8. That would leave only r4c5 and r5c1 for the 6s of rows 4 and 5. That would "
        "complete the pattern, so r4c5 and r5c1 cannot be 6."};
    int number = _i ? TYPE_6 : TYPE_4;
    const gemoku_step_list *list = steps_by(CASES[number].technique, CASES[number].grid);
    ck_assert_str_eq(strstr(step_with(list, CASES[number].conclusions)->hints[2], " In ") + 1,
                     REASONS[_i]);
    gemoku_free(list);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_confined_digit_is_followed_round_every_corner, 0, 2);
    tcase_add_loop_test(tests, each_is_found_with_its_deadly_pattern, 0, CASE_COUNT);
    tcase_add_loop_test(tests, none_fires_unless_the_givens_have_one_solution, 0, CASE_COUNT);
    tcase_add_loop_test(tests, an_avoidable_rectangle_has_no_given, AVOIDABLE, AVOIDABLE + 2);
    tcase_add_loop_test(tests, one_more_candidate_spoils_the_pattern, 0, 3);
    tcase_add_test(tests, a_missing_candidate_is_explained);
    tcase_add_test(tests, the_family_is_sound_along_random_paths);
}
