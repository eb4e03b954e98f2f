/* Commands for writing tests and reading hints. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "puzzles.h"

enum { MOST_PUZZLES_TRIED = 20000 };

bool run_generate(int count, char **words)
{
    (void)count;
    uint64_t seed = strtoull(words[0], NULL, 10);
    for (long left = strtol(words[1], NULL, 10); left > 0; left--)
        puts(puzzle_generate(&seed).line);
    return true;
}

static void print_step(const gemoku_step *step)
{
    printf("%.1f %s\n  %s\n", step->difficulty / 10.0, step->technique->id, step->notation);
    for (int i = 0; i < 3; i++)
        printf("  %d. %s\n", i + 1, step->hints[i]);
    for (size_t i = 0; i < step->frame_count; i++)
        printf("     - %s\n", step->walkthrough[i]->text);
}

/* Prints the first position on the path where the technique applies and no other basic step does.
 */
static bool print_example(const gemoku_path *path, const char *technique)
{
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.techniques = technique;
    options.limit = 1;
    gemoku_state state = path->position->state;
    bool found = false;
    for (size_t i = 0; i < path->step_count && !found; state_apply(&state, path->steps[i++])) {
        if (step_is_basic(path->steps[i]) && strcmp(path->steps[i]->technique->id, technique) != 0)
            continue;
        const gemoku_step_list *list = gemoku_list_steps(&state, &options, NULL);
        found = list && list->step_count;
        if (found) {
            char text[4096];
            gemoku_write(&list->position->state, GEMOKU_FORMAT_HODOKU, text, sizeof text);
            printf("%s\n  %s\n", text, list->steps[0]->notation);
        }
        gemoku_free(list);
    }
    return found;
}

bool run_example(int count, char **words)
{
    long left = count > 1 ? strtol(words[1], NULL, 10) : 1;
    uint64_t seed = count > 2 ? strtoull(words[2], NULL, 10) : 1;
    for (int tried = 0; tried < MOST_PUZZLES_TRIED && left > 0; tried++) {
        Puzzle puzzle = puzzle_generate(&seed);
        const gemoku_path *path = gemoku_solve(&puzzle.state, NULL, NULL);
        left -= path && print_example(path, words[0]);
        gemoku_free(path);
    }
    return left <= 0;
}

bool run_path(int count, char **words)
{
    (void)count;
    gemoku_state state;
    gemoku_error error;
    const gemoku_path *path = NULL;
    if (!gemoku_read(words[0], strlen(words[0]), &state, &error) ||
        !(path = gemoku_solve(&state, NULL, &error))) {
        puts(error.detail);
        return false;
    }
    for (size_t i = 0; i < path->step_count; i++)
        print_step(path->steps[i]);
    bool solved = path->status == GEMOKU_STATUS_SOLVED;
    printf("%s; %zu steps failed the checker\n", solved ? "solved" : "stuck",
           path->position->rejected_count);
    gemoku_free(path);
    return solved;
}

bool run_steps(int count, char **words)
{
    (void)count;
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.techniques = words[0];
    options.walkthrough = true;
    gemoku_state state;
    gemoku_error error;
    const gemoku_step_list *list = NULL;
    if (!gemoku_read(words[1], strlen(words[1]), &state, &error) ||
        !(list = gemoku_list_steps(&state, &options, &error))) {
        puts(error.detail);
        return false;
    }
    for (size_t i = 0; i < list->step_count; i++)
        print_step(list->steps[i]);
    printf("%zu steps; %zu more failed the checker\n", list->step_count,
           list->position->rejected_count);
    gemoku_free(list);
    return true;
}
