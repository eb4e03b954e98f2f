/* The commands of the corpus tool. Each takes the words after its name, and returns whether all
 * that it checks is so. */
#ifndef GEMOKU_TESTS_COMMANDS_H
#define GEMOKU_TESTS_COMMANDS_H

#include <stdbool.h>

bool run_solve(int count, char **words);
bool run_teaching(int count, char **words);
bool run_read_back(int count, char **words);
bool run_until(int count, char **words);
bool run_exotic(int count, char **words);
bool run_shuffles(int count, char **words);
bool run_maps(int count, char **words);
bool run_reglib(int count, char **words);
bool run_generate(int count, char **words);
bool run_example(int count, char **words);
bool run_path(int count, char **words);
bool run_steps(int count, char **words);
bool run_soak(int count, char **words);
bool run_slips(int count, char **words);
bool run_practice(int count, char **words);

#endif
