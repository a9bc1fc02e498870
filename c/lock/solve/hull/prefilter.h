// Picks out the few steps on a board that are worth a closer look, without making any of them.
//
// A step passes if it lowers the total price of the mismatches (prices.h) by enough. That total is
// linear in the cells, so running sums give it for sixteen steps at a time, one in each lane.
//
// A cycle or a flip does the same to every row of its rectangle. With the columns and the amount
// fixed, each row has its own change in price, and the best band of rows is the run with the least
// sum, which one pass finds (Kadane's algorithm). For rows that change by
//
//     +4  -6  0  +1  -9  +7
//
// it is the second to the fifth, which saves 14. Only if that band passes are the others looked at.
// Those that pass too are listed: they mend the same corner, but leave the next step other cells.
//
// Sums wrap round at a byte. That only misjudges a step now and then, and this proves nothing.
#ifndef WAYOUT_LOCK_SOLVE_HULL_PREFILTER_H
#define WAYOUT_LOCK_SOLVE_HULL_PREFILTER_H

#include "lock/rules.h"
#include "lock/solve/hull/prices.h"

enum {
    BITBOARD_SPANS = BITBOARD_SIDE * (BITBOARD_SIDE + 1) / 2, // of consecutive rows, or columns
    // A rectangle has fewer cycles than it is wide, which is under six on average, a flip and a
    // half turn. The squares' own steps add less than one more.
    MOST_FILTERED_STEPS = 8 * BITBOARD_SPANS * BITBOARD_SPANS
};

typedef struct {
    int least_saving;
    int most_solved; // cells under a rectangle
    bool with_turns; // and diagonal flips, which a transposed board would only repeat
} FilterTerms;

// Lists, for each side, the cycles to the left and horizontal flips that pass, and the turns if
// asked to.
void prefilter_steps(const PriceTable *prices, const PriceTable *transposed, const Bitboard *sides,
                     FilterTerms terms, Steps *lists);

#endif
