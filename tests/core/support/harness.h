/* What every test program shares. */
#ifndef GEMOKU_TESTS_HARNESS_H
#define GEMOKU_TESTS_HARNESS_H

#include <check.h>

#include "board/position.h"
#include "gemoku.h"

/* Each test file defines this, and adds its tests to `tests`. */
void add_tests(TCase *tests);

/* The grid is in any form that gemoku_read takes. HoDoKu's `cells:deleted` is the shortest. */
gemoku_state state_from(const char *grid);
Position position_from(const char *grid);

/* The default options, but with `strategy=easiest`. */
const gemoku_options *easiest(void);

/* A step's conclusions, as "r1c1=4 r6c5<>2 r6c7<>2". The text lasts until the next call. */
const char *conclusions_of(const gemoku_step *step);

/* Asserts that the step's proof holds, that it agrees with a solution, and that it has its words.
 */
void assert_step_sound(const gemoku_state *state, const gemoku_step *step);

/* Every step of the techniques, each checked by assert_step_sound. The caller frees the list. */
const gemoku_step_list *steps_by(const char *techniques, const char *grid);

/* The step with exactly these conclusions; the test fails if there is none. */
const gemoku_step *step_with(const gemoku_step_list *list, const char *conclusions);

void assert_finds(const char *technique, const char *grid, const char *conclusions);
void assert_finds_nothing(const char *technique, const char *grid);

#endif
