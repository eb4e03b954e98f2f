/* What stands before an argument: "3. AIC (ANS): ", "w-wing(24) ", "Kraken cell (167)r5c1", and
 * whole lines of prose or of a grid. A title may tell how to read on, but proves nothing. */
#include "text/read/grammars.h"

static const struct {
    const char *words;
    unsigned cues;
} CUES[] = {
    {"kraken", CUE_BRANCHES},
    {"forcing", CUE_FORCING},
    {"contradiction", CUE_FORCING},
    {"verity", CUE_FORCING},
    {"net", CUE_NET},
    {"ur", CUE_UNIQUE},
    {"aur", CUE_UNIQUE},
    {"ar", CUE_UNIQUE},
    {"ul", CUE_UNIQUE},
    {"dp", CUE_UNIQUE},
    {"bug", CUE_UNIQUE | CUE_LARGE},
    {"mug", CUE_UNIQUE},
    {"grave", CUE_UNIQUE},
    {"deadly", CUE_UNIQUE},
    {"unique", CUE_UNIQUE},
    {"uniqueness", CUE_UNIQUE},
    {"avoidable", CUE_UNIQUE},
    {"hidden rectangle", CUE_UNIQUE},
    {"extended rectangle", CUE_UNIQUE},
    {"oddagon", CUE_EXOTIC | CUE_LARGE},
    {"guardian", CUE_EXOTIC},
    {"guardians", CUE_EXOTIC},
    {"broken wing", CUE_EXOTIC},
    {"tridagon", CUE_EXOTIC | CUE_LARGE},
    {"exocet", CUE_EXOTIC | CUE_LARGE},
    {"death blossom", CUE_PATTERN | CUE_LARGE},
    {"sk loop", CUE_PATTERN | CUE_LARGE},
    {"msls", CUE_LARGE},
    {"multi", CUE_LARGE},
    {"medusa", CUE_LARGE},
    {"coloring", CUE_LARGE},
    {"colouring", CUE_LARGE},
    {"colors", CUE_LARGE},
    {"remote", CUE_REMOTE | CUE_LARGE},
    {"firework", CUE_FIREWORKS},
    {"fireworks", CUE_FIREWORKS},
    {"single", CUE_SINGLE},
    {"full house", CUE_SINGLE},
    {"direct", CUE_SINGLE},
    {"basics", CUE_BASICS},
    {"singles", CUE_BASICS},
};

static unsigned cues_between(Scanner scanner, const char *end)
{
    unsigned cues = 0;
    for (bool in_word = false; scanner.at < end; in_word = is_letter(*scanner.at++))
        for (size_t i = 0; !in_word && is_letter(*scanner.at) && i < sizeof CUES / sizeof *CUES;
             i++) {
            Scanner ahead = scanner;
            cues |= scan_word(&ahead, CUES[i].words) ? CUES[i].cues : 0;
        }
    return cues;
}

static const char *line_end(Scanner scanner)
{
    return scanner.at + strcspn(scanner.at, "\n");
}

bool could_name_cell(Scanner scanner)
{
    for (; !at_line_end(&scanner); scanner.at++)
        if (*scanner.at == '=' || !strncmp(scanner.at, "<>", 2) ||
            (is_letter(*scanner.at) && is_figure(scanner.at[1])))
            return true;
    return false;
}

/* A line that could not name a cell proves nothing. Nor does the head of a map's post. */
static bool at_aside(Scanner scanner)
{
    static const char *const POST_HEADS[] = {"GEM seed:", "GEM options:", NULL};
    return scan_any(&scanner, POST_HEADS) || (*scanner.at != '(' && !could_name_cell(scanner));
}

bool read_closing_asides(Scanner scanner, WrittenChain *chain)
{
    for (skip_spaces_and_lines(&scanner); *scanner.at; skip_spaces_and_lines(&scanner)) {
        if (!at_aside(scanner))
            return false;
        if (chain)
            skip_last_words(&scanner, chain);
        scanner.at = line_end(scanner);
    }
    return true;
}

bool only_asides_left(Scanner scanner)
{
    return read_closing_asides(scanner, NULL);
}

static bool is_grid_line(Scanner scanner)
{
    int numbers = 0;
    for (; !at_line_end(&scanner); scanner.at++)
        numbers += is_figure(*scanner.at) && !is_figure(scanner.at[1]);
    return numbers >= 9;
}

/* "3.", "3)" or "#3." */
static void scan_number(Scanner *scanner, WrittenChain *chain)
{
    enum { MOST_FIGURES = 4 };
    const char *start = scanner->at + (*scanner->at == '#');
    const char *at = start + strspn(start, "0123456789");
    if (at == start || at > start + MOST_FIGURES || !*at || !strchr(".):", at[0]) ||
        (at[1] != ' ' && at[1] != '('))
        return;
    for (chain->number = 0; start < at; start++)
        chain->number = 10 * chain->number + *start - '0';
    scanner->at = at + 1;
}

/* Such as "2-String", "3D" and "BUG+2". */
static bool scan_title_word(Scanner *scanner)
{
    const char *at = scanner->at;
    if (at_cells(*scanner) || !(is_letter(*at) || is_figure(*at)))
        return false;
    while (is_letter(*at) || is_figure(*at) || (*at == '-' && is_letter(at[1])) || *at == '+')
        at++;
    scanner->at = at;
    return true;
}

static bool at_word(Scanner scanner)
{
    if (is_figure(*scanner.at))
        return scanner.at[1] == '-' ? is_letter(scanner.at[2])
                                    : scanner.at[1] == 'D' && scanner.at[2] == ' ';
    return is_letter(*scanner.at) && !at_cells(scanner) && !at_variable(scanner) &&
           !at_set_rule(scanner);
}

/* In "XY-Wing(123)r1c19,r3c3 = (4)r1c1" the name is part of the first term. */
static bool at_labelled_term(Scanner scanner)
{
    bool fish =
        (scanner.at[0] | ' ') == 'x' && (scanner.at[1 + (scanner.at[1] == '-')] | ' ') == 'w';
    const char *start = scanner.at;
    if (!scan_title_word(&scanner))
        return false;
    fish |= scanner.at - start > 4 && !strncmp(scanner.at - 4, "fish", 4);
    if (scan_text(&scanner, "["))
        return !is_figure(*scanner.at);
    scan_text(&scanner, ":");
    skip_spaces(&scanner);
    WrittenDigits digits = {0};
    Cells cells = 0;
    return scan_text(&scanner, "(") && scan_digits(&scanner, &digits) && scan_text(&scanner, ")") &&
           scan_cells(&scanner, &cells) && cells_several(cells) &&
           (fish || bits_several(digits.all));
}

/* Past the colon that ends a title, or NULL. One in brackets may be a grade or a candidate's. */
static const char *past_colon(Scanner scanner)
{
    bool labelled = at_labelled_term(scanner);
    int depth = 0;
    for (const char *at = scanner.at; *at && !strchr("=<\n", *at) && strncmp(at, " - ", 3) != 0;
         at++) {
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        if (*at == ':' && !depth && at[1] != '[' && (!labelled || strchr(" \r\n", at[1])))
            return at + 1;
    }
    return NULL;
}

/* "(24)" or "(type 2)", but not the start of a node. */
static bool scan_title_brackets(Scanner *scanner)
{
    if (*scanner->at != '(')
        return false;
    Scanner ahead = {.at = scanner->at + strcspn(scanner->at, ")=^\n")};
    if (*ahead.at != ')' || has_link_before(*scanner, ahead.at))
        return false;
    const char *end = ++ahead.at;
    skip_spaces(&ahead);
    if (at_cells(ahead) || is_letter(*end) || *end == '(' || *end == '[')
        return false;
    scanner->at = end;
    return true;
}

/* Words up to the first node. */
static const char *past_words(Scanner scanner)
{
    const char *end = scanner.at;
    for (;; end = scanner.at) {
        skip_spaces(&scanner);
        Scanner ahead = scanner;
        WrittenDigits number = {0};
        if (at_nice_loop(scanner))
            return end;
        if (scan_digits(&ahead, &number) && !at_word(scanner)) {
            if (*ahead.at != ' ' || at_cells((Scanner){.at = ahead.at + 1}))
                return end;
            scanner = ahead;
        } else if (!(at_word(scanner) && scan_title_word(&scanner)) &&
                   !scan_title_brackets(&scanner)) {
            return end;
        }
    }
}

/* Where a title that begins here ends, or NULL if none does. */
static const char *past_title(Scanner scanner, bool first_on_line)
{
    Scanner ahead = scanner;
    WrittenDigits digits = {0};
    if (scan_text(&ahead, "(") && scan_digits(&ahead, &digits) && scan_text(&ahead, "):"))
        return ahead.at;
    if (!at_word(scanner))
        return NULL;
    const char *colon = past_colon(scanner);
    if (colon || !first_on_line)
        return colon;
    const char *end = line_end(scanner);
    if (!find_arrow(scanner) && !has_link_before(scanner, end) &&
        cues_between(scanner, end) & (CUE_BRANCHES | CUE_FORCING | CUE_UNIQUE | CUE_EXOTIC))
        return end;
    return at_labelled_term(scanner) ? NULL : past_words(scanner);
}

static void take_title(Scanner scanner, const char *end, WrittenChain *chain)
{
    unsigned cues = cues_between(scanner, end);
    chain->cues |= cues;
    for (const char *at = scanner.at; at + 2 < end; at++)
        if (at[0] == '(' && is_digit(at[1]) && at[2] == ')')
            chain->opening_digit = at[1] - '0';
    Mentions mentions = {0};
    if (!(cues & (CUE_UNIQUE | CUE_BRANCHES | CUE_EXOTIC)) ||
        !read_mentions(&scanner, end, &mentions))
        return;
    if (cues & (CUE_UNIQUE | CUE_EXOTIC) &&
        (mentions.cells || mentions.bare_houses || !chain->mentions.cells))
        chain->mentions = mentions;
    chain->mentions.cells = mentions.cells;
}

/* Stops at the end of the line, or at what is no title. Returns where the titles began, or NULL. */
static const char *read_titles_of_line(Scanner *scanner, WrittenChain *chain)
{
    const char *first = NULL;
    bool is_aside = at_aside(*scanner);
    chain->start = scanner->at;
    chain->cues |= is_aside && is_grid_line(*scanner) ? CUE_BASICS : 0;
    scan_number(scanner, chain);
    if (is_aside) {
        take_title(*scanner, line_end(*scanner), chain);
        scanner->at = line_end(*scanner);
    }
    for (;;) {
        skip_spaces(scanner);
        const char *end = past_title(*scanner, !first);
        if (!end || end == scanner->at)
            return first;
        first = first ? first : scanner->at;
        take_title(*scanner, end, chain);
        scanner->at = end;
    }
}

const char *read_title(Scanner *scanner, WrittenChain *chain)
{
    skip_spaces_and_lines(scanner);
    if (only_asides_left(*scanner))
        return NULL;
    while (*scanner->at && !at_numbered_net(*scanner)) {
        const char *title = read_titles_of_line(scanner, chain);
        if (!at_line_end(scanner))
            return title;
        skip_spaces_and_lines(scanner);
    }
    return NULL;
}
