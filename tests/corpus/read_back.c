/* Every post, step and deduction that we write must read back as valid, with its conclusions. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "puzzles.h"

enum { SAMPLE_SEED = 1, LISTED_STEPS = 30, MOST_SHOWN = 12 };

typedef struct {
    const Puzzle *puzzle;
    size_t texts, faults, longest;
} ReadBack;

static bool holds_all(const gemoku_candidate *list, size_t count, const gemoku_candidate *wanted,
                      size_t wanted_count, const gemoku_step *step)
{
    for (const gemoku_candidate *each = wanted; each < wanted + wanted_count; each++) {
        bool found = false;
        for (size_t i = 0; i < count; i++)
            found |= list[i].cell == each->cell && list[i].digit == each->digit;
        /* A filled cell's other digits go without saying. */
        for (size_t i = 0; wanted == step->eliminations && i < step->placement_count; i++)
            found |= step->placements[i].cell == each->cell;
        if (!found)
            return false;
    }
    return true;
}

/* `step` is NULL for a whole post. */
static void check_text(ReadBack *run, const gemoku_state *state, const char *text,
                       const gemoku_step *step, const gemoku_options *options)
{
    const gemoku_verdict *verdict = gemoku_verify_chain(state, text, options, NULL);
    bool good = verdict && verdict->valid;
    if (good && step)
        good = holds_all(verdict->placements, verdict->placement_count, step->placements,
                         step->placement_count, step) &&
               holds_all(verdict->eliminations, verdict->elimination_count, step->eliminations,
                         step->elimination_count, step);
    if (!good && run->faults++ < MOST_SHOWN) {
        for (size_t line = 1; verdict && line < verdict->fault_line; line++)
            text = strchr(text, '\n') + 1;
        printf("%s: %s %.400s\n  %s\n", run->puzzle->line, step ? step->technique->id : "post",
               verdict && verdict->fault_detail ? verdict->fault_detail : "a conclusion is lost",
               step ? text : "");
        printf("%.*s\n", step ? 0 : (int)strcspn(text, "\n"), text);
    }
    run->texts++;
    run->longest = strlen(text) > run->longest ? strlen(text) : run->longest;
    gemoku_free(verdict);
}

static void check_path(ReadBack *run, const gemoku_options *options)
{
    const gemoku_path *path = gemoku_solve(&run->puzzle->state, options, NULL);
    gemoku_state state = path->position->state;
    check_text(run, &state, path->text, NULL, NULL);
    for (size_t i = 0; i < path->step_count; state_apply(&state, path->steps[i++]))
        check_text(run, &state, path->steps[i]->notation, path->steps[i], NULL);
    gemoku_free(path);
}

/* The steps and the deductions where the basics stall. */
static void check_stall(ReadBack *run, gemoku_options options, size_t mode)
{
    options.simplify = GEMOKU_SIMPLIFY_BASICS;
    options.strategy = GEMOKU_STRATEGY_EASIEST;
    options.limit = LISTED_STEPS;
    options.max_difficulty = 99;
    const gemoku_step_list *list = gemoku_list_steps(&run->puzzle->state, &options, NULL);
    for (size_t i = 0; i < list->step_count; i++)
        check_text(run, &list->position->state, list->steps[i]->notation, list->steps[i], NULL);
    gemoku_free(list);

    options.links = (gemoku_link_level)(mode % 3);
    options.branching = mode / 3 & 1;
    options.patterns = mode / 3 & 2;
    options.uniqueness = mode / 3 & 4;
    const gemoku_map *map = gemoku_mark(&run->puzzle->state, &options, NULL);
    options.seed = map->seed ? map->seed->notation : NULL;
    options.simplify = GEMOKU_SIMPLIFY_NONE;
    for (size_t i = 0; i < map->deduction_count; i++)
        check_text(run, &map->position->state, map->deductions[i]->notation, map->deductions[i],
                   &options);
    gemoku_free(map);
}

/* The puzzles take the strategies, the notations and the modes of marking in turn. */
bool run_read_back(int count, char **words)
{
    enum { STRATEGIES = 4, NOTATIONS = 5 };
    (void)count;
    PuzzleSet set = puzzle_set_read(words[0]);
    puzzle_set_sample(&set, strtoul(words[1], NULL, 10), SAMPLE_SEED);
    ReadBack run = {0};
    for (size_t i = 0; i < set.count; i++) {
        gemoku_options options = GEMOKU_OPTIONS_INIT;
        options.strategy = (gemoku_strategy)(i % STRATEGIES);
        options.notation = (gemoku_notation)(i % NOTATIONS);
        run.puzzle = &set.puzzles[i];
        check_path(&run, &options);
        check_stall(&run, options, i);
    }
    printf("%s: %zu texts of %zu puzzles, the longest of %zu bytes; %zu do not read back\n",
           words[0], run.texts, set.count, run.longest, run.faults);
    free(set.puzzles);
    return run.texts && !run.faults;
}
