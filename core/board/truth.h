/* A truth is a set of candidates of which exactly one is true: a cell's, or a digit's in a house.
 * It has nine slots: a cell's are its digits, and a house's are its cells. */
#ifndef GEMOKU_BOARD_TRUTH_H
#define GEMOKU_BOARD_TRUTH_H

#include "board/geometry.h"
#include "gemoku.h"

typedef int Truth; /* the 81 cells, then 27 houses for each digit */
enum { TRUTH_COUNT = CELL_COUNT + 9 * HOUSE_COUNT };

static inline Truth cell_truth(int cell)
{
    return cell;
}
static inline Truth house_truth(int house, int digit)
{
    return CELL_COUNT + (digit - 1) * HOUSE_COUNT + house;
}
static inline bool truth_is_cell(Truth truth)
{
    return truth < CELL_COUNT;
}
static inline int truth_house(Truth truth)
{
    return (truth - CELL_COUNT) % HOUSE_COUNT;
}
static inline int truth_digit(Truth truth)
{
    return (truth - CELL_COUNT) / HOUSE_COUNT + 1;
}

static inline gemoku_candidate truth_candidate(Truth truth, int slot)
{
    if (truth_is_cell(truth))
        return (gemoku_candidate){(uint8_t)truth, (uint8_t)(slot + 1)};
    return (gemoku_candidate){(uint8_t)house_cell(truth_house(truth), slot),
                              (uint8_t)truth_digit(truth)};
}

static inline gemoku_truth truth_to_public(Truth truth)
{
    if (truth_is_cell(truth))
        return (gemoku_truth){.cell = (uint8_t)truth, .house = GEMOKU_NONE};
    return (gemoku_truth){GEMOKU_NONE, (uint8_t)truth_house(truth), (uint8_t)truth_digit(truth)};
}

static inline bool truth_in_range(gemoku_truth truth)
{
    return truth.cell != GEMOKU_NONE ? truth.cell < CELL_COUNT
                                     : truth.house < HOUSE_COUNT && digit_in_range(truth.digit);
}

static inline Truth truth_from_public(gemoku_truth truth)
{
    return truth.cell != GEMOKU_NONE ? cell_truth(truth.cell)
                                     : house_truth(truth.house, truth.digit);
}

enum { TRUTH_WORDS = (TRUTH_COUNT + 63) / 64 };

typedef struct {
    uint64_t words[TRUTH_WORDS];
} TruthSet;

static inline bool truths_has(const TruthSet *set, Truth truth)
{
    return set->words[truth >> 6] >> (truth & 63) & 1;
}
static inline void truths_add(TruthSet *set, Truth truth)
{
    set->words[truth >> 6] |= (uint64_t)1 << (truth & 63);
}

static inline void truths_remove(TruthSet *set, Truth truth)
{
    set->words[truth >> 6] &= ~((uint64_t)1 << (truth & 63));
}

/* The houses whose truth for the digit is in the set. */
static inline Houses truths_houses(const TruthSet *set, int digit)
{
    Truth first = house_truth(0, digit);
    const uint64_t *word = &set->words[first >> 6];
    return (Houses)((word[0] | (Cells)word[1] << 64) >> (first & 63)) & ALL_HOUSES;
}

/* The first truth of the set from `start` on, or TRUTH_COUNT. */
static inline Truth truths_next(const TruthSet *set, Truth start)
{
    uint64_t wanted = ~(uint64_t)0 << (start & 63);
    for (int word = start >> 6; word < TRUTH_WORDS; word++, wanted = ~(uint64_t)0)
        if (set->words[word] & wanted)
            return word * 64 + bits_first(set->words[word] & wanted);
    return TRUTH_COUNT;
}

#define FOR_EACH_TRUTH(truth, set)                                 \
    for (Truth truth = truths_next(set, 0); (truth) < TRUTH_COUNT; \
         (truth) = truths_next(set, (truth) + 1))

#endif
