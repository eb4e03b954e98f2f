/* Eureka: terms with links between them, on one line or, for a Kraken, on one for each branch. */
#include "text/read/grammars.h"

/* The (12)r12c45 after a pattern's name. Either part may be left out. */
static void scan_digits_and_cells(Scanner *scanner, WrittenChain *chain)
{
    Scanner ahead = *scanner;
    WrittenDigits digits = {0};
    const char *closing = scan_opener(&ahead, "(");
    if (scan_digits(&ahead, &digits) && bits_several(digits.all) && scan_text(&ahead, closing)) {
        chain->mentions.deadly_digits = digits.all;
        *scanner = ahead;
    }
    ahead = *scanner;
    Cells cells = 0;
    scan_text(&ahead, ":");
    if (scan_cells(&ahead, &cells) && cells_count(cells) >= 4) {
        chain->mentions.deadly_cells = cells;
        *scanner = ahead;
    }
}

bool scan_deadly_name(Scanner *scanner, WrittenChain *chain)
{
    static const char *const NAMES[] = {"ur", "aur", "ar", "ul", "dp", "bug", "mug"};
    size_t name = 0;
    while (name < sizeof NAMES / sizeof *NAMES && !scan_word(scanner, NAMES[name]))
        name++;
    if (name == sizeof NAMES / sizeof *NAMES)
        return false;
    chain->cues |= CUE_UNIQUE;
    Scanner ahead = *scanner;
    if (scan_text(&ahead, "+") && scan_digits(&ahead, &(WrittenDigits){0}))
        *scanner = ahead;
    scan_digits_and_cells(scanner, chain);
    return true;
}

static bool scan_exotic_name(Scanner *scanner, WrittenChain *chain)
{
    static const char *const NAMES[] = {"tridagon",       "th",     "juniorexocet", "je",
                                        "bivalueoddagon", "oddagon"};
    for (size_t name = 0; name < sizeof NAMES / sizeof *NAMES; name++)
        if (scan_word(scanner, NAMES[name])) {
            chain->cues |= CUE_EXOTIC;
            scan_digits_and_cells(scanner, chain);
            return true;
        }
    return false;
}

/* The rest of =UR=, =Tridagon= or =[UR(12)r12c45]= */
static void skip_link_tag(Scanner *scanner, WrittenChain *chain)
{
    Scanner ahead = *scanner;
    const char *closing = scan_opener(&ahead, "[(");
    if ((scan_deadly_name(&ahead, chain) || scan_exotic_name(&ahead, chain)) &&
        scan_text(&ahead, closing) && scan_equals(&ahead))
        *scanner = ahead;
}

static WrittenLink scan_sign(Scanner *scanner)
{
    return scan_text(scanner, "+") ? LINK_STRONG : scan_dash(scanner) ? LINK_WEAK : LINK_NONE;
}

/* A chain with signs goes on in the next line, unless it could end here and that line's first node
 * cannot follow. */
static WrittenLink scan_next_sign(Scanner *scanner, const WrittenChain *chain)
{
    Scanner ahead = *scanner;
    const WrittenTerm *last = &chain->terms[chain->term_count - 1];
    bool is_wrapped = scan_line_end(&ahead);
    WrittenLink link = scan_sign(&ahead);
    Scanner node = ahead;
    WrittenDigits digits = {0};
    Cells cells = 0;
    if (!link || (is_wrapped && !scan_digits(&node, &digits)))
        return LINK_NONE;
    scan_opener(&node, "[{");
    if (is_wrapped && link == LINK_WEAK && chain->terms[chain->line_start].link == LINK_WEAK &&
        scan_cells(&node, &cells) && cells != last->cells && digits.all != last->digits.all)
        return LINK_NONE;
    if (is_wrapped && link == last->link)
        return LINK_NONE;
    *scanner = ahead;
    return link;
}

static const char *end_of_links(Scanner scanner)
{
    const char *arrow = find_arrow(scanner);
    return arrow ? arrow : scanner.at + strcspn(scanner.at, "\n");
}

/* A chain may be wrapped before a link, unless the next line could be a chain with signs. Posters
 * double the sign of a link that rests on something unusual, most often on uniqueness. */
static WrittenLink scan_link(Scanner *scanner, WrittenChain *chain)
{
    Scanner ahead = *scanner;
    skip_spaces(&ahead);
    bool wrapped = at_line_end(&ahead);
    skip_spaces_and_lines(&ahead);
    const char *sign = ahead.at;
    WrittenLink link = scan_equals(&ahead)      ? LINK_STRONG
                       : scan_dash(&ahead)      ? LINK_WEAK
                       : scan_text(&ahead, "^") ? LINK_CONJUGATE
                                                : LINK_NONE;
    if (!link || (wrapped && !could_name_cell(ahead) && *ahead.at != ' ') ||
        (wrapped && *ahead.at != ' ' && *ahead.at != '(' && link != LINK_STRONG &&
         !memchr(ahead.at, '=', (size_t)(end_of_links(ahead) - ahead.at))))
        return LINK_NONE;
    if (link == LINK_STRONG) {
        chain->cues |= sign[1] == '=' ? CUE_UNIQUE : 0;
        skip_link_tag(&ahead, chain);
    }
    *scanner = ahead;
    return link;
}

static bool at_open_end(Scanner scanner)
{
    return !*scanner.at || scan_arrow(&scanner) || scan_loop_word(&scanner);
}

bool read_links(Scanner *scanner, WrittenChain *chain, WrittenLink link)
{
    bool has_signs = link != LINK_NONE && !chain->depth;
    do {
        skip_spaces_and_lines(scanner);
        if (link == LINK_WEAK && chain->term_count > 1 && at_open_end(*scanner)) {
            chain->called_loop = true;
            break;
        }
        if (!read_terms(scanner, chain, link))
            return false;
        while (scan_text(scanner, "*"))
            chain->terms[chain->term_count - 1].starred = true;
        skip_spaces(scanner);
        link = has_signs ? scan_next_sign(scanner, chain) : scan_link(scanner, chain);
    } while (link);
    return true;
}

static bool scan_bars(Scanner *scanner)
{
    static const char *const BARS[] = {"||", "|", "‖", NULL};
    Scanner ahead = *scanner;
    skip_spaces_and_lines(&ahead);
    if (!scan_any(&ahead, BARS))
        return false;
    skip_spaces_and_lines(&ahead);
    if (at_line_end(&ahead) || (is_figure(*ahead.at) && !is_letter(ahead.at[1])) ||
        *ahead.at == '-')
        return false; /* the edge of a grid */
    *scanner = ahead;
    return true;
}

/* A new line is enough between branches, unless a chain stands alone there. Without a title that
 * promises them, the next line must start as one too. */
static bool scan_next_branch(Scanner *scanner, const WrittenChain *chain)
{
    if (scan_bars(scanner))
        return true;
    const WrittenTerm *head = &chain->terms[chain->line_start];
    Scanner ahead = *scanner;
    if ((chain->term_count > chain->line_start + 1 && head[1].link != LINK_WEAK) ||
        !scan_line_end(&ahead) ||
        !(*ahead.at == '(' || at_cells(ahead) || (is_figure(*ahead.at) && is_letter(ahead.at[1]))))
        return false;
    const char *sign = ahead.at + strcspn(ahead.at, "=-\n");
    if (!(chain->cues & (CUE_BRANCHES | CUE_FORCING | CUE_UNIQUE | CUE_EXOTIC)) && *sign == '=' &&
        sign[1] != '>')
        return false;
    *scanner = ahead;
    return true;
}

bool read_eureka(Scanner *scanner, WrittenChain *chain)
{
    scan_bars(scanner);
    for (;;) {
        if (!read_links(scanner, chain, scan_sign(scanner)))
            return false;
        if (!scan_next_branch(scanner, chain))
            return true;
        chain->form = FORM_BRANCHES;
        chain->opening_digit = chain->terms[chain->line_start].digits.last;
        start_line(chain);
    }
}
