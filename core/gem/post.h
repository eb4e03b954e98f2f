/* A map as a forum post: its seed and options, the grid with its symbols, and its deductions. */
#ifndef GEMOKU_GEM_POST_H
#define GEMOKU_GEM_POST_H

#include "gem/rules.h"

/* Writes to the call's `results`. Without a seed it is the grid alone. */
const char *post_write(Call *call, const Rules *rules, const gemoku_map *map);

/* Sets the options that a post's header names, with their text in the call's `results`. Fails with
 * GEMOKU_ERROR_BAD_OPTION. */
bool post_read_options(gemoku_options *options, Call *call, const char *text);

#endif
