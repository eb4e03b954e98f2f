/* Bytes into text, and the one list of characters that pass for ASCII: see gemoku_decode and
 * gemoku_fold. */
#ifndef GEMOKU_GRID_CHARACTERS_H
#define GEMOKU_GRID_CHARACTERS_H

#include "gemoku.h"
#include "grid/span.h"

gemoku_encoding characters_encoding(Span bytes);

/* Writes the ASCII that a character passes for, at most three bytes, and returns its end; or NULL
 * if it passes for none. */
char *characters_put_ascii(char *out, unsigned code);

/* Both return the end of the text. The first returns NULL on failure. */
char *characters_decode(Span bytes, gemoku_encoding encoding, char *text, gemoku_error *error);
char *characters_fold(char *text, const char *end);

#endif
