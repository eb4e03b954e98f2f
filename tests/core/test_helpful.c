/* The default hint and the default path. */
#include "puzzles.h"
#include "support/grids.h"
#include "support/harness.h"

enum { PUZZLES_PER_SEED = 5 };

static const gemoku_options DEFAULTS = GEMOKU_OPTIONS_INIT;

/* One of our own that the basics do not solve. */
static gemoku_state hard_puzzle(uint64_t *seed)
{
    gemoku_options options = DEFAULTS;
    options.techniques = "basics";
    for (;;) {
        gemoku_state state = puzzle_generate(seed).state;
        const gemoku_path *path = gemoku_rate(&state, &options, NULL);
        bool is_hard = path->status != GEMOKU_STATUS_SOLVED;
        gemoku_free(path);
        if (is_hard)
            return state;
    }
}

START_TEST(a_path_has_few_steps_beyond_the_basics)
{
    gemoku_state state = state_from(
        _i ? BIRD
           : "12....7....7.8...6........1.3....9....5.6...29...42.1.3..6......76.2..98.....5...");
    const gemoku_path *path = gemoku_solve(&state, NULL, NULL);
    ck_assert(path->status == GEMOKU_STATUS_SOLVED && !path->reason);
    ck_assert_int_le(count_beyond_basics(path), _i ? 11 : 1);
    gemoku_free(path);
}
END_TEST

/* Returns whether they solve it. */
static bool follow_basics_up_to(gemoku_state *state, int difficulty)
{
    gemoku_options options = *easiest();
    options.techniques = "basics";
    options.max_difficulty = difficulty;
    const gemoku_path *path = gemoku_rate(state, &options, NULL);
    bool solved = path->status == GEMOKU_STATUS_SOLVED;
    *state = *path->after;
    gemoku_free(path);
    return solved;
}

static bool is_solved_without(const gemoku_path *path, size_t left_out)
{
    gemoku_state state = path->position->state;
    bool solved = follow_basics_up_to(&state, path->rating->difficulty);
    for (size_t i = 0; i < path->step_count && !solved; i++) {
        /* A BUG's proof takes in every cell, so it may hold where there is no BUG. */
        if (i == left_out || step_is_basic(path->steps[i]) ||
            !strncmp(path->steps[i]->technique->id, "bug", 3))
            continue;
        const gemoku_verdict *verdict = gemoku_verify_step(&state, path->steps[i], &DEFAULTS, NULL);
        if (verdict->valid) {
            state_apply(&state, path->steps[i]);
            solved = follow_basics_up_to(&state, path->rating->difficulty);
        }
        gemoku_free(verdict);
    }
    return solved;
}

START_TEST(a_path_has_the_puzzles_rating_and_no_step_to_spare)
{
    uint64_t seed = 300 + (uint64_t)_i;
    for (int turn = 0; turn < PUZZLES_PER_SEED; turn++) {
        gemoku_state state = hard_puzzle(&seed);
        const gemoku_path *path = gemoku_solve(&state, NULL, NULL),
                          *rated = gemoku_rate(&state, easiest(), NULL);
        const gemoku_rating *rating = path->rating;
        ck_assert(rating->difficulty == rated->rating->difficulty &&
                  rating->effort == rated->rating->effort && rating->level == rated->rating->level);
        size_t counted = 0;
        for (size_t i = 0; i < rating->technique_count; i++)
            counted += (size_t)rating->counts[i].steps;
        ck_assert_uint_eq(counted, path->step_count);
        state = path->position->state;
        for (size_t i = 0; i < path->step_count; state_apply(&state, path->steps[i++])) {
            assert_step_sound(&state, path->steps[i]);
            ck_assert_int_le(path->steps[i]->difficulty, rating->difficulty);
            ck_assert_msg(step_is_basic(path->steps[i]) || !is_solved_without(path, i), "%s in %s",
                          path->steps[i]->notation, path->text);
        }
        gemoku_free(path);
        gemoku_free(rated);
    }
}
END_TEST

/* The hardest of the simplest steps that lead to a digit; 0 if they do not. */
static int hardest_to_a_digit(gemoku_state state, const char *techniques)
{
    gemoku_options options = *easiest();
    options.techniques = techniques;
    int hardest = 0;
    for (bool goes_on = true; goes_on;) {
        const gemoku_hint *hint = gemoku_next_step(&state, &options, NULL);
        const gemoku_step *step = hint->step;
        hardest = !step ? 0 : step->difficulty > hardest ? step->difficulty : hardest;
        goes_on = step && !step->placement_count;
        state = goes_on ? *hint->after : state;
        gemoku_free(hint);
    }
    return hardest;
}

static void assert_hint_is_helpful(const gemoku_state *state, const gemoku_step *step)
{
    const gemoku_hint *simplest = gemoku_next_step(state, easiest(), NULL);
    int by_basics = hardest_to_a_digit(*state, "basics");
    if (!strcmp(simplest->step->technique->family, "singles"))
        ck_assert_str_eq(step->notation, simplest->step->notation);
    ck_assert(step_is_basic(step) || (!by_basics && !step_is_basic(simplest->step)));
    ck_assert_int_le(step->difficulty, by_basics ? by_basics : hardest_to_a_digit(*state, NULL));
    gemoku_free(simplest);
}

START_TEST(hints_lead_to_the_end_and_are_no_harder_than_a_digit_needs)
{
    uint64_t seed = 400 + (uint64_t)_i;
    gemoku_state state = hard_puzzle(&seed);
    for (gemoku_status status = GEMOKU_STATUS_STEP; status != GEMOKU_STATUS_SOLVED;) {
        const gemoku_hint *hint = gemoku_next_step(&state, NULL, NULL);
        status = hint->status;
        ck_assert(!hint->reason && !hint->before_count);
        if (status != GEMOKU_STATUS_SOLVED) {
            assert_hint_is_helpful(&hint->position->state, hint->step);
            state = *hint->after;
        }
        gemoku_free(hint);
    }
}
END_TEST

START_TEST(a_player_without_marks_gets_a_digit)
{
    gemoku_state state = state_from(BIRD);
    follow_basics_up_to(&state, 0);
    gemoku_options options = DEFAULTS;
    options.ignore_marks = true;
    options.until = _i ? "step" : NULL;
    const gemoku_hint *hint = gemoku_next_step(&state, &options, NULL);
    ck_assert_int_eq(hint->step->placement_count > 0, !_i);
    gemoku_free(hint);
}
END_TEST

START_TEST(a_search_that_runs_out_gives_a_sound_step_and_says_so)
{
    gemoku_state state = state_from(BIRD);
    follow_basics_up_to(&state, 0);
    gemoku_options options = DEFAULTS;
    int cut_short = 0;
    for (options.budget = 1000; options.budget < 1000000; options.budget *= 2) {
        const gemoku_hint *hint = gemoku_next_step(&state, &options, NULL);
        if (hint && hint->step) {
            assert_step_sound(&state, hint->step);
            cut_short += hint->reason == GEMOKU_REASON_BUDGET;
        } else {
            ck_assert_int_eq(cut_short, 0);
        }
        gemoku_free(hint);
    }
    ck_assert_int_gt(cut_short, 0);
}
END_TEST

static bool uses(const gemoku_path *path, const gemoku_technique *technique)
{
    for (size_t i = 0; i < path->rating->technique_count; i++) {
        const gemoku_technique *used = path->rating->counts[i].technique;
        /* To exclude a chain bars the wings and rings that are special cases of it. */
        if (used == technique ||
            (!strcmp(used->family, "wings") && !strncmp(technique->id, "aic", 3)))
            return true;
    }
    return false;
}

START_TEST(excluding_a_technique_that_a_path_never_uses_changes_nothing)
{
    uint64_t seed = 500 + (uint64_t)_i;
    gemoku_state state = _i > 1 ? hard_puzzle(&seed) : state_from(_i ? BIRD : NEEDS_NETS);
    const gemoku_path *whole = gemoku_solve(&state, easiest(), NULL);
    gemoku_options options = *easiest();
    const gemoku_technique *technique;
    for (size_t row = 0; (technique = gemoku_technique_at(row)); row++) {
        if (uses(whole, technique))
            continue;
        options.exclude = technique->id;
        const gemoku_path *path = gemoku_solve(&state, &options, NULL);
        ck_assert_msg(!strcmp(path->text, whole->text), "%s changes it", technique->id);
        gemoku_free(path);
    }
    gemoku_free(whole);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_path_has_few_steps_beyond_the_basics, 0, 2);
    tcase_add_loop_test(tests, a_path_has_the_puzzles_rating_and_no_step_to_spare, 0, 8);
    tcase_add_loop_test(tests, hints_lead_to_the_end_and_are_no_harder_than_a_digit_needs, 0, 16);
    tcase_add_loop_test(tests, a_player_without_marks_gets_a_digit, 0, 2);
    tcase_add_test(tests, a_search_that_runs_out_gives_a_sound_step_and_says_so);
    tcase_add_loop_test(tests, excluding_a_technique_that_a_path_never_uses_changes_nothing, 0, 8);
}
