// A price on each cell for being wrong, as a rough and linear stand-in for the hull's score.
//
// The hull only shrinks from its corners, so a mismatch there has the highest price, and those in
// the layers behind have less. The middle is free, and a solved cell is dear to break:
//
//     7 7 6 3 2 3 6
//     6 3 2 1 1 2 3
//     3 2 1 0 0 1 2
#ifndef WAYOUT_LOCK_SOLVE_HULL_PRICES_H
#define WAYOUT_LOCK_SOLVE_HULL_PRICES_H

#include "lock/solve/hull/lanes.h"

// Each row has room for a vector to be loaded from its second column.
typedef uint8_t PriceSums[BITBOARD_SIDE + 1][3 * BITBOARD_SIDE];

typedef struct {
    Rectangle box;                // within which the steps lie
    int total;                    // the price of all the mismatches
    Lanes toggles[BITBOARD_SIDE]; // the change in the total if a cell were inverted
    // Sums over the cells above a row and left of a column. They wrap round at a byte.
    PriceSums stakes; // of the mismatches' prices
    PriceSums solved;
} PriceTable;

void price_table_make(PriceTable *table, Bitboard mismatches, Bitboard hull, Rectangle box);

INLINE int sum_within(const PriceSums sums, Rectangle where) {
    const uint8_t *above = sums[where.top] + where.left;
    const uint8_t *below = sums[where.top + where.height] + where.left;
    return (uint8_t)(below[where.width] - below[0] - above[where.width] + above[0]);
}

// The most that a step on a rectangle could save.
INLINE int price_at_stake(const PriceTable *table, Rectangle where) {
    return sum_within(table->stakes, where);
}

INLINE int solved_within(const PriceTable *table, Rectangle where) {
    return sum_within(table->solved, where);
}

#endif
