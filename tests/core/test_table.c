#include <ctype.h>
#include <stdio.h>

#include "patterns/table.h"
#include "support/harness.h"

static int row_of(const char *id)
{
    int row = 0;
    while (row < TECHNIQUE_COUNT && strcmp(TECHNIQUES[row]->info.id, id) != 0)
        row++;
    ck_assert_msg(row < TECHNIQUE_COUNT, "no technique is called %s", id);
    return row;
}

/* The solver stops at the first row that cannot beat the step in hand. */
START_TEST(the_table_is_simplest_first_and_singles_lead_it)
{
    for (int row = 1; row < TECHNIQUE_COUNT; row++) {
        ck_assert_msg(TECHNIQUES[row - 1]->info.difficulty <= TECHNIQUES[row]->info.difficulty,
                      "%s is out of order", TECHNIQUES[row]->info.id);
        ck_assert(TECHNIQUES[row]->is_single == (row < 3));
    }
    ck_assert_int_lt(row_of("rectangle-elimination"), row_of("empty-rectangle"));
    ck_assert_int_eq(row_of("gem-nested-net"), TECHNIQUE_COUNT - 1);
    ck_assert_ptr_null(gemoku_technique_at((size_t)TECHNIQUE_COUNT));
}
END_TEST

/* The names of uniqueness patterns are spelt as players spell them. */
START_TEST(an_id_is_its_name_in_kebab_case)
{
    for (int row = 0; row < TECHNIQUE_COUNT; row++) {
        const gemoku_technique *technique = gemoku_technique_at((size_t)row);
        char id[64] = {0}, *end = id;
        for (const char *at = technique->name; *at; at++) {
            if (strncmp(at, "Type ", 5) == 0)
                at += 5;
            if (*at == '+')
                end += sprintf(end, "-plus-");
            else
                *end++ = (char)(*at == ' ' ? '-' : tolower(*at));
        }
        ck_assert_str_eq(technique->id, id);
        ck_assert_int_eq(row_of(id), row);
    }
}
END_TEST

static bool is_in(const Technique *technique, const char *family)
{
    return strcmp(technique->info.family, family) == 0;
}

START_TEST(the_fields_agree_with_what_the_families_promise)
{
    for (int row = 0; row < TECHNIQUE_COUNT; row++) {
        const Technique *technique = TECHNIQUES[row];
        ck_assert(technique->is_single == is_in(technique, "singles"));
        ck_assert(technique->is_basic == (technique->is_single || is_in(technique, "subsets") ||
                                          is_in(technique, "intersections")));
        ck_assert(technique->assumes_unique ==
                  (is_in(technique, "uniqueness") || technique == &technique_ur_aic));
        ck_assert(technique->is_gem == is_in(technique, "gem"));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_fields_agree_with_what_the_families_promise);
    tcase_add_test(tests, the_table_is_simplest_first_and_singles_lead_it);
    tcase_add_test(tests, an_id_is_its_name_in_kebab_case);
}
