// A lower bound on the moves that it takes to get from S to a tile for the first time, from the
// oases around that tile alone.
#ifndef WAYOUT_DESERT_SOLVE_BOUND_APPROACH_BOUND_H
#define WAYOUT_DESERT_SOLVE_BOUND_APPROACH_BOUND_H

#include "desert/solve/bound/magnitude.h"

enum {
    APPROACH_RINGS = 24,                      // are counted; further out, every tile may hold 9
    APPROACH_RADIUS = APPROACH_RINGS + BOTTLE // no oasis further off is looked at
};

typedef struct {
    Spot spot;
    int32_t water;
} Oasis;

typedef struct {
    const Desert *desert; // for its shape and its ends; its water is not read
    Spot tile;
    Oasis *oases; // all that are within APPROACH_RADIUS of the tile
    int32_t count;
    int64_t work; // done so far, in oases and rings looked at
} Approach;

// A bound on a journey from S to E that gets to the tile with the help of no other oases than the
// approach's. If the bound is below `target`, `*weightiest` is the oasis that lowers it most, or
// -1.
Magnitude approach_bound(Approach *approach, Magnitude target, int32_t *weightiest);

#endif
