/* Solves a puzzle set, checks every step, and compares the ratings with the file's. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "puzzles.h"

enum { MOST_TECHNIQUES = 128, SAMPLE_SEED = 1 };

typedef struct {
    gemoku_options options;
    size_t sample;
    bool writes_steps, lists_puzzles, ranks_by_effort;
    double least_spearman, most_hard_steps;
} Settings;

typedef struct {
    size_t solved, steps, hard_steps, faults;
    double seconds;
    size_t uses[MOST_TECHNIQUES], puzzles_using[MOST_TECHNIQUES];
} Totals;

static bool read_strategy(const char *name, gemoku_options *options)
{
    for (options->strategy = 0; gemoku_strategy_name(options->strategy); options->strategy++)
        if (strcmp(gemoku_strategy_name(options->strategy), name) == 0)
            return true;
    return false;
}

static bool read_settings(Settings *settings, int count, char **words)
{
    *settings = (Settings){.options = GEMOKU_OPTIONS_INIT,
                           .sample = SIZE_MAX,
                           .writes_steps = true,
                           .least_spearman = -INFINITY,
                           .most_hard_steps = INFINITY};
    for (; count >= 2; count -= 2, words += 2) {
        if (strcmp(words[0], "--sample") == 0)
            settings->sample = strtoul(words[1], NULL, 10);
        else if (strcmp(words[0], "--strategy") == 0 && read_strategy(words[1], &settings->options))
            continue;
        else if (strcmp(words[0], "--most-hard-steps") == 0)
            settings->most_hard_steps = strtod(words[1], NULL);
        else if (strcmp(words[0], "--techniques") == 0)
            settings->options.techniques = words[1];
        else if (strcmp(words[0], "--exclude") == 0)
            settings->options.exclude = words[1];
        else if (strcmp(words[0], "--steps") == 0)
            settings->writes_steps = strcmp(words[1], "no") != 0;
        else if (strcmp(words[0], "--list") == 0)
            settings->lists_puzzles = strcmp(words[1], "no") != 0;
        else if (strcmp(words[0], "--rank-by") == 0)
            settings->ranks_by_effort = strcmp(words[1], "effort") == 0;
        else if (strcmp(words[0], "--least-spearman") == 0)
            settings->least_spearman = strtod(words[1], NULL);
        else
            break;
    }
    if (count)
        (void)fprintf(stderr, "bad option: %s\n", words[0]);
    return !count;
}

/* Checks each step as a client would get it, not as the solver checked it. */
static void check_steps(const gemoku_path *path, const Puzzle *puzzle, Totals *totals)
{
    gemoku_state state = path->position->state;
    for (size_t i = 0; i < path->step_count; state_apply(&state, path->steps[i++])) {
        const gemoku_verdict *verdict = gemoku_verify_step(&state, path->steps[i], NULL, NULL);
        if (!verdict || !verdict->valid ||
            (path->solution && !step_agrees_with(path->steps[i], path->solution))) {
            printf("%s: step %zu is wrong: %s\n", puzzle->line, i + 1,
                   verdict && !verdict->valid ? verdict->fault_detail : path->steps[i]->notation);
            totals->faults++;
        }
        gemoku_free(verdict);
    }
}

static void count_techniques(const gemoku_path *path, Totals *totals)
{
    const gemoku_technique *technique;
    for (size_t row = 0; (technique = gemoku_technique_at(row)); row++) {
        size_t uses = 0;
        for (size_t i = 0; i < path->step_count; i++)
            uses += path->steps[i]->technique == technique;
        totals->uses[row] += uses;
        totals->puzzles_using[row] += uses > 0;
    }
    totals->steps += path->step_count;
    totals->hard_steps += (size_t)count_beyond_basics(path);
}

/* Returns the puzzle's difficulty or effort; one that is not solved ranks last. */
static double run_puzzle(const Puzzle *puzzle, const Settings *settings, Totals *totals)
{
    gemoku_error error;
    double start = cpu_seconds();
    const gemoku_path *path = (settings->writes_steps ? gemoku_solve : gemoku_rate)(
        &puzzle->state, &settings->options, &error);
    double seconds = cpu_seconds() - start;
    totals->seconds += seconds;
    if (!path) {
        printf("%s: %s\n", puzzle->line, error.detail);
        return INFINITY;
    }
    if (path->position->rejected_count)
        printf("%s: a step by %s failed the checker\n", puzzle->line,
               path->position->rejected_technique->id);
    totals->faults += path->position->rejected_count;
    totals->solved += path->status == GEMOKU_STATUS_SOLVED;
    check_steps(path, puzzle, totals);
    count_techniques(path, totals);

    double rating = INFINITY;
    if (path->rating)
        rating = settings->ranks_by_effort ? path->rating->effort : path->rating->difficulty / 10.0;
    if (settings->lists_puzzles)
        printf("%s %.1f %.1f %s %.3f ms\n", puzzle->line, puzzle->rating, rating,
               path->rating ? path->rating->hardest->id : "stuck", seconds * 1e3);
    gemoku_free(path);
    return rating;
}

/* How far the value's rank lies from the middle. Ties share the mean of their ranks. */
static double centred_rank(const double *values, size_t count, double value)
{
    double rank = 0;
    for (size_t i = 0; i < count; i++)
        rank += (values[i] < value) - (values[i] > value);
    return rank / 2;
}

static double spearman(const double *ours, const double *theirs, size_t count)
{
    double shared = 0, our_spread = 0, their_spread = 0;
    for (size_t i = 0; i < count; i++) {
        double our = centred_rank(ours, count, ours[i]),
               their = centred_rank(theirs, count, theirs[i]);
        shared += our * their;
        our_spread += our * our;
        their_spread += their * their;
    }
    return our_spread > 0 && their_spread > 0 ? shared / sqrt(our_spread * their_spread) : 0;
}

static void print_techniques(const Totals *totals, size_t puzzles)
{
    const gemoku_technique *technique;
    for (size_t row = 0; (technique = gemoku_technique_at(row)); row++)
        if (totals->uses[row])
            printf("  %-26s %8zu steps in %5zu puzzles (%.1f%%)\n", technique->id,
                   totals->uses[row], totals->puzzles_using[row],
                   100.0 * (double)totals->puzzles_using[row] / (double)puzzles);
}

bool run_solve(int count, char **words)
{
    Settings settings;
    if (!read_settings(&settings, count - 1, words + 1))
        return false;
    PuzzleSet set = puzzle_set_read(words[0]);
    puzzle_set_sample(&set, settings.sample, SAMPLE_SEED);
    double *ours = must_allocate(set.count, sizeof *ours),
           *theirs = must_allocate(set.count, sizeof *theirs);
    Totals totals = {0};
    for (size_t i = 0; i < set.count; i++) {
        ours[i] = run_puzzle(&set.puzzles[i], &settings, &totals);
        theirs[i] = set.puzzles[i].rating;
    }

    double puzzles = (double)set.count, hard_steps = (double)totals.hard_steps / puzzles;
    double correlation = spearman(ours, theirs, set.count);
    print_techniques(&totals, set.count);
    printf("%s: %zu of %zu solved, %zu faulty steps; %.3f ms a puzzle", words[0], totals.solved,
           set.count, totals.faults, totals.seconds * 1e3 / puzzles);
    if (settings.writes_steps)
        printf(", %.1f steps, %.2f of them beyond the basics", (double)totals.steps / puzzles,
               hard_steps);
    if (set.count && theirs[0] > 0 && settings.options.strategy != GEMOKU_STRATEGY_GEM &&
        settings.options.strategy != GEMOKU_STRATEGY_SHORTEST)
        printf("; Spearman %.3f by %s", correlation,
               settings.ranks_by_effort ? "effort" : "difficulty");
    putchar('\n');
    free(ours);
    free(theirs);
    free(set.puzzles);
    return set.count && totals.solved == set.count && !totals.faults &&
           correlation >= settings.least_spearman && hard_steps <= settings.most_hard_steps;
}
