/* What the text beside or above a puzzle says about it. */
#include "board/geometry.h"
#include "grid/entry.h"

enum { LONGEST_LABEL = 120, FEWEST_FIELDS = 7 };

#define ANY_SEPARATOR ",;\t|"

/* Returns whether it is fit for a label. */
static bool keep(Entry *entry, Span label)
{
    label = span_trim(label, " \t\"'`*#:;,=|");
    if (!span_length(label) || span_length(label) > LONGEST_LABEL || is_in(*label.start, "[<{"))
        return false;
    ((char *)memcpy(entry->record.label, label.start, span_length(label)))[span_length(label)] =
        '\0';
    return true;
}

void entry_label_beside(Entry *entry, Span line)
{
    Span after = line, cells = {line.start, line.start};
    while (span_length(cells) < CELL_COUNT && span_length(after) >= CELL_COUNT) {
        span_take(&after, "^" ANY_CELL);
        cells = span_take(&after, ANY_CELL);
    }
    Span before = {line.start, cells.start};
    if (span_length(cells) < CELL_COUNT || *line.start == ':' || span_holds(before, "://") ||
        keep(entry, span_take(&before, "^" ANY_SEPARATOR)))
        return;
    /* What follows the cells is as often a rating, a count or the solution. */
    after = span_trim(after, "\"',; \t");
    Span field = span_widen((Span){after.start, after.start}, after, "^" ANY_SEPARATOR);
    if (span_at(after, 0) == '#' || (is_letter(span_at(field, 0)) && !span_has(field, '=')))
        keep(entry, *after.start == '#' ? after : field);
}

void entry_label_from_text(Entry *entry, Span line)
{
    size_t letters = span_count(line, ANY_LETTER "\x80-\xff"),
           fields = span_count(line, ANY_SEPARATOR);
    entry->heading = is_in(span_at(line, 0), "A-Z[<`\x80-\xff")
                         ? letters > 1
                         : span_starts_with(line, "sep=|puzzle") || (letters > 3 && fields);
    entry->names_next = is_in(span_at(line, 0), "A-Z") && is_letter(span_at(line, 1)) &&
                        is_in(line.end[-1], "0-9:");
    /* SudoCue's comments start with a letter for their kind, and D is the description. */
    if (span_at(line, 0) == '#' && is_in(span_at(line, 1), "A-Z"))
        line.start = line.start[1] == 'D' ? line.start + 2 : line.end;
    if (fields < FEWEST_FIELDS)
        keep(entry, line);
}
