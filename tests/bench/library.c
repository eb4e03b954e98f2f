/* Times one kind of work on a puzzle set, in CPU time, or prints the set's signatures. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "codec/routes/routes.h"
#include "puzzles.h"

typedef size_t TdokuSolver(const char *puzzle, size_t limit, uint32_t configuration, char *solution,
                           size_t *guesses);

typedef struct {
    Buffer json;
    TdokuSolver *tdoku;
    gemoku_options options; /* as the work's name asks */
    PuzzleSet set;
    const gemoku_map **maps; /* by puzzle, for the works that start from one */
} Bench;

static const Request plain_request = {.options = GEMOKU_OPTIONS_INIT};

/* Returns whether the work came out as it should on a proper puzzle. */
typedef bool Work(Bench *bench, const Puzzle *puzzle);

static bool solve_to_json(Bench *bench, const Puzzle *puzzle)
{
    const gemoku_path *path = gemoku_solve(&puzzle->state, &bench->options, NULL);
    bool solved = path && path->status == GEMOKU_STATUS_SOLVED;
    if (solved)
        put_path_members(&bench->json, &plain_request, path);
    gemoku_free(path);
    return solved;
}

static bool rate(Bench *bench, const Puzzle *puzzle)
{
    (void)bench;
    const gemoku_path *path = gemoku_rate(&puzzle->state, NULL, NULL);
    bool rated = path && path->rating;
    gemoku_free(path);
    return rated;
}

static bool rate_to_json(Bench *bench, const Puzzle *puzzle)
{
    const gemoku_path *path = gemoku_rate(&puzzle->state, &bench->options, NULL);
    bool rated = path && path->rating;
    if (rated)
        put_rating_members(&bench->json, &plain_request, path);
    gemoku_free(path);
    return rated;
}

static bool check_unique(Bench *bench, const Puzzle *puzzle)
{
    (void)bench;
    const gemoku_position *position = gemoku_inspect(&puzzle->state, NULL, NULL);
    bool unique = position && !position->many_solutions;
    gemoku_free(position);
    return unique;
}

static bool check_unique_by_tdoku(Bench *bench, const Puzzle *puzzle)
{
    char solution[82];
    size_t guesses;
    return bench->tdoku(puzzle->line, 2, 0, solution, &guesses) == 1;
}

static bool hint_to_json(Bench *bench, const Puzzle *position)
{
    const gemoku_hint *hint = gemoku_next_step(&position->state, &bench->options, NULL);
    bool found = hint && hint->step;
    if (found)
        put_hint_members(&bench->json, &plain_request, hint);
    gemoku_free(hint);
    return found;
}

static const gemoku_map *best_map(const Puzzle *puzzle)
{
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.simplify = GEMOKU_SIMPLIFY_BASICS;
    return gemoku_mark(&puzzle->state, &options, NULL);
}

static bool write_map(Bench *bench, const gemoku_map *map)
{
    bool marked = map != NULL;
    if (marked)
        put_map_members(&bench->json, &plain_request, map);
    gemoku_free(map);
    return marked;
}

static bool map_to_json(Bench *bench, const Puzzle *puzzle)
{
    return write_map(bench, best_map(puzzle));
}

/* The puzzle's best map, whose seed it puts in the options. */
static const gemoku_map *take_seed(Bench *bench, const Puzzle *puzzle)
{
    const gemoku_map *map = bench->maps[puzzle - bench->set.puzzles];
    bench->options.seed = map->seed->notation;
    return map;
}

static bool seeded_map_to_json(Bench *bench, const Puzzle *puzzle)
{
    const gemoku_map *map = take_seed(bench, puzzle);
    return write_map(bench, gemoku_mark(&map->position->state, &bench->options, NULL));
}

/* The player has made every mark of the map. */
static bool review_to_json(Bench *bench, const Puzzle *puzzle)
{
    const gemoku_map *map = take_seed(bench, puzzle);
    const gemoku_review *review =
        gemoku_review_text(&map->position->state, map->text, &bench->options, NULL);
    bool reviewed = review && review->mark_count;
    if (reviewed)
        put_review_members(&bench->json, &plain_request, review);
    gemoku_free(review);
    return reviewed;
}

/* The puzzle serves only as a key. */
static bool generate(Bench *bench, const Puzzle *puzzle)
{
    bench->options.key = puzzle->line;
    const gemoku_puzzle_list *list = gemoku_generate(NULL, &bench->options, NULL);
    bool made = list && list->puzzle_count == 1 && list->puzzles[0]->rating;
    gemoku_free(list);
    return made;
}

/* Keeps the puzzles that the basics do not solve, each with its best map. */
static void prepare_maps(Bench *bench)
{
    PuzzleSet *set = &bench->set;
    bench->maps = must_allocate(set->count, sizeof(gemoku_map *));
    size_t kept = 0;
    for (size_t i = 0; i < set->count; i++) {
        const gemoku_map *map = best_map(&set->puzzles[i]);
        if (map && map->seed) {
            bench->maps[kept] = map;
            set->puzzles[kept++] = set->puzzles[i];
        } else {
            gemoku_free(map);
        }
    }
    set->count = kept;
}

/* Replaces each puzzle by every position on its path. */
static void expand_to_positions(Bench *bench)
{
    enum { LONGEST_PATH = 729 };
    PuzzleSet *set = &bench->set;
    PuzzleSet positions = {must_allocate(set->count * LONGEST_PATH, sizeof(Puzzle)), 0};
    for (size_t i = 0; i < set->count; i++) {
        Puzzle position = set->puzzles[i];
        const gemoku_path *path = gemoku_solve(&position.state, NULL, NULL);
        for (size_t step = 0; path && step < path->step_count; step++) {
            if (!step)
                position.state = path->position->state;
            positions.puzzles[positions.count++] = position;
            state_apply(&position.state, path->steps[step]);
        }
        gemoku_free(path);
    }
    free(set->puzzles);
    *set = positions;
}

static void ask_until_placement(Bench *bench)
{
    bench->options.until = "placement";
    expand_to_positions(bench);
}

static void ask_easiest(Bench *bench)
{
    bench->options.strategy = GEMOKU_STRATEGY_EASIEST;
}

static void ask_shortest(Bench *bench)
{
    bench->options.strategy = GEMOKU_STRATEGY_SHORTEST;
}

static void load_tdoku(Bench *bench)
{
    const char *path = getenv("TDOKU");
    void *library = path ? dlopen(path, RTLD_NOW) : NULL;
    void *symbol = library ? dlsym(library, "TdokuSolverDpllTriadSimd") : NULL;
    if (!symbol) {
        (void)fputs("TDOKU must be the path of tdoku's shared library\n", stderr);
        exit(EXIT_FAILURE);
    }
    memcpy(&bench->tdoku, &symbol, sizeof symbol);
}

static void must_work(Work *work, Bench *bench, const Puzzle *puzzle)
{
    bench->json.length = 0;
    if (work(bench, puzzle) && !bench->json.failed)
        return;
    (void)fprintf(stderr, "the work failed on %s\n", puzzle->line);
    exit(EXIT_FAILURE);
}

static int compare_seconds(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Reading the clock is a system call, so the mean of quick work comes from a second pass that reads
 * it only twice. */
static void print_times(Work *work, Bench *bench)
{
    const double quick = 1e-3;
    const PuzzleSet *set = &bench->set;
    double *seconds = must_allocate(set->count, sizeof *seconds), total = 0;
    for (size_t i = 0; i < set->count; i++) {
        double start = cpu_seconds();
        must_work(work, bench, &set->puzzles[i]);
        total += seconds[i] = cpu_seconds() - start;
    }
    qsort(seconds, set->count, sizeof *seconds, compare_seconds);

    if (total < quick * (double)set->count) {
        double start = cpu_seconds();
        for (size_t i = 0; i < set->count; i++)
            must_work(work, bench, &set->puzzles[i]);
        total = cpu_seconds() - start;
    }
    printf("{\"count\": %zu, \"mean\": %g, \"median\": %g, \"p99\": %g, \"slowest\": %g}\n",
           set->count, total / (double)set->count, seconds[set->count / 2],
           seconds[set->count * 99 / 100], seconds[set->count - 1]);
    free(seconds);
}

/* FNV-1a over every byte that the works write for each puzzle. */
static unsigned long long signature_of(Work *const *works, size_t count, Bench *bench)
{
    const PuzzleSet *set = &bench->set;
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < set->count; i++)
        for (size_t kind = 0; kind < count; kind++) {
            must_work(works[kind], bench, &set->puzzles[i]);
            for (size_t at = 0; at < bench->json.length; at++)
                hash = (hash ^ (uint8_t)bench->json.data[at]) * 0x100000001b3U;
        }
    return hash;
}

/* Of each puzzle's default path and its best map. */
static void print_signature(Bench *bench)
{
    Work *const works[] = {solve_to_json, map_to_json};
    printf("%016llx\n", signature_of(works, COUNT_OF(works), bench));
}

/* A line for each kind of work, so that a diff names the one that changed. */
static void print_signature_by_work(Bench *bench)
{
    static const struct {
        const char *name;
        Work *work;
    } kinds[] = {
        {"easiest-path", solve_to_json}, {"rating", rate_to_json}, {"gem-map", map_to_json}};
    bench->options.strategy = GEMOKU_STRATEGY_EASIEST;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        printf("%016llx %s\n", signature_of(&kinds[i].work, 1, bench), kinds[i].name);
}

typedef struct {
    const char *name;
    Work *work;                    /* to time, or NULL */
    void (*prepare)(Bench *bench); /* is not timed, and is all of a task with no work; or NULL */
} Task;

static const Task TASKS[] = {
    {"solve", solve_to_json, NULL},
    {"easiest", solve_to_json, ask_easiest},
    {"shortest", solve_to_json, ask_shortest},
    {"rate", rate, NULL},
    {"unique", check_unique, NULL},
    {"tdoku", check_unique_by_tdoku, load_tdoku},
    {"step", hint_to_json, expand_to_positions},
    {"until", hint_to_json, ask_until_placement},
    {"gem", map_to_json, NULL},
    {"seeded", seeded_map_to_json, prepare_maps},
    {"review", review_to_json, prepare_maps},
    {"generate", generate, NULL},
    {"signature", NULL, print_signature},
    {"signature-by-work", NULL, print_signature_by_work},
};

static const Task *task_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(TASKS); i++)
        if (strcmp(name, TASKS[i].name) == 0)
            return &TASKS[i];
    return NULL;
}

static bool ask_level(gemoku_options *options, const char *name)
{
    options->has_level = true;
    for (options->level = 0; gemoku_level_name(options->level); options->level++)
        if (strcmp(name, gemoku_level_name(options->level)) == 0)
            return true;
    return false;
}

static int usage(const char *program)
{
    (void)fprintf(stderr, "usage: %s WORK FILE\n       %s generate FILE LEVEL\nworks:", program,
                  program);
    for (size_t i = 0; i < COUNT_OF(TASKS); i++)
        (void)fprintf(stderr, " %s", TASKS[i].name);
    (void)fputc('\n', stderr);
    return 2;
}

int main(int argc, char **argv)
{
    Bench bench = {.options = GEMOKU_OPTIONS_INIT};
    const Task *task = argc == 3 || argc == 4 ? task_named(argv[1]) : NULL;
    if (!task || (argc == 4 && (task->work != generate || !ask_level(&bench.options, argv[3]))))
        return usage(argv[0]);
    bench.set = puzzle_set_read(argv[2]);
    if (task->prepare && bench.set.count)
        task->prepare(&bench);
    if (!bench.set.count)
        (void)fprintf(stderr, "%s has no puzzle for this work\n", argv[2]);
    else if (task->work)
        print_times(task->work, &bench);

    for (size_t i = 0; bench.maps && i < bench.set.count; i++)
        gemoku_free(bench.maps[i]);
    free((void *)bench.maps);
    free(bench.set.puzzles);
    buffer_free(&bench.json);
    return bench.set.count ? EXIT_SUCCESS : EXIT_FAILURE;
}
