/* A text says that a link rests on uniqueness, but seldom on which pattern. This finds one that the
 * link's nodes guard, from inside its cells or from outside, in its houses. */
#include "links/strong.h"
#include "patterns/uniqueness/guardians.h"
#include "verify/claim.h"

enum { PATTERN_COST = 150, RECTANGLE_COST = 10 };

/* An argument has one deadly pattern, as a step has. */
static bool try_pattern(Judge *judge, const Candidates *deadly, const Candidates *options,
                        Proof *proof)
{
    Candidates before = judge->deadly, present = *deadly;
    if ((candidates_any(&before) && !candidates_equal(&before, deadly)) ||
        !judge_spend(judge, PATTERN_COST) || !judge_is_deadly(judge, deadly))
        return false;
    candidates_keep(&present, &judge->position->candidates);
    TruthSet truths = truths_among(&judge->live, &present, options);
    Proof found = {0};
    proof_add_truths(&found, &truths);
    judge->deadly = *deadly;
    if (!judge_one_of(judge, &found, options)) {
        judge->deadly = before;
        return false;
    }
    proof_add_truths(proof, &truths);
    FOR_EACH_TRUTH(truth, &truths)
        truths_add(&judge->pattern_truths, truth);
    return true;
}

static Candidates digits_in_cells(Digits digits, Cells cells)
{
    Candidates set = {0};
    FOR_EACH_DIGIT(digit, digits)
        set.of[digit] = cells;
    return set;
}

static bool try_rectangle(Judge *judge, Cells corners, const Candidates *options, Proof *proof)
{
    const Position *position = judge->position;
    Digits named = judge->written->mentions.deadly_digits;
    for (int first = 1; first < 9; first++)
        for (int second = first + 1; second <= 9; second++) {
            Digits pair = digit_bit(first) | digit_bit(second);
            Cells holding = position->candidates.of[first] | position->candidates.of[second];
            if ((named && pair & ~named) || !cells_within(corners & position->open, holding))
                continue;
            Candidates deadly = digits_in_cells(pair, corners);
            if (try_pattern(judge, &deadly, options, proof))
                return true;
        }
    return false;
}

static bool try_rectangles(Judge *judge, const Candidates *options, Proof *proof)
{
    Cells named = judge->written->mentions.deadly_cells;
    for (int first = 0; first < CELL_COUNT; first++)
        for (int last = first + 9; last < CELL_COUNT; last++) {
            Cells corners = cell_bit(first) | cell_bit(last) |
                            cell_bit(cell_at(cell_row(first), cell_column(last))) |
                            cell_bit(cell_at(cell_row(last), cell_column(first)));
            if (cell_column(first) < cell_column(last) && !(corners & judge->position->givens) &&
                (!named || corners == named) &&
                bits_count(touched_houses(corners) & BOX_HOUSES) == 2 &&
                judge_spend(judge, RECTANGLE_COST) && try_rectangle(judge, corners, options, proof))
                return true;
        }
    return false;
}

static Cells cells_with_more_than(const Position *position, int count)
{
    Cells cells = position->open;
    for (; count > 0; count--)
        cells &= ~position_cells_with(position, count);
    return cells;
}

static Candidates grave_without(const Position *position, const Candidates *guardians)
{
    Cells unsolved = cells_with_more_than(position, 1), crowded = cells_with_more_than(position, 2);
    Candidates grave = {0};
    for (int digit = 1; digit <= 9; digit++)
        grave.of[digit] =
            position->candidates.of[digit] & unsolved & ~(guardians->of[digit] & crowded);
    return grave;
}

Candidates find_grave(Judge *judge, const Candidates *guardians)
{
    Candidates graves[MOST_GRAVES] = {0};
    int last = find_graves(graves, &judge->played, &judge->call->budget) - 1;
    for (; last > 0; last--) {
        Candidates own = guardians_of(&judge->played, &graves[last]);
        if (candidates_within(&own, guardians))
            return graves[last];
    }
    return graves[0];
}

bool find_deadly_pattern(Judge *judge, const Candidates *options, Proof *proof)
{
    if (!(judge->written->cues & CUE_UNIQUE) || !judge->unique_givens)
        return false;
    const Mentions *named = &judge->written->mentions;
    Candidates whole = digits_in_cells(named->deadly_digits, named->deadly_cells), present = whole;
    candidates_keep(&present, &judge->live.candidates);
    if (try_rectangles(judge, options, proof) || try_pattern(judge, &whole, options, proof) ||
        try_pattern(judge, &present, options, proof))
        return true;
    Candidates guarded = grave_without(&judge->live, options), grave = find_grave(judge, options);
    return !named->deadly_cells && (try_pattern(judge, &guarded, options, proof) ||
                                    try_pattern(judge, &grave, options, proof));
}
