// The argument is that of ring_bound.c, with the rings drawn around the tile: all that is drunk
// inside a ring lay there or was carried in, and t trips in deliver at most 3t + 1. Only the first
// rings are counted. After them the demand is so large that no water can stop its growth:
//
//     Ring r has at most 4r tiles, so at most 36r units, and a demand D(r) is followed by
//     D(r + 1) >= 5/3 (D(r) - 36r) - 5/3. So D(r) - 90r - 138 grows by at least 5/3 a ring. By the
//     ring of S it is still below the demand, and no demand is more than the moves that drink it.
//
// Rings add up water from all directions, though one traveller comes from one. Moving their centre
// back along the journey mends much of that. If the tiles less than five steps away are dry, look
// at the last five tiles before the arrival. Take the last of them that was stood on twice, k moves
// before the end: it must have had k units, and at least two trips came to it. If there is none,
// take the first of the five, which must have had 5. Any tile within five steps might be that one,
// so the bound is the least over them all.
#include "desert/solve/bound/approach_bound.h"

enum {
    // Of the sum 90r + 138 above.
    SLACK_PER_RING = 90,
    SLACK = 138
};

// The bound for a journey that leaves `centre` for the tile, and has come there in at least
// `least_trips`.
static Magnitude bound_from(Approach *approach, Spot centre, int32_t least_trips) {
    const Desert *desert = approach->desert;
    int32_t water[APPROACH_RINGS + 1] = {0};
    for (const Oasis *oasis = approach->oases; oasis < approach->oases + approach->count; oasis++)
        water[smaller(spot_distance(oasis->spot, centre), APPROACH_RINGS)] += oasis->water;
    approach->work += approach->count + 2 * APPROACH_RINGS;

    int32_t distance = spot_distance(centre, desert->start);
    int32_t rings = smaller(distance, APPROACH_RINGS);
    int32_t demand = spot_distance(centre, approach->tile);
    int32_t moves = demand + spot_distance(approach->tile, desert->goal);
    for (int32_t ring = 0; ring < rings; ring++) {
        demand = larger(0, demand - water[ring]);
        int32_t crossings = 2 * larger(ring ? 1 : least_trips, (demand + 1) / TRIP_GAIN) - 1;
        demand += crossings;
        moves += crossings;
    }
    int32_t unstoppable = larger(0, demand - SLACK_PER_RING * rings - SLACK);
    return magnitude_larger(magnitude_of(moves + distance - rings, 0),
                            magnitude_of(unstoppable, distance - rings));
}

// The least bound over the last five tiles, or any that is below `target`, and its centre.
static Magnitude bound_from_last_tiles(Approach *approach, Magnitude target, Spot *centre) {
    Magnitude least = MOST_MAGNITUDE;
    for (int32_t down = -BOTTLE; down <= BOTTLE; down++)
        for (int32_t right = -BOTTLE; right <= BOTTLE; right++) {
            *centre = spot_at(spot_row(approach->tile) + down, spot_column(approach->tile) + right);
            int32_t steps = spot_distance(*centre, approach->tile);
            if (steps && steps <= BOTTLE && desert_holds(approach->desert, *centre))
                least =
                    magnitude_smaller(least, bound_from(approach, *centre, 1 + (steps < BOTTLE)));
            if (least < target)
                return least;
        }
    return least;
}

// The oasis that matters most to a demand at `centre`. Each step away leaves 3/5 of its worth, so
// w units are as good as 1 that lies log(w) / log(5/3) steps nearer. The table has that in tenths.
static int32_t weightiest_oasis(const Approach *approach, Spot centre) {
    static const int32_t STEPS_MADE_UP[TILE_CAPACITY + 1] = {0, 0, 14, 22, 27, 32, 35, 38, 41, 43};
    enum { STEP = 10 };
    int32_t weightiest = -1;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < approach->count; i++) {
        const Oasis *oasis = &approach->oases[i];
        int32_t remoteness =
            STEP * spot_distance(oasis->spot, centre) - STEPS_MADE_UP[oasis->water];
        if (remoteness < least) {
            least = remoteness;
            weightiest = i;
        }
    }
    return weightiest;
}

static int32_t oasis_within_walk(const Approach *approach) {
    for (int32_t i = 0; i < approach->count; i++)
        if (spot_distance(approach->oases[i].spot, approach->tile) < BOTTLE)
            return i;
    return -1;
}

Magnitude approach_bound(Approach *approach, Magnitude target, int32_t *weightiest) {
    Magnitude bound = bound_from(approach, approach->tile, 1);
    *weightiest = bound < target ? oasis_within_walk(approach) : -1;
    if (bound >= target || *weightiest >= 0)
        return bound;
    Spot centre;
    Magnitude sharper = bound_from_last_tiles(approach, target, &centre);
    if (sharper >= target)
        return sharper;
    *weightiest = weightiest_oasis(approach, centre);
    return bound;
}
