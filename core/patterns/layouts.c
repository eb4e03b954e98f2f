/* Within a band, a layout takes one column in each of the three boxes: 27 choices, which fit in a
 * word. The three bands make a layout when their choices differ in every stack. */
#include "patterns/layouts.h"

/* A lane for each band. Bit a + 3b + 9c takes columns a, b and c of the three stacks. */
typedef uint32_t Choices __attribute__((vector_size(16)));

struct LayoutTest {
    Digits tested, with_doomed;
    Cells placed[10], doomed[10];
};

enum { DIGIT_COST = 10 };

/* By stack: how far apart its columns are among the choices, and those that take its first. */
static const int STRIDES[3] = {1, 3, 9};
static const uint32_t TAKING_FIRST[3] = {0x1249249, 0x1c0e07, 0x1ff};

static inline uint32_t choices_taking(int column)
{
    return TAKING_FIRST[column / 3] << STRIDES[column / 3] * (column % 3);
}

static inline Choices next_column(Choices choices, int stack)
{
    Choices last = choices & choices_taking(3 * stack + 2);
    return (choices ^ last) << STRIDES[stack] | last >> 2 * STRIDES[stack];
}

/* By row and stack: what the other two rows allow in the other stacks. Returns what all allow. */
static inline Choices read_bands(Choices boards, Choices others[3][3])
{
    Choices allowed[3][3] = {0}, possible = {0};
#pragma GCC unroll 27
    for (int cell = 0; cell < 27; cell++)
        allowed[cell / 9][cell % 9 / 3] |= -(boards >> cell & 1) & choices_taking(cell % 9);
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        const Choices *upper = allowed[(i / 3 + 1) % 3], *lower = allowed[(i / 3 + 2) % 3];
        int left = (i + 1) % 3, right = (i + 2) % 3;
        others[i / 3][i % 3] = (upper[left] & lower[right]) | (upper[right] & lower[left]);
    }
#pragma GCC unroll 3
    for (int stack = 0; stack < 3; stack++)
        possible |= allowed[0][stack] & others[0][stack];
    return possible;
}

/* The choices of each band that the other two can complete: where one of those has the next column
 * of a stack, the other has the one after. */
static inline Choices completed_choices(Choices possible)
{
    Choices moved[8] = {possible}, completed = {0};
#pragma GCC unroll 7
    for (int made = 1; made < 8; made++) {
        int stack = bits_last((unsigned)made), from = made - (1 << stack);
        moved[from] = next_column(moved[from], stack);
        moved[made] = next_column(moved[from], stack);
    }
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        Choices one = moved[i], other = moved[7 - i];
        completed |= (Choices){one[1], one[2], one[0], one[3]} &
                     (Choices){other[2], other[0], other[1], other[3]};
    }
    return completed;
}

/* The cells that are in no layout on `board`. */
static Cells outside_layouts(Cells board)
{
    Choices others[3][3], outside = {0};
    Choices boards = {(uint32_t)board, (uint32_t)(board >> 27), (uint32_t)(board >> 54)};
    Choices completed = completed_choices(read_bands(boards, others));
#pragma GCC unroll 27
    for (int cell = 0; cell < 27; cell++) {
        Choices through = completed & others[cell / 9][cell % 9 / 3] & choices_taking(cell % 9);
        outside |= (Choices)(through == 0) & 1U << cell;
    }
    return outside[0] | (Cells)outside[1] << 27 | (Cells)outside[2] << 54;
}

static const LayoutTest *test_layouts(Search *search, Digits digits)
{
    const Position *position = search->position;
    LayoutTest *test = search->layouts;
    if (!test) {
        test = search->layouts = ARENA_NEW(&search->call->scratch, LayoutTest);
        FOR_EACH_CELL(cell, ALL_CELLS & ~position->open)
            test->placed[position->values[cell]] |= cell_bit(cell);
    }
    FOR_EACH_DIGIT(digit, digits & ~test->tested) {
        Cells board = position->candidates.of[digit], asked = board & search->targets->of[digit];
        if (!asked)
            continue;
        search_spend(search, DIGIT_COST);
        test->doomed[digit] = asked & outside_layouts(board | test->placed[digit]);
        if (test->doomed[digit])
            test->with_doomed |= digit_bit(digit);
    }
    test->tested |= digits;
    return test;
}

Cells targets_out_of_layout(Search *search, int digit)
{
    return test_layouts(search, digit_bit(digit))->doomed[digit];
}

Digits digits_out_of_layout(Search *search)
{
    return test_layouts(search, search->changed_digits)->with_doomed & search->changed_digits;
}
