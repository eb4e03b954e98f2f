#include "links/strong.h"

TruthSet truths_among(const Position *position, const Candidates *met, const Candidates *others)
{
    TruthSet found = {0};
    Candidates outside = position->candidates;
    candidates_remove(&outside, met);
    candidates_remove(&outside, others);
    FOR_EACH_CELL(cell, candidates_cells(met) & ~candidates_cells(&outside))
        truths_add(&found, cell_truth(cell));
    for (int digit = 1; digit <= 9; digit++)
        FOR_EACH_BIT(house, touched_houses(met->of[digit]))
            if (!(outside.of[digit] & house_cells(house)))
                truths_add(&found, house_truth(house, digit));
    return found;
}

Truth find_split_truth(const Position *position, const Candidates *a, const Candidates *b)
{
    TruthSet meeting_a = truths_among(position, a, b), meeting_b = truths_among(position, b, a);
    Truth best = -1;
    FOR_EACH_TRUTH(truth, &meeting_a)
        if (truths_has(&meeting_b, truth) &&
            (best < 0 || bits_count(position->slots[truth]) > bits_count(position->slots[best])))
            best = truth;
    return best;
}

SetCells find_linking_sets(const Position *position, const Candidates *a, const Candidates *b,
                           Surplus surplus)
{
    Cells sides = candidates_cells(a) | candidates_cells(b), usable = position->open & ~sides;
    Digits linking = candidates_digits(a, sides) | candidates_digits(b, sides);
    SetCells found = {0};
    FOR_EACH_DIGIT(digit, linking) {
        if (bits_single(linking) ||
            !cells_within(sides & position->candidates.of[digit], a->of[digit] | b->of[digit]))
            return found;
        usable &= ~position->candidates.of[digit];
    }
    FOR_EACH_BIT(house, common_houses(sides)) {
        Cells spare = usable & house_cells(house), more = 0;
        do {
            Cells set = sides | more;
            int size = cells_count(set);
            if (size >= 2 &&
                bits_count(candidates_digits(&position->candidates, set)) == size + (int)surplus) {
                found.all |= set;
                if (!found.smallest || size < cells_count(found.smallest))
                    found.smallest = set;
            }
            more = (more - spare) & spare; /* the next subset */
        } while (more);
    }
    return found;
}
