/* A boxed grid with spaces for blanks, as py-sudoku and Sage print it. The bars around the middle
 * box give the width of a box, and so the column of each cell. */
#include "grid/rows/row.h"

/* By a box's width, which of its cells stands in each place. */
static const char *const LAYOUTS[] = {[3] = "012",     [5] = "0 1 2",     [6] = "001122",
                                      [7] = " 0 1 2 ", [9] = "000111222", [11] = "00001112222"};

/* Without a frame, the outer boxes may have lost or gained spaces at the line's ends. */
static bool read_box(Span box, size_t width, bool from_the_right, char *cells)
{
    for (const char *at = box.start; at < box.end; at++) {
        size_t place = from_the_right ? width - (size_t)(box.end - at) : (size_t)(at - box.start);
        int cell = place < width ? LAYOUTS[width][place] - '0' : -1;
        if (*at == ' ')
            continue;
        if (!is_digit(*at) || cell < 0 || cells[cell] != '.' ||
            (width > 3 && at > box.start && at[-1] != ' '))
            return false;
        cells[cell] = *at;
    }
    return true;
}

bool row_read_boxed(Span line, Row *row)
{
    size_t bars = span_count(line, "|");
    Span boxes[3];
    if (bars == 4)
        span_take_until(&line, '|');
    for (int i = 0; i < 3; i++)
        boxes[i] = span_take_until(&line, '|');
    size_t width = span_length(boxes[1]);
    char cells[] = ".........";
    bool good =
        (bars == 2 || bars == 4) && width < sizeof LAYOUTS / sizeof *LAYOUTS && LAYOUTS[width];
    for (size_t i = 0; good && i < 3; i++)
        good = (bars == 2 || span_length(boxes[i]) == width) &&
               read_box(boxes[i], width, !i, &cells[3 * i]);
    if (!good || !strchr(cells, '.'))
        return false;
    for (const char *cell = cells; *cell; cell++)
        row_add(row, token_from_word((Span){cell, cell + 1}), (Span){cell, cell + 1});
    row->shape = (RowShape){.barred = true, .words = width > 3 ? 9 : 3};
    row->joined = width == 3;
    return true;
}
