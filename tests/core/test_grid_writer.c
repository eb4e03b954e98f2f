/* Every text that the library writes reads back with the same values and candidates. */
#include "export/grid_text.h"
#include "puzzles.h"
#include "support/harness.h"

enum { PUZZLES = 12, TEXT_SIZE = 4096 };

static void assert_reads_back(const char *text, const gemoku_state *expected, bool keeps_givens)
{
    gemoku_state read = state_from(text);
    gemoku_error error;
    const gemoku_position *position = gemoku_inspect(&read, NULL, &error);
    ck_assert_msg(position, "%s in\n%.1500s", error.detail, text);
    const gemoku_state *state = &position->state;
    ck_assert_msg(memcmp(state->values, expected->values, sizeof state->values) == 0 &&
                      memcmp(state->candidates, expected->candidates, sizeof state->candidates) ==
                          0 &&
                      (!keeps_givens || memcmp(state->givens, expected->givens, CELL_COUNT) == 0),
                  "another position:\n%.1500s", text);
    gemoku_free(position);
}

/* Returns the number of mistakes. */
static size_t assert_round_trips(const gemoku_state *state)
{
    const gemoku_position *position = gemoku_inspect(state, NULL, NULL);
    ck_assert_ptr_nonnull(position);
    for (gemoku_format format = 0; format <= GEMOKU_FORMAT_S9B; format++) {
        char text[TEXT_SIZE];
        ck_assert_uint_lt(gemoku_write(&position->state, format, text, sizeof text), sizeof text);
        assert_reads_back(text, &position->state, format != GEMOKU_FORMAT_PENCIL_MARKS);
    }
    size_t mistakes = position->mistake_count;
    gemoku_free(position);
    return mistakes;
}

static void assert_map_reads_back(const gemoku_state *state)
{
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.limit = 0;
    const gemoku_map *map = gemoku_mark(state, &options, NULL);
    ck_assert_ptr_nonnull(map);
    assert_reads_back(map->text, &map->position->state, false);
    gemoku_free(map);
}

START_TEST(round_trips_along_a_solving_path)
{
    uint64_t seed = (uint64_t)_i + 1;
    gemoku_state state = puzzle_generate(&seed).state;
    const gemoku_path *path = gemoku_solve(&state, NULL, NULL);
    ck_assert_ptr_nonnull(path);
    state = path->position->state;
    for (size_t i = 0; i < path->step_count; i++) {
        ck_assert_uint_eq(assert_round_trips(&state), 0);
        if (i % 20 == 10)
            assert_map_reads_back(&state);
        state_apply(&state, path->steps[i]);
    }
    assert_round_trips(&state);
    assert_map_reads_back(&state);
    gemoku_free(path);
}
END_TEST

START_TEST(round_trips_with_mistakes)
{
    uint64_t seed = (uint64_t)_i + 100;
    gemoku_state state = puzzle_generate(&seed).state;
    size_t mistakes = 0;
    for (int move = 0; move < 40; move++) {
        size_t cell = random_below(&seed, CELL_COUNT), digit = 1 + random_below(&seed, 9);
        if (move % 2)
            state.candidates[cell] = (uint16_t)digit_bit((int)digit);
        else if (!state.givens[cell])
            state.values[cell] = (uint8_t)digit;
        mistakes = assert_round_trips(&state);
    }
    ck_assert_uint_gt(mistakes, 0);
}
END_TEST

START_TEST(round_trips_without_a_filled_cell)
{
    gemoku_state state = {.givens = {0}};
    assert_round_trips(&state);
    for (int cell = 0; cell < 9; cell++) /* no peer lists r1c1's digit */
        state.candidates[cell] = state.candidates[cell_at(cell, 0)] =
            state.candidates[cell_at(cell / 3, cell % 3)] = ALL_DIGITS - 1;
    state.candidates[0] = 0x001;
    assert_round_trips(&state);
    assert_map_reads_back(&state);
}
END_TEST

START_TEST(writes_as_snprintf_does)
{
    gemoku_state state = {.givens = {7}, .values = {7, 3}, .candidates = {0, 0, 0x003}};
    char text[10];
    ck_assert_uint_eq(gemoku_write(&state, GEMOKU_FORMAT_S9B, NULL, 0), 165);
    ck_assert_uint_eq(gemoku_write(&state, GEMOKU_FORMAT_S9B, text, sizeof text), 165);
    ck_assert_str_eq(text, "S9B070c0l");
}
END_TEST

START_TEST(the_widest_grid_fits_and_lines_up)
{
    gemoku_state state = {0};
    PencilSymbols symbols;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        state.candidates[cell] = cell < 72 ? ALL_DIGITS : 0x003;
        for (int slot = 0; slot < 9; slot++)
            symbols.of[cell][slot] = "†";
    }
    char text[PENCIL_GRID_SIZE], start[8];
    size_t length = pencil_grid_write(&state, &symbols, text, sizeof text);
    ck_assert_uint_eq(length, strlen(text));
    ck_assert_ptr_nonnull(strstr(text, "\n| 1†2†3†4†5†6†7†8†9†  1†2†3†"));
    ck_assert_ptr_nonnull(strstr(text, "\n| 1†2†                1†2† "));
    ck_assert_uint_eq(pencil_grid_write(&state, &symbols, start, sizeof start), length);
    ck_assert_str_eq(start, "+------");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_widest_grid_fits_and_lines_up);
    tcase_add_loop_test(tests, round_trips_along_a_solving_path, 0, PUZZLES);
    tcase_add_loop_test(tests, round_trips_with_mistakes, 0, PUZZLES);
    tcase_add_test(tests, round_trips_without_a_filled_cell);
    tcase_add_test(tests, writes_as_snprintf_does);
}
