/* Builds text. Cells are named as the caller's notation names them: r1c2, R1C2 or A2.
 *
 *     SAY(words, "If {} is {}, {} has no {}.", CELL(wing), NUMBER(9), HOUSE(box), NUMBER(9));
 */
#ifndef GEMOKU_TEXT_WORDS_H
#define GEMOKU_TEXT_WORDS_H

#include "base/arena.h"
#include "board/candidates.h"
#include "gemoku.h"

/* Gives a node's grade symbol, or NULL. `side` is that of its strong link in a chain, or else -1.
 */
typedef struct {
    const char *(*symbol_of)(const void *marks, int digit, Cells cells, int side);
    const void *marks;
} Grader;

/* Starts as {.arena = ..., .notation = ...}. */
typedef struct {
    Arena *arena;
    gemoku_notation notation;
    char *text; /* not ended by a NUL */
    size_t length, capacity;
    const Grader *grader; /* for the nodes of Eureka text, or NULL */
    bool is_compact;      /* Eureka as the forum writes it */

    /* While a chain is being written. */
    bool is_in_chain;
    int last_digit; /* that the next node need not repeat, or 0 */
} Words;

typedef enum {
    TERM_TEXT,
    TERM_NUMBER,
    TERM_CELLS,
    TERM_CELL_LIST,
    TERM_DIGITS,
    TERM_DIGIT_LIST,
    TERM_HOUSES,
    TERM_HOUSE_LIST
} TermKind;

typedef struct {
    TermKind kind;
    const char *text; /* or the word that joins a list */
    Cells value;
} Term;

#define TEXT(text) ((Term){TERM_TEXT, text, 0})
#define NUMBER(number) ((Term){TERM_NUMBER, NULL, (Cells)(number)})
#define CELL(cell) CELLS(cell_bit(cell))
#define CELLS(cells) ((Term){TERM_CELLS, NULL, cells})            /* r6c57,r8c1 */
#define CELLS_AND(cells) ((Term){TERM_CELL_LIST, " and ", cells}) /* r6c5, r6c7 and r8c1 */
#define CELLS_OR(cells) ((Term){TERM_CELL_LIST, " or ", cells})
#define DIGITS(digits) ((Term){TERM_DIGITS, NULL, digits})            /* 125 */
#define DIGITS_AND(digits) ((Term){TERM_DIGIT_LIST, " and ", digits}) /* 1, 2 and 5 */
#define DIGITS_OR(digits) ((Term){TERM_DIGIT_LIST, " or ", digits})
#define HOUSE(house) HOUSES_AND(1U << (house))                        /* row 5 */
#define HOUSES(houses) ((Term){TERM_HOUSES, NULL, houses})            /* r25b1 */
#define HOUSES_AND(houses) ((Term){TERM_HOUSE_LIST, " and ", houses}) /* rows 2 and 5 and box 1 */
#define HOUSES_OR(houses) ((Term){TERM_HOUSE_LIST, " or ", houses})

/* Each {} takes the next term. {^} also gives a house or a text a capital letter. SAY reads in
 * blocks, so it takes only a literal, which it pads. SAY_CHOSEN takes any pattern, and is slower.
 */
#define PATTERN_PADDING "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
#define SAY(words, literal, ...) \
    say_padded(words, "" literal PATTERN_PADDING, (const Term[]){__VA_ARGS__})
#define SAY_CHOSEN(words, pattern, ...) say_terms(words, pattern, (const Term[]){__VA_ARGS__})

void say_padded(Words *words, const char *padded, const Term *terms);
void say_terms(Words *words, const char *pattern, const Term *terms);
void say_term(Words *words, Term term);
void say_bytes(Words *words, const char *bytes, size_t length);

static inline void say(Words *words, const char *text)
{
    say_bytes(words, text, strlen(text));
}

/* "r1c1 is 4, and r6c5 and r6c7 cannot be 2" */
void say_conclusions(Words *words, const Candidates *placements, const Candidates *eliminations);

/* A copy of the text, ended by a NUL. */
const char *words_finish(const Words *words, Arena *arena);

#endif
