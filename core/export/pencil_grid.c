#include "export/grid_text.h"

#include <stdio.h>
#include <string.h>

#include "grid/marks.h"

typedef struct {
    const gemoku_state *state;
    const PencilSymbols *symbols;
    bool angles;      /* a filled cell is <3>, which makes a lone digit a candidate */
    bool show_placed; /* a player's digit is <+3>, so that a wrong one is not read as a given */
} PencilLayout;

typedef struct {
    char bytes[40];    /* nine candidates with their symbols, or fewer and the spaces after them */
    int length, width; /* in bytes and in characters, without those spaces */
} SpeltCell;

/* Marking right digits as the player's does no harm, should the search give up. */
static bool may_have_wrong_digit(const gemoku_state *state)
{
    return memcmp(state->givens, state->values, CELL_COUNT) != 0 &&
           count_solutions_briefly(state, 1) != 1;
}

static char *spell_filled(char *at, const PencilLayout *layout, int cell)
{
    if (layout->angles)
        *at++ = '<';
    if (layout->show_placed && !layout->state->givens[cell])
        *at++ = '+';
    *at++ = (char)('0' + state_value(layout->state, cell));
    if (layout->angles)
        *at++ = '>';
    return at;
}

static void spell_cell(SpeltCell *text, const PencilLayout *layout, int cell)
{
    char *at = memset(text->bytes, ' ', sizeof text->bytes);
    int trailing_bytes = 0;
    if (state_value(layout->state, cell)) {
        at = spell_filled(at, layout, cell);
    } else if (!layout->state->candidates[cell]) {
        *at++ = '{';
        *at++ = '}';
    } else {
        FOR_EACH_DIGIT(digit, layout->state->candidates[cell]) {
            *at++ = (char)('0' + digit);
            const char *symbol = layout->symbols ? layout->symbols->of[cell][digit - 1] : NULL;
            for (; symbol && *symbol; symbol++) {
                *at++ = *symbol;
                trailing_bytes += (*symbol & 0xc0) == 0x80;
            }
        }
    }
    text->length = (int)(at - text->bytes);
    text->width = text->length - trailing_bytes;
}

static char *write_border(char *at, const int widths[9])
{
    for (int column = 0; column < 9; column += 3) {
        int dashes = widths[column] + widths[column + 1] + widths[column + 2] + 6;
        *at++ = '+';
        at = (char *)memset(at, '-', (size_t)dashes) + dashes;
    }
    *at++ = '+';
    *at++ = '\n';
    return at;
}

static char *write_row(char *at, const SpeltCell texts[9], const int widths[9])
{
    for (int column = 0; column < 9; column++) {
        const SpeltCell *text = &texts[column];
        *at = '|';
        at += column % 3 == 0;
        *at++ = ' ';
        memcpy(at, text->bytes, sizeof text->bytes);
        at += text->length + widths[column] - text->width + 1;
    }
    *at++ = '|';
    *at++ = '\n';
    return at;
}

static size_t write_grid(char *grid, const PencilLayout *layout)
{
    SpeltCell texts[9][9];
    int widths[9] = {0};
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++) {
            SpeltCell *text = &texts[row][column];
            spell_cell(text, layout, cell_at(row, column));
            widths[column] = text->width > widths[column] ? text->width : widths[column];
        }
    char *at = grid;
    for (int row = 0; row < 9; row++)
        at = write_row(row % 3 ? at : write_border(at, widths), texts[row], widths);
    return (size_t)(write_border(at, widths) - grid);
}

size_t pencil_grid_write(const gemoku_state *state, const PencilSymbols *symbols, char *buffer,
                         size_t size)
{
    /* A reader might take an open cell with one candidate for a filled one. */
    bool lone_candidate = false, has_filled_cell = false;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        lone_candidate |= !state_value(state, cell) && bits_single(state->candidates[cell]);
        has_filled_cell |= state_value(state, cell);
    }
    /* A position with symbols has been marked up, so it has no mistake. */
    PencilLayout layout = {state, symbols, .show_placed = !symbols && may_have_wrong_digit(state)};
    layout.angles = symbols || lone_candidate || layout.show_placed;

    char grid[PENCIL_GRID_SIZE];
    const char *legend = "A lone digit is a candidate; a filled cell would be written <n>.\n";
    return (size_t)snprintf(buffer, size, "%.*s%s", (int)write_grid(grid, &layout), grid,
                            lone_candidate && !has_filled_cell ? legend : "");
}
