#include "export/grid_text.h"

#include <stdio.h>

#include "grid/marks.h"

static char *put_cells(char *at, const uint8_t *digits, const uint8_t *givens)
{
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (digits[cell] && !givens[cell])
            *at++ = '+';
        *at++ = ".123456789"[digits[cell]];
    }
    return at;
}

static char *put_hodoku(char *at, const gemoku_state *state, const uint16_t *seen)
{
    at = put_cells(at + sprintf(at, ":0000:x:"), state->values, state->givens);
    *at++ = ':';
    for (int digit = 1; digit <= 9; digit++)
        for (int cell = 0; cell < CELL_COUNT; cell++)
            if (!state->values[cell] &&
                !((state->candidates[cell] | seen[cell]) & digit_bit(digit)))
                at += sprintf(at, "%s%d%d%d", at[-1] == ':' ? "" : " ", digit, cell_row(cell) + 1,
                              cell_column(cell) + 1);
    return at + sprintf(at, "::");
}

static char *put_s9b(char *at, const gemoku_state *state, const uint16_t *seen)
{
    static const char base36[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    at += sprintf(at, "S9B");
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int marks = state->candidates[cell] ? state->candidates[cell] : seen[cell];
        int code = state->givens[cell]   ? state->givens[cell]
                   : state->values[cell] ? state->values[cell] + S9B_PLACED
                   : marks               ? marks + S9B_MARKS
                                         : 0;
        *at++ = base36[code / 36];
        *at++ = base36[code % 36];
    }
    return at;
}

/* A result's state comes through unchanged. One without any marks, as gemoku_read gives for a plain
 * puzzle, gets them all; and a value that is out of range is left out. */
static void tidy(const gemoku_state *state, gemoku_state *tidied, uint16_t seen[CELL_COUNT])
{
    bool marked = false;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int value = state_value(state, cell) <= 9 ? state_value(state, cell) : 0;
        tidied->values[cell] = (uint8_t)value;
        tidied->givens[cell] = state->givens[cell] ? (uint8_t)value : 0;
        marked |= !value && state->candidates[cell];
    }
    placed_in_sight(tidied, seen);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Digits marks = marked ? state->candidates[cell] & ALL_DIGITS : ALL_DIGITS;
        tidied->candidates[cell] =
            tidied->values[cell] ? 0 : (uint16_t)(marks & ~(Digits)seen[cell]);
    }
}

size_t grid_write(const gemoku_state *state, gemoku_format format, char *buffer, size_t size)
{
    gemoku_state tidied;
    uint16_t seen[CELL_COUNT];
    tidy(state, &tidied, seen);
    if (format == GEMOKU_FORMAT_PENCIL_MARKS)
        return pencil_grid_write(&tidied, NULL, buffer, size);
    const uint8_t *digits = format == GEMOKU_FORMAT_GIVENS ? tidied.givens : tidied.values;
    char text[PENCIL_GRID_SIZE];
    char *end = format == GEMOKU_FORMAT_HODOKU             ? put_hodoku(text, &tidied, seen)
                : format == GEMOKU_FORMAT_S9B              ? put_s9b(text, &tidied, seen)
                : (unsigned)format <= GEMOKU_FORMAT_VALUES ? put_cells(text, digits, digits)
                                                           : text;
    return (size_t)snprintf(buffer, size, "%.*s", (int)(end - text), text);
}
