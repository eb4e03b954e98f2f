/* One line of a paste, judged as a whole: a row of cells, a border, or text. */
#ifndef GEMOKU_GRID_ROWS_ROW_H
#define GEMOKU_GRID_ROWS_ROW_H

#include "grid/entry.h"

typedef enum {
    TOKEN_STRAY,
    TOKEN_BLANK,
    TOKEN_DIGIT,     /* 3, or (3) or [3] */
    TOKEN_ANNOTATED, /* *3 or 3a: a digit among pencil marks, and a slip anywhere else */
    TOKEN_GIVEN,     /* <3> */
    TOKEN_PLACED,    /* <+3>, a player's digit */
    TOKEN_ENTERED,   /* +3, or u3 in SudoCue's .sdx: a player's digit too */
    TOKEN_MARKS,     /* several digits, with any annotations */
    TOKEN_NO_MARKS   /* {}, an open cell with no candidate left */
} TokenKind;

/* One cell as it is written. */
typedef struct {
    uint16_t digits;
    uint8_t kind;   /* a TokenKind */
    bool ascending; /* as pencil marks are, and a group of cells seldom is */
} Token;

Token token_from_word(Span word);
/* A field may also be empty, null or -1, and its digit may be spelt 6.0 or 6E+00. */
Token token_from_field(Span field);

/* Whether the cells are a sukaku's: each nine hold only their digits 1 to 9, each in its place. */
bool sukaku_fits(Span cells);

enum { ROW_CAPACITY = 81 };

/* A bit for each kind of blank. Borders and empty lines are made of all but the plain ones. */
enum { BLANK_FIELD = 8, BLANK_PLAIN = 16 | 32 };

/* What the rows of one grid have in common, and a title with digits in it seldom shares. */
typedef struct {
    char separator; /* of a spreadsheet, else NUL */
    bool barred, labelled, commented;
    int words;
} RowShape;

typedef struct {
    size_t line, end; /* `end` is a place in the file's text */
    int gap;          /* how much stands between it and the row before */
    int count;        /* `cells` holds the first ROW_CAPACITY of them */
    Token cells[ROW_CAPACITY];
    RowShape shape;
    int filled;      /* the cells that are neither blank nor stray */
    unsigned blanks; /* the kinds that it uses */
    uint32_t bars;   /* bit n is a bar after n cells */
    bool joined;     /* some cells have nothing between them, so these are no pencil marks */
    bool uneven;     /* more than a row, in groups that differ: perhaps 80 cells and a number */
    int strays, stray_cell;
    int repeated_strays; /* those like the first, as a blank of some unknown kind would be */
    int high_digits;     /* those that are digits in a larger grid, such as B or 11 */
    Quotation stray;
    const char *stray_kind; /* "character" or "text" */
} Row;

typedef enum { LINE_TEXT, LINE_BORDER, LINE_ROW } LineKind;

/* `row` is filled for LINE_ROW, which includes a row with a wrong count or a stray character.
 * `before` is the row above, or NULL. */
LineKind row_read(Span line, Row *row, const Row *before);

/* Each fills a row that starts empty, and returns whether the line is one of its kind: a boxed
 * grid's with spaces for blanks; or a spreadsheet's, or a table's with a bar between all cells. */
bool row_read_boxed(Span line, Row *row);
bool row_read_fields(Span line, Row *row);
void row_add(Row *row, Token token, Span text);

/* It may be an empty row, or else a border or a spreadsheet's padding. */
static inline bool row_is_hollow(const Row *row)
{
    return !row->filled && !row->strays && !(row->blanks & BLANK_PLAIN);
}

#endif
