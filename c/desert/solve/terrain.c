#include "desert/solve/terrain.h"

#include <string.h>

#include "base/arena.h"

// Costs past this are all alike, and never overflow.
static const int64_t COUNTLESS = INT64_C(1) << 48;

static void mark_side_trip(Terrain *terrain, Spot first, DesertDirection direction) {
    Spot from = spot_beside(first, direction_opposite(direction));
    if (desert_holds(terrain->desert, from))
        terrain->side_trips[desert_index(terrain->desert, from)] |= (uint8_t)(1 << direction);
}

static void find_side_trips(Terrain *terrain) {
    const Desert *desert = terrain->desert;
    for (int32_t row = 0; row < desert->rows; row++)
        for (int32_t column = 0; column < desert->columns; column++) {
            Spot oasis = spot_at(row, column);
            int32_t water = desert_water(desert, oasis);
            for (DesertDirection last = 0; water > NEAR_MOVES && last < DIRECTIONS; last++) {
                mark_side_trip(terrain, oasis, last);
                Spot between = spot_beside(oasis, direction_opposite(last));
                for (DesertDirection first = 0; water > FAR_MOVES && first < DIRECTIONS; first++)
                    if (first != direction_opposite(last))
                        mark_side_trip(terrain, between, first);
            }
        }
}

bool terrain_survey(WayoutArena *arena, const Desert *desert, Terrain *terrain) {
    Spot spot = desert->traveller;
    *terrain = (Terrain){.desert = desert, .origin = spot};
    terrain->water = ARENA_RAW(arena, uint8_t, desert_area(desert));
    terrain->side_trips = ARENA_NEW(arena, uint8_t, desert_area(desert));
    terrain->chain = ARENA_RAW(arena, Spot, (size_t)spot_distance(spot, desert->start));
    if (!terrain->water || !terrain->side_trips || !terrain->chain)
        return false;
    find_side_trips(terrain);
    memcpy(terrain->water, desert->water, desert_area(desert));
    terrain->water[desert_index(desert, desert->goal)] = BLOCKED;
    if (spot_is(spot, desert->start))
        return true;
    terrain->water[desert_index(desert, desert->start)] = BLOCKED;
    terrain->water[desert_index(desert, spot)] = (uint8_t)desert_water(desert, spot);
    while (!spot_is(spot, desert->start)) {
        spot = spot_distance(spot, desert->start) == 1
                   ? desert->start
                   : desert_step_towards(desert, spot, desert->start);
        // Caches that do not lead to S are of more use to the route itself.
        if (!desert_water(desert, spot) && !spot_is(spot, desert->start)) {
            terrain->chain_length = 0;
            break;
        }
        terrain->chain[terrain->chain_length++] = spot;
    }
    for (int32_t i = 0; i < terrain->chain_length; i++)
        terrain->water[desert_index(desert, terrain->chain[i])] = BLOCKED;
    return true;
}

int64_t terrain_supply_cost(const Terrain *terrain, int64_t demand) {
    const Desert *desert = terrain->desert;
    int64_t moves = 0;
    Spot spot = terrain->origin;
    for (int32_t i = 0; demand > 0 && !spot_is(spot, desert->start); i++) {
        if (i == terrain->chain_length)
            return -1;
        spot = terrain->chain[i];
        int64_t crossings = demand < COUNTLESS ? 2 * ((demand + TRIP_GAIN - 1) / TRIP_GAIN) : 0;
        moves += crossings;
        demand += crossings - desert_water(desert, spot);
    }
    return moves;
}
