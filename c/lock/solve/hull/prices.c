// Pricing cells, and summing the prices.
#include "lock/solve/hull/prices.h"

#include "base/arena.h"

// tests/bench/lock/tune.mjs tunes them.
enum {
    CORNER_PRICE = 6, // of a mismatch at a corner of the hull
    SECOND_PRICE = 3, // and at those that peeling the corners lays bare, layer by layer
    THIRD_PRICE = 2,
    FOURTH_PRICE = 1,
    SOLVED_PRICE = 7,
};

enum { PRICE_BITS = 3 };

// Prices cells that have no price yet. The planes hold the bits of each price, the lowest first.
INLINE void set_price(Bitboard *planes, Bitboard cells, int price) {
    for (int bit = 0; bit < PRICE_BITS; bit++)
        if (price >> bit & 1)
            planes[bit] |= cells;
}

static void store_sums(uint8_t *row, Lanes sums) {
    row[0] = 0;
    memcpy(row + 1, &sums, BITBOARD_SIDE);
}

void price_table_make(PriceTable *table, Bitboard mismatches, Bitboard hull, Rectangle box) {
    const int layer_prices[] = {CORNER_PRICE, SECOND_PRICE, THIRD_PRICE, FOURTH_PRICE};
    Bitboard planes[PRICE_BITS] = {0};
    Bitboard solved_cells = bitboard_rectangle(box) & ~hull;
    set_price(planes, solved_cells, SOLVED_PRICE);
    for (size_t layer = 0; layer < COUNT_OF(layer_prices); layer++) {
        Bitboard corners = bitboard_corners(hull);
        set_price(planes, corners, layer_prices[layer]);
        hull &= ~corners;
    }

    table->box = box;
    Lanes stakes = {0};
    Lanes solved = {0};
    table->total = 0;
    for (int row = box.top;; row++) {
        store_sums(table->stakes[row], stakes);
        store_sums(table->solved[row], solved);
        if (row == box.top + box.height)
            return;
        Lanes prices = {0};
        for (int bit = PRICE_BITS; bit-- > 0;)
            prices = prices + prices - lanes_of_row(&planes[bit], row);
        Lanes wrong = lanes_of_row(&mismatches, row);
        table->toggles[row] = (prices ^ wrong) - wrong;
        Lanes row_stakes = lanes_running_sum(prices & wrong);
        table->total += row_stakes[BITBOARD_SIDE - 1];
        stakes += row_stakes;
        solved += lanes_running_sum(lanes_of_row(&solved_cells, row) & 1);
    }
}
