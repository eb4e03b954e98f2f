/* Writes grids as text, which gemoku_read reads back. Like snprintf, each returns the length of the
 * whole text. */
#ifndef GEMOKU_EXPORT_GRID_TEXT_H
#define GEMOKU_EXPORT_GRID_TEXT_H

#include "gemoku.h"

/* What follows each candidate, by cell and by digit less one: one character of up to three bytes,
 * or NULL for nothing. */
typedef struct {
    const char *of[81][9];
} PencilSymbols;

/* Holds any grid. */
enum { PENCIL_GRID_SIZE = 4096 };

size_t grid_write(const gemoku_state *state, gemoku_format format, char *buffer, size_t size);

/* The bordered grid that forums use. `symbols` may be NULL. */
size_t pencil_grid_write(const gemoku_state *state, const PencilSymbols *symbols, char *buffer,
                         size_t size);

#endif
