#include "patterns/forks/almost_links.h"

#include "patterns/table.h"

enum { MOST_TRUTHS = 3, MOST_FIN_LINES = 2 };

typedef struct {
    const Technique *technique;
    uint16_t truths[MOST_TRUTHS];
    int count;
} AlmostPattern;

static void try_link(Forks *forks, const AlmostPattern *pattern, Node spoiler, Node proved)
{
    if (!forks_may_kill(forks, (const Node[]){spoiler, proved}, 2))
        return;
    Fork fork = {{spoiler, proved}, .count = 2, .length = pattern->count};
    fork.derived = derived_almost(&forks->search->call->results, &pattern->technique->info,
                                  pattern->truths, pattern->count);
    forks_try(forks, &fork);
}

/* Without its fins, a fish has its digit where each cover line crosses the base. */
static void try_covers(Forks *forks, Houses base, int digit, Slots covers)
{
    const Position *position = forks->search->position;
    AlmostPattern fish = {.technique =
                              bits_count(base) == 2 ? &technique_x_wing : &technique_swordfish};
    FOR_EACH_BIT(line, base) {
        if (!bits_several(position_slots(position, line, digit) & covers))
            return;
        fish.truths[fish.count++] = (uint16_t)house_truth(line, digit);
    }
    int first_cover = base & ROW_HOUSES ? FIRST_COLUMN : FIRST_ROW;
    Cells body = position->candidates.of[digit] & houses_cells(base);
    Node fins = {body & ~houses_cells((Houses)covers << first_cover), digit};
    if (!common_houses(fins.cells) || !forks_may_kill(forks, &fins, 1))
        return;
    FOR_EACH_BIT(cover, covers) {
        Node proved = {body & house_cells(first_cover + cover), digit};
        if (cells_several(proved.cells))
            try_link(forks, &fish, fins, proved);
    }
}

/* `crossed` are the lines that the base's candidates lie in, and `twice` those with several. */
static void grow_fish(Forks *forks, Houses base, Houses later, int digit, Slots crossed,
                      Slots twice)
{
    int size = bits_count(base);
    for (Slots covers =
             size > 1 && bits_count(crossed) > size && bits_count(crossed) <= size + MOST_FIN_LINES
                 ? twice
                 : 0;
         covers; covers = (covers - 1) & twice)
        if (bits_count(covers) == size)
            try_covers(forks, base, digit, covers);
    FOR_EACH_BIT(line, size < MOST_TRUTHS ? later : 0) {
        Slots slots = position_slots(forks->search->position, line, digit);
        later ^= 1U << line;
        if (slots && bits_count(crossed | slots) <= MOST_TRUTHS + MOST_FIN_LINES)
            grow_fish(forks, base | 1U << line, later, digit, crossed | slots,
                      twice | (crossed & slots));
    }
}

void try_almost_fish(Forks *forks)
{
    for (int digit = 1; digit <= 9 && search_spend(forks->search, 100); digit++) {
        grow_fish(forks, 0, ROW_HOUSES, digit, 0, 0);
        grow_fish(forks, 0, COLUMN_HOUSES, digit, 0, 0);
    }
}

/* Three cells with three digits, and a fourth digit in one of them. Without that, the two wings
 * each share a digit with the hinge, and the digit that they share is in the pattern. */
static void try_wing(Forks *forks, int hinge, int first, int second)
{
    const Position *position = forks->search->position;
    Digits of_hinge = position_digits(position, hinge), of_first = position_digits(position, first),
           of_second = position_digits(position, second);
    Digits all = of_hinge | of_first | of_second;
    Digits extra = all & ~((of_hinge & (of_first | of_second)) | (of_first & of_second));
    Digits shared = of_first & of_second;
    Cells cells = cell_bit(hinge) | cell_bit(first) | cell_bit(second);
    if (bits_count(all) != 4 || !bits_single(extra) || !bits_single(shared) ||
        bits_count(of_first & ~extra) != 2 || bits_count(of_second & ~extra) != 2 ||
        common_houses(cells))
        return;
    AlmostPattern wing = {of_hinge & shared ? &technique_xyz_wing : &technique_xy_wing,
                          {(uint16_t)hinge, (uint16_t)first, (uint16_t)second},
                          3};
    int spoiling = digits_first(extra), proved = digits_first(shared);
    try_link(forks, &wing, (Node){position->candidates.of[spoiling] & cells, spoiling},
             (Node){position->candidates.of[proved] & cells, proved});
}

void try_almost_wings(Forks *forks)
{
    const Position *position = forks->search->position;
    Cells pairs = position_cells_with(position, 2),
          wings = pairs | position_cells_with(position, 3);
    FOR_EACH_CELL(hinge, wings | position_cells_with(position, 4)) {
        Cells others = wings & cell_peers(hinge);
        FOR_EACH_CELL(first, others & pairs) {
            others ^= cell_bit(first);
            if (position_digits(position, first) & position_digits(position, hinge))
                FOR_EACH_CELL(second, others)
                    try_wing(forks, hinge, first, second);
        }
        search_spend(forks->search, 10);
    }
}
