/* Simple Sudoku's .ss file and its clipboard, which HoDoKu writes too. */
#include "grid/marks.h"
#include "grid/paste.h"
#include "grid/saved/saved.h"

/* ---- The givens, then a move a line: Innd enters d in cell nn, and Enn00d strikes it. ---- */

static bool is_like_move(Span line)
{
    return is_one_of(span_at(line, 0), "IE") && span_length(line) > 3 &&
           span_count(line, is_figure) == span_length(line) - 1;
}

static bool make_move(Span move, gemoku_state *state, uint16_t *struck)
{
    if (!is_like_move(move) || span_length(move) != (*move.start == 'I' ? 4 : 6))
        return false;
    int cell = span_number((Span){move.start + 1, move.start + 3}),
        digit = span_number((Span){move.start + 3, move.end});
    if (cell >= CELL_COUNT || !digit_in_range(digit))
        return false;
    if (*move.start == 'E')
        struck[cell] |= (uint16_t)digit_bit(digit);
    else if (state->givens[cell] && state->givens[cell] != digit)
        return false;
    else
        state->values[cell] = (uint8_t)digit;
    return true;
}

static gemoku_paste make_moves(Span moves, int number, gemoku_state *state, gemoku_error *error)
{
    uint16_t struck[CELL_COUNT] = {0};
    for (int next = number; moves.start < moves.end; number = next) {
        Span move = span_trim(span_take_line(&moves, &next), " \t");
        if (span_length(move) && !make_move(move, state, struck))
            return REFUSE(
                error, GEMOKU_PASTE_REFUSED,
                "%s on line %d is not one of Simple Sudoku's moves: I, an open cell from 00 "
                "to 80 and a digit, or E, a cell and a digit in three places",
                quote(move).text, number);
    }
    int emptied = strike_candidates(state, struck);
    return emptied == CELL_COUNT
               ? GEMOKU_PASTE_GRID
               : REFUSE(error, GEMOKU_PASTE_REFUSED, "every candidate of r%dc%d is struck",
                        cell_row(emptied) + 1, cell_column(emptied) + 1);
}

gemoku_paste simple_sudoku_read_moves(Span text, gemoku_state *state, gemoku_error *error)
{
    Span rest = text, moves = {NULL, NULL};
    int first = 0, last = 0;
    for (int number = 1, next = 1; rest.start < rest.end; number = next) {
        Span line = span_trim(span_take_line(&rest, &next), " \t");
        if (!is_like_move(line) || line.start - text.start < CELL_COUNT)
            continue;
        moves = (Span){first ? moves.start : line.start, line.end};
        first = first ? first : number;
        last = number;
    }
    gemoku_paste outcome =
        first ? paste_read((Span){text.start, moves.start}, 1, state, error) : GEMOKU_PASTE_NO_GRID;
    if (outcome != GEMOKU_PASTE_GRID)
        return outcome;
    gemoku_state other;
    outcome = paste_read((Span){moves.end, text.end}, last, &other, NULL);
    if (outcome == GEMOKU_PASTE_GRID || outcome == GEMOKU_PASTE_SEVERAL)
        return REFUSE(error, GEMOKU_PASTE_SEVERAL,
                      "another puzzle follows the moves, after line %d", last);
    return make_moves(moves, first, state, error);
}

/* ---- Framed grids: the givens; those with the player's digits, if any; the pencil marks. ---- */

enum { MOST_GRIDS = 3 };

static bool is_frame(Span line)
{
    line = span_trim(line, " \t");
    return span_starts_with(line, "*---") && span_length(span_trim(line, "*-")) == 0;
}

/* Each part ends at the first frame after its rows. Returns their number, or 0 for too many. */
static int cut_at_frames(Span text, Span *parts, int *lines)
{
    int count = 0, rows = 0, number = 1;
    parts[0] = text;
    lines[0] = 1;
    while (text.start < text.end) {
        Span line = span_take_line(&text, &number);
        rows = span_has(line, '|') ? rows + 1 : rows;
        if (rows < 9 || !is_frame(line))
            continue;
        if (count == MOST_GRIDS)
            return 0;
        parts[count++].end = text.start;
        parts[count] = text;
        lines[count] = number;
        rows = 0;
    }
    if (count)
        parts[count - 1].end = text.end;
    return count;
}

/* Without a grid of the player's digits, a lone digit is one unless the givens alone leave it. */
static bool add_marks(gemoku_state *state, const gemoku_state *marks, bool has_digits)
{
    uint16_t seen[CELL_COUNT];
    placed_in_sight(state, seen);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int lone = marks->values[cell];
        Digits digits = lone ? digit_bit(lone) : marks->candidates[cell];
        if (state->values[cell]) {
            if (digits != digit_bit(state->values[cell]))
                return false;
        } else if (lone && !has_digits && (seen[cell] | digits) != ALL_DIGITS) {
            state->values[cell] = (uint8_t)lone;
        } else {
            state->candidates[cell] = (uint16_t)digits;
        }
    }
    return true;
}

gemoku_paste simple_sudoku_read_clipboard(Span text, gemoku_state *state, gemoku_error *error)
{
    Span parts[MOST_GRIDS + 1];
    int lines[MOST_GRIDS + 1], count = span_has(text, '*') ? cut_at_frames(text, parts, lines) : 0;
    gemoku_state grids[MOST_GRIDS];
    if (count < 2)
        return GEMOKU_PASTE_NO_GRID;
    for (int i = 0; i < count; i++) {
        gemoku_paste outcome = paste_read(parts[i], lines[i], &grids[i], error);
        if (outcome != GEMOKU_PASTE_GRID)
            return outcome;
    }
    /* A post may show a puzzle and its solution, or marks at several stages, in the same frames. */
    bool has_digits = count == MOST_GRIDS || !has_marks(&grids[1]);
    if (has_marks(&grids[0]) || (has_digits && has_marks(&grids[1])) || is_full(&grids[count - 1]))
        return GEMOKU_PASTE_NO_GRID;
    *state = grids[0];
    bool agree = !has_digits || extends(&grids[1], state);
    if (has_digits)
        memcpy(state->values, grids[1].values, sizeof state->values);
    if (agree && (count == MOST_GRIDS || !has_digits))
        agree = add_marks(state, &grids[count - 1], has_digits);
    return agree
               ? GEMOKU_PASTE_GRID
               : REFUSE(error, GEMOKU_PASTE_SEVERAL,
                        "the text holds several puzzles: its %d framed grids do not agree", count);
}
