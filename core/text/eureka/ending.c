/* What follows a chain's last node: "loop => r6c57 <> 2, -1r5c9 (singles to the end)". */
#include "text/read/grammars.h"

static void skip_punctuation(Scanner *scanner)
{
    static const char *const MARKS[] = {",", ";", ".", ":", "&", "!", NULL};
    do
        skip_spaces(scanner);
    while (scan_any(scanner, MARKS) || scan_word(scanner, "and"));
}

static bool at_relation(Scanner scanner)
{
    skip_spaces(&scanner);
    return scan_unequal(&scanner) || scan_equals(&scanner);
}

bool scan_loop_word(Scanner *scanner)
{
    Scanner ahead = *scanner;
    if (scan_word(&ahead, "continuous"))
        skip_spaces(&ahead);
    if (!scan_word(&ahead, "loop") && !scan_word(&ahead, "cycle") && !scan_word(&ahead, "ring") &&
        !scan_text(&ahead, "@"))
        return false;
    *scanner = ahead;
    return true;
}

/* How the puzzle ends, in the forums' words: stte is "singles to the end". */
static bool scan_outlook(Scanner *scanner, WrittenChain *chain)
{
    static const struct {
        const char *words;
        gemoku_simplify claim;
    } OUTLOOKS[] = {{"stte", GEMOKU_SIMPLIFY_SINGLES},
                    {"ste", GEMOKU_SIMPLIFY_SINGLES},
                    {"singles to the end", GEMOKU_SIMPLIFY_SINGLES},
                    {"singles to end", GEMOKU_SIMPLIFY_SINGLES},
                    {"btte", GEMOKU_SIMPLIFY_BASICS},
                    {"bte", GEMOKU_SIMPLIFY_BASICS},
                    {"basics to the end", GEMOKU_SIMPLIFY_BASICS},
                    {"basics to end", GEMOKU_SIMPLIFY_BASICS},
                    {"lclste", GEMOKU_SIMPLIFY_BASICS},
                    {"lclstte", GEMOKU_SIMPLIFY_BASICS},
                    {"lcste", GEMOKU_SIMPLIFY_BASICS},
                    {"lcls", GEMOKU_SIMPLIFY_NONE},
                    {"sstste", GEMOKU_SIMPLIFY_NONE},
                    {"singles", GEMOKU_SIMPLIFY_NONE},
                    {"basics", GEMOKU_SIMPLIFY_NONE}};
    Scanner ahead = *scanner;
    scan_arrow(&ahead);
    skip_spaces(&ahead);
    for (size_t i = 0; i < sizeof OUTLOOKS / sizeof *OUTLOOKS; i++)
        if (scan_word(&ahead, OUTLOOKS[i].words)) {
            chain->outlook = OUTLOOKS[i].claim ? OUTLOOKS[i].claim : chain->outlook;
            *scanner = ahead;
            return true;
        }
    return false;
}

/* In "not stte" or "a pair, then stte" it is no claim about the argument alone. */
void skip_last_words(Scanner *scanner, WrittenChain *chain)
{
    while (!at_line_end(scanner) && !is_letter(*scanner->at) && !is_figure(*scanner->at)) {
        const char *before = scanner->at;
        skip_spaces(scanner);
        scanner->at += scanner->at == before;
    }
    scan_outlook(scanner, chain);
    scanner->at += strcspn(scanner->at, "\n");
}

/* Brackets that open with a word. One that holds a relation might be a claim, and is no remark. */
static bool scan_bracketed_remark(Scanner *scanner, WrittenChain *chain)
{
    const char *at = scanner->at;
    if ((at[0] != '(' && at[0] != '[') || !is_letter(at[1]))
        return false;
    Scanner inside = {.at = at + 1};
    at += strcspn(at, at[0] == '(' ? ")\n=<" : "]\n=<");
    if ((*at != ')' && *at != ']') ||
        (at_cells(inside) && (*at == ']' || at_relation((Scanner){.at = at + 1}))))
        return false;
    scan_outlook(&inside, chain);
    scanner->at = at + 1;
    return true;
}

static bool scan_remark(Scanner *scanner, WrittenChain *chain)
{
    if (!scan_loop_word(scanner))
        return scan_outlook(scanner, chain) || scan_bracketed_remark(scanner, chain);
    chain->called_loop = true;
    return true;
}

static void skip_remarks(Scanner *scanner, WrittenChain *chain)
{
    do
        skip_punctuation(scanner);
    while (scan_remark(scanner, chain));
}

/* 25, 2,5 or (25) */
static bool read_concluded_digits(Scanner *scanner, WrittenConclusion *conclusion)
{
    skip_spaces(scanner);
    const char *closing = scan_opener(scanner, "(");
    Scanner start = *scanner;
    WrittenDigits digits = {0};
    if (!scan_digits(scanner, &digits))
        return scanner_expect(scanner, "a digit from 1 to 9");
    for (Scanner ahead = *scanner; scan_text(&ahead, ",") && scan_digits(&ahead, &digits);)
        *scanner = ahead;
    conclusion->digits = digits.all;
    if (conclusion->placed && bits_several(digits.all)) {
        *scanner = start;
        return scanner_expect(scanner, "one digit to place");
    }
    return scan_text(scanner, closing) || scanner_expect(scanner, "\")\"");
}

/* The rest of -5r1c1,r2c2. In "-5r1c1, r2c2 <> 3" the second cell starts a new conclusion. */
static bool read_signed(Scanner *scanner, WrittenConclusion *conclusion)
{
    if (!read_concluded_digits(scanner, conclusion))
        return false;
    skip_spaces(scanner);
    const char *closing = scan_opener(scanner, "[(");
    Scanner whole_list = *scanner;
    Cells all = 0;
    if (!scan_cells(&whole_list, &all))
        return scanner_expect(scanner, "a cell such as r1c2");
    if (at_relation(whole_list)) {
        scan_cell_block(scanner, &conclusion->cells);
    } else {
        *scanner = whole_list;
        conclusion->cells = all;
    }
    return scan_text(scanner, closing) || scanner_expect(scanner, "a closing bracket");
}

/* Without a sign, (5)r1c1 is a placement, but only where no list could be going on. */
static bool read_conclusion(Scanner *scanner, WrittenConclusion *conclusion, bool first)
{
    *conclusion =
        (WrittenConclusion){.placed = scan_text(scanner, "+") ||
                                      (first && is_figure(scanner->at[*scanner->at == '(']))};
    if (conclusion->placed || scan_dash(scanner) || scan_unequal(scanner) ||
        scan_text(scanner, "~") || scan_word(scanner, "no") || scan_word(scanner, "not"))
        return read_signed(scanner, conclusion);
    do {
        skip_spaces(scanner);
        const char *closing = scan_opener(scanner, "[(");
        if (!scan_cells(scanner, &conclusion->cells) || !scan_text(scanner, closing))
            return scanner_expect(scanner, "a conclusion such as r1c2 <> 5");
    } while (strchr("])", scanner->at[-1]) && scan_text(scanner, ","));
    skip_spaces(scanner);
    conclusion->placed = scan_equals(scanner);
    if (!conclusion->placed && !scan_unequal(scanner))
        return scanner_expect(scanner, "\"<>\" or \"=\"");
    return read_concluded_digits(scanner, conclusion);
}

/* Words that could not be a conclusion, even a mistyped one. */
static bool at_last_words(Scanner scanner)
{
    size_t length = strcspn(scanner.at, "\n");
    return !could_name_cell(scanner) && strcspn(scanner.at, "0123456789\n") == length;
}

bool read_conclusions(Scanner *scanner, WrittenChain *chain)
{
    skip_remarks(scanner, chain);
    for (bool first = true; !at_line_end(scanner); first = false) {
        if (!read_conclusion(scanner, &chain->conclusions[chain->conclusion_count++], first))
            return false;
        skip_remarks(scanner, chain);
        if (at_last_words(*scanner))
            skip_last_words(scanner, chain);
    }
    return true;
}

static bool scan_therefore(Scanner *scanner)
{
    static const char *const WORDS[] = {"so", "thus", "hence", "therefore", "implies"};
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++)
        if (scan_word(scanner, WORDS[i]))
            return true;
    return scan_text(scanner, "∴");
}

bool read_ending(Scanner *scanner, WrittenChain *chain)
{
    skip_spaces(scanner);
    bool set_off = *scanner->at == ';' || *scanner->at == ':';
    skip_remarks(scanner, chain);
    Scanner ahead = *scanner;
    skip_spaces_and_lines(&ahead);
    if (scan_arrow(&ahead)) {
        *scanner = ahead;
        skip_spaces_and_lines(scanner);
    } else if (!at_line_end(scanner) && !scan_therefore(scanner) && !set_off) {
        return scanner_expect(scanner, "a link, \"=>\" or a new line");
    }
    return read_conclusions(scanner, chain);
}
