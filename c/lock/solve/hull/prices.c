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

// Prices cells that have no price yet.
static void set_price(PricedCells *priced, Bitboard cells, int price) {
    for (int bit = 0; bit < PRICE_BITS; bit++)
        if (price >> bit & 1)
            priced->planes[bit] |= cells;
}

PricedCells prices_of(Bitboard mismatches, Bitboard hull, Rectangle box) {
    PricedCells priced = {
        .mismatches = mismatches, .solved = bitboard_rectangle(box) & ~hull, .box = box};
    const int prices[] = {CORNER_PRICE, SECOND_PRICE, THIRD_PRICE, FOURTH_PRICE};
    for (size_t layer = 0; layer < COUNT_OF(prices); layer++) {
        Bitboard corners = bitboard_corners(hull);
        set_price(&priced, corners, prices[layer]);
        hull &= ~corners;
    }
    set_price(&priced, priced.solved, SOLVED_PRICE);
    return priced;
}

void prices_transpose(PricedCells *cells) {
    for (int bit = 0; bit < PRICE_BITS; bit++)
        cells->planes[bit] = bitboard_transposed(cells->planes[bit]);
    cells->mismatches = bitboard_transposed(cells->mismatches);
    cells->solved = bitboard_transposed(cells->solved);
    cells->box = rectangle_transposed(cells->box);
}

static void store_sums(uint8_t *row, Lanes sums) {
    row[0] = 0;
    memcpy(row + 1, &sums, BITBOARD_SIDE);
}

void price_table_make(const PricedCells *cells, PriceTable *table) {
    Rectangle box = table->box = cells->box;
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
            prices = prices + prices - lanes_of_row(&cells->planes[bit], row);
        Lanes wrong = lanes_of_row(&cells->mismatches, row);
        table->toggles[row] = (prices ^ wrong) - wrong;
        Lanes row_stakes = lanes_running_sum(prices & wrong);
        table->total += row_stakes[BITBOARD_SIDE - 1];
        stakes += row_stakes;
        solved += lanes_running_sum(lanes_of_row(&cells->solved, row) & 1);
    }
}
