/* Fish, single-digit patterns, wings and colouring, on the paths of seeded random puzzles. */
#include <stdio.h>

#include "links/chain.h"
#include "patterns/layouts.h"
#include "proof/checker.h"
#include "puzzles.h"
#include "support/sketch.h"

#define FAMILIES "fish,single-digit,wings,coloring,sue-de-coq"

enum { PUZZLE_COUNT = 120, EASY_STEPS_APART = 24 };

/* Returns how many things it checked. */
typedef size_t PositionCheck(const gemoku_state *state);

static gemoku_options options_for(const char *techniques)
{
    gemoku_options options = *easiest();
    options.techniques = techniques;
    options.limit = 1000;
    return options;
}

/* Checks each position where the basics stall, and some where a single still waits. */
static size_t check_positions(int puzzle_count, PositionCheck *check)
{
    gemoku_options options = options_for("basics," FAMILIES);
    uint64_t seed = 2;
    size_t checked = 0;
    for (int i = 0; i < puzzle_count; i++) {
        gemoku_state puzzle = puzzle_generate(&seed).state;
        const gemoku_path *path = gemoku_solve(&puzzle, &options, NULL);
        gemoku_state state = path->position->state;
        for (size_t k = 0; k < path->step_count; state_apply(&state, path->steps[k++]))
            if (!step_is_basic(path->steps[k]) || (i % 10 == 0 && k % EASY_STEPS_APART == 8))
                checked += check(&state);
        gemoku_free(path);
    }
    return checked;
}

static Candidates eliminations_of(const gemoku_step *step)
{
    Candidates set = {0};
    for (size_t i = 0; i < step->elimination_count; i++)
        set.of[step->eliminations[i].digit] |= cell_bit(step->eliminations[i].cell);
    return set;
}

static void assert_chains_give_the_step(const Position *position, const gemoku_step *step)
{
    Candidates placed = {0}, eliminated = {0}, claimed = eliminations_of(step);
    for (size_t i = 0; i < step->chain_count; i++)
        chain_conclusions(position, &step->chains[i], &placed, &eliminated);
    ck_assert_msg(!candidates_any(&placed) && candidates_equal(&eliminated, &claimed),
                  "the chains give something else: %s", step->notation);
}

static void assert_every_truth_needed(const Position *position, const gemoku_step *step)
{
    for (size_t left_out = 0; left_out < step->truth_count; left_out++) {
        Proof proof = {.eliminations = eliminations_of(step)};
        for (size_t i = 0; i < step->truth_count; i++)
            if (i != left_out)
                proof.truths[proof.truth_count++] = (uint16_t)truth_from_public(step->truths[i]);
        Budget budget = budget_from(&(gemoku_options)GEMOKU_OPTIONS_INIT);
        ck_assert_msg(proof_check(position, &proof, &budget).outcome == PROOF_DOES_NOT_FOLLOW,
                      "truth %zu is spare in %.900s", left_out + 1, step->notation);
    }
}

static void assert_early_hints_keep_the_secret(const gemoku_step *step)
{
    for (size_t i = 0; i < step->elimination_count; i++) {
        int cell = step->eliminations[i].cell;
        char name[] = {'r', (char)('1' + cell_row(cell)), 'c', (char)('1' + cell_column(cell)), 0};
        ck_assert_msg(!strstr(step->hints[0], name) && !strstr(step->hints[1], name),
                      "%s is given away: %s", name, step->hints[1]);
    }
}

static size_t check_steps(const gemoku_state *state)
{
    Position position;
    position_from_state(&position, state);
    gemoku_options options = options_for(FAMILIES);
    const gemoku_step_list *list = gemoku_list_steps(state, &options, NULL);
    ck_assert_uint_eq(list->position->rejected_count, 0);
    size_t count = list->step_count;
    for (size_t i = 0; i < count; i++) {
        const gemoku_step *step = list->steps[i];
        const gemoku_verdict *verdict = gemoku_verify_step(state, step, NULL, NULL);
        ck_assert_msg(verdict->valid, "%.600s: %s", step->notation, verdict->fault_detail);
        gemoku_free(verdict);
        assert_early_hints_keep_the_secret(step);
        if (step->chain_count)
            assert_chains_give_the_step(&position, step);
        if (strcmp(step->technique->family, "coloring") == 0 ||
            strcmp(step->technique->id, "rectangle-elimination") == 0 ||
            highlighted_cells(step, GEMOKU_ROLE_FIN))
            assert_every_truth_needed(&position, step);
    }
    gemoku_free(list);
    return count;
}

START_TEST(every_step_verifies_and_its_chains_truths_and_hints_fit)
{
    ck_assert_uint_gt(check_positions(PUZZLE_COUNT / 2, check_steps), 500);
}
END_TEST

static bool has_layout(Cells board, int row)
{
    if (row == 9)
        return true;
    FOR_EACH_CELL(cell, board & house_cells(FIRST_ROW + row))
        if (has_layout(board & ~cell_peers(cell), row + 1))
            return true;
    return false;
}

static size_t check_layouts(const gemoku_state *state)
{
    Position position;
    position_from_state(&position, state);
    Call call = {.budget = budget_from(&(gemoku_options)GEMOKU_OPTIONS_INIT)};
    Search search = {.call = &call, .position = &position, .targets = &position.candidates};
    size_t count = 0;
    for (int digit = 1; digit <= 9; digit++) {
        Cells board = position.candidates.of[digit], doomed = 0;
        for (int cell = 0; cell < CELL_COUNT; cell++)
            board |= position.values[cell] == digit ? cell_bit(cell) : 0;
        FOR_EACH_CELL(cell, board)
            doomed |= has_layout(board & ~cell_peers(cell), 0) ? 0 : cell_bit(cell);
        ck_assert(targets_out_of_layout(&search, digit) == doomed);
        count += (size_t)cells_count(doomed);
    }
    arena_free_blocks(call.scratch.first);
    return count;
}

START_TEST(the_layout_test_agrees_with_trying_every_layout)
{
    ck_assert_uint_gt(check_positions(PUZZLE_COUNT, check_layouts), 100);
}
END_TEST

/* The definition, word for word. */
static bool is_rectangle(const Position *position, int digit, int hinge, int strong, int second)
{
    Cells board = position->candidates.of[digit];
    bool in_row = cell_row(hinge) == cell_row(strong);
    int line = in_row ? FIRST_ROW + cell_row(hinge) : FIRST_COLUMN + cell_column(hinge);
    bool across =
        in_row ? cell_column(second) == cell_column(hinge) : cell_row(second) == cell_row(hinge);
    int corner = in_row ? cell_at(cell_row(second), cell_column(strong))
                        : cell_at(cell_row(strong), cell_column(second));
    Cells in_corner = board & house_cells(FIRST_BOX + cell_box(corner));
    return (board & house_cells(line)) == (cell_bit(hinge) | cell_bit(strong)) && across &&
           cell_box(hinge) != cell_box(strong) && cell_box(hinge) != cell_box(second) &&
           in_corner && cells_within(in_corner, cell_peers(strong) | cell_peers(second));
}

static size_t check_rectangles(const gemoku_state *state)
{
    Position position;
    position_from_state(&position, state);
    Candidates expected = {0}, found = {0};
    for (int digit = 1; digit <= 9; digit++) {
        Cells board = position.candidates.of[digit];
        FOR_EACH_CELL(hinge, board)
            FOR_EACH_CELL(strong, board & cell_peers(hinge))
                FOR_EACH_CELL(second, board & cell_peers(hinge))
                    if (is_rectangle(&position, digit, hinge, strong, second))
                        expected.of[digit] |= cell_bit(second);
    }
    gemoku_options options = options_for("rectangle-elimination");
    const gemoku_step_list *list = gemoku_list_steps(state, &options, NULL);
    for (size_t i = 0; i < list->step_count; i++) {
        Candidates eliminations = eliminations_of(list->steps[i]);
        candidates_add(&found, &eliminations);
    }
    gemoku_free(list);
    ck_assert(candidates_equal(&found, &expected));
    return (size_t)candidates_count(&found);
}

START_TEST(rectangle_eliminations_are_those_of_the_definition)
{
    ck_assert_uint_gt(check_positions(PUZZLE_COUNT, check_rectangles), 50);
}
END_TEST

/* Along a path a finder looks only where candidates have gone. A fresh search looks everywhere. */
static size_t assert_path_misses_nothing(const gemoku_state *puzzle, const char *technique)
{
    char techniques[64];
    (void)snprintf(techniques, sizeof techniques, "basics,%s,gem-net", technique);
    gemoku_options options = options_for(techniques);
    const gemoku_path *path = gemoku_solve(puzzle, &options, NULL);
    gemoku_state state = path->position->state;
    size_t count = 0;
    for (size_t k = 0; k < path->step_count; state_apply(&state, path->steps[k++])) {
        if (step_is_basic(path->steps[k]))
            continue;
        const gemoku_hint *hint = gemoku_next_step(&state, &options, NULL);
        ck_assert_str_eq(hint->step->notation, path->steps[k]->notation);
        gemoku_free(hint);
        count++;
    }
    gemoku_free(path);
    return count;
}

START_TEST(a_path_takes_the_steps_that_fresh_searches_take)
{
    static const char *const TECHNIQUES[] = {"fish",      "single-digit", "wings",     "w-wing",
                                             "wxyz-wing", "coloring",     "sue-de-coq"};
    uint64_t seed = 3;
    size_t count = 0;
    for (int i = 0; i < PUZZLE_COUNT / 2; i++) {
        gemoku_state puzzle = puzzle_generate(&seed).state;
        for (size_t k = 0; k < sizeof TECHNIQUES / sizeof *TECHNIQUES; k++)
            count += assert_path_misses_nothing(&puzzle, TECHNIQUES[k]);
    }
    ck_assert_uint_gt(count, 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_step_verifies_and_its_chains_truths_and_hints_fit);
    tcase_add_test(tests, the_layout_test_agrees_with_trying_every_layout);
    tcase_add_test(tests, rectangle_eliminations_are_those_of_the_definition);
    tcase_add_test(tests, a_path_takes_the_steps_that_fresh_searches_take);
}
