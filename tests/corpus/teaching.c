/* The figures by which the default hint and path are judged. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "puzzles.h"

enum { SAMPLE_SEED = 1, POST_STEPS = 2 };

static double hard_steps_by_asking(const gemoku_state *puzzle)
{
    gemoku_state state = *puzzle;
    int count = 0;
    for (bool goes_on = true; goes_on;) {
        const gemoku_hint *hint = gemoku_next_step(&state, NULL, NULL);
        if ((goes_on = hint->step)) {
            count += !step_is_basic(hint->step);
            state = *hint->after;
        }
        gemoku_free(hint);
    }
    return count;
}

static double hard_steps(const gemoku_state *puzzle)
{
    const gemoku_path *path = gemoku_solve(puzzle, NULL, NULL);
    int count = count_beyond_basics(path);
    gemoku_free(path);
    return count;
}

static double lines_of_notation(const gemoku_state *puzzle)
{
    const gemoku_path *path = gemoku_solve(puzzle, NULL, NULL);
    size_t lines = path->step_count;
    for (size_t i = 0; i < path->step_count; i++)
        for (const char *at = path->steps[i]->notation; *at; at++)
            lines += *at == '\n';
    gemoku_free(path);
    return (double)lines;
}

static double percent_with_net(const gemoku_state *puzzle)
{
    const gemoku_path *path = gemoku_solve(puzzle, NULL, NULL);
    bool has_net = false;
    for (size_t i = 0; i < path->step_count; i++)
        has_net |= path->steps[i]->net != NULL;
    gemoku_free(path);
    return 100.0 * has_net;
}

static double percent_with_no_post(const gemoku_state *puzzle)
{
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.strategy = GEMOKU_STRATEGY_SHORTEST;
    options.max_difficulty = 99;
    options.exclude = "gem-net,exotic-net";
    const gemoku_path *path = gemoku_solve(puzzle, &options, NULL);
    bool is_post = path->status == GEMOKU_STATUS_SOLVED && count_beyond_basics(path) <= POST_STEPS;
    gemoku_free(path);
    return 100.0 * !is_post;
}

static const struct {
    const char *name, *meaning;
    double (*of)(const gemoku_state *puzzle);
    bool takes_median;
} MEASURES[] = {
    {"steps", "steps beyond the basics", hard_steps, false},
    {"hints", "hints beyond the basics", hard_steps_by_asking, false},
    {"lines", "lines of notation, the median", lines_of_notation, true},
    {"nets", "percent with a net", percent_with_net, false},
    {"posts", "percent that take more than two steps", percent_with_no_post, false},
};

static int compare_values(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

/* Those that the file rates from 6.6 to 8.5. */
static void keep_daily(PuzzleSet *set)
{
    size_t count = 0;
    for (size_t i = 0; i < set->count; i++)
        if (set->puzzles[i].rating > 6.55 && set->puzzles[i].rating < 8.55)
            set->puzzles[count++] = set->puzzles[i];
    set->count = count;
}

bool run_teaching(int count, char **words)
{
    size_t measure = 0;
    while (strcmp(words[0], MEASURES[measure].name) != 0)
        if (++measure == sizeof MEASURES / sizeof *MEASURES)
            return false;
    PuzzleSet set = puzzle_set_read(words[1]);
    if (count > 4 && strcmp(words[4], "daily") == 0)
        keep_daily(&set);
    puzzle_set_sample(&set, strtoul(words[2], NULL, 10), SAMPLE_SEED);
    double *values = must_allocate(set.count + 1, sizeof *values), sum = 0;
    for (size_t i = 0; i < set.count; i++)
        sum += values[i] = MEASURES[measure].of(&set.puzzles[i].state);
    qsort(values, set.count, sizeof *values, compare_values);
    double figure =
        MEASURES[measure].takes_median ? values[set.count / 2] : sum / (double)set.count;
    printf("%s: %zu puzzles, %.2f %s\n", words[1], set.count, figure, MEASURES[measure].meaning);
    free(values);
    free(set.puzzles);
    return figure <= strtod(words[3], NULL);
}
