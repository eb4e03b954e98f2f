/* Rows that follow one another, with only borders, comments and empty lines among them. */
#ifndef GEMOKU_GRID_ROWS_BLOCK_H
#define GEMOKU_GRID_ROWS_BLOCK_H

#include "grid/records.h"
#include "grid/rows/row.h"

/* Those of one grid, with whatever else passed for rows around it. */
typedef struct {
    Row *rows;
    int count;
    bool has_legend;   /* the text says that filled cells would be written <n> */
    const char *doubt; /* what a line may be, if it was not clear */
    size_t doubted_line;
} Block;

/* Gives the entry the block's grid or its fault. */
void block_read(Block *block, Entry *entry);
/* The same for one line that holds about a whole grid. */
void block_read_line(const Row *row, size_t weight, Entry *entry);
/* Whether these nine rows, just as they stand, are a puzzle with one solution. */
bool rows_are_proper(const Row *rows);
/* The side of the grid, if the rows start one that is not 9x9; or 0. */
int rows_other_size(const Row *rows, int count);

/* Drops the titles, headings, borders and spare rows and columns that passed for cells. Returns
 * false after a fault. */
bool block_trim(Block *block, Entry *entry);
/* Whether it could be a row of a puzzle, rather than a date, a number or a heading. */
bool row_is_plausible(const Row *row);

/* The rows of any number of grids, which are cut into blocks as they come. */
enum { RUN_CAPACITY = 40, BLOCK_CAPACITY = 31 };
enum { GAP_OF_A_BORDER = 1, GAP_OF_AN_EMPTY_LINE = 2, GAP_OF_A_COMMENT = 3 };

typedef struct {
    int count, gap;
    bool has_legend;
    char label[sizeof((gemoku_record *)0)->label];
    Row rows[RUN_CAPACITY];
} RowRun;

/* A run's first row takes the label. */
void row_run_add(RowRun *run, Records *records, Row *row, char *label);
void row_run_add_border(RowRun *run, Span border);
void row_run_add_gap(RowRun *run, Records *records, int gap);
void row_run_end(RowRun *run, Records *records);

#endif
