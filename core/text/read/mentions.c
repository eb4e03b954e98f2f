/* A pattern is told in words, each program in its own: "X-Wing: (7) c28\r69", "W-Wing: 1/9 in
 * r7c8,r8c2 connected by 9 in r9c18". What they share is digits, then the cells and houses that
 * those digits lie in. */
#include "text/read/grammars.h"

/* 1 to 9, or for a row A to J without I. */
static bool scan_house_name(Scanner *scanner, int first_house, Houses *houses)
{
    char name = *scanner->at;
    bool lettered =
        first_house == FIRST_ROW && name >= 'A' && name <= 'J' && !is_figure(scanner->at[-1]);
    if (!lettered && !is_digit(name))
        return false;
    *houses |= 1U << (first_house + (name == 'J' ? 8 : name - (lettered ? 'A' : '1')));
    scanner->at++;
    return true;
}

static bool scan_houses_of_kind(Scanner *scanner, int first_house, Houses *houses)
{
    static const char *const WORDS[3][5] = {{"rows ", "row ", "r", "R", NULL},
                                            {"columns ", "column ", "c", "C", NULL},
                                            {"boxes ", "box ", "b", "B", NULL}};
    static const char *const JOINS[] = {", ", " and ", NULL};
    Scanner ahead = *scanner;
    if (!scan_any(&ahead, WORDS[first_house / 9]))
        return false;
    bool in_words = ahead.at[-1] == ' ', found = false;
    while (scan_house_name(&ahead, first_house, houses)) {
        *scanner = ahead;
        found = true;
        if (in_words && !scan_any(&ahead, JOINS))
            break;
    }
    return found;
}

bool scan_houses(Scanner *scanner, Houses *houses)
{
    const char *start = scanner->at;
    for (int first_house = 0; first_house < HOUSE_COUNT; first_house += 9) {
        Scanner ahead = *scanner;
        if (scanner->at > start)
            scan_text(&ahead, " and ");
        if (scan_houses_of_kind(&ahead, first_house, houses))
            *scanner = ahead;
    }
    return scanner->at > start;
}

/* 59, 5/9 or 5,9 */
static bool scan_digit_list(Scanner *scanner, Digits *digits)
{
    static const char *const JOINS[] = {",", "/", "=", NULL};
    WrittenDigits list = {0};
    for (Scanner ahead = *scanner; scan_digits(&ahead, &list);) {
        *scanner = ahead;
        *digits = list.all;
        scan_any(&ahead, JOINS);
    }
    return list.all;
}

static void mention(Mentions *mentions, Digits digits, Cells cells, Houses houses)
{
    mentions->cells |= cells;
    mentions->bare_houses |= digits ? 0 : houses;
    FOR_EACH_DIGIT(digit, digits) {
        mentions->candidates.of[digit] |= cells;
        FOR_EACH_BIT(house, houses)
            truths_add(&mentions->truths, house_truth(house, digit));
    }
    if (!mentions->deadly_cells && cells_count(cells) >= 4)
        mentions->deadly_cells = cells;
}

/* B2 is a cell in one notation and a box in another. Taking it for both does no harm. */
static bool scan_place(Scanner *scanner, Mentions *mentions, Digits digits)
{
    static const char *const FINS[] = {"f", "ef", NULL};
    Scanner by_cells = *scanner, by_houses = *scanner;
    Cells cells = 0;
    Houses houses = 0;
    scan_any(&by_cells, FINS);
    if (!scan_cells(&by_cells, &cells))
        by_cells = *scanner;
    scan_houses(&by_houses, &houses);
    if (houses && *by_houses.at == '\\') /* the base of a mutant fish, such as r7c13 */
        cells = 0;
    if (cells && (*scanner->at == 'r' || *scanner->at == 'R'))
        houses = 0;
    if (!cells && !houses)
        return false;
    mention(mentions, digits, cells, houses);
    *scanner = by_cells.at > by_houses.at ? by_cells : by_houses;
    return true;
}

bool read_mentions(Scanner *scanner, const char *end, Mentions *mentions)
{
    Digits digits = 0;
    while (scanner->at < end) {
        if (scan_place(scanner, mentions, digits))
            continue;
        if (scan_digit_list(scanner, &digits)) {
            if (!mentions->deadly_digits && bits_several(digits))
                mentions->deadly_digits = digits;
        } else if (is_letter(*scanner->at)) {
            while (is_letter(*scanner->at))
                scanner->at++;
            if (is_figure(*scanner->at))
                return scanner_expect(scanner, "a word, a cell or a house");
        } else {
            scanner->at++;
        }
    }
    return true;
}
