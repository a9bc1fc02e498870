// The running sums. A step puts each cell of its rectangle, the source, in some place. If the two
// cells differ, the place is inverted, and the total price changes by the place's toggle.
#include "lock/solve/hull/prefilter.h"

#include "base/arena.h"

// Quarter turns and diagonal flips are too few to be worth sums. They are listed if the price at
// stake in the square exceeds the saving by this much.
enum { SPARE_SQUARE_STAKE = 24 };

// Shifting a row pairs each place with the source so many columns on: a diagonal, in the table of
// all pairs. These are sums along each diagonal, up to the pair that the index and the lane name.
typedef struct {
    Lanes by_place[BITBOARD_SIDE + 1];  // a lane for each source
    Lanes by_source[BITBOARD_SIDE + 1]; // a lane for each place, last first
    Lanes flips[BITBOARD_SIDE];         // whole changes, by left column and a lane for each right
} RowSums;

typedef struct {
    Lanes cells, toggles;                                   // a cell is all ones for a 1
    Lanes cell_at[BITBOARD_SIDE], toggle_at[BITBOARD_SIDE]; // the same, one to all the lanes
} RowLanes;

typedef struct {
    const PriceTable *prices, *transposed;
    FilterTerms terms;
    int least_stake;
    Lanes limit;                  // a change below this passes
    int top, bottom, left, right; // of the box; the bottom and the right are one past
    RowLanes rows[BITBOARD_SIDE];
    RowSums sums[BITBOARD_SIDE];
    Lanes from[BITBOARD_SIDE + 1]; // lanes_from, at hand
    Steps *lists;                  // for each set of lanes
} Prefilter;

// The change in price if one cell of a row were exchanged with each cell of another.
INLINE Lanes exchanges(const RowLanes *row, int column, Lanes other_cells, Lanes other_toggles) {
    return (row->toggle_at[column] + other_toggles) & (row->cell_at[column] ^ other_cells);
}

static void sum_row(const Prefilter *filter, RowLanes *row, RowSums *sums) {
    int left = filter->left;
    int right = filter->right;
    Lanes cells = row->cells;
    Lanes toggles = row->toggles;
    Lanes cells_reversed = lanes_reversed(cells);
    Lanes toggles_reversed = lanes_reversed(toggles);
    Lanes inside = filter->from[left];
    Lanes by_place = sums->by_place[left] = (Lanes){0};
    Lanes by_source = sums->by_source[left] = (Lanes){0};
    for (int column = left; column < right; column++) {
        Lanes cell = row->cell_at[column] = lanes_spread(&row->cells, column);
        Lanes toggle = row->toggle_at[column] = lanes_all(row->toggles[column]);
        by_place = lanes_up(by_place + (toggle & (cell ^ cells) & inside));
        by_source = lanes_down(by_source + (toggles_reversed & (cell ^ cells_reversed)));
        sums->by_place[column + 1] = by_place;
        sums->by_source[column + 1] = by_source;
    }
    // A flip exchanges its two ends, and flips what lies between them.
    Lanes flips = {0};
    for (int column = right; column-- > left;)
        sums->flips[column] = flips =
            (lanes_up(flips) + exchanges(row, column, cells, toggles)) & filter->from[column];
}

// A row's change when its columns from `left` up to `past` are cycled, with a lane for each column
// that could come to the left edge. The cells from that one on move along one diagonal, and those
// before it along another.
INLINE Lanes cycle_changes(const RowSums *sums, int left, int past) {
    // The second begins at the place `left + past - source`. Lanes from outside a vector are
    // unused.
    const uint8_t *wrapped =
        (const uint8_t *)sums + offsetof(RowSums, by_source) + BITBOARD_SIDE - 1 - left - past;
    return sums->by_place[past] - sums->by_place[left] + lanes_load(wrapped + past * LANE_COUNT) -
           lanes_load(wrapped + left * LANE_COUNT);
}

// Lists a step, unless its rectangle has too little at stake or covers too many solved cells.
INLINE void list_step(const Prefilter *filter, Steps *list, Step step) {
    Rectangle where = {step.top, step.left, step.height, step.width};
    bool spares_solved = solved_within(filter->prices, where) <= filter->terms.most_solved;
    bool has_stake = price_at_stake(filter->prices, where) >= filter->least_stake;
    list->items[list->count] = step;
    list->count += spares_solved & has_stake;
}

// With a lane for each row, the sum of something over the rows above it, and through it.
typedef struct {
    Lanes above, through;
} RunningSum;

// From the sums of the transposed table, for a step's columns.
INLINE RunningSum down_columns(const PriceSums sums, Step step) {
    const uint8_t *left = sums[step.left];
    const uint8_t *past = sums[step.left + step.width];
    return (RunningSum){lanes_load(past) - lanes_load(left),
                        lanes_load(past + 1) - lanes_load(left + 1)};
}

// The sum over each band that ends in a row, with a lane for each top row.
INLINE Lanes down_to(const RunningSum *sum, int bottom) {
    return lanes_all(sum->through[bottom]) - sum->above;
}

// `step` lacks only its rows. One lane of `bands` has the best change that ends in each of them.
INLINE void list_bands(const Prefilter *filter, Step step, const Lanes *bands, int lane) {
    uint8_t by_row[LANE_COUNT] = {0};
    for (int row = filter->top; row < filter->bottom; row++)
        by_row[row] = ((const uint8_t *)&bands[row])[lane];
    Lanes ending = lanes_load(by_row);
    Lanes changes = ending - lanes_least(lanes_up(ending), (Lanes){0});
    RunningSum change = {.through = lanes_running_sum(changes)};
    change.above = change.through - changes;
    RunningSum solved = down_columns(filter->transposed->solved, step);
    RunningSum stake = down_columns(filter->transposed->stakes, step);
    Lanes most_solved = lanes_all(filter->terms.most_solved);
    Lanes least_stake = lanes_all(filter->least_stake);
    uint32_t rows = (1U << filter->bottom) - (1U << filter->top);
    Steps list = filter->lists[lane / BITBOARD_SIDE];
    for (uint32_t bottoms = lanes_bits(lanes_below(ending, filter->limit)) & rows; bottoms;
         bottoms &= bottoms - 1) {
        int bottom = lowest_bit(bottoms);
        uint32_t tops = lanes_bits(lanes_below(down_to(&change, bottom), filter->limit) &
                                   (Lanes)(down_to(&solved, bottom) <= most_solved) &
                                   (Lanes)(down_to(&stake, bottom) >= least_stake));
        for (tops &= rows & (bottoms ^ (bottoms - 1)); tops; tops &= tops - 1) {
            Step *listed = &list.items[list.count++];
            *listed = step;
            listed->top = (uint16_t)lowest_bit(tops);
            listed->height = (uint16_t)(bottom - lowest_bit(tops) + 1);
        }
    }
    filter->lists[lane / BITBOARD_SIDE] = list;
}

// Filters the cycles of the columns from `left` up to `past`, or the flips from `left` on.
INLINE void filter_bands(const Prefilter *filter, Operation operation, int left, int past) {
    bool is_cycle = operation == CYCLE_LEFT;
    Lanes bands[BITBOARD_SIDE];
    Lanes band = {0}; // the best that ends in this row
    Lanes best = lanes_all(INT8_MAX);
#pragma GCC unroll 2
    for (int row = filter->top, bottom = filter->bottom; row < bottom; row++) {
        const RowSums *sums = &filter->sums[row];
        bands[row] = band = lanes_least(band, (Lanes){0}) +
                            (is_cycle ? cycle_changes(sums, left, past) : sums->flips[left]);
        best = lanes_least(best, band);
    }
    // A flip of two columns is a cycle.
    uint32_t meant = lanes_between(left + (is_cycle ? 1 : 2), past);
    for (uint32_t set = lanes_bits(lanes_below(best, filter->limit)) & meant; set; set &= set - 1) {
        int lane = lowest_bit(set);
        int across = lane % BITBOARD_SIDE - left;
        Rectangle columns = {.left = left, .width = is_cycle ? past - left : across + 1};
        list_bands(filter, step_of(operation, columns, is_cycle ? across : 0), bands, lane);
    }
}

static void list_half_turns(const Prefilter *filter, int top, int bottom, const Lanes *changes) {
    for (int left = filter->left; left < filter->right; left++) {
        uint32_t set = lanes_bits(lanes_below(changes[left], filter->limit));
        for (set &= lanes_between(left + 1, filter->right); set; set &= set - 1) {
            int lane = lowest_bit(set);
            Rectangle where = {top, left, bottom - top + 1, lane % BITBOARD_SIDE - left + 1};
            list_step(filter, &filter->lists[lane / BITBOARD_SIDE], step_of(ROTATE_180, where, 0));
        }
    }
}

// A half turn exchanges its top and bottom rows, and turns what lies between them. So this grows
// outwards, from two rows that have at most one between them.
static void filter_half_turns(const Prefilter *filter, int top, int bottom) {
    int left = filter->left;
    int right = filter->right;
    Lanes changes[BITBOARD_SIDE]; // by left column, a lane for each right column
    for (int column = left; column < right; column++)
        changes[column] = bottom - top > 1 ? filter->sums[top + 1].flips[column] : (Lanes){0};
    for (; top >= filter->top && bottom < filter->bottom; top--, bottom++) {
        const RowLanes *upper = &filter->rows[top];
        const RowLanes *lower = &filter->rows[bottom];
        const Lanes *from = filter->from;
        Lanes outer = {0}; // the change in these two rows
        Lanes best = lanes_all(INT8_MAX);
        for (int column = right; column-- > left;) {
            outer = lanes_up(outer) +
                    ((exchanges(upper, column, lower->cells, lower->toggles) & from[column]) +
                     (exchanges(lower, column, upper->cells, upper->toggles) & from[column + 1]));
            best = lanes_least(best, changes[column] += outer);
        }
        if (lanes_bits(lanes_below(best, filter->limit)) & lanes_between(left, right))
            list_half_turns(filter, top, bottom, changes);
    }
}

static void list_squares(const Prefilter *filter, int top, int left) {
    static const uint8_t operations[] = {ROTATE_RIGHT, ROTATE_LEFT, FLIP_DIAGONAL,
                                         FLIP_ANTIDIAGONAL};
    int saving = filter->terms.least_saving;
    int least_stake = saving > 0 ? smaller(saving + SPARE_SQUARE_STAKE, filter->prices->total) : 1;
    for (int side = smaller(filter->bottom - top, filter->right - left); side > 1; side--) {
        Rectangle square = {top, left, side, side};
        if (price_at_stake(filter->prices, square) < least_stake)
            return;
        if (solved_within(filter->prices, square) > filter->terms.most_solved)
            continue;
        for (Steps *list = filter->lists; list < filter->lists + LANE_SETS; list++)
            for (size_t i = 0; i < COUNT_OF(operations); i++)
                list->items[list->count++] = step_of(operations[i], square, 0);
    }
}

static void filter_rows(const Prefilter *filter) {
    Rectangle box = filter->prices->box;
    for (int left = filter->left; left + 1 < filter->right; left++) {
        filter_bands(filter, FLIP_HORIZONTAL, left, filter->right);
        Rectangle columns = {box.top, left, box.height, filter->right - left};
        for (; columns.width > 1 && price_at_stake(filter->prices, columns) >= filter->least_stake;
             columns.width--)
            filter_bands(filter, CYCLE_LEFT, left, left + columns.width);
    }
}

static void filter_turns(const Prefilter *filter) {
    for (int top = filter->top; top < filter->bottom; top++) {
        for (int bottom = top + 1; bottom < smaller(top + 3, filter->bottom); bottom++)
            filter_half_turns(filter, top, bottom);
        for (int left = filter->left; left < filter->right; left++)
            list_squares(filter, top, left);
    }
}

void prefilter_steps(const PriceTable *prices, const PriceTable *transposed, const Bitboard *sides,
                     FilterTerms terms, Steps *lists) {
    // A step that finishes has to pass, however much was asked.
    int most_saving = smaller(prices->total, INT8_MAX);
    terms.least_saving = larger(smaller(terms.least_saving, most_saving), 1 - INT8_MAX);

    // An initialiser would clear all the sums, which takes as long as making them.
    Prefilter filter;
    filter.prices = prices;
    filter.transposed = transposed;
    filter.terms = terms;
    filter.least_stake = larger(terms.least_saving, 1);
    filter.limit = lanes_all(1 - terms.least_saving);
    filter.top = prices->box.top;
    filter.bottom = prices->box.top + prices->box.height;
    filter.left = prices->box.left;
    filter.right = prices->box.left + prices->box.width;
    for (int lane = filter.left; lane <= filter.right; lane++)
        filter.from[lane] = lanes_from(lane);
    lists[START].count = lists[TARGET].count = 0;
    for (int side = START; side <= TARGET; side += LANE_SETS) {
        filter.lists = &lists[side];
        for (int row = filter.top; row < filter.bottom; row++) {
            filter.rows[row].cells = lanes_joined(lanes_of_row(&sides[side], row),
                                                  lanes_of_row(&sides[side + LANE_SETS - 1], row));
            filter.rows[row].toggles = prices->toggles[row];
            sum_row(&filter, &filter.rows[row], &filter.sums[row]);
        }
        filter_rows(&filter);
        if (terms.with_turns)
            filter_turns(&filter);
    }
}
