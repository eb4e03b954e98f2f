/* The door: a file's bytes become UTF-8 text here, with '\n' for each line end. It starts zeroed.
 */
#ifndef GEMOKU_GRID_SOURCE_H
#define GEMOKU_GRID_SOURCE_H

#include "gemoku.h"
#include "grid/span.h"

enum { TELLING_BYTES = 16 };

/* Places in the text count from the start of the file. */
typedef struct {
    char *text;
    size_t capacity, first, end; /* the places of what `text` holds */
    size_t needed;               /* the reader has no more use for what is before this place */
    const char *binary;          /* what the file is, if its first bytes say that it is no text */
    bool ended, failed;

    gemoku_encoding encoding;
    char waiting[TELLING_BYTES]; /* too few to tell the encoding, or to make a character */
    size_t waiting_count, returns;
    bool follows_line_feed;
} Source;

/* No bytes mean the end. */
void source_feed(Source *source, const char *chunk, size_t length);

/* It starts later if the text at `from` is gone. */
Span source_text(const Source *source, size_t from, size_t to);

#endif
