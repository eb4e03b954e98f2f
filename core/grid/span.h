/* A stretch of text, and the sets of characters that grids are made of. */
#ifndef GEMOKU_GRID_SPAN_H
#define GEMOKU_GRID_SPAN_H

#include <string.h>

#include "base/ascii.h"

typedef struct {
    const char *start, *end;
} Span;

/* A set is spelt as for scanf: "a-z" is a range, so a dash itself comes last, and a caret in front
 * means all others. */
#define ANY_FIGURE "0-9"
#define ANY_DIGIT "1-9"
#define ANY_LETTER "a-zA-Z"
#define ANY_SPACE " \t"
#define ANY_BLANK ".0_*xX?-"
#define ANY_CELL ANY_DIGIT ANY_BLANK

/* Inlined and unrolled, a set becomes a few comparisons. */
#define SPAN_INLINE __attribute__((always_inline)) static inline

SPAN_INLINE bool is_in(char character, const char *set)
{
    size_t length = strlen(set);
    bool is_other = *set == '^', is_listed = false;
#pragma GCC unroll 24
    for (size_t i = is_other; i < length; i++) {
        bool is_range = set[i] == '-' && i + 1 < length && i > is_other;
        unsigned char first = (unsigned char)set[i - is_range],
                      last = (unsigned char)set[i + is_range];
        is_listed |= (unsigned char)(character - first) <= last - first;
    }
    return is_listed != is_other;
}

static inline size_t span_length(Span span)
{
    return (size_t)(span.end - span.start);
}

/* The character at `index`, or NUL past the end. */
static inline char span_at(Span span, size_t index)
{
    return (char)(index < span_length(span) ? span.start[index] : 0);
}

static inline bool span_has(Span span, char character)
{
    return memchr(span.start, character, span_length(span)) != NULL;
}

/* The part, with all the characters around it in the line that are of the set. */
SPAN_INLINE Span span_widen(Span part, Span line, const char *set)
{
    while (part.start > line.start && is_in(part.start[-1], set))
        part.start--;
    while (part.end < line.end && is_in(*part.end, set))
        part.end++;
    return part;
}

/* These take from the front of `rest`, and return what they took: the characters of the set; what
 * comes before the separator, which goes too; and one character, with all its bytes. */
SPAN_INLINE Span span_take(Span *rest, const char *set)
{
    Span taken = span_widen((Span){rest->start, rest->start}, *rest, set);
    rest->start = taken.end;
    return taken;
}
Span span_take_until(Span *rest, char separator);
Span span_take_character(Span *rest);

SPAN_INLINE size_t span_count(Span span, const char *set)
{
    size_t count = 0;
    for (; span.start < span.end; span.start++)
        count += is_in(*span.start, set);
    return count;
}

SPAN_INLINE Span span_trim(Span span, const char *set)
{
    span_take(&span, set);
    return (Span){span.start, span_widen((Span){span.end, span.end}, span, set).start};
}

/* The value of one to six figures; or -1. */
int span_number(Span span);

/* These ignore the case of `span`. They take one text in lower case, or several with bars between
 * them. */
bool span_starts_with(Span span, const char *texts);
/* From where the text first stands to the end of the span; empty if it is not there. */
Span span_from(Span span, const char *texts);
bool span_holds(Span span, const char *texts);
bool span_is(Span span, const char *texts);

#endif
