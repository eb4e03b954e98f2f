/* OpenSudoku's XML. Only its root element is parsed, so no DTD can declare an entity or name an
 * outside file. */
#ifndef GEMOKU_SERVER_GRID_OPENSUDOKU_H
#define GEMOKU_SERVER_GRID_OPENSUDOKU_H

#include "codec/base/problem.h"

typedef struct OpenSudoku OpenSudoku;

/* Gets each game's `data`, which the library reads; or else a fault. The root starts on line 1. */
typedef void GameHandler(void *context, Bytes data, size_t line, const char *fault);

typedef enum { OPENSUDOKU_HUNGRY, OPENSUDOKU_END, OPENSUDOKU_FAILED } OpenSudokuProgress;

/* Where the root element starts, or NULL. */
const char *opensudoku_find(Bytes text);

/* Lines are counted by `line_end`, LF or CR. NULL for want of memory. */
OpenSudoku *opensudoku_open(char line_end, GameHandler *handler, void *context);
/* Takes UTF-8 from the front of `rest`, as far as the root's end. `ended` says no more will come.
 */
OpenSudokuProgress opensudoku_take(OpenSudoku *xml, Bytes *rest, bool ended);
void opensudoku_close(OpenSudoku *xml);

/* A file of one game, from its root on. Leaves what follows the root in `rest`. */
bool opensudoku_read(Bytes *rest, gemoku_state *state, Problem *problem);

#endif
