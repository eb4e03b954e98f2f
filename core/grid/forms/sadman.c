/* SadMan's .sdk: the givens, then [State] and the grid with the player's digits. */
#include "grid/forms/forms.h"

gemoku_form_reply sadman_read(gemoku_reader *reader, Span text, Span line)
{
    if (!span_is(span_trim(line, ANY_SPACE), "[state]"))
        return GEMOKU_FORM_PASSES;
    row_run_end(&reader->run, &reader->records);
    reader->records.state_follows = true;
    return place_take_to(&reader->place, line.end + (line.end < text.end));
}
