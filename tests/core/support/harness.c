#include "support/harness.h"

#include <stdio.h>
#include <stdlib.h>

#include "board/counter.h"
#include "proof/checker.h"

int main(int argc, char **argv)
{
    (void)argc;
    Suite *suite = suite_create(argv[0]);
    TCase *tests = tcase_create("tests");
    tcase_set_timeout(tests, 300); /* ends a hang; no test measures speed */
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

const gemoku_options *easiest(void)
{
    static gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.strategy = GEMOKU_STRATEGY_EASIEST;
    return &options;
}

gemoku_state state_from(const char *grid)
{
    gemoku_state state;
    gemoku_error error;
    ck_assert_msg(gemoku_read(grid, strlen(grid), &state, &error), "%s", error.detail);
    return state;
}

Position position_from(const char *grid)
{
    gemoku_state state = state_from(grid);
    Position position;
    position_from_state(&position, &state);
    return position;
}

static char *append_candidates(char *end, const gemoku_candidate *list, size_t count,
                               const char *sign)
{
    for (size_t i = 0; i < count; i++)
        end += sprintf(end, " r%dc%d%s%d", cell_row(list[i].cell) + 1,
                       cell_column(list[i].cell) + 1, sign, list[i].digit);
    return end;
}

const char *conclusions_of(const gemoku_step *step)
{
    static char text[sizeof " r1c1<>1" * 729];
    text[1] = '\0';
    char *end = append_candidates(text, step->placements, step->placement_count, "=");
    append_candidates(end, step->eliminations, step->elimination_count, "<>");
    return text + 1;
}

static Candidates set_of(const gemoku_candidate *list, size_t count)
{
    Candidates set = {0};
    for (size_t i = 0; i < count; i++)
        set.of[list[i].digit] |= cell_bit(list[i].cell);
    return set;
}

void assert_step_sound(const gemoku_state *state, const gemoku_step *step)
{
    Position position;
    position_from_state(&position, state);
    Proof proof = {.placements = set_of(step->placements, step->placement_count),
                   .eliminations = set_of(step->eliminations, step->elimination_count),
                   .deadly = set_of(step->deadly_pattern, step->deadly_count),
                   .truth_count = (int)step->truth_count};
    for (size_t i = 0; i < step->truth_count; i++)
        proof.truths[i] = (uint16_t)truth_from_public(step->truths[i]);
    Budget budget = budget_from(&(gemoku_options)GEMOKU_OPTIONS_INIT);
    ck_assert_msg(proof_check(&position, &proof, &budget).outcome == PROOF_HOLDS,
                  "not proved: %.900s", step->notation);

    Candidates allowed = position.candidates, solution;
    FOR_EACH_CELL(cell, ALL_CELLS & ~position.open)
        allowed.of[position.values[cell]] |= cell_bit(cell);
    ck_assert_msg(count_solutions(&allowed, 1, &solution, &budget) == 1 &&
                      candidates_within(&proof.placements, &solution) &&
                      !candidates_meet(&proof.eliminations, &solution),
                  "against the solution: %.900s", step->notation);

    ck_assert_msg(*step->hints[0] && *step->hints[1] && *step->hints[2] && *step->notation &&
                      step->highlight_count > 0,
                  "%s lacks words or highlights", step->technique->id);
}

const gemoku_step_list *steps_by(const char *techniques, const char *grid)
{
    gemoku_state state = state_from(grid);
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.techniques = techniques;
    options.limit = 1000;
    gemoku_error error;
    const gemoku_step_list *list = gemoku_list_steps(&state, &options, &error);
    ck_assert_msg(list != NULL, "%s", error.detail);
    ck_assert_uint_eq(list->position->rejected_count, 0);
    for (size_t i = 0; i < list->step_count; i++)
        assert_step_sound(&list->position->state, list->steps[i]);
    return list;
}

const gemoku_step *step_with(const gemoku_step_list *list, const char *conclusions)
{
    for (size_t i = 0; i < list->step_count; i++)
        if (strcmp(conclusions_of(list->steps[i]), conclusions) == 0)
            return list->steps[i];
    ck_abort_msg("none of %zu steps gives %s; the first gives %s", list->step_count, conclusions,
                 list->step_count ? conclusions_of(list->steps[0]) : "nothing");
    return NULL;
}

void assert_finds(const char *technique, const char *grid, const char *conclusions)
{
    const gemoku_step_list *list = steps_by(technique, grid);
    ck_assert_str_eq(step_with(list, conclusions)->technique->id, technique);
    gemoku_free(list);
}

void assert_finds_nothing(const char *technique, const char *grid)
{
    const gemoku_step_list *list = steps_by(technique, grid);
    ck_assert_msg(list->step_count == 0, "%s fired: %.900s", technique,
                  list->step_count ? list->steps[0]->notation : "");
    gemoku_free(list);
}
