/* A stretch of plain text (see plain.h), and the classes of character that grids are made of. */
#ifndef GEMOKU_GRID_SPAN_H
#define GEMOKU_GRID_SPAN_H

#include <string.h>

#include "base/ascii.h"

typedef struct {
    const char *start, *end;
} Span;

static inline size_t span_length(Span span)
{
    return (size_t)(span.end - span.start);
}

/* The character at `index`, or NUL past the end. */
static inline char span_at(Span span, size_t index)
{
    return (char)(index < span_length(span) ? span.start[index] : 0);
}

static inline bool is_one_of(char character, const char *set)
{
    return character && strchr(set, character);
}
static inline bool is_alphanumeric(char character)
{
    return is_letter(character) || is_figure(character);
}
static inline bool is_space(char character)
{
    return character == ' ' || character == '\t';
}
static inline bool is_blank(char character)
{
    return character == '.' || character == '0' || character == '_' || character == '-' ||
           character == '*' || character == 'x' || character == 'X';
}
static inline bool is_cell(char character)
{
    return is_digit(character) || is_blank(character);
}

/* Takes the characters that pass the test from the front of `span`, and returns them. */
static inline Span span_take(Span *span, bool (*test)(char))
{
    Span taken = {span->start, span->start};
    while (taken.end < span->end && test(*taken.end))
        taken.end++;
    span->start = taken.end;
    return taken;
}

static inline size_t span_count(Span span, bool (*test)(char))
{
    size_t count = 0;
    for (; span.start < span.end; span.start++)
        count += test(*span.start);
    return count;
}

static inline bool span_has(Span span, char character)
{
    return memchr(span.start, character, span_length(span)) != NULL;
}

Span span_trim(Span span, const char *set);

/* These three ignore the case of `span`; the other text must be in lower case. */
bool span_starts_with(Span span, const char *prefix);
bool span_is(Span span, const char *text);
bool span_holds(Span span, const char *text);

/* The value of one to six figures; or -1. */
int span_number(Span span);

/* The first character of a span that is not empty, with all its bytes. */
Span span_first_character(Span span);

/* The word around `part`: it ends at spaces and at the ends of `line`. */
Span span_word_around(Span line, Span part);

/* Takes the next line from `text`, and adds one to `number` if it ends a line of the paste. */
Span span_take_line(Span *text, int *number);

#endif
