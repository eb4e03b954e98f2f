#include "support/harness.h"
#include "text/words.h"

static void assert_says(gemoku_notation notation, const char *pattern, Term term,
                        const char *expected)
{
    Arena arena = {0};
    Words words = {.arena = &arena, .notation = notation};
    SAY_CHOSEN(&words, pattern, term);
    ck_assert_str_eq(words_finish(&words, &arena), expected);
    arena_free_blocks(arena.first);
}

START_TEST(cells_follow_the_notation)
{
    Cells cells = cell_bit(4) | cell_bit(22) | cell_bit(75) | cell_bit(77);
    assert_says(GEMOKU_NOTATION_EUREKA, "{}", CELLS(cells), "r13c5,r9c46");
    assert_says(GEMOKU_NOTATION_BRACKETS, "{}", CELLS(cells), "R13C5,R9C46");
    assert_says(GEMOKU_NOTATION_SUDOKUWIKI, "{}", CELLS_OR(cells), "A5, C5, J4 or J6");
    assert_says(GEMOKU_NOTATION_EUREKA, "{^} is", CELL(0), "r1c1 is");
}
END_TEST

START_TEST(houses_and_digits_read_as_english)
{
    Houses houses = 1U << 1 | 1U << 8 | 1U << FIRST_BOX;
    assert_says(GEMOKU_NOTATION_EUREKA, "{^}.", HOUSES_AND(houses), "Rows 2 and 9 and box 1.");
    assert_says(GEMOKU_NOTATION_SUDOKUWIKI, "{}", HOUSE(8), "row J");
    assert_says(GEMOKU_NOTATION_EUREKA, "{}", HOUSES(houses), "r29b1");
    assert_says(GEMOKU_NOTATION_SUDOKUWIKI, "{}", DIGITS_AND(0x13), "1, 2 and 5");
    assert_says(GEMOKU_NOTATION_EUREKA, "{}", NUMBER(120), "120");
}
END_TEST

START_TEST(conclusions_share_clauses)
{
    Arena arena = {0};
    Words words = {.arena = &arena};
    Candidates placements = {.of[4] = cell_bit(0)};
    Candidates eliminations = {.of[1] = cell_bit(0),
                               .of[2] = cell_bit(9) | cell_bit(10),
                               .of[3] = cell_bit(9) | cell_bit(10)};
    say_conclusions(&words, &placements, &eliminations);
    ck_assert_str_eq(words_finish(&words, &arena), "r1c1 is 4, and r2c1 and r2c2 cannot be 2 or 3");
    arena_free_blocks(arena.first);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, cells_follow_the_notation);
    tcase_add_test(tests, houses_and_digits_read_as_english);
    tcase_add_test(tests, conclusions_share_clauses);
}
