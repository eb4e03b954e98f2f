/* Reads back a net as text/net_notation.c writes it. */
#include "links/node.h"
#include "text/read/grammars.h"

enum { DEEPEST_BRANCH = 16 };

bool at_numbered_net(Scanner scanner)
{
    return scan_text(&scanner, "0. Assume ");
}

static bool read_text(Scanner *scanner, const char *text, const char *expected)
{
    return scan_text(scanner, text) || scanner_expect(scanner, expected);
}

static bool scan_count(Scanner *scanner, uint16_t *count)
{
    const char *start = scanner->at;
    for (*count = 0; is_figure(*scanner->at) && scanner->at < start + 4; scanner->at++)
        *count = (uint16_t)(*count * 10 + *scanner->at - '0');
    return scanner->at > start;
}

static bool read_literal(Scanner *scanner, WrittenChain *chain, gemoku_node *node, bool *value)
{
    *value = scan_text(scanner, "+") || !(scan_text(scanner, "not ") || scan_dash(scanner));
    Scanner start = *scanner;
    start_line(chain);
    if (!read_terms(scanner, chain, LINK_NONE))
        return false;
    const WrittenTerm *term = &chain->terms[chain->line_start];
    if (chain->term_count > chain->line_start + 1 || !bits_single(term->digits.all) ||
        term->inner || cells_count(term->cells) > 9) {
        *scanner = start;
        return scanner_expect(scanner, "a node such as (2)r1c2");
    }
    *node = node_to_public((Node){term->cells, term->digits.first});
    return true;
}

/* "Hidden Pair in row 5" does not name its digits, so it may use any. */
static bool read_pattern_support(Scanner *scanner, WrittenChain *chain, int digit,
                                 gemoku_support *support)
{
    static const char *const DEADLY[] = {"Unique", "Avoidable", "BUG", NULL};
    chain->cues |= scan_any(scanner, DEADLY) ? CUE_UNIQUE : 0;
    while (!at_line_end(scanner) && !scan_text(scanner, " in "))
        scanner->at++;
    Cells cells = 0;
    Houses houses = 0;
    if (!scan_cells(scanner, &cells) && !scan_houses(scanner, &houses))
        return scanner_expect(scanner, "a cell, a house, a set or a pattern");
    Digits digits = bits_several(houses) && digit ? digit_bit(digit) : ALL_DIGITS;
    gemoku_truth *truths = ARENA_ARRAY(
        chain->arena, gemoku_truth, cells_count(cells) + bits_count(houses) * bits_count(digits));
    gemoku_pattern *pattern = ARENA_NEW(chain->arena, gemoku_pattern);
    FOR_EACH_CELL(cell, cells)
        truths[pattern->truth_count++] = truth_to_public(cell_truth(cell));
    FOR_EACH_BIT(house, houses)
        FOR_EACH_DIGIT(each, digits)
            truths[pattern->truth_count++] = truth_to_public(house_truth(house, each));
    pattern->truths = truths;
    *support = (gemoku_support){.kind = GEMOKU_RESTS_ON_PATTERN, .pattern = pattern};
    return true;
}

/* `node` is the one that follows, or has the digit 0 in a clash. */
static bool read_support(Scanner *scanner, WrittenChain *chain, const gemoku_node *node,
                         gemoku_support *support)
{
    Cells cells = 0;
    Houses houses = 0;
    if (node->digit && scan_text(scanner, "its cell")) {
        *support = support_from_truth(cell_truth(node->cells[0]));
    } else if (node->digit && scan_houses(scanner, &houses)) {
        *support = support_from_truth(house_truth(bits_first(houses), node->digit));
    } else if (scan_text(scanner, "ALS ")) {
        if (!scan_cells(scanner, &cells) || cells_count(cells) > 9)
            return scanner_expect(scanner, "the cells of a set");
        *support = support_from_als(cells);
    } else {
        return read_pattern_support(scanner, chain, node->digit, support);
    }
    return true;
}

/* ", from 0 (not 4), outer 2 (not r3c3)". What is in brackets only helps the reader, and a branch
 * may use all that is killed outside it. */
static bool read_sources(Scanner *scanner, WrittenChain *chain, const uint16_t **from,
                         size_t *count)
{
    if (!scan_text(scanner, ", from "))
        return true;
    uint16_t *sources = ARENA_ARRAY(chain->arena, uint16_t, strcspn(scanner->at, "\n") / 3 + 1);
    *from = sources;
    do {
        bool outer = scan_text(scanner, "outer ");
        if (!scan_count(scanner, &sources[*count]))
            return scanner_expect(scanner, "the number of a line");
        *count += !outer;
        if (scan_text(scanner, " (")) {
            scanner->at += strcspn(scanner->at, ")\n");
            if (!read_text(scanner, ")", "\")\""))
                return false;
        }
    } while (scan_text(scanner, ", "));
    return true;
}

/* The rest of "Clash: no 4 in row 5, from 1, 2". */
static bool read_clash(Scanner *scanner, WrittenChain *chain, gemoku_clash *clash)
{
    gemoku_node node = {0};
    WrittenDigits digits = {0};
    Cells cells = 0;
    bool read;
    if (scan_text(scanner, "no ") && scan_digits(scanner, &digits)) {
        node.digit = (uint8_t)digits.first;
        read = read_text(scanner, " in ", "\"in\" and a house") &&
               read_support(scanner, chain, &node, &clash->rests_on);
    } else if (scan_cells(scanner, &cells)) {
        clash->rests_on = support_from_truth(cell_truth(cells_first(cells)));
        read = read_text(scanner, " is empty", "\"is empty\"");
    } else {
        scan_text(scanner, "too few digits for ");
        read = read_support(scanner, chain, &node, &clash->rests_on);
    }
    return read && read_sources(scanner, chain, &clash->from, &clash->from_count);
}

static bool read_branch(Scanner *scanner, WrittenChain *chain, gemoku_branch *branch, int depth);

static bool read_inference(Scanner *scanner, WrittenChain *chain, gemoku_inference *inference,
                           int depth)
{
    bool value;
    if (!read_literal(scanner, chain, &inference->node, &value))
        return false;
    if (!scan_text(scanner, ", since:"))
        return (scan_text(scanner, ", last in ") ||
                read_text(scanner, " by ", "\", last in\", \"by\" or \", since:\"")) &&
               (value || scanner_expect(scanner, "\", since:\" after a node that is false")) &&
               read_support(scanner, chain, &inference->node, &inference->rests_on) &&
               read_sources(scanner, chain, &inference->from, &inference->from_count);
    gemoku_branch *refuted = ARENA_NEW(chain->arena, gemoku_branch);
    inference->refuted = refuted;
    if (depth == DEEPEST_BRANCH)
        return scanner_expect(scanner, "branches nested at most 16 deep");
    Scanner start = *scanner;
    if (!read_branch(scanner, chain, refuted, depth + 1))
        return false;
    if (refuted->value != value &&
        node_equal(node_from_public(&refuted->assume), node_from_public(&inference->node)))
        return true;
    *scanner = start;
    return scanner_expect(scanner, "a branch that assumes the opposite of this line");
}

/* Makes room for one more, doubling at each power of two. */
static gemoku_inference *add_inference(gemoku_branch *branch, gemoku_inference **list, Arena *arena)
{
    size_t count = branch->inference_count++;
    if (!bits_several(count)) {
        gemoku_inference *larger = arena_zeroed(arena, sizeof *larger * (2 * count + 1));
        if (count)
            memcpy(larger, *list, sizeof *larger * count);
        branch->inferences = *list = larger;
    }
    return &(*list)[count];
}

static bool read_branch(Scanner *scanner, WrittenChain *chain, gemoku_branch *branch, int depth)
{
    skip_spaces_and_lines(scanner);
    if (!read_text(scanner, "0. Assume ", "\"0. Assume\"") ||
        !read_literal(scanner, chain, &branch->assume, &branch->value))
        return false;
    gemoku_inference *inferences = NULL;
    for (;;) {
        Scanner ahead = *scanner;
        uint16_t number;
        skip_spaces_and_lines(&ahead);
        if (scan_text(&ahead, "Clash: ")) {
            gemoku_clash *clash = ARENA_NEW(chain->arena, gemoku_clash);
            branch->clash = clash;
            *scanner = ahead;
            return read_clash(scanner, chain, clash);
        }
        if (!scan_count(&ahead, &number) || number != branch->inference_count + 1 ||
            !scan_text(&ahead, ". "))
            return true;
        *scanner = ahead;
        if (!read_inference(scanner, chain, add_inference(branch, &inferences, chain->arena),
                            depth))
            return false;
    }
}

static bool scan_line(Scanner *scanner, const char *text)
{
    Scanner ahead = *scanner;
    skip_spaces_and_lines(&ahead);
    if (!scan_text(&ahead, text))
        return false;
    *scanner = ahead;
    return true;
}

bool read_numbered_net(Scanner *scanner, WrittenChain *chain)
{
    gemoku_net *net = ARENA_NEW(chain->arena, gemoku_net);
    gemoku_branch *branches = arena_zeroed(chain->arena, 2 * sizeof *branches);
    net->branches = branches;
    chain->net = net;
    chain->form = FORM_NET;
    do {
        if (!read_branch(scanner, chain, &branches[net->branch_count++], 0))
            return false;
    } while (net->branch_count < 2 && scan_line(scanner, "Or else:"));
    scan_line(scanner, "Either way");
    return true;
}
