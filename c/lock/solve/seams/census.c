// Sorting blocks into kinds, and keeping their counts while steps are made.
#include "lock/solve/seams/census.h"

#include <stdlib.h>

#include "base/arena.h"
#include "lock/solve/seams/logarithm.h"

enum {
    BLOCKS_PER_CHUNK = CHUNK_BITS - CENSUS_SIDE + 1,
    WORK_PER_BLOCK = 6,
    WORK_PER_BLOCK_ROW = 14
};

// Four rows of a chunk. Block i is the one that begins at their column i.
typedef struct {
    uint64_t rows[CENSUS_SIDE];
} BlockRow;

INLINE BlockRow block_row_at(Matrix matrix, int top, int left) {
    return (BlockRow){{matrix_chunk(matrix, top, left), matrix_chunk(matrix, top + 1, left),
                       matrix_chunk(matrix, top + 2, left), matrix_chunk(matrix, top + 3, left)}};
}

// Marks the blocks that hold both a 0 and a 1.
INLINE uint64_t mixed_blocks(BlockRow blocks) {
    uint64_t first = blocks.rows[0];
    uint64_t down = (first ^ blocks.rows[1]) | (first ^ blocks.rows[2]) | (first ^ blocks.rows[3]);
    uint64_t pairs = down | down >> 1 | (first ^ first >> 1);
    return pairs | pairs >> 1 | pairs >> 2;
}

INLINE uint16_t kind_of(const BlockCensus *census, BlockRow blocks, int block) {
    return census
        ->kinds[(blocks.rows[0] >> block & 15) | (blocks.rows[1] >> block & 15) << 4 |
                (blocks.rows[2] >> block & 15) << 8 | (blocks.rows[3] >> block & 15) << 12];
}

// Marks the blocks of a chunk that begin from column `first` to column `last`.
static uint64_t blocks_between(int chunk, int first, int last) {
    first = larger(first - chunk, 0);
    last = smaller(last - chunk, BLOCKS_PER_CHUNK - 1);
    return first > last ? 0 : low_bits(last - first + 1) << first;
}

// Exchanges the bits that `lower` marks with those that lie `distance` above them.
static unsigned exchanged(unsigned pattern, unsigned lower, int distance) {
    unsigned differing = (pattern ^ pattern >> distance) & lower;
    return pattern ^ differing ^ differing << distance;
}

// Mirroring on the diagonal and on the upright in turn passes through all eight symmetries.
void pattern_images(unsigned pattern, uint16_t images[SYMMETRY_COUNT]) {
    for (int i = 0; i < SYMMETRY_COUNT; i += 2) {
        images[i] = (uint16_t)exchanged(exchanged(pattern, 0x0A0A, 3), 0x00CC, 6);
        pattern = exchanged(exchanged(images[i], 0x5555, 1), 0x3333, 2);
        images[i + 1] = (uint16_t)pattern;
    }
}

static void sort_into_kinds(uint16_t *kinds) {
    uint16_t count = 1; // kind 0 is the blank block's, and for any other means "not met yet"
    for (unsigned first = 1; first < PATTERN_COUNT; first++) {
        if (kinds[first])
            continue;
        uint16_t images[SYMMETRY_COUNT];
        pattern_images(first, images);
        for (int i = 0; i < SYMMETRY_COUNT; i++)
            kinds[images[i]] = count;
        count++;
    }
}

// The logarithm keeps the many blocks of one straight edge from drowning the few that are rare.
INLINE int32_t unshared_of(int32_t surplus) {
    return logarithm(abs(surplus) + 1);
}

static void count_all(BlockCensus *census, Matrix matrix, LockSide side) {
    int last = matrix.size - CENSUS_SIDE;
    for (int row = 0; row <= last; row++)
        for (int chunk = 0; chunk <= last; chunk += BLOCKS_PER_CHUNK) {
            BlockRow blocks = block_row_at(matrix, row, chunk);
            uint64_t mixed = mixed_blocks(blocks) & blocks_between(chunk, 0, last);
            for (; mixed; mixed &= mixed - 1)
                census->counts[kind_of(census, blocks, lowest_bit(mixed))][side]++;
        }
}

void census_take(BlockCensus *census, const Lock *lock) {
    sort_into_kinds(census->kinds);
    for (LockSide side = START; side <= TARGET; side++)
        count_all(census, lock->sides[side], side);
    for (int kind = 0; kind < KIND_COUNT; kind++)
        census->unshared += unshared_of(census->counts[kind][START] - census->counts[kind][TARGET]);
}

static bool straddles(int block, int line) {
    return block < line && block + CENSUS_SIDE > line;
}

// How far from its rectangle's edge a cycle that goes `back` or `forth` parts its two pieces.
static int cut_of(Step step, Operation back, Operation forth) {
    if (step.operation == forth)
        return step_cycled_length(step) - step.by;
    return step.operation == back ? step.by : 0;
}

// Notes a change for each block that a step would cut. Returns the work.
static int note_cut_blocks(BlockCensus *census, Matrix matrix, Step step, int change) {
    int last = matrix.size - CENSUS_SIDE;
    int bottom = step.top + step.height;
    int right = step.left + step.width;
    int cut_row = step.top + cut_of(step, CYCLE_UP, CYCLE_DOWN);
    int uprights[] = {step.left, step.left + cut_of(step, CYCLE_LEFT, CYCLE_RIGHT), right};
    int first = larger(step.left - CENSUS_SIDE + 1, 0);
    int count = census->changed_count;
    int work = 0;
    for (int chunk = first; chunk < right && chunk <= last; chunk += BLOCKS_PER_CHUNK) {
        uint64_t along = blocks_between(chunk, first, smaller(right - 1, last));
        uint64_t across = 0;
        for (size_t i = 0; i < COUNT_OF(uprights); i++)
            across |= along & blocks_between(chunk, uprights[i] - CENSUS_SIDE + 1, uprights[i] - 1);
        for (int row = larger(step.top - CENSUS_SIDE + 1, 0); row < bottom && row <= last; row++) {
            bool is_along =
                straddles(row, step.top) || straddles(row, cut_row) || straddles(row, bottom);
            uint64_t cut = is_along ? along : across;
            if (!cut)
                continue;
            BlockRow blocks = block_row_at(matrix, row, chunk);
            work += WORK_PER_BLOCK_ROW;
            for (cut &= mixed_blocks(blocks); cut; cut &= cut - 1, work += WORK_PER_BLOCK) {
                uint16_t kind = kind_of(census, blocks, lowest_bit(cut));
                census->changed[count] = kind;
                count += census->changes[kind] == 0;
                census->changes[kind] += change;
            }
        }
    }
    census->changed_count = count;
    return work;
}

uint64_t census_make_step(BlockCensus *census, Matrix matrix, Step step) {
    int work = note_cut_blocks(census, matrix, step, -1);
    step_apply(step, matrix);
    work += note_cut_blocks(census, matrix, step_inverse(step), 1);
    work += WORK_PER_BLOCK * census->changed_count;
    return (uint64_t)work;
}

INLINE int32_t settle_changes(BlockCensus *census, LockSide side, bool keeps) {
    int32_t unshared = census->unshared;
    for (int i = 0; i < census->changed_count; i++) {
        int kind = census->changed[i];
        int32_t surplus = census->counts[kind][side] - census->counts[kind][!side];
        unshared += unshared_of(surplus + census->changes[kind]) - unshared_of(surplus);
        if (keeps)
            census->counts[kind][side] += census->changes[kind];
        census->changes[kind] = 0;
    }
    census->changed_count = 0;
    return unshared;
}

void census_keep_changes(BlockCensus *census, LockSide side) {
    census->unshared = settle_changes(census, side, true);
}

int32_t census_drop_changes(BlockCensus *census, LockSide side) {
    return settle_changes(census, side, false);
}

int census_least_steps(const BlockCensus *census, int size) {
    int left_over = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++)
        left_over += abs(census->counts[kind][START] - census->counts[kind][TARGET]);
    return left_over / (CUT_BLOCKS_PER_SIDE * size);
}

// If a kind's n blocks fall on either side by chance, the square of its surplus is n on average.
// Blocks that steps have kept whole fall in pairs, and bring it lower. A lone block says nothing.
int64_t census_surprise(const BlockCensus *census) {
    const int64_t unit = 256;
    int64_t kinds = 0;
    int64_t squares = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        int64_t surplus = census->counts[kind][START] - census->counts[kind][TARGET];
        int64_t total = census->counts[kind][START] + census->counts[kind][TARGET];
        if (total < 2)
            continue;
        kinds++;
        squares += unit * surplus * surplus / total;
    }
    // Overlapping blocks vary together, so a small shortfall is no surprise however many kinds show
    // it.
    int64_t shortfall = kinds - squares / unit;
    return 10 * shortfall > kinds ? shortfall * shortfall / kinds : 0;
}
