#include "desert/generate/landscape.h"

#include <string.h>

#include "base/arena.h"
#include "base/job.h"
#include "desert/triviality.h"

enum { TILES_PER_DART = 6 };

WayoutStatus landscape_create(WayoutJob *job, Desert *desert, int32_t distance) {
    if (desert->rows + desert->columns - 2 < distance)
        return JOB_REFUSE(
            job, "bad-option", NO_PLACE,
            "The size is %d by %d, which is too small for S and E to be %d moves apart.",
            desert->rows, desert->columns, distance);
    desert->water = ARENA_RAW(job->arena, uint8_t, desert_area(desert));
    return desert->water ? WAYOUT_OK : WAYOUT_OUT_OF_MEMORY;
}

DesertRegion landscape_begin(Desert *desert, Random *random, int32_t least, int32_t most) {
    memset(desert->water, 0, desert_area(desert));
    int32_t most_down = desert->rows - 1;
    int32_t most_right = desert->columns - 1;
    int32_t distance = random_between(random, least, smaller(most, most_down + most_right));
    int32_t down =
        random_between(random, larger(0, distance - most_right), smaller(distance, most_down));
    int32_t right = distance - down;
    int32_t top = random_between(random, 0, most_down - down);
    int32_t left = random_between(random, 0, most_right - right);
    int32_t start_down = down * random_between(random, 0, 1);
    int32_t start_right = right * random_between(random, 0, 1);
    desert->traveller = desert->start = spot_at(top + start_down, left + start_right);
    desert->goal = spot_at(top + down - start_down, left + right - start_right);
    return (DesertRegion){spot_at(top, left), down + 1, right + 1};
}

// Throws darts. The first aim to be the largest oases, which are the hardest to fit.
void landscape_scatter_apart(Desert *desert, Random *random, DesertRegion region,
                             int32_t most_water) {
    int32_t darts = region.rows * region.columns / TILES_PER_DART;
    for (int32_t dart = 0; dart < darts; dart++) {
        int32_t row = spot_row(region.corner) + random_between(random, 0, region.rows - 1);
        int32_t column = spot_column(region.corner) + random_between(random, 0, region.columns - 1);
        int32_t least_water = 1 + (most_water - 1) * (darts - dart) / darts / 2;
        int32_t water = random_between(random, least_water, most_water);
        if (triviality_allows(desert, spot_at(row, column), water))
            desert->water[desert_index(desert, spot_at(row, column))] = (uint8_t)water;
    }
}

void landscape_scatter(Desert *desert, Random *random, int32_t tiles_per_oasis,
                       int32_t most_water) {
    for (size_t index = 0; index < desert_area(desert); index++)
        if (random_between(random, 1, tiles_per_oasis) == 1)
            desert->water[index] = (uint8_t)random_between(random, 1, most_water);
    desert->water[desert_index(desert, desert->start)] = 0;
    desert->water[desert_index(desert, desert->goal)] = 0;
}
