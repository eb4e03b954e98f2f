/* Rows whose cells are split by one separator, so that an empty field is a blank. */
#include "grid/rows/row.h"

enum { FEWEST_SEPARATORS = 6 };

static bool is_unbalanced(Span field)
{
    return span_count(field, "[{(") != span_count(field, "]})");
}

/* The brackets of a list in some language's source may open and close only between rows. */
static void read_fields(Span line, size_t count, Row *row)
{
    bool closed = false;
    for (size_t left = count; left > 0; left--) {
        Span whole = span_trim(span_take_until(&line, row->shape.separator), ANY_SPACE),
             field = whole;
        if (closed && left == 1 && !span_count(field, "^]}); "))
            break;
        if (is_unbalanced(field)) {
            span_take(&field, row->count % 9 ? "" : "[{( ");
            field.end = span_widen((Span){field.end, field.end}, field, "]}); ").start;
        }
        closed = field.end < whole.end;
        field = span_trim(field, "\"' ");
        Token token = token_from_field(field);
        if (is_unbalanced(field) || (closed && left > 2 && row->count % 9 != 8))
            token.kind = TOKEN_STRAY;
        row_add(row, token, token.kind == TOKEN_STRAY ? whole : field);
    }
}

/* In "| a || b |" the outer bars are a frame, and the double one is a box's edge. Markdown may set
 * a given in bold. */
static void read_barred(Span line, Row *row)
{
    for (line = span_trim(span_trim(line, ANY_SPACE), "|"); line.start < line.end;
         span_take(&line, "|")) {
        Span field = span_trim(span_take(&line, "^|"), ANY_SPACE), inner = span_trim(field, "*_");
        row_add(row, token_from_field(span_length(inner) == 1 ? inner : field), field);
    }
}

bool row_read_fields(Span line, Row *row)
{
    line.end = span_from(line, " // | # ").start;
    size_t most = FEWEST_SEPARATORS - 1;
    for (const char *separator = "\t\0;\0,\0|\0"; *separator; separator += 2) {
        size_t count = span_has(line, *separator) ? span_count(line, separator) : 0;
        row->shape.separator = (char)(count > most ? *separator : row->shape.separator);
        most = count > most ? count : most;
    }
    if (row->shape.separator == '|')
        read_barred(line, row);
    else if (row->shape.separator)
        read_fields(line, most + 1, row);
    return row->shape.separator;
}
