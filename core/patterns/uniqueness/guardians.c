#include "patterns/uniqueness/guardians.h"

#include "patterns/table.h"

enum { MOST_GRAVE_GUARDIANS = 12 };

Candidates guardians_of(const Position *position, const Candidates *deadly)
{
    Candidates guardians = {0};
    Cells cells = candidates_cells(deadly);
    for (int digit = 1; digit <= 9; digit++)
        guardians.of[digit] = position->candidates.of[digit] & cells & ~deadly->of[digit];
    return guardians;
}

static DerivedTruth *add_pattern(DerivedTruths *list, Call *call, const Technique *technique,
                                 const Candidates *deadly, const Candidates *guardians)
{
    uint16_t truths[CELL_COUNT];
    int count = 0;
    FOR_EACH_CELL(cell, candidates_cells(deadly))
        truths[count++] = (uint16_t)cell_truth(cell);
    return derived_add(list, call, &technique->info, guardians, truths, count, deadly);
}

/* The type whose guardians lie most like these. */
static const Technique *rectangle_type(const Candidates *guardians)
{
    Cells roof = candidates_cells(guardians);
    if (cells_single(roof))
        return &technique_unique_rectangle_1;
    if (bits_several(candidates_digits(guardians, roof)))
        return &technique_unique_rectangle_3;
    return common_houses(roof) ? &technique_unique_rectangle_2 : &technique_unique_rectangle_5;
}

static void derive_from_pair(DerivedTruths *list, Call *call, const Position *position, int low,
                             int high)
{
    Cells both = position->candidates.of[low] & position->candidates.of[high];
    FOR_EACH_CELL(first, both) {
        int row = cell_row(first), column = cell_column(first);
        Cells later = both & ~(2 * cell_bit(first) - 1);
        FOR_EACH_CELL(below, later & house_cells(FIRST_COLUMN + column))
            FOR_EACH_CELL(beside, later & house_cells(FIRST_ROW + row)) {
                int last = cell_at(cell_row(below), cell_column(beside));
                if (!cells_has(both, last) ||
                    (cell_box(below) == cell_box(first)) == (cell_box(beside) == cell_box(first)))
                    continue;
                Cells corners =
                    cell_bit(first) | cell_bit(below) | cell_bit(beside) | cell_bit(last);
                Candidates deadly = {0};
                deadly.of[low] = deadly.of[high] = corners;
                Candidates guardians = guardians_of(position, &deadly);
                add_pattern(list, call, rectangle_type(&guardians), &deadly, &guardians);
            }
        budget_spend(&call->budget, 5);
    }
}

void derive_from_rectangles(DerivedTruths *list, Call *call, const Position *position,
                            const Technique *technique)
{
    (void)technique;
    for (int low = 1; low < 9; low++)
        for (int high = low + 1; high <= 9; high++)
            derive_from_pair(list, call, position, low, high);
}

typedef struct {
    Budget *budget;
    Candidates grave, *graves;
    int found;
} GraveSearch;

static bool is_surplus(const Candidates *grave, int cell, int digit)
{
    FOR_EACH_BIT(house, cell_houses(cell))
        if (cells_count(grave->of[digit] & house_cells(house)) <= 2)
            return false;
    return true;
}

/* Takes candidates out of the crowded cells, from `least` up in the first. No digit is left fewer
 * than two places in a house, so once every cell has two candidates each has exactly two. */
static void dig_grave(GraveSearch *search, Cells crowded, int least)
{
    Candidates *grave = &search->grave;
    if (search->found == MOST_GRAVES || !budget_spend(search->budget, 10))
        return;
    if (!crowded) {
        search->graves[search->found++] = *grave;
        return;
    }
    int cell = cells_first(crowded);
    Digits digits = candidates_digits(grave, cell_bit(cell));
    FOR_EACH_DIGIT(digit, digits & ~(digit_bit(least) - 1)) {
        if (!is_surplus(grave, cell, digit))
            continue;
        bool settles = bits_count(digits) == 3;
        grave->of[digit] ^= cell_bit(cell);
        dig_grave(search, settles ? crowded ^ cell_bit(cell) : crowded, settles ? 1 : digit);
        grave->of[digit] ^= cell_bit(cell);
    }
}

int find_graves(Candidates graves[MOST_GRAVES], const Position *position, Budget *budget)
{
    int surplus = candidates_count(&position->candidates) - 2 * cells_count(position->open);
    if (surplus <= 0 || surplus > MOST_GRAVE_GUARDIANS)
        return 0;
    TruthSet singles = position_singles(position);
    GraveSearch search = {budget, position->candidates, graves, 0};
    if (truths_next(&singles, 0) == TRUTH_COUNT)
        dig_grave(&search, position->open & ~position_cells_with(position, 2), 1);
    return search.found;
}

void derive_from_graves(DerivedTruths *list, Call *call, const Position *position,
                        const Technique *technique)
{
    Candidates graves[MOST_GRAVES];
    for (int i = 0, count = find_graves(graves, position, &call->budget); i < count; i++) {
        Candidates guardians = guardians_of(position, &graves[i]);
        add_pattern(list, call, technique, &graves[i], &guardians)->kind = DERIVED_GRAVE;
    }
}
