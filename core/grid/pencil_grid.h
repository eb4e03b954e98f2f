/* Writes the bordered pencil-mark grid that forums use. gemoku_read reads it back. */
#ifndef GEMOKU_GRID_PENCIL_GRID_H
#define GEMOKU_GRID_PENCIL_GRID_H

#include "gemoku.h"

/* What follows each candidate, by cell and by digit less one: one character of up to three bytes,
 * or NULL for nothing. */
typedef struct {
    const char *of[81][9];
} PencilSymbols;

/* Holds any grid. */
enum { PENCIL_GRID_SIZE = 4096 };

/* `symbols` may be NULL. Like snprintf, it returns the length of the whole text. */
size_t pencil_grid_write(const gemoku_state *state, const PencilSymbols *symbols, char *buffer,
                         size_t size);

#endif
