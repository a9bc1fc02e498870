// Laying out a new desert: its ends, and its oases.
#ifndef WAYOUT_DESERT_GENERATE_LANDSCAPE_H
#define WAYOUT_DESERT_GENERATE_LANDSCAPE_H

#include "base/random.h"
#include "desert/map.h"

// On a non-trivial map, a larger oasis could not lie between S and E.
enum { MOST_WATER_BETWEEN_ENDS = 4 };

typedef struct {
    Spot corner;
    int32_t rows, columns;
} DesertRegion;

static inline DesertRegion landscape_whole(const Desert *desert) {
    return (DesertRegion){spot_at(0, 0), desert->rows, desert->columns};
}

// Gives a desert its tiles, unless it is too small for S and E to be `distance` moves apart.
WayoutStatus landscape_create(WayoutJob *job, Desert *desert, int32_t distance);

// Dries the desert, and puts S and E from `least` to `most` moves apart, in opposite corners of the
// region that it returns.
DesertRegion landscape_begin(Desert *desert, Random *random, int32_t least, int32_t most);

// Adds oases to a region, as far apart as a non-trivial map must have them.
void landscape_scatter_apart(Desert *desert, Random *random, DesertRegion region,
                             int32_t most_water);

// Makes about one tile in `tiles_per_oasis` an oasis.
void landscape_scatter(Desert *desert, Random *random, int32_t tiles_per_oasis, int32_t most_water);

#endif
