#include "text/words.h"

#include <assert.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

enum { LONGEST_TERM = 81 * sizeof "r1c1, " }; /* but for a text */

static void grow(Words *words, size_t length)
{
    size_t capacity = 2 * (words->length + length + LONGEST_TERM);
    words->text = ARENA_GROWN(words->arena, words->text, words->length, capacity);
    words->capacity = capacity;
}

static inline char *reserve(Words *words, size_t length)
{
    if (words->capacity - words->length <= length)
        grow(words, length);
    return words->text + words->length;
}

void say_bytes(Words *words, const char *bytes, size_t length)
{
    memcpy(reserve(words, length), bytes, length);
    words->length += length;
}

static char *put_text(char *out, const char *text)
{
    while (*text)
        *out++ = *text++;
    return out;
}

static char *put_number(char *out, unsigned number)
{
    if (number >= 10)
        out = put_number(out, number / 10);
    *out++ = (char)('0' + number % 10);
    return out;
}

/* SudokuWiki names the rows A to J, without I. */
static char row_name(gemoku_notation notation, int row)
{
    return (notation == GEMOKU_NOTATION_SUDOKUWIKI ? "ABCDEFGHJ" : "123456789")[row];
}

static char *put_members(char *out, unsigned members)
{
    FOR_EACH_BIT(member, members)
        *out++ = (char)('1' + member);
    return out;
}

static char *put_rows(char *out, gemoku_notation notation, unsigned rows)
{
    if (notation != GEMOKU_NOTATION_SUDOKUWIKI)
        *out++ = notation == GEMOKU_NOTATION_BRACKETS ? 'R' : 'r';
    FOR_EACH_BIT(row, rows)
        *out++ = row_name(notation, row);
    return out;
}

/* Every cell where the rows cross the columns. */
static char *put_block(char *out, gemoku_notation notation, unsigned rows, unsigned columns)
{
    out = put_rows(out, notation, rows);
    if (notation != GEMOKU_NOTATION_SUDOKUWIKI)
        *out++ = notation == GEMOKU_NOTATION_BRACKETS ? 'C' : 'c';
    return put_members(out, columns);
}

static inline char *put_cell(char *out, gemoku_notation notation, int cell)
{
    if (notation != GEMOKU_NOTATION_EUREKA)
        return put_block(out, notation, 1U << cell_row(cell), 1U << cell_column(cell));
    const char name[] = {'r', (char)('1' + cell_row(cell)), 'c', (char)('1' + cell_column(cell))};
    return (char *)memcpy(out, name, sizeof name) + sizeof name;
}

/* Rows with the same columns share a block: r13c5,r2c46. */
static char *put_cells(char *out, gemoku_notation notation, Cells cells)
{
    if (cells_single(cells))
        return put_cell(out, notation, cells_first(cells));
    unsigned columns[9] = {0}, rows_left = 0;
    FOR_EACH_CELL(cell, cells) {
        columns[cell_row(cell)] |= 1U << cell_column(cell);
        rows_left |= 1U << cell_row(cell);
    }
    while (rows_left) {
        unsigned shared = columns[bits_first(rows_left)], rows = 0;
        FOR_EACH_BIT(row, rows_left)
            rows |= (unsigned)(columns[row] == shared) << row;
        out = put_block(out, notation, rows, shared);
        rows_left &= ~rows;
        if (rows_left)
            *out++ = ',';
    }
    return out;
}

static char *put_separator(char *out, int items_left, const char *last_joiner)
{
    if (items_left < 2)
        return items_left ? put_text(out, last_joiner) : out;
    *out++ = ',';
    *out++ = ' ';
    return out;
}

static char *put_cell_list(char *out, gemoku_notation notation, Cells cells, const char *joiner)
{
    int left = cells_count(cells);
    FOR_EACH_CELL(cell, cells)
        out = put_separator(put_cell(out, notation, cell), --left, joiner);
    return out;
}

static char *put_name_list(char *out, gemoku_notation notation, unsigned members,
                           const char *joiner)
{
    int left = bits_count(members);
    FOR_EACH_BIT(member, members) {
        *out++ = row_name(notation, member);
        out = put_separator(out, --left, joiner);
    }
    return out;
}

static char *put_houses(char *out, gemoku_notation notation, Houses houses)
{
    for (int kind = 0; kind < 3; kind++) {
        unsigned members = houses >> 9 * kind & ALL_SLOTS;
        if (!members)
            continue;
        if (kind == 0) {
            if (notation == GEMOKU_NOTATION_SUDOKUWIKI)
                *out++ = 'r';
            out = put_rows(out, notation, members);
        } else {
            *out++ = (notation == GEMOKU_NOTATION_BRACKETS ? "RCB" : "rcb")[kind];
            out = put_members(out, members);
        }
    }
    return out;
}

static char *put_house_list(char *out, gemoku_notation notation, Houses houses, const char *joiner)
{
    static const char KINDS[3][2][sizeof "columns "] = {
        {"row ", "rows "}, {"column ", "columns "}, {"box ", "boxes "}};
    if (bits_single(houses)) { /* by far the commonest */
        int kind = bits_first(houses) / 9;
        memcpy(out, KINDS[kind][0], sizeof "column ");
        out += kind == 1 ? strlen("column ") : strlen("row ");
        *out++ = row_name(kind == 0 ? notation : GEMOKU_NOTATION_EUREKA, bits_first(houses) % 9);
        return out;
    }
    int kinds_left = !!(houses & ROW_HOUSES) + !!(houses & COLUMN_HOUSES) + !!(houses & BOX_HOUSES);
    for (int kind = 0; kind < 3; kind++) {
        unsigned members = houses >> 9 * kind & ALL_SLOTS;
        if (!members)
            continue;
        out = put_text(out, KINDS[kind][bits_several(members)]);
        out = put_name_list(out, kind == 0 ? notation : GEMOKU_NOTATION_EUREKA, members, joiner);
        out = put_separator(out, --kinds_left, joiner);
    }
    return out;
}

static inline char *put_term(char *out, gemoku_notation notation, const Term *term)
{
    unsigned small = (unsigned)term->value;
    switch (term->kind) {
    case TERM_NUMBER:
        *out = (char)('0' + small);
        return small < 10 ? out + 1 : put_number(out, small);
    case TERM_CELLS:
        return put_cells(out, notation, term->value);
    case TERM_CELL_LIST:
        return put_cell_list(out, notation, term->value, term->text);
    case TERM_DIGITS:
        return put_members(out, small);
    case TERM_DIGIT_LIST:
        return put_name_list(out, GEMOKU_NOTATION_EUREKA, small, term->text);
    case TERM_HOUSES:
        return put_houses(out, notation, small);
    case TERM_HOUSE_LIST:
        return put_house_list(out, notation, small, term->text);
    case TERM_TEXT:
        break;
    }
    return out;
}

static inline void add_term(Words *words, const Term *term)
{
    if (term->kind == TERM_TEXT) {
        say(words, term->text);
        return;
    }
    char *end = put_term(reserve(words, LONGEST_TERM), words->notation, term);
    words->length = (size_t)(end - words->text);
}

void say_term(Words *words, Term term)
{
    add_term(words, &term);
}

static void capitalise(Words *words, size_t start, const Term *term)
{
    bool is_cell = term->kind == TERM_CELLS || term->kind == TERM_CELL_LIST;
    if (!is_cell && words->length > start && words->text[start] >= 'a' && words->text[start] <= 'z')
        words->text[start] -= 'a' - 'A';
}

/* Each says what comes before the next brace or the end, and returns that place. */
typedef const char *PlainSayer(Words *words, const char *pattern);

static inline const char *say_plain(Words *words, const char *pattern)
{
    size_t length = strcspn(pattern, "{");
    say_bytes(words, pattern, length);
    return pattern + length;
}

/* Most parts are one block, which is much quicker than calls to find the end and to copy. */
static inline const char *say_plain_in_blocks(Words *words, const char *padded)
{
#ifdef __AVX2__
    typedef char Block __attribute__((vector_size(32), aligned(1), may_alias));
    _Static_assert(sizeof(Block) == sizeof PATTERN_PADDING, "the last block stays in the padding");
    uint32_t ends;
    do {
        Block block = *(const Block *)padded;
        *(Block *)reserve(words, sizeof block) = block;
        ends = (uint32_t)_mm256_movemask_epi8((__m256i)((block == '{') | (block == '\0')));
        words->length += _tzcnt_u32(ends);
        padded += _tzcnt_u32(ends);
    } while (!ends);
    return padded;
#else
    return say_plain(words, padded);
#endif
}

static inline void say_pattern(Words *words, const char *pattern, const Term *terms,
                               PlainSayer *say_part)
{
    for (; *(pattern = say_part(words, pattern)); terms++) {
        bool capital = pattern[1] == '^';
        assert(pattern[1 + capital] == '}');
        size_t start = words->length;
        add_term(words, terms);
        if (capital)
            capitalise(words, start, terms);
        pattern += 2 + capital;
    }
}

void say_padded(Words *words, const char *padded, const Term *terms)
{
    say_pattern(words, padded, terms, say_plain_in_blocks);
}

void say_terms(Words *words, const char *pattern, const Term *terms)
{
    say_pattern(words, pattern, terms, say_plain);
}

void say_conclusions(Words *words, const Candidates *placements, const Candidates *eliminations)
{
    /* That a filled cell loses its other digits goes without saying. */
    Candidates gone = *eliminations;
    Cells filled = candidates_cells(placements);
    for (int digit = 1; digit <= 9; digit++)
        gone.of[digit] &= ~filled;

    /* Digits that leave the same cells share a clause. */
    Digits shared[10] = {0}, left = candidates_digits(&gone, ALL_CELLS);
    int clauses = candidates_count(placements);
    for (; left; clauses++) {
        int first = digits_first(left);
        FOR_EACH_DIGIT(digit, left)
            if (gone.of[digit] == gone.of[first])
                shared[first] |= digit_bit(digit);
        left &= ~shared[first];
    }

    /* What follows a clause, by how many are left. Clauses hold lists, so three need semicolons. */
    const char *const after[] = {"", clauses > 2 ? "; and " : ", and ", "; "};
    for (int digit = 1; digit <= 9; digit++)
        FOR_EACH_CELL(cell, placements->of[digit]) {
            clauses--;
            SAY(words, "{} is {}{}", CELL(cell), NUMBER(digit),
                TEXT(after[clauses < 2 ? clauses : 2]));
        }
    for (int digit = 1; digit <= 9; digit++) {
        if (!shared[digit])
            continue;
        clauses--;
        SAY(words, "{} cannot be {}{}", CELLS_AND(gone.of[digit]), DIGITS_OR(shared[digit]),
            TEXT(after[clauses < 2 ? clauses : 2]));
    }
}

const char *words_finish(const Words *words, Arena *arena)
{
    char *text = ARENA_GROWN(arena, words->text, words->length, words->length + 1);
    text[words->length] = '\0';
    return text;
}
