/* Puzzle sets for the corpus runs, the benchmark and the property tests. */
#ifndef GEMOKU_TESTS_PUZZLES_H
#define GEMOKU_TESTS_PUZZLES_H

#include "gemoku.h"

typedef struct {
    gemoku_state state;
    char line[82];
    double rating; /* the file's second column, or 0 */
} Puzzle;

typedef struct {
    Puzzle *puzzles;
    size_t count;
} PuzzleSet;

/* Exits with a message if the file cannot be read. The caller frees `puzzles`. */
PuzzleSet puzzle_set_read(const char *path);

/* Keeps a seeded sample of at most `count`. */
void puzzle_set_sample(PuzzleSet *set, size_t count, uint64_t seed);

/* A number below `bound`, from a generator that is the same everywhere. */
size_t random_below(uint64_t *seed, size_t bound);

/* A random puzzle with one solution, from which no given can be taken. */
Puzzle puzzle_generate(uint64_t *seed);

/* With its digits, lines, bands and stacks in a random order, and perhaps transposed. */
gemoku_state state_shuffled(const gemoku_state *state, uint64_t *seed);

void state_apply(gemoku_state *state, const gemoku_step *step);

bool step_is_basic(const gemoku_step *step);
int count_beyond_basics(const gemoku_path *path);

bool step_agrees_with(const gemoku_step *step, const uint8_t *solution);

/* Whether the steps of a hint are proved in turn, with one of `before` left out or none. */
bool hint_holds_without(const gemoku_hint *hint, size_t left_out);

/* Exits with a message instead of returning NULL. */
void *must_allocate(size_t count, size_t size);

double cpu_seconds(void);

#endif
