// A desert as the planner sees it: where a route must begin, and what it may use.
#ifndef WAYOUT_DESERT_SOLVE_TERRAIN_H
#define WAYOUT_DESERT_SOLVE_TERRAIN_H

#include "desert/map.h"

enum {
    BLOCKED = 0xFF, // in place of a tile's water
    // A side trip of these many moves gains only from an oasis that holds more than it drinks.
    NEAR_MOVES = 2,
    FAR_MOVES = 4
};

typedef struct {
    const Desert *desert;
    Spot origin; // the traveller, who may set out with any of the water there
    uint8_t *water;
    uint8_t *side_trips; // for each tile, a bit for each direction in which one might gain
    // In mid-journey, a chain of caches may lead from the origin back to S. Ferries along it
    // make up what a route lacks, and nothing else may touch it.
    Spot *chain;
    int32_t chain_length;
} Terrain;

// False if the arena is full.
bool terrain_survey(WayoutArena *arena, const Desert *desert, Terrain *terrain);

static inline int32_t terrain_water(const Terrain *terrain, Spot spot) {
    const Desert *desert = terrain->desert;
    return desert_holds(desert, spot) ? terrain->water[desert_index(desert, spot)] : BLOCKED;
}

// The moves that it takes to bring `demand` to the origin, or -1 if that cannot be done.
int64_t terrain_supply_cost(const Terrain *terrain, int64_t demand);

#endif
