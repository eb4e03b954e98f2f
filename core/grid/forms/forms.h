/* The forms of table.c. Each knows its own by a signature, and leaves all else alone. */
#ifndef GEMOKU_GRID_FORMS_H
#define GEMOKU_GRID_FORMS_H

#include "grid/marks.h"
#include "grid/reader.h"

enum { SUKAKU_LENGTH = 729 };

/* It sees the text as it is written, from the reader's place on: see gemoku_place. */
typedef gemoku_form_reply TextForm(gemoku_reader *reader, Span text, Span first_line);
TextForm opensudoku_read, sadman_read, simple_sudoku_read, sukaku_read_wrapped, web_table_read;

/* It sees one plain line, puts what it finds in the entry, and returns whether the line is its. */
typedef bool LineForm(Entry *entry, Span line);
LineForm exchange_read, solo_read, sudokuwiki_read, runs_read, unread_refuse;

TextForm forms_show_text;

static inline Span place_used(const gemoku_place *place)
{
    return (Span){place->text, place->text + place->used};
}

/* Returns GEMOKU_FORM_TAKES. */
static inline gemoku_form_reply place_take_to(gemoku_place *place, const char *end)
{
    place->used = (size_t)(end - place->text);
    return GEMOKU_FORM_TAKES;
}

/* Says why a line that runs_read passed over is not a grid, if it is at all like one. */
void runs_explain(Entry *entry, Span line);

/* Takes HoDoKu's deleted candidates or tdoku's count from the front of `rest`, if either follows
 * the cells. The first must in the `library` form. */
void hodoku_read_ending(Entry *entry, Span *rest, bool library, gemoku_state *state);

void sukaku_read(Entry *entry, Span cells); /* 729 that fit */

#endif
