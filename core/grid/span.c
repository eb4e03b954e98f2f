#include "grid/span.h"

Span span_take_until(Span *rest, char separator)
{
    const char *end = memchr(rest->start, separator, span_length(*rest));
    Span taken = {rest->start, end ? end : rest->end};
    rest->start = end ? end + 1 : rest->end;
    return taken;
}

Span span_take_character(Span *rest)
{
    const char *start = rest->start++;
    while ((*start & 0xc0) == 0xc0 && rest->start < start + 4 && (span_at(*rest, 0) & 0xc0) == 0x80)
        rest->start++;
    return (Span){start, rest->start};
}

int span_number(Span span)
{
    int number = span_length(span) && span_length(span) <= 6 ? 0 : -1;
    for (; span.start < span.end && number >= 0; span.start++)
        number = is_figure(*span.start) ? 10 * number + *span.start - '0' : -1;
    return number;
}

static bool matches(Span span, const char *texts, bool wholly)
{
    for (size_t i;; texts++) {
        for (i = 0; texts[i] && texts[i] != '|' && lower_case(span_at(span, i)) == texts[i];)
            i++;
        if ((!texts[i] || texts[i] == '|') && (!wholly || i == span_length(span)))
            return true;
        if (!(texts = strchr(texts + i, '|')))
            return false;
    }
}

bool span_starts_with(Span span, const char *texts)
{
    return matches(span, texts, false);
}

Span span_from(Span span, const char *texts)
{
    while (span.start < span.end && !matches(span, texts, false))
        span.start++;
    return span;
}

bool span_holds(Span span, const char *texts)
{
    return span_length(span_from(span, texts));
}

bool span_is(Span span, const char *texts)
{
    return matches(span, texts, true);
}
