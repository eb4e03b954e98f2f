/* Makes a line plain, so that the forms see one spelling of each thing: spaces, dashes, dots,
 * quotes, borders and full-width characters are ASCII, escapes stand for their characters, and
 * forum and HTML tags are gone. A tag such as [code] or <br> becomes '\n'. */
#ifndef GEMOKU_GRID_PLAIN_H
#define GEMOKU_GRID_PLAIN_H

#include "grid/span.h"

/* `room` is as long as the line, and may be where it is. */
Span plain_from(Span line, char *room);

/* Those that people put around a grid. */
#define BREAKING_TAGS "br|code|div|p|pre|puzzle|quote"

#endif
