#include "grid/rows/row.h"

enum { LONGEST_ROW = 12, SHORTEST_BORDER = 7, FLATTENED_LENGTH = 150 };

#define ANY_GAP " \t|"
#define NOT_DRAWN "^=+*_~.:'`#|!/\\, \t-"

/* Whether the rest of a line, after a whole row, is a remark. */
static bool starts_remark(Span rest, const Row *row)
{
    if (row->count != 9 && row->count != ROW_CAPACITY)
        return false;
    Span word = span_take(&rest, "^" ANY_GAP), letters = span_trim(word, "#(");
    return span_is(word, "#") || span_starts_with(word, "//|<-") ||
           (is_in(span_at(letters, 0), "a-wyzA-WYZ") && is_letter(span_at(letters, 1)) &&
            (row->count > 9 || !span_count(word, ANY_DIGIT)));
}

/* Whether the bar just passed closes a frame, which may have the row's number before it. */
static bool is_past_frame(Span rest, const Row *row)
{
    int inside = row->bars & 1 ? row->count : row->count - 1;
    return row->bars & 3 && !span_has(rest, '|') &&
           (inside == 9 ||
            (inside > 6 && !is_in(*rest.start, ANY_CELL) && span_count(rest, ANY_LETTER) > 2));
}

/* Takes the next word, and notes the bars before it. It is empty at the end of the row. A grid that
 * has lost its line ends still has its borders, which are passed over. */
static Span take_word(Span *rest, Row *row, bool flattened)
{
    Span word;
    do {
        bool bar = span_has(span_take(rest, ANY_GAP), '|');
        row->bars |= bar && row->count < 32 ? 1U << row->count : 0;
        if (rest->start < rest->end &&
            (bar ? is_past_frame(*rest, row) : starts_remark(*rest, row))) {
            row->shape.commented = !bar;
            rest->start = rest->end;
        }
        word = span_take(rest, "^" ANY_GAP);
    } while (flattened && span_length(word) >= SHORTEST_BORDER && !span_count(word, NOT_DRAWN) &&
             span_holds(word, "---") && !span_is(word, "---------"));
    return word;
}

/* Reads each character as a cell. Returns the width of its groups of cells, or 0 if they differ. */
static int read_characters(Span line, Row *row)
{
    bool flattened = span_length(line) > FLATTENED_LENGTH, barred = span_has(line, '|');
    int width = -1, group = 0;
    for (Span word; span_length(word = take_word(&line, row, flattened)); row->shape.words++) {
        while (word.start < word.end) {
            Span cell = span_take_character(&word);
            /* A plus marks a player's digit, unless it is all that parts two boxes. */
            if (*cell.start == '+' && is_digit(span_at(word, 0)) &&
                (row->count % 3 || !group || barred))
                cell.end = ++word.start;
            bool divider = span_length(cell) == 1 && row->count % 3 == 0 &&
                           is_in(*cell.start, "!:+/,;\"'[](){}");
            if (!divider)
                row_add(row, token_from_word(cell), cell);
            row->joined |= (group += !divider) > 1;
            if (group && (divider || word.start == word.end)) {
                width = width < 0 || width == group ? group : 0;
                group = 0;
            }
        }
    }
    return width < 0 ? 0 : width;
}

/* Reads each word as a cell. Returns whether the digits of each ascend. */
static bool read_words(Span line, Row *row)
{
    bool flattened = span_length(line) > FLATTENED_LENGTH, ascending = true;
    for (Span word; span_length(word = take_word(&line, row, flattened));) {
        Token token = token_from_word(word);
        ascending &= token.ascending;
        if (row->count % 3 || !span_is(word, "!|:|+"))
            row_add(row, token, word);
    }
    row->shape.words = row->count;
    return ascending;
}

static bool is_whole(const Row *row)
{
    return !row->strays && (row->count == 9 || row->count == 27 || row->count == ROW_CAPACITY);
}

/* It is of a larger grid, or has a blank of no known kind. Either way it must not pass for text. */
static bool is_other_row(const Row *row)
{
    int count = row->count;
    if (count == 12 || count == 16 || count == 25 || count == 256 || count == 625)
        return row->strays == row->high_digits && (row->blanks || row->filled > row->strays);
    return (count == 9 || count == ROW_CAPACITY) && row->strays > 2 &&
           row->strays == row->repeated_strays;
}

/* Only the whole line can tell how it is meant: "12 3" may be three cells or two. If no reading is
 * whole, it is the one that best shows what is wrong. */
static Row read_cells(Span line, size_t number)
{
    Row fields = {.line = number}, words = fields, characters = fields;
    bool has_fields = row_read_fields(line, &fields), ascending = read_words(line, &words);
    int width = read_characters(line, &characters);
    characters.uneven = characters.joined && !width && characters.count > 9;
    bool whole_words = is_whole(&words) && words.count != 27,
         whole_characters = is_whole(&characters);
    if (whole_characters && characters.count > 9 && width > 1 && !(whole_words && ascending))
        return characters;
    if (has_fields && ((!fields.strays && fields.count >= 9) || is_other_row(&fields)))
        return fields;
    if (whole_characters &&
        (width == 1 || (!whole_words && characters.count == 9 && (!has_fields || width))))
        return characters;
    if (whole_words || (!has_fields && is_other_row(&words)))
        return words;
    if (has_fields && (fields.strays <= 2 || fields.strays <= characters.strays))
        return fields;
    return words.count >= 7 && words.strays <= 2 && words.filled && characters.joined ? words
                                                                                      : characters;
}

/* What follows a row's label, such as "A", "r1:", "Row 1" or "1)"; or the line if it has none. */
static Span after_label(Span line)
{
    Span rest = line;
    span_take(&rest, ANY_GAP "\"");
    Span name = span_take(&rest, ANY_LETTER);
    span_take(&rest, span_is(name, "row") ? ANY_SPACE : "");
    bool named = (span_length(name) == 1 && is_in(*name.start, "a-kA-K")) ||
                 (span_is(name, "|r|row") && span_length(span_take(&rest, ANY_DIGIT)) == 1);
    bool stop = is_in(span_at(rest, 0), span_length(name) ? ":.)\"" : ":.)");
    rest.start += stop;
    if (!named || (!stop && !span_length(name)) || !is_in(span_at(rest, 0), ANY_GAP ",;"))
        return line;
    return (Span){rest.start + (*rest.start != '|'), rest.end};
}

/* Without a whole row after it, a label may be a mistyped first cell. A heading is "Puzzle:" or
 * "grid =". */
static Row read_past_label(Span line, const Row *row)
{
    Span cells = after_label(line);
    Row rest = cells.start == line.start ? *row : read_cells(cells, row->line);
    rest.shape.labelled = true;
    if (is_whole(&rest) || (row->count != 9 && rest.strays < row->strays))
        return rest;
    cells = span_trim(line, ANY_SPACE);
    if (!is_letter(span_at(span_take(&cells, "^:="), 0)) || !span_length(cells))
        return *row;
    rest = read_cells((Span){cells.start + 1, cells.end}, row->line);
    return is_whole(&rest) &&
                   (rest.count == ROW_CAPACITY || rest.shape.separator || span_has(cells, '"'))
               ? rest
               : *row;
}

/* "- - - | - - - | - - -" may be either, and is left for the rows around it to decide. */
static bool is_border(Span line, const Row *row)
{
    if (span_count(line, NOT_DRAWN) || (is_in(row->shape.separator, ",;\t") && !row->strays))
        return false;
    if (row->blanks & BLANK_PLAIN)
        return row->blanks & ~(unsigned)BLANK_PLAIN || row->strays > 2 ||
               (row->count > LONGEST_ROW && !is_whole(row));
    bool row_sized =
        (row->count >= 8 && row->count <= 10) || (row->count == ROW_CAPACITY && !row->joined);
    return row->strays || !row_sized || span_has(line, '+') || (row->blanks & (row->blanks - 1));
}

LineKind row_read(Span line, Row *row, const Row *before)
{
    while (span_starts_with(line, ">| >"))
        line.start++; /* quoted in a reply */
    Span ticked = span_trim(line, " ");
    if (span_length(ticked) > 2 && *ticked.start == '`' && ticked.end[-1] == '`')
        line = span_trim(ticked, "`");
    if (row_read_boxed(line, row))
        return LINE_ROW;
    *row = read_cells(line, row->line);
    if (!is_whole(row) && !is_other_row(row))
        *row = read_past_label(line, row);
    row->shape.barred = row->bars != 0;
    if (!row->count || is_border(line, row)) /* brackets alone on a line count as a border */
        return LINE_BORDER;
    bool is_garbled = before && before->line + 1 == row->line && before->count == 9 &&
                      row->count == 9 && row->shape.words == before->shape.words &&
                      (row->filled || row->blanks);
    bool is_near = row->strays <= 2 + row->count / 27 && row->count >= 4 * row->strays;
    return is_near || is_garbled || is_other_row(row) ? LINE_ROW : LINE_TEXT;
}
