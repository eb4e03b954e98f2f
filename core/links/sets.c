#include "links/sets.h"

/* The subsets of a house's first six slots are the bits of a word: bit s stands for the slots s.
 * So one operation treats 64 subsets, and the last three slots choose among eight words. */
typedef uint64_t Subsets;
enum { LOW_SLOT_COUNT = 6, LOW_SLOTS = 077 };

static Subsets subsets_avoiding(Slots slots)
{
    static const uint8_t OF_THREE[8] = {0xff, 0x55, 0x33, 0x11, 0x0f, 0x05, 0x03, 0x01};
    static const uint64_t IN_BYTES[8] = {0x0101010101010101,
                                         0x0001000100010001,
                                         0x0000010100000101,
                                         0x0000000100000001,
                                         0x01010101,
                                         0x00010001,
                                         0x0101,
                                         0x01};
    return OF_THREE[slots & 7] * IN_BYTES[slots >> 3 & 7];
}

/* Four of the eight words. */
typedef Subsets FourWords __attribute__((vector_size(32)));

/* A count for each subset, modulo 8. */
typedef struct {
    FourWords ones, twos, fours;
} SubsetCounts;

static inline void counts_add(SubsetCounts *counts, const FourWords *these)
{
    FourWords carry = counts->ones & *these;
    counts->fours ^= counts->twos & carry;
    counts->twos ^= carry;
    counts->ones ^= *these;
}

/* Finds those that have one digit more than cells. It adds up the digits that a subset holds and
 * the slots that it lacks, to make 10. Modulo 8 is enough, since in a position with a solution no
 * cells have fewer digits than their number. */
static inline void find_almost_locked(const Position *position, int house, const FourWords *highs,
                                      Subsets found[4])
{
    SubsetCounts counts = {0};
#pragma GCC unroll 9
    for (int slot = 0; slot < 9; slot++) {
        FourWords lacking = subsets_avoiding(1U << slot) & (FourWords)((*highs & 1U << slot) == 0);
        counts_add(&counts, &lacking);
    }
#pragma GCC unroll 9
    for (int digit = 1; digit <= 9; digit++) {
        Slots places = position_slots(position, house, digit);
        FourWords holding = ~(subsets_avoiding(places) & (FourWords)((*highs & places) == 0));
        counts_add(&counts, &holding);
    }
    FourWords ten = ~counts.ones & counts.twos & ~counts.fours;
    memcpy(found, &ten, sizeof ten);
}

static Subsets subsets_of_size(int size)
{
    static const Subsets BY_SIZE[LOW_SLOT_COUNT + 2] = {0x1,
                                                        0x100010116,
                                                        0x1011601161668,
                                                        0x116166816686880,
                                                        0x1668688068808000,
                                                        0x6880800080000000,
                                                        0x8000000000000000,
                                                        0};
    return BY_SIZE[(unsigned)size <= LOW_SLOT_COUNT ? size : LOW_SLOT_COUNT + 1];
}

/* Leaves out single cells, and what a box shares with a line. */
static bool belongs_to(int house, Slots slots)
{
    return bits_several(slots) & ((house < FIRST_BOX) | !SLOTS_LIE[slots]);
}

static int find_in_house(const Position *position, int house, Slots open, Slots usable, bool lean,
                         uint16_t *found)
{
    Subsets by_high[8];
    find_almost_locked(position, house, &(FourWords){0000, 0100, 0200, 0300}, by_high);
    if (usable & 0400)
        find_almost_locked(position, house, &(FourWords){0400, 0500, 0600, 0700}, by_high + 4);
    int count = 0, open_count = bits_count(open);
    int unwanted_size = lean && set_is_roundabout(open_count - 1, open_count) ? open_count - 1 : 1;
    Slots highs = usable & ~(Slots)LOW_SLOTS, high = 0;
    do {
        Subsets wanted =
            subsets_avoiding(~usable) & ~subsets_of_size(unwanted_size - bits_count(high));
        FOR_EACH_BIT(low, by_high[high >> LOW_SLOT_COUNT] & wanted) {
            Slots slots = high | (Slots)low;
            found[count] = (uint16_t)slots;
            count += belongs_to(house, slots);
        }
        high = (high - highs) & highs;
    } while (high);
    return count;
}

static Slots slots_holding(const Position *position, int house, Digits digits)
{
    if (!digits)
        return 0;
    Slots slots = 0;
#pragma GCC unroll 9
    for (int digit = 1; digit <= 9; digit++)
        slots |= digits & digit_bit(digit) ? position_slots(position, house, digit) : 0;
    return slots;
}

static void describe_set(Als *set, const Position *position)
{
    set->cells = house_slots_cells(set->house, set->slots);
    FOR_EACH_BIT(slot, set->slots)
        set->digits |= position_digits(position, house_cell(set->house, slot));
}

SetList sets_find(const Position *position, Digits digits, bool lean, Arena *arena)
{
    uint16_t found[HOUSE_COUNT * (ALL_SLOTS + 1)];
    SetList list = {0};
    int house_ends[HOUSE_COUNT];
    for (int house = 0; house < HOUSE_COUNT; house++) {
        Slots open = slots_holding(position, house, ALL_DIGITS);
        Slots usable = open & ~slots_holding(position, house, ALL_DIGITS & ~digits);
        list.count += find_in_house(position, house, open, usable, lean, found + list.count);
        house_ends[house] = list.count;
    }

    int next_of_size[11] = {0};
    for (int i = 0; i < list.count; i++) {
        next_of_size[bits_count(found[i]) + 1]++;
        list.side_count += bits_count(found[i]) + 1;
    }
    for (int size = 1; size <= 9; size++)
        next_of_size[size] += next_of_size[size - 1];

    list.sets = ARENA_ARRAY(arena, Als, list.count);
    list.by_house = ARENA_ARRAY(arena, uint16_t, list.count);
    for (int house = 0, i = 0; i < list.count; i++) {
        while (i >= house_ends[house])
            house++;
        int number = next_of_size[bits_count(found[i])]++;
        list.by_house[i] = (uint16_t)number;
        list.sets[number] = (Als){.house = house, .slots = found[i]};
    }
    for (int number = 0; number < list.count; number++)
        describe_set(&list.sets[number], position);
    return list;
}
