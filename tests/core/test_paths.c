/* The strategies, their bounds, the steps that finish, and the post. */
#include <stdio.h>

#include "puzzles.h"
#include "support/grids.h"
#include "support/harness.h"

static const gemoku_options DEFAULTS = GEMOKU_OPTIONS_INIT;

static const gemoku_path *solve(const char *grid, gemoku_strategy strategy, int max_difficulty)
{
    gemoku_state state = state_from(grid);
    gemoku_options options = DEFAULTS;
    options.strategy = strategy;
    options.max_difficulty = max_difficulty;
    const gemoku_path *path = gemoku_solve(&state, &options, NULL);
    ck_assert_uint_eq(path->position->rejected_count, 0);
    return path;
}

static bool is_solved_by(const char *techniques, const gemoku_state *state)
{
    gemoku_options options = DEFAULTS;
    options.techniques = techniques;
    const gemoku_path *path = gemoku_rate(state, &options, NULL);
    bool solved = path->status == GEMOKU_STATUS_SOLVED;
    gemoku_free(path);
    return solved;
}

START_TEST(the_shortest_path_is_shorter_no_harder_and_takes_the_basics_first)
{
    const char *grid = _i ? NEEDS_NETS : BIRD;
    const gemoku_path *easiest = solve(grid, GEMOKU_STRATEGY_EASIEST, 0),
                      *path = solve(grid, GEMOKU_STRATEGY_SHORTEST, 0);
    ck_assert(path->status == GEMOKU_STATUS_SOLVED && !path->reason);
    ck_assert_int_lt(count_beyond_basics(path), count_beyond_basics(easiest));
    ck_assert_int_le(path->rating->difficulty, easiest->rating->difficulty);

    gemoku_options basics = DEFAULTS;
    basics.techniques = "basics";
    basics.max_difficulty = easiest->rating->difficulty;
    gemoku_state state = path->position->state;
    for (size_t i = 0; i < path->step_count; state_apply(&state, path->steps[i++])) {
        assert_step_sound(&state, path->steps[i]);
        const gemoku_hint *basic = gemoku_next_step(&state, &basics, NULL);
        ck_assert_int_eq(basic->step != NULL, step_is_basic(path->steps[i]));
        gemoku_free(basic);
    }
    gemoku_free(path);
    gemoku_free(easiest);
}
END_TEST

START_TEST(more_difficulty_buys_fewer_steps)
{
    const gemoku_path *tight = solve(BIRD, GEMOKU_STRATEGY_SHORTEST, 0),
                      *loose = solve(BIRD, GEMOKU_STRATEGY_SHORTEST, 92);
    ck_assert_int_lt(count_beyond_basics(loose), count_beyond_basics(tight));
    ck_assert_int_le(loose->rating->difficulty, 92);
    gemoku_free(loose);
    gemoku_free(tight);
}
END_TEST

START_TEST(no_strategy_goes_past_max_difficulty)
{
    const gemoku_path *path = solve(BIRD, (gemoku_strategy)_i, 45);
    ck_assert(path->status == GEMOKU_STATUS_STUCK && path->reason == GEMOKU_REASON_TECHNIQUES);
    ck_assert_int_gt(count_beyond_basics(path), 0);
    for (size_t i = 0; i < path->step_count; i++)
        ck_assert_int_le(path->steps[i]->difficulty, 45);
    ck_assert_ptr_nonnull(strstr(path->text, "Unsolved: none of the allowed techniques"));
    gemoku_free(path);
}
END_TEST

START_TEST(a_shortest_path_that_runs_out_of_budget_is_still_a_path)
{
    gemoku_state state = state_from(BIRD);
    gemoku_options options = DEFAULTS;
    options.strategy = GEMOKU_STRATEGY_SHORTEST;
    gemoku_status status = GEMOKU_STATUS_STUCK;
    for (options.budget = 10000; status != GEMOKU_STATUS_SOLVED; options.budget *= 2) {
        const gemoku_path *path = gemoku_solve(&state, &options, NULL);
        ck_assert_int_eq(path->reason, GEMOKU_REASON_BUDGET);
        status = path->status;
        gemoku_free(path);
    }
}
END_TEST

static const gemoku_step_list *steps_that_finish(const gemoku_state *state,
                                                 gemoku_simplify finishes)
{
    gemoku_options options = DEFAULTS;
    options.simplify = GEMOKU_SIMPLIFY_BASICS;
    options.finishes = finishes;
    options.limit = 5000;
    return gemoku_list_steps(state, &options, NULL);
}

/* A random puzzle that needs one step beyond the basics. */
static Puzzle one_stepper(uint64_t seed)
{
    for (;;) {
        Puzzle puzzle = puzzle_generate(&seed);
        const gemoku_path *path = solve(puzzle.line, GEMOKU_STRATEGY_SHORTEST, 0);
        bool found = count_beyond_basics(path) == 1 && strstr(path->text, "\nstte");
        gemoku_free(path);
        if (found)
            return puzzle;
    }
}

START_TEST(the_steps_that_finish_are_just_those_of_all_steps_that_do)
{
    gemoku_state puzzle = one_stepper(1).state;
    gemoku_simplify finishes = _i ? GEMOKU_SIMPLIFY_BASICS : GEMOKU_SIMPLIFY_SINGLES;
    const gemoku_step_list *all = steps_that_finish(&puzzle, GEMOKU_SIMPLIFY_NONE),
                           *some = steps_that_finish(&puzzle, finishes);
    size_t count = 0;
    for (size_t i = 0; i < all->step_count; i++) {
        gemoku_state state = all->position->state;
        state_apply(&state, all->steps[i]);
        if (!is_solved_by(_i ? "basics" : "singles", &state))
            continue;
        ck_assert_uint_lt(count, some->step_count);
        ck_assert_str_eq(some->steps[count++]->notation, all->steps[i]->notation);
    }
    ck_assert(count && count == some->step_count && count < all->step_count);
    gemoku_free(some);
    gemoku_free(all);
}
END_TEST

START_TEST(the_gem_strategy_takes_the_simplest_step_that_finishes)
{
    gemoku_state puzzle = one_stepper((uint64_t)_i).state;
    const gemoku_step_list *finishing = steps_that_finish(&puzzle, GEMOKU_SIMPLIFY_BASICS);
    gemoku_options options = DEFAULTS;
    options.strategy = GEMOKU_STRATEGY_GEM;
    const gemoku_hint *hint = gemoku_next_step(&finishing->position->state, &options, NULL);
    ck_assert_uint_gt(finishing->step_count, 0);
    ck_assert_int_eq(hint->step->difficulty, finishing->steps[0]->difficulty);
    ck_assert(is_solved_by("basics", hint->after));
    gemoku_free(hint);
    gemoku_free(finishing);
}
END_TEST

START_TEST(a_post_has_the_grid_and_a_line_for_each_step_beyond_the_basics)
{
    const gemoku_path *path = solve(BIRD, GEMOKU_STRATEGY_SHORTEST, 0);
    ck_assert_mem_eq(path->text, BIRD "\n\nBasics: ", CELL_COUNT + strlen("\n\nBasics: "));
    gemoku_state state = path->position->state;
    const char *at = path->text;
    bool only_singles = true;
    int line = 0;
    for (size_t i = 0; i < path->step_count; state_apply(&state, path->steps[i++])) {
        const gemoku_step *step = path->steps[i];
        only_singles &= strcmp(step->technique->family, "singles") == 0;
        if (step_is_basic(step))
            continue;
        char text[2048];
        gemoku_write(&state, GEMOKU_FORMAT_PENCIL_MARKS, text, sizeof text);
        ck_assert_int_eq(strstr(path->text, text) != NULL, line == 0);
        (void)snprintf(text, sizeof text, "\n%d. %s", ++line, step->technique->name);
        ck_assert_ptr_nonnull(at = strstr(at, text));
        (void)snprintf(text, strcspn(step->notation, "\n") + 1, "%s", step->notation);
        ck_assert_ptr_nonnull(strstr(at, text));
        only_singles = true;
    }
    ck_assert_str_eq(strrchr(at, '\n'), only_singles ? "\nstte" : "\nbtte");
    gemoku_free(path);
}
END_TEST

/* Its one deduction is the 9 in r1c9. */
#define MANY_SOLUTIONS "12345678." EMPTY_ROW EMPTY_ROW EMPTY_BAND EMPTY_BAND

START_TEST(many_solutions_are_the_reason_only_once_logic_allows_no_more)
{
    gemoku_state state = state_from(MANY_SOLUTIONS);
    gemoku_options options = DEFAULTS;
    options.strategy = (gemoku_strategy)_i;
    const gemoku_path *spent = gemoku_solve(&state, &options, NULL);
    options.techniques = "x-wing";
    const gemoku_hint *hint = gemoku_next_step(&state, &options, NULL),
                      *last = gemoku_next_step(spent->after, &options, NULL);
    const gemoku_path *path = gemoku_rate(&state, &options, NULL);
    ck_assert_int_eq(hint->reason, GEMOKU_REASON_TECHNIQUES);
    ck_assert_int_eq(path->reason, GEMOKU_REASON_TECHNIQUES);
    ck_assert_int_eq(spent->reason, GEMOKU_REASON_MANY_SOLUTIONS);
    ck_assert_int_eq(last->reason, GEMOKU_REASON_MANY_SOLUTIONS);
    gemoku_free(path);
    gemoku_free(last);
    gemoku_free(hint);
    gemoku_free(spent);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_shortest_path_is_shorter_no_harder_and_takes_the_basics_first, 0,
                        2);
    tcase_add_test(tests, more_difficulty_buys_fewer_steps);
    tcase_add_loop_test(tests, no_strategy_goes_past_max_difficulty, 0, 4);
    tcase_add_test(tests, a_shortest_path_that_runs_out_of_budget_is_still_a_path);
    tcase_add_loop_test(tests, the_steps_that_finish_are_just_those_of_all_steps_that_do, 0, 2);
    tcase_add_loop_test(tests, the_gem_strategy_takes_the_simplest_step_that_finishes, 1, 4);
    tcase_add_test(tests, a_post_has_the_grid_and_a_line_for_each_step_beyond_the_basics);
    tcase_add_loop_test(tests, many_solutions_are_the_reason_only_once_logic_allows_no_more, 0, 3);
}
