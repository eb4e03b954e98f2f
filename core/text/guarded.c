#include "text/guarded.h"

enum { RECTANGLE_CORNERS = 4 };

const char *guarded_pattern_label(const gemoku_pattern *pattern)
{
    const char *const labels[] = {[DERIVED_IMPOSSIBLE] = pattern->technique->name,
                                  [DERIVED_DEADLY] = "UR",
                                  [DERIVED_GRAVE] = "BUG"};
    return labels[guarded_truth(pattern)->kind];
}

void say_unguarded(Words *words, const gemoku_pattern *pattern)
{
    Cells cells = 0;
    for (size_t i = 0; i < pattern->truth_count; i++)
        if (pattern->truths[i].cell != GEMOKU_NONE)
            cells |= cell_bit(pattern->truths[i].cell);
    const char *reason = guarded_truth(pattern)->reason;
    DerivedKind kind = guarded_truth(pattern)->kind;
    if (reason)
        SAY(words, "the {} based on {} would fail ({})", TEXT(pattern->technique->name),
            CELLS(cells), TEXT(reason));
    else if (kind == DERIVED_IMPOSSIBLE)
        SAY(words, "the {} in {} would have no guardian, and could not be filled",
            TEXT(pattern->technique->name), CELLS(cells));
    else if (kind == DERIVED_GRAVE)
        say(words, "every cell would have two candidates and every digit two places (a BUG), "
                   "which no puzzle with one solution allows");
    else
        SAY(words, "the Unique {} in {} would give a second solution",
            TEXT(cells_count(cells) > RECTANGLE_CORNERS ? "Loop" : "Rectangle"), CELLS(cells));
}
