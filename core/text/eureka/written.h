/* An argument as someone wrote it: a chain, or lines of them. Every notation is read into this one
 * form. Nothing here looks at the board. */
#ifndef GEMOKU_TEXT_EUREKA_WRITTEN_H
#define GEMOKU_TEXT_EUREKA_WRITTEN_H

#include "base/arena.h"
#include "board/candidates.h"
#include "board/truth.h"
#include "text/eureka/scanner.h"

typedef enum {
    LINK_NONE,
    LINK_STRONG,
    LINK_WEAK,
    LINK_CONJUGATE /* Bird's ^ */
} WrittenLink;

/* Digits in cells: a node, a set as in (796)r3c456, or a named pattern. */
typedef struct WrittenTerm {
    Cells cells;
    WrittenDigits digits;
    WrittenLink link;  /* that leads to it. A statement, or a first term with a sign, has a strong
                          one if it is true and a weak one if it is false */
    bool shares_cells; /* it is in one pair of brackets with the term before */
    bool any_digit;    /* (1|2) */
    bool pattern;
    bool starts_line;
    bool starred;      /* later links may lean on it */
    uint8_t grades[9]; /* a gemoku_grade, by digit less one */
    int back;          /* in a net, the statement it hangs on is this many before the last one */
    int inner_count;
    const struct WrittenTerm *inner; /* a chain in brackets */
    const Candidates *choices;       /* (5)r1c1|(6)r2c2 */
    const char *at;                  /* where it stands in the text, or NULL */
    const char *label;               /* where a pattern's name stands in the text */
} WrittenTerm;

typedef struct {
    Cells cells;
    Digits digits;
    bool placed;
} WrittenConclusion;

typedef enum {
    FORM_CHAIN,    /* alternating links. Several lines are several ways to read one text */
    FORM_BRANCHES, /* a chain from each node of a set of which one is true: a Kraken */
    FORM_FORCING,  /* lines of statements, each from an assumption */
    FORM_PATTERN,  /* no links, only the cells and houses that it names */
    FORM_NET       /* numbered inferences, as the library writes them */
} WrittenForm;

/* What the words of a title say about the text that follows. */
enum {
    CUE_BRANCHES = 1 << 0,
    CUE_FORCING = 1 << 1,
    CUE_NET = 1 << 2,    /* a statement may follow from any of the others */
    CUE_UNIQUE = 1 << 3, /* it may rest on a deadly pattern */
    CUE_PATTERN = 1 << 4,
    CUE_SINGLE = 1 << 5,
    CUE_BASICS = 1 << 6, /* the basics come before it */
    CUE_LARGE = 1 << 7,  /* a pattern of many cells */
    CUE_REMOTE = 1 << 8,
    CUE_FIREWORKS = 1 << 9,
    CUE_EXOTIC = 1 << 10 /* a link may rest on an oddagon, a Tridagon or an Exocet */
};

/* What a title or a pattern names. */
typedef struct {
    Cells cells;
    Candidates candidates;
    TruthSet truths;
    Houses bare_houses; /* named before any digit */
    Digits deadly_digits;
    Cells deadly_cells;
} Mentions;

typedef struct WrittenChain {
    WrittenForm form;
    int term_count, conclusion_count;
    WrittenTerm *terms;
    WrittenConclusion *conclusions;
    const gemoku_net *net;
    const char *start, *end; /* in the text, without any title above it */
    int number;              /* that its writer gave it, or 0 */
    bool has_title;
    gemoku_simplify outlook; /* what it says will solve the puzzle after it */
    unsigned cues;
    Mentions mentions;
    bool called_loop; /* by that word, or by a weak link left open at the end */

    /* For the readers. */
    Arena *arena;
    int line_start;         /* the first term of the line being read */
    int opening_digit;      /* for a first node that has none: from a title, or 0 */
    WrittenDigits factored; /* inside (47)(r2c6 = r2c27) */
    int depth;              /* of brackets */
} WrittenChain;

/* With room for any one argument of `text`. */
WrittenChain written_chain_for(const char *text, Arena *arena);

/* Reads the next argument, in any notation, with its title and its conclusions. */
bool read_argument(Scanner *scanner, WrittenChain *chain);

/* The same, but it must be an alternating chain. */
bool read_written_chain(Scanner *scanner, WrittenChain *chain);

/* Passes over lines that name no cell, such as "stte". True if nothing else is left. */
bool only_asides_left(Scanner scanner);

/* The same for what follows an argument, which takes any "stte" of the next lines for its own. */
bool read_closing_asides(Scanner scanner, WrittenChain *chain);

/* How many terms the line that begins at `first` has. */
int written_line_length(const WrittenChain *chain, int first);

#endif
