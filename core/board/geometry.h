/* Cells, houses and who sees whom. Houses 0-8 are rows, 9-17 columns and 18-26 boxes. */
#ifndef GEMOKU_BOARD_GEOMETRY_H
#define GEMOKU_BOARD_GEOMETRY_H

#include "board/bits.h"

enum { CELL_COUNT = 81, HOUSE_COUNT = 27, FIRST_ROW = 0, FIRST_COLUMN = 9, FIRST_BOX = 18 };
enum { ROW_HOUSES = 0x1ff, COLUMN_HOUSES = 0x1ff << 9, BOX_HOUSES = 0x1ff << 18 };

typedef struct {
    uint8_t row, column, box, box_slot; /* each 0 to 8 */
    Houses houses;
} CellPlace;

extern const CellPlace CELL_PLACES[CELL_COUNT];
extern const Cells CELL_PEERS[CELL_COUNT];
extern const Cells HOUSE_CELLS[HOUSE_COUNT];
extern const uint8_t HOUSE_SLOT_CELLS[HOUSE_COUNT * 9];
extern const Cells HOUSE_THIRDS[HOUSE_COUNT * 3][8]; /* by which of the third's slots are in */

/* By set of slots: whether it lies along a third of its house, or down a column of a box. */
enum { LIES_ALONG = 1, LIES_DOWN = 2 };
extern const uint8_t SLOTS_LIE[ALL_SLOTS + 1];

static inline int cell_at(int row, int column)
{
    return row * 9 + column;
}
static inline int cell_row(int cell)
{
    return CELL_PLACES[cell].row;
}
static inline int cell_column(int cell)
{
    return CELL_PLACES[cell].column;
}
static inline int cell_box(int cell)
{
    return CELL_PLACES[cell].box;
}
static inline int cell_box_slot(int cell)
{
    return CELL_PLACES[cell].box_slot;
}
static inline Houses cell_houses(int cell)
{
    return CELL_PLACES[cell].houses;
}

/* The twenty other cells that share a house with it. */
static inline Cells cell_peers(int cell)
{
    return CELL_PEERS[cell];
}

static inline Cells house_cells(int house)
{
    return HOUSE_CELLS[house];
}
static inline int house_cell(int house, int slot)
{
    return HOUSE_SLOT_CELLS[house * 9 + slot];
}

static inline Cells houses_cells(Houses houses)
{
    Cells cells = 0;
    FOR_EACH_BIT(house, houses)
        cells |= house_cells(house);
    return cells;
}

static inline Cells house_slots_cells(int house, Slots slots)
{
    int third = 3 * house;
    return HOUSE_THIRDS[third][slots & 7] | HOUSE_THIRDS[third + 1][slots >> 3 & 7] |
           HOUSE_THIRDS[third + 2][slots >> 6];
}

/* The cells that see every one of `cells`. */
static inline Cells common_peers(Cells cells)
{
    Cells peers = ALL_CELLS;
    FOR_EACH_CELL(cell, cells)
        peers &= cell_peers(cell);
    return peers;
}

/* The houses that hold every one of `cells`. */
static inline Houses common_houses(Cells cells)
{
    Houses houses = ALL_HOUSES;
    FOR_EACH_CELL(cell, cells)
        houses &= cell_houses(cell);
    return houses;
}

/* A mini-line is the three cells where a box meets a line. Whatever lies in one is a candidate or a
 * group. */
static inline bool cells_in_mini_line(Cells cells)
{
    return bits_several(common_houses(cells));
}

/* The same of a house's slots, for inner loops: it has no branch to mispredict. */
static inline bool slots_in_mini_line(int house, Slots slots)
{
    return SLOTS_LIE[slots] & (LIES_ALONG | (house >= FIRST_BOX) * LIES_DOWN);
}

/* The houses that hold any of `cells`. */
static inline Houses touched_houses(Cells cells)
{
    Houses houses = 0;
    FOR_EACH_CELL(cell, cells)
        houses |= cell_houses(cell);
    return houses;
}

#endif
