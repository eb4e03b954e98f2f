/* Reads a mark-up as Bird's grades. */
#ifndef GEMOKU_GEM_GRADES_H
#define GEMOKU_GEM_GRADES_H

#include "export/grid_text.h"
#include "gem/grade_map.h"
#include "text/words.h"

/* Fills the zeroed map's grades, groups, false parity and tell-tales. */
void grades_publish(gemoku_map *result, GradeMap *map);

/* The grid of a map that has its position and grades, with Bird's symbols. */
const char *grades_text(const gemoku_map *result, Arena *arena);
const char *symbols_text(const gemoku_state *state, const PencilSymbols *symbols, Arena *arena);

/* The true groups that hold no smaller true node, by digit and then by cells. */
const gemoku_graded_group *graded_groups(const GradeMap *map, Arena *arena, size_t *count);

/* Has a chain's nodes written with their symbols at these parities. */
Grader grader_of(const Parity parities[2]);

#endif
