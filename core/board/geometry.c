/* The compiler works out the tables, so that the library needs no init call. */
#include "board/geometry.h"

#define NINE(f, n)                                                                              \
    f((n)), f((n) + 1), f((n) + 2), f((n) + 3), f((n) + 4), f((n) + 5), f((n) + 6), f((n) + 7), \
        f((n) + 8)
#define TWENTY_SEVEN(f, n) NINE(f, n), NINE(f, (n) + 9), NINE(f, (n) + 18)
#define EIGHTY_ONE(f, n) TWENTY_SEVEN(f, n), TWENTY_SEVEN(f, (n) + 27), TWENTY_SEVEN(f, (n) + 54)

#define BIT(cell) ((Cells)1 << (cell))
#define ROW_OF(cell) ((cell) / 9)
#define COLUMN_OF(cell) ((cell) % 9)
#define BOX_OF(cell) ((cell) / 27 * 3 + (cell) % 9 / 3)
#define BOX_CORNER(box) ((box) / 3 * 27 + (box) % 3 * 3)

#define ROW(row) ((Cells)0x1ff << (row)*9)
#define COLUMN(column) (ALL_CELLS / 0x1ff << (column))
#define BOX(box) ((Cells)0x1c0e07 << BOX_CORNER(box))
#define PEERS(cell) ((ROW(ROW_OF(cell)) | COLUMN(COLUMN_OF(cell)) | BOX(BOX_OF(cell))) & ~BIT(cell))
#define PLACE(cell)                                                                     \
    {                                                                                   \
        ROW_OF(cell), COLUMN_OF(cell), BOX_OF(cell), ROW_OF(cell) % 3 * 3 + (cell) % 3, \
            1U << ROW_OF(cell) | 1U << (FIRST_COLUMN + COLUMN_OF(cell)) |               \
                1U << (FIRST_BOX + BOX_OF(cell))                                        \
    }

/* Each takes nine times the house's number, plus the slot. */
#define ROW_SLOT(i) (i)
#define COLUMN_SLOT(i) ((i) % 9 * 9 + (i) / 9)
#define BOX_SLOT(i) (BOX_CORNER((i) / 9) + (i) % 9 / 3 * 9 + (i) % 3)

/* Each takes three times the house's number, plus the third. */
#define SUBSETS(first, stride)                                                                   \
    {                                                                                            \
        0, (first), (first) << (stride), (first) | (first) << (stride), (first) << 2 * (stride), \
            (first) | (first) << 2 * (stride), (first) << (stride) | (first) << 2 * (stride),    \
            (first) | (first) << (stride) | (first) << 2 * (stride)                              \
    }
#define ROW_THIRD(i) SUBSETS(BIT(ROW_SLOT(3 * (i))), 1)
#define COLUMN_THIRD(i) SUBSETS(BIT(COLUMN_SLOT(3 * (i))), 9)
#define BOX_THIRD(i) SUBSETS(BIT(BOX_SLOT(3 * (i))), 1)

/* Any two or all of three slots. */
#define LYING(way, a, b, c) \
    [(a) | (b)] = (way), [(a) | (c)] = (way), [(b) | (c)] = (way), [(a) | (b) | (c)] = (way)
#define ALONE(slot) [1 << (slot)] = (LIES_ALONG | LIES_DOWN)

const Cells CELL_BITS[CELL_COUNT] = {EIGHTY_ONE(BIT, 0)};
const Cells CELL_PEERS[CELL_COUNT] = {EIGHTY_ONE(PEERS, 0)};
const CellPlace CELL_PLACES[CELL_COUNT] = {EIGHTY_ONE(PLACE, 0)};
const Cells HOUSE_CELLS[HOUSE_COUNT] = {NINE(ROW, 0), NINE(COLUMN, 0), NINE(BOX, 0)};
const uint8_t HOUSE_SLOT_CELLS[HOUSE_COUNT * 9] = {
    EIGHTY_ONE(ROW_SLOT, 0), EIGHTY_ONE(COLUMN_SLOT, 0), EIGHTY_ONE(BOX_SLOT, 0)};
const Cells HOUSE_THIRDS[HOUSE_COUNT * 3][8] = {
    TWENTY_SEVEN(ROW_THIRD, 0), TWENTY_SEVEN(COLUMN_THIRD, 0), TWENTY_SEVEN(BOX_THIRD, 0)};
const uint8_t SLOTS_LIE[ALL_SLOTS + 1] = {NINE(ALONE, 0),
                                          LYING(LIES_ALONG, 0001, 0002, 0004),
                                          LYING(LIES_ALONG, 0010, 0020, 0040),
                                          LYING(LIES_ALONG, 0100, 0200, 0400),
                                          LYING(LIES_DOWN, 0001, 0010, 0100),
                                          LYING(LIES_DOWN, 0002, 0020, 0200),
                                          LYING(LIES_DOWN, 0004, 0040, 0400)};
