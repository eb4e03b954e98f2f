#include "api/call.h"
#include "puzzles.h"
#include "solve/view.h"
#include "support/grids.h"
#include "support/harness.h"

static gemoku_state puzzle_for(int turn)
{
    uint64_t seed = (uint64_t)turn;
    return turn > 1 ? puzzle_generate(&seed).state : state_from(turn ? BIRD : NEEDS_NETS);
}

START_TEST(a_rating_counts_the_clues_and_the_steps_of_the_path)
{
    gemoku_state state = puzzle_for(_i);
    const gemoku_path *path = gemoku_solve(&state, easiest(), NULL),
                      *rated = gemoku_rate(&state, NULL, NULL);
    const gemoku_rating *rating = rated->rating;
    size_t total = 0;
    for (size_t i = 0; i < rating->technique_count; i++) {
        int steps = 0;
        for (size_t j = 0; j < path->step_count; j++)
            steps += path->steps[j]->technique == rating->counts[i].technique;
        ck_assert_int_eq(rating->counts[i].steps, steps);
        total += (size_t)steps;
    }
    ck_assert_uint_eq(total, path->step_count);
    int clues = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++)
        clues += state.givens[cell] != 0;
    ck_assert_int_eq(rating->clues, clues);
    ck_assert_int_eq(rating->effort, path->rating->effort);
    ck_assert_mem_eq(rated->solution, path->after->values, CELL_COUNT);
    ck_assert_ptr_null(rated->text);
    gemoku_free(rated);
    gemoku_free(path);
}
END_TEST

START_TEST(every_shuffle_rates_the_same)
{
    gemoku_state state = puzzle_for(_i);
    const gemoku_path *rated = gemoku_rate(&state, NULL, NULL);
    for (uint64_t seed = 1, turn = 0; turn < 4; turn++) {
        gemoku_state shuffled = state_shuffled(&state, &seed);
        const gemoku_path *other = gemoku_rate(&shuffled, NULL, NULL);
        ck_assert_int_eq(other->rating->difficulty, rated->rating->difficulty);
        ck_assert_int_eq(other->rating->effort, rated->rating->effort);
        gemoku_free(other);
    }
    gemoku_free(rated);
}
END_TEST

static bool take_view(Call *call, const gemoku_state *state, const void *input, void *result)
{
    (void)input;
    Solvable puzzle;
    ck_assert(solvable_load(&puzzle, call, state));
    View view = standard_view(&puzzle);
    Position viewed;
    view_position(&view, &puzzle.position, &viewed);
    position_to_state(&viewed, result);
    return true;
}

/* Many shuffles map this one onto itself. */
static gemoku_state symmetric_puzzle(void)
{
    gemoku_state state = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int row = cell / 9, column = cell % 9;
        state.givens[cell] = (uint8_t)(row == column ? 0 : (3 * row + row / 3 + column) % 9 + 1);
    }
    return state;
}

START_TEST(every_shuffle_has_the_same_standard_view)
{
    gemoku_state state = _i ? puzzle_for(_i) : symmetric_puzzle();
    const gemoku_state *view = call_run(take_view, sizeof *view, &state, NULL, NULL, NULL);
    for (uint64_t seed = 1, turn = 0; turn < 20; turn++) {
        gemoku_state shuffled = state_shuffled(&state, &seed);
        const gemoku_state *other = call_run(take_view, sizeof *other, &shuffled, NULL, NULL, NULL);
        ck_assert_mem_eq(other, view, sizeof *view);
        gemoku_free(other);
    }
    gemoku_free(view);
}
END_TEST

static int effort_for(const gemoku_state *state)
{
    const gemoku_path *rated = gemoku_rate(state, NULL, NULL);
    int effort = rated->rating->effort;
    gemoku_free(rated);
    return effort;
}

START_TEST(effort_falls_as_a_puzzle_is_played)
{
    gemoku_state state = puzzle_for(_i);
    const gemoku_path *path = gemoku_solve(&state, NULL, NULL);
    int at_start = effort_for(&state), halfway = 0;
    state = path->position->state;
    for (size_t i = 0; i + 1 < path->step_count; state_apply(&state, path->steps[i++]))
        halfway = i + 25 == path->step_count ? effort_for(&state) : halfway;
    ck_assert_int_lt(halfway, at_start);
    ck_assert_int_lt(effort_for(&state), halfway);
    ck_assert_int_gt(effort_for(&state), 0);
    gemoku_free(path);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_rating_counts_the_clues_and_the_steps_of_the_path, 0, 30);
    tcase_add_loop_test(tests, every_shuffle_rates_the_same, 0, 30);
    tcase_add_loop_test(tests, every_shuffle_has_the_same_standard_view, 0, 10);
    tcase_add_loop_test(tests, effort_falls_as_a_puzzle_is_played, 0, 5);
}
