// With the moving side at hand under every symmetry, what a step puts anywhere is a plain chunk.
#include "lock/solve/seams/gauge.h"

#include "lock/solve/seams/pieces.h"

enum { LEAST_SAMPLED_ROWS = 12, LEAST_SAMPLED_MISMATCHES = 128, COLUMNS_PER_STRIDE = 4 };
enum { WORK_PER_GAIN = 35, WORK_PER_GAIN_CHUNK = 3, WORK_PER_LOADED_WORD = 40 };

bool gauge_begin(Gauge *gauge, WayoutArena *arena, int size) {
    gauge->size = size;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
        if (!matrix_create(arena, size, &gauge->images[symmetry]))
            return false;
    return true;
}

// Of a word of a row that is not in the margin, the mismatches that may be picked.
static uint64_t pickable(const Gauge *gauge, int row, int column) {
    uint64_t cells = matrix_chunk(gauge->other, row, column);
    uint64_t wrong = cells ^ matrix_chunk(gauge->images[0], row, column);
    uint64_t across = cells ^ cells >> 1;
    uint64_t outline = across | across << 1 |
                       (cells ^ matrix_chunk(gauge->other, row - 1, column)) |
                       (cells ^ matrix_chunk(gauge->other, row + 1, column));
    return gauge->picks_outlines ? wrong & outline : wrong;
}

static int32_t count_picks(Gauge *gauge, bool picks_outlines) {
    gauge->picks_outlines = picks_outlines;
    int32_t count = 0;
    for (int row = MARGIN; row < gauge->size - MARGIN; row++) {
        for (int column = 0; column < gauge->size; column += WORD_BITS)
            count += __builtin_popcountll(pickable(gauge, row, column));
        gauge->picks_to_row[row] = count;
    }
    return count;
}

void gauge_load(Gauge *gauge, const Lock *lock, LockSide moving) {
    Rectangle whole = {0, 0, gauge->size, gauge->size};
    gauge->other = lock->sides[!moving];
    matrix_copy(gauge->images[0], lock->sides[moving]);
    for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
        // Each image is one flip from an earlier one, and the cheapest flip is made most often.
        Operation flip = symmetry & UPSIDE_DOWN ? FLIP_VERTICAL
                         : symmetry & MIRRORED  ? FLIP_HORIZONTAL
                                                : FLIP_DIAGONAL;
        matrix_copy(gauge->images[symmetry], gauge->images[symmetry ^ symmetry_of(flip)]);
        step_apply(step_of(flip, whole, 0), gauge->images[symmetry]);
    }
    gauge->mismatches = count_picks(gauge, false);
    if (!count_picks(gauge, true))
        count_picks(gauge, false);
    gauge->work += (uint64_t)(WORK_PER_LOADED_WORD * gauge->size * (gauge->size / WORD_BITS + 1));
}

int32_t gauge_gain(Gauge *gauge, Step step, int stride) {
    StepPiece pieces[2];
    int32_t gain = 0;
    int chunks = 0;
    for (int i = step_pieces(step, gauge->size, pieces); i--;) {
        Rectangle to = pieces[i].to;
        ImageCell from = pieces[i].from;
        Matrix image = gauge->images[from.symmetry];
        for (int done = 0; done < to.width; done += CHUNK_BITS) {
            uint64_t inside = low_bits(smaller(to.width - done, CHUNK_BITS));
            // The sampled rows are the same for every step, so that their gains compare.
            for (int row = -to.top & (stride - 1); row < to.height; row += stride, chunks++) {
                uint64_t wanted = matrix_chunk(gauge->other, to.top + row, to.left + done);
                uint64_t before = matrix_chunk(gauge->images[0], to.top + row, to.left + done);
                uint64_t after = matrix_chunk(image, from.row + row, from.column + done);
                gain += __builtin_popcountll((before ^ wanted) & inside) -
                        __builtin_popcountll((after ^ wanted) & inside);
            }
        }
    }
    gauge->work += (uint64_t)(WORK_PER_GAIN + WORK_PER_GAIN_CHUNK * chunks);
    return gain * stride;
}

int gauge_stride(const Gauge *gauge, Step step, int most) {
    most = smaller(most, gauge->mismatches / LEAST_SAMPLED_MISMATCHES);
    most =
        smaller(most, smaller(step.height / LEAST_SAMPLED_ROWS, step.width / COLUMNS_PER_STRIDE));
    return 1 << highest_bit((uint64_t)most | 1);
}

Rectangle gauge_pick_mismatch(const Gauge *gauge, Random *random) {
    const int32_t *picks = gauge->picks_to_row;
    int skipped = (int)random_below(random, (uint32_t)picks[gauge->size - MARGIN - 1]);
    int row = MARGIN;
    while (picks[row] <= skipped)
        row++;
    skipped -= picks[row - 1];
    for (int column = 0;; column += WORD_BITS)
        for (uint64_t cells = pickable(gauge, row, column); cells; cells &= cells - 1)
            if (skipped-- == 0)
                return (Rectangle){row, column + lowest_bit(cells), 1, 1};
}
