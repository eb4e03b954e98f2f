#include "grid/entry.h"

#include <stdarg.h>
#include <stdio.h>

#include "grid/marks.h"

void entry_take(Entry *entry, const gemoku_state *state, FormKind form)
{
    if (!entry->form) {
        entry->record.state = *state;
        entry->form = form;
        return;
    }
    if (!entry_join(entry, &(Entry){.record.state = *state}, false) &&
        entry_fault(entry, WEIGHT_OF_A_GRID,
                    "line %zu holds several puzzles; put each on a line of its own",
                    entry->record.line))
        entry->record.kind = GEMOKU_PASTE_SEVERAL;
}

bool entry_fault(Entry *entry, size_t weight, const char *format, ...)
{
    if (weight <= entry->weight)
        return false;
    entry->weight = weight;
    entry->record.kind = GEMOKU_PASTE_REFUSED;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(entry->record.detail, sizeof entry->record.detail, format, arguments);
    va_end(arguments);
    return true;
}

bool entry_miscount(Entry *entry, size_t weight, size_t cells)
{
    bool several = cells > CELL_COUNT && cells % CELL_COUNT == 0;
    const char *cause = several
                            ? ", which seem to be several puzzles; put each on a line of its own"
                        : cells == 256 ? ": the grid is 16x16, and only 9x9 is supported"
                        : cells == 625 ? ": the grid is 25x25, and only 9x9 is supported"
                        : cells > 8 * (size_t)CELL_COUNT && cells < 10 * (size_t)CELL_COUNT
                            ? "; a sukaku has 729, nine for each cell"
                            : "; a grid has 81";
    if (!entry_fault(entry, weight, "%zu cell%s on line %zu%s", cells, cells == 1 ? "" : "s",
                     entry->record.line, cause))
        return false;
    entry->record.kind = several ? GEMOKU_PASTE_SEVERAL : GEMOKU_PASTE_REFUSED;
    return true;
}

void entry_take_givens(Entry *entry, const uint8_t digits[81], FormKind form)
{
    gemoku_state state = {0};
    memcpy(state.values, memcpy(state.givens, digits, CELL_COUNT), CELL_COUNT);
    entry_take(entry, &state, form);
}

Quotation quote(Span span)
{
    enum { MOST_BYTES = 24 };
    Quotation quotation = {"'"};
    char *end = quotation.text + 1;
    while (span.start < span.end && end <= quotation.text + MOST_BYTES) {
        Span character = span_take_character(&span);
        memcpy(end, character.start, span_length(character));
        end += is_in(*end, " -~\x80-\xff") ? (int)span_length(character)
                                           : sprintf(end, "\\x%02x", *end);
    }
    memcpy(end, span.start < span.end ? "...'" : "'\0\0\0", sizeof "...'");
    return quotation;
}
