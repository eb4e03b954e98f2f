/* An argument is a title, a body in one of the notations, and conclusions. How the body begins
 * decides its notation, so a slip is reported where it is, and never read as something else. */
#include "text/read/grammars.h"

WrittenChain written_chain_for(const char *text, Arena *arena)
{
    /* A term takes two bytes with its link, and a conclusion four. More may be begun, and a rule
     * of sets is read in several ways. */
    size_t length = strlen(text);
    return (WrittenChain){.terms = ARENA_ARRAY(arena, WrittenTerm, length / 2 + 40),
                          .conclusions = ARENA_ARRAY(arena, WrittenConclusion, length / 4 + 4),
                          .arena = arena};
}

WrittenTerm *add_term(WrittenChain *chain, WrittenLink link)
{
    WrittenTerm *term = &chain->terms[chain->term_count];
    *term = (WrittenTerm){.link = link, .starts_line = chain->term_count == chain->line_start};
    chain->term_count++;
    return term;
}

WrittenTerm *add_node(WrittenChain *chain, WrittenLink link, WrittenDigits digits, Cells cells)
{
    WrittenTerm *term = add_term(chain, link);
    term->digits = digits;
    term->cells = cells;
    return term;
}

void start_line(WrittenChain *chain)
{
    chain->line_start = chain->term_count;
}

int written_line_length(const WrittenChain *chain, int first)
{
    int end = first + 1;
    while (end < chain->term_count && !chain->terms[end].starts_line)
        end++;
    return end - first;
}

const char *find_arrow(Scanner scanner)
{
    for (; !at_line_end(&scanner); scanner.at++)
        if (at_arrow(scanner))
            return scanner.at;
    return NULL;
}

/* The dash of "X-Wing" or of "r1c1 - {12}" is no link. */
bool has_link_before(Scanner scanner, const char *end)
{
    for (; scanner.at < end; scanner.at++) {
        Scanner ahead = scanner;
        if (scan_equals(&ahead) || scan_unequal(&ahead) || *ahead.at == '^')
            return true;
        if (!scan_dash(&ahead) || (is_letter(*ahead.at) && !at_cells(ahead)))
            continue;
        skip_spaces(&ahead);
        if (*ahead.at != '{' || !is_figure(ahead.at[1]))
            return true;
    }
    return false;
}

/* "Forcing Chain Verity => r3c9=5", with the lines below. */
static bool scan_leading_conclusions(Scanner *scanner, WrittenChain *chain)
{
    Scanner ahead = *scanner;
    const char *arrow = find_arrow(ahead);
    if (arrow && has_link_before(ahead, arrow))
        return false;
    if (arrow) {
        ahead.at = arrow;
        scan_arrow(&ahead);
    }
    bool read = read_conclusions(&ahead, chain);
    for (int i = 0; i < chain->conclusion_count; i++)
        read &= arrow || chain->conclusion_count == 1 || !chain->conclusions[i].placed;
    skip_spaces_and_lines(&ahead);
    if (read && *ahead.at)
        *scanner = ahead;
    else
        chain->conclusion_count = 0;
    return chain->conclusion_count > 0;
}

static bool read_pattern(Scanner *scanner, WrittenChain *chain, const char *title, const char *end)
{
    chain->form = FORM_PATTERN;
    chain->mentions = (Mentions){0};
    scanner->at = title;
    if (!read_mentions(scanner, end, &chain->mentions))
        return false;
    scan_arrow(scanner);
    return read_conclusions(scanner, chain);
}

static bool read_body(Scanner *scanner, WrittenChain *chain)
{
    if (at_numbered_net(*scanner))
        return read_numbered_net(scanner, chain);
    if (at_variable(*scanner))
        return read_variables(scanner, chain);
    if (at_set_rule(*scanner))
        return read_set_rule(scanner, chain);
    if (at_nice_loop(*scanner))
        return read_nice_loop(scanner, chain);
    if (at_statement(*scanner))
        return read_statements(scanner, chain);
    return read_eureka(scanner, chain);
}

static bool read_title_and_body(Scanner *scanner, WrittenChain *chain)
{
    *chain = (WrittenChain){.terms = chain->terms,
                            .conclusions = chain->conclusions,
                            .arena = chain->arena,
                            .start = scanner->at};
    if (only_asides_left(*scanner) && strstr(scanner->at, "Basics: ")) {
        chain->form = FORM_PATTERN; /* the post of a path that needs nothing more */
        chain->cues = CUE_BASICS;
        read_closing_asides(*scanner, chain);
        scanner->at += strlen(scanner->at);
        return true;
    }
    const char *title = read_title(scanner, chain);
    chain->has_title = title || chain->number;
    if (title && !at_numbered_net(*scanner) && !at_variable(*scanner) &&
        !(chain->cues & (CUE_FORCING | CUE_BRANCHES) && scan_leading_conclusions(scanner, chain))) {
        const char *arrow = find_arrow(*scanner);
        if (arrow && (chain->cues & CUE_PATTERN || !has_link_before(*scanner, arrow)))
            return read_pattern(scanner, chain, title, arrow);
        if (!arrow && chain->cues & CUE_SINGLE && at_statement(*scanner))
            return read_pattern(scanner, chain, title, scanner->at);
    }
    return read_body(scanner, chain) && read_ending(scanner, chain);
}

bool read_argument(Scanner *scanner, WrittenChain *chain)
{
    bool is_read = read_title_and_body(scanner, chain);
    chain->end = scanner->at;
    return is_read;
}

bool read_written_chain(Scanner *scanner, WrittenChain *chain)
{
    Scanner start = *scanner;
    if (!read_argument(scanner, chain))
        return false;
    if (chain->form == FORM_CHAIN)
        return true;
    *scanner = start;
    return scanner_expect(scanner, "one chain of alternating links");
}
