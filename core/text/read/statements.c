/* Implications, and HoDoKu's forcing chains and nets. Each line begins with an assumption, and
 * what is in brackets hangs on the statement before them:
 *
 *     r1c1=5 -> r1c2<>5 -> r1c2=3
 *     r4c6=5 (r4c5<>5) (r5c5<>5) r6c5<>5 r7c5=5
 */
#include "text/read/grammars.h"

enum { DEEPEST_BRACKETS = 16 };

/* r1c1=5 or [r1c2]<>5 */
static bool scan_statement(Scanner *scanner, WrittenTerm *read)
{
    Scanner ahead = *scanner;
    *read = (WrittenTerm){0};
    const char *closing = scan_opener(&ahead, "[(");
    if (!scan_cells(&ahead, &read->cells) || !scan_text(&ahead, closing))
        return false;
    skip_spaces(&ahead);
    read->link = scan_equals(&ahead) ? LINK_STRONG : scan_unequal(&ahead) ? LINK_WEAK : LINK_NONE;
    skip_spaces(&ahead);
    if (!read->link || !scan_digits(&ahead, &read->digits) || is_letter(*ahead.at) ||
        (read->link == LINK_STRONG && bits_several(read->digits.all)))
        return false;
    read->any_digit = bits_several(read->digits.all);
    *scanner = ahead;
    return true;
}

bool at_statement(Scanner scanner)
{
    WrittenTerm read;
    return scan_statement(&scanner, &read);
}

static bool skip_arrow(Scanner *scanner)
{
    skip_spaces_and_lines(scanner);
    bool found = scan_arrow(scanner);
    skip_spaces_and_lines(scanner);
    return found;
}

/* The last => of a line leads to the conclusions, unless such arrows are all that the cases of a
 * forcing chain have. A line may be wrapped at an arrow. */
static void skip_join(Scanner *scanner, bool arrows_imply)
{
    skip_spaces(scanner);
    Scanner ahead = *scanner;
    scan_line_end(&ahead);
    bool is_single = *ahead.at == '-' || !strncmp(ahead.at, "→", strlen("→"));
    WrittenTerm read;
    if (scan_arrow(&ahead)) {
        skip_spaces_and_lines(&ahead);
        Scanner next = ahead;
        bool goes_on = scan_statement(&next, &read);
        skip_spaces(&next);
        if (is_single || (goes_on && ((arrows_imply && at_line_end(&next)) ||
                                      (skip_arrow(&next) && at_statement(next)))))
            *scanner = ahead;
    } else {
        scan_text(scanner, ",");
    }
    skip_spaces(scanner);
}

static bool read_line(Scanner *scanner, WrittenChain *chain, bool arrows_imply)
{
    int outer[DEEPEST_BRACKETS], depth = 0, last = chain->term_count - 1;
    start_line(chain);
    for (Scanner ahead = *scanner;; skip_join(&ahead, arrows_imply)) {
        for (; depth < DEEPEST_BRACKETS && !at_statement(ahead) && scan_text(&ahead, "(");
             skip_spaces(&ahead))
            outer[depth++] = last;
        WrittenTerm read;
        if (!scan_statement(&ahead, &read))
            return !chain->depth || scanner_expect(scanner, "a statement such as r1c2=3, or \")\"");
        WrittenTerm *term = add_node(chain, read.link, read.digits, read.cells);
        term->any_digit = read.any_digit;
        term->at = ahead.at;
        term->back = chain->term_count - 2 - last;
        last = chain->term_count - 1;
        chain->cues |= depth ? CUE_NET : 0;
        for (; depth && scan_text(&ahead, ")"); depth--)
            last = outer[depth - 1];
        chain->depth = depth;
        *scanner = ahead;
    }
}

static bool alternates(const WrittenChain *chain)
{
    for (int i = 1; i < chain->term_count; i++)
        if (chain->terms[i].link == chain->terms[i - 1].link)
            return false;
    return true;
}

/* Whether the two are about one cell, or about one digit in one house. */
static bool are_cases(const WrittenTerm *a, const WrittenTerm *b)
{
    return a->cells == b->cells ||
           (a->digits.all == b->digits.all && common_houses(a->cells | b->cells));
}

/* Whether this line and the next are cases of one argument. One that denies its own assumption, or
 * changes to => for its conclusions, is an argument by itself. */
static bool at_cases(Scanner scanner, WrittenChain trial, bool *arrows_imply)
{
    const char *arrow = find_arrow(scanner);
    *arrows_imply = arrow && *arrow != '-' && strncmp(arrow, "→", strlen("→")) != 0;
    WrittenTerm next;
    if (!read_line(&scanner, &trial, *arrows_imply) || !scan_line_end(&scanner) ||
        !scan_statement(&scanner, &next))
        return false;
    const WrittenTerm *first = trial.terms, *last = &trial.terms[trial.term_count - 1];
    return trial.cues & (CUE_FORCING | CUE_BRANCHES) ||
           (are_cases(first, &next) &&
            !(first->cells == last->cells && first->digits.all == last->digits.all &&
              first->link != last->link));
}

bool read_statements(Scanner *scanner, WrittenChain *chain)
{
    bool arrows_imply, has_cases = at_cases(*scanner, *chain, &arrows_imply);
    Scanner ahead = *scanner;
    do {
        *scanner = ahead;
        if (!read_line(scanner, chain, has_cases && arrows_imply))
            return false;
        ahead = *scanner;
    } while (has_cases && scan_line_end(&ahead) && at_statement(ahead));
    if (chain->line_start || chain->cues & CUE_NET || !alternates(chain))
        chain->form = FORM_FORCING;
    return true;
}
