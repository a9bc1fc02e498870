// Counts the 4x4 blocks of a lock's two matrices, wherever they lie and however they are turned.
//
// A step moves one or two pieces rigidly, so it changes only the blocks that straddle its cuts.
// Every other block is on both sides, and cancels. What is left over therefore measures the seams
// between the two matrices, even when no cell is in its place.
#ifndef WAYOUT_LOCK_SOLVE_SEAMS_CENSUS_H
#define WAYOUT_LOCK_SOLVE_SEAMS_CENSUS_H

#include "lock/solve/symmetry.h"

enum {
    CENSUS_SIDE = 4,
    PATTERN_COUNT = 1 << CENSUS_SIDE * CENSUS_SIDE, // a pattern has a block's rows, the top lowest
    KIND_COUNT = 8548, // of patterns, when those that a symmetry relates are one kind

    // All the matrices of this folder have a margin of 0s, which no step touches. A cut along the
    // lock's border is then like any other.
    MARGIN = CENSUS_SIDE / 2,
    MOST_FRAMED_SIDE = WAYOUT_MAX_LOCK_SIDE + 2 * MARGIN,

    // A step has at most five cuts, each straddled by three lines of blocks, before and after.
    CUT_BLOCKS_PER_SIDE = 2 * 5 * (CENSUS_SIDE - 1),
    MOST_CUT_BLOCKS = CUT_BLOCKS_PER_SIDE * MOST_FRAMED_SIDE,
};

// Blocks of one colour, which are the first kind and the last, are not counted.
typedef struct {
    uint16_t kinds[PATTERN_COUNT];
    int32_t counts[KIND_COUNT][SIDE_COUNT];
    int32_t unshared; // the sum, over the kinds, of the logarithm of what is left over

    // What the step in hand does to the counts of its side
    int32_t changes[KIND_COUNT];
    uint16_t changed[MOST_CUT_BLOCKS + 1];
    int changed_count;
} BlockCensus;

// The pattern under each symmetry.
void pattern_images(unsigned pattern, uint16_t images[SYMMETRY_COUNT]);

// Fills a zeroed census.
void census_take(BlockCensus *census, const Lock *lock);

// Makes a step on a matrix, and notes the blocks that it changes. Returns the work.
uint64_t census_make_step(BlockCensus *census, Matrix matrix, Step step);

// One of these follows each step. The first counts the changes in; the second forgets them, and
// returns what `unshared` would have become.
void census_keep_changes(BlockCensus *census, LockSide side);
int32_t census_drop_changes(BlockCensus *census, LockSide side);

// A number of steps that no answer could do with less than, going by the blocks that are left over.
int census_least_steps(const BlockCensus *census, int size);

// How much closer the counts are than those of two matrices that were filled at random, as the
// square of a number of standard deviations.
int64_t census_surprise(const BlockCensus *census);

#endif
