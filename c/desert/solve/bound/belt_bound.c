// Choose any set of oases, add E to it, and call it the far side. The traveller comes to some tile
// of the far side first, and until then none of its water is of any use. So no journey is shorter
// than the cheapest approach to one of its tiles, on a map where the whole far side is sand.
//
//     S . . . . . . . . . . . 9 . . 9 . . 9 . . E
//
// Here rings around E see water all the way. With the three oases as the far side, the cheapest
// approach is to the first, over 12 dry tiles: 148 moves, and then at least 9 more to E.
//
// That holds for every choice, so the choice needs no proof. The far side starts as E alone. Again
// and again, the tile with the cheapest approach draws in the oases that make it cheap. The far
// side thus spreads from E until it meets a belt all round, and its shape is never described.
// Drying an oasis makes no approach cheaper, so a bound that was worked out earlier stays true.
#include "desert/solve/bound/belt_bound.h"

#include <string.h>

#include "base/arena.h"
#include "base/heap.h"
#include "base/job.h"
#include "desert/solve/bound/approach_bound.h"

enum {
    GAIN_SHARE = 8, // each step aims to raise the bound by an eighth
    MOST_NEAR_OASES = 2 * APPROACH_RADIUS * (APPROACH_RADIUS + 1) + 1,
    WORK_PER_SCAN = MOST_NEAR_OASES / 4,
    TILES_PER_PROGRESS = 1 << 14,
    // A key holds, from the top: the bound of a tile's approach, its distance from S and its index.
    DISTANCE_BITS = 12,
    TILE_BITS = 20
};

typedef struct {
    Approach approach;
    uint8_t *water; // of the map, without that of the far side
    Heap tiles;     // of the far side
} FarSide;

// Among equals the tile nearest to S goes first, so that a map without a belt is soon given up.
static void add_tile(FarSide *side, Spot spot, Magnitude bound) {
    const Desert *desert = side->approach.desert;
    int32_t index = desert_index(desert, spot);
    uint64_t key = (uint64_t)bound << DISTANCE_BITS | (uint64_t)spot_distance(spot, desert->start);
    side->water[index] = 0;
    heap_push(&side->tiles, key << TILE_BITS | (uint64_t)index);
}

static void list_oases(FarSide *side, Spot tile) {
    Approach *approach = &side->approach;
    const Desert *desert = approach->desert;
    approach->tile = tile;
    approach->count = 0;
    approach->work += WORK_PER_SCAN;
    int32_t bottom = smaller(desert->rows - 1, spot_row(tile) + APPROACH_RADIUS);
    for (int32_t row = larger(0, spot_row(tile) - APPROACH_RADIUS); row <= bottom; row++) {
        const uint8_t *water = &side->water[row * desert->columns];
        int32_t across = APPROACH_RADIUS - __builtin_abs(row - spot_row(tile));
        int32_t last = smaller(desert->columns - 1, spot_column(tile) + across);
        for (int32_t column = larger(0, spot_column(tile) - across); column <= last; column++)
            if (water[column])
                approach->oases[approach->count++] = (Oasis){spot_at(row, column), water[column]};
    }
}

// Draws oases into the far side until the approach to a tile of it costs `target`. False if it is
// too near to S for that.
static bool raise_approach(FarSide *side, Spot tile, Magnitude target) {
    Approach *approach = &side->approach;
    list_oases(side, tile);
    for (;;) {
        int32_t weightiest;
        Magnitude bound = approach_bound(approach, target, &weightiest);
        if (weightiest < 0) {
            add_tile(side, tile, bound);
            return bound >= target;
        }
        add_tile(side, approach->oases[weightiest].spot, 0);
        approach->oases[weightiest] = approach->oases[--approach->count];
    }
}

static Magnitude next_target(Magnitude bound) {
    int32_t mantissa = magnitude_mantissa(bound);
    return magnitude_of(mantissa + mantissa / GAIN_SHARE + 1, magnitude_rings(bound));
}

static WayoutStatus spread(WayoutJob *job, FarSide *side, int64_t budget, Magnitude *bound) {
    const Desert *desert = side->approach.desert;
    add_tile(side, desert->goal, 0);
    for (int32_t done = 1; side->approach.work < budget; done++) {
        uint64_t cheapest = heap_pop(&side->tiles);
        *bound = magnitude_larger(*bound, (Magnitude)(cheapest >> (DISTANCE_BITS + TILE_BITS)));
        Spot tile = desert_spot(desert, (int32_t)(cheapest % (1U << TILE_BITS)));
        if (!raise_approach(side, tile, next_target(*bound)))
            return WAYOUT_OK;
        if (done % TILES_PER_PROGRESS == 0 &&
            !job_progress(job, "Proving", (uint64_t)side->approach.work, (uint64_t)budget))
            return WAYOUT_STOPPED;
    }
    return WAYOUT_NO;
}

WayoutStatus belt_bound(WayoutJob *job, const Desert *desert, int64_t budget, Count *bound) {
    size_t area = desert_area(desert);
    size_t mark = arena_mark(job->arena);
    FarSide side = {.approach.desert = desert};
    side.approach.oases = ARENA_RAW(job->arena, Oasis, MOST_NEAR_OASES);
    side.water = ARENA_RAW(job->arena, uint8_t, area);
    side.tiles.keys = ARENA_RAW(job->arena, uint64_t, area);
    if (!side.approach.oases || !side.water || !side.tiles.keys)
        return WAYOUT_OUT_OF_MEMORY;
    memcpy(side.water, desert->water, area);
    Magnitude magnitude = magnitude_of_count(*bound);
    WayoutStatus status = spread(job, &side, budget, &magnitude);
    arena_release(job->arena, mark);

    // Every move changes the colour of the tile, as on a chessboard.
    Count moves;
    magnitude_count(magnitude, &moves);
    Count half = moves;
    uint32_t distance = (uint32_t)spot_distance(desert->start, desert->goal);
    count_add_small(&moves, (count_divide(&half, 2) + distance) % 2);
    if (count_compare(&moves, bound) > 0)
        *bound = moves;
    return status;
}
