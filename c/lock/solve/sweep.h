// The sweep: a strategy for any size, which always finishes.
#ifndef WAYOUT_LOCK_SOLVE_SWEEP_H
#define WAYOUT_LOCK_SOLVE_SWEEP_H

#include "lock/solve/attempt.h"

enum { SWEEP_MOST_MOVES_PER_CELL = 2, WORK_PER_SWEPT_ROW = 23 };

typedef struct {
    int reach;    // the rows, each a chunk wide, that are searched for a half turn at a mismatch
    int leave;    // stop when what is left fits a square of this side
    int patience; // give up after searching so many rows for each cell; 0 for never
    bool starts_with_rows;
    bool keeps_order; // cycle the whole rest of the rows instead, so that a pattern stays regular
    LockSide side;    // the only one that such a sweep moves
} SweepPlan;

// False if the attempt grew too long, gave up, was stopped or ran out of memory.
bool lock_sweep(Attempt *attempt, SweepPlan plan);

#endif
