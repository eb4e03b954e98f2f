#include "grid/marks.h"

#include <string.h>

#include "board/counter.h"

static void spread_to_peers(const uint16_t digits[CELL_COUNT], uint16_t seen[CELL_COUNT])
{
    uint16_t rows[9] = {0}, columns[9] = {0}, boxes[9] = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        rows[cell_row(cell)] |= digits[cell];
        columns[cell_column(cell)] |= digits[cell];
        boxes[cell_box(cell)] |= digits[cell];
    }
    for (int cell = 0; cell < CELL_COUNT; cell++)
        seen[cell] = rows[cell_row(cell)] | columns[cell_column(cell)] | boxes[cell_box(cell)];
}

void placed_in_sight(const gemoku_state *state, uint16_t seen[CELL_COUNT])
{
    uint16_t placed[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++)
        placed[cell] = (uint16_t)(1U << state_value(state, cell) >> 1);
    spread_to_peers(placed, seen);
}

void fill_lone_digits(gemoku_state *state)
{
    uint16_t listed[CELL_COUNT], seen[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++)
        listed[cell] = bits_several(state->candidates[cell]) ? state->candidates[cell] : 0;
    spread_to_peers(listed, seen);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Digits digits = state->candidates[cell];
        if (bits_single(digits) && !(digits & seen[cell])) {
            state->values[cell] = state->givens[cell] = (uint8_t)digits_first(digits);
            state->candidates[cell] = 0;
        }
    }
}

bool has_marks(const gemoku_state *state)
{
    return memcmp(state->candidates, (uint16_t[CELL_COUNT]){0}, sizeof state->candidates) != 0;
}

bool is_full(const gemoku_state *state)
{
    return !memchr(state->values, 0, CELL_COUNT);
}

bool strike_candidates(gemoku_state *state, int cell, Digits struck)
{
    uint16_t *marks = &state->candidates[cell], seen[CELL_COUNT];
    if (state->values[cell] || (*marks = (uint16_t)((*marks ? *marks : ALL_DIGITS) & ~struck)))
        return true;
    placed_in_sight(state, seen);
    return (*marks = seen[cell]);
}

int count_solutions_briefly(const gemoku_state *state, int limit)
{
    Candidates allowed = {0}, solution;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int value = state_value(state, cell);
        FOR_EACH_DIGIT(digit, value ? digit_bit(value) : ALL_DIGITS)
            allowed.of[digit] |= cell_bit(cell);
    }
    Budget budget = budget_from(&(gemoku_options){.budget = 50 * 1000});
    return count_solutions(&allowed, limit, &solution, &budget);
}
