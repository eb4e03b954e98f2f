/* The corpus tool: runs the library over puzzle sets, and makes fixtures. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"

static const struct {
    const char *name, *usage;
    int least_words;
    bool (*run)(int count, char **words);
} COMMANDS[] = {
    {"solve",
     "FILE [--sample N] [--strategy NAME] [--techniques IDS] [--exclude IDS] [--steps no]\n"
     "      [--list yes] [--rank-by effort] [--least-spearman X] [--most-hard-steps X]",
     1, run_solve},
    {"teaching",
     "steps|hints|lines|nets|posts FILE SAMPLE MOST [daily]    a figure of the default hint", 4,
     run_teaching},
    {"read-back", "FILE SAMPLE   that /v1/verify takes all that we write", 2, run_read_back},
    {"until", "FILE SAMPLE       games played on `until`, and goals picked at random", 2,
     run_until},
    {"exotic", "FILE SAMPLE LEAST-PERCENT [EXCLUDE]    how many need no nested net", 3, run_exotic},
    {"shuffles", "FILE SAMPLE    that shuffles of a puzzle rate as it does", 2, run_shuffles},
    {"maps", "FILE SAMPLE        the best seed's deductions in every mode of marking", 2, run_maps},
    {"reglib", "[CODE-PREFIX]    the cases in $SHARED/data/reglib-1.3.txt", 0, run_reglib},
    {"soak", "KEY STEPS          steps of generated and shuffled puzzles against their solutions",
     2, run_soak},
    {"slips", "FILE SAMPLE       where a random slip ranks among the repairs", 2, run_slips},
    {"practice", "KEY            a puzzle for each technique", 1, run_practice},
    {"generate", "SEED COUNT     random minimal puzzles", 2, run_generate},
    {"example", "TECHNIQUE [COUNT [SEED]]    positions where it applies", 1, run_example},
    {"path", "GRID               each step in words", 1, run_path},
    {"steps", "TECHNIQUES GRID   each available step in words", 2, run_steps},
};

int main(int argc, char **argv)
{
    size_t count = sizeof COMMANDS / sizeof *COMMANDS;
    for (size_t i = 0; i < count; i++)
        if (argc - 2 >= COMMANDS[i].least_words && strcmp(argv[1], COMMANDS[i].name) == 0)
            return COMMANDS[i].run(argc - 2, argv + 2) ? EXIT_SUCCESS : EXIT_FAILURE;
    for (size_t i = 0; i < count; i++)
        (void)fprintf(stderr, "%s %s %s\n", argv[0], COMMANDS[i].name, COMMANDS[i].usage);
    return 2;
}
