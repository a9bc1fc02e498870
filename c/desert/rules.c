#include "desert/rules.h"

#include "base/arena.h"

static Fate fate_at(const Desert *desert, Spot traveller, int32_t carried) {
    return spot_is(traveller, desert->goal) ? WON : carried ? ALIVE : DIED;
}

Fate desert_fate(const Desert *desert) {
    return fate_at(desert, desert->traveller, desert->carried);
}

static bool has_footprint(const Journey *journey, int32_t index) {
    return journey->positions[index] && journey->positions[index] <= journey->footprint_count;
}

static int32_t *footprint_at(const Journey *journey, int32_t index) {
    return journey->footprints[journey->positions[index] - 1];
}

static int32_t *tread(Journey *journey, Spot spot) {
    int32_t index = desert_index(journey->desert, spot);
    if (has_footprint(journey, index))
        return footprint_at(journey, index);
    int32_t *footprint = journey->footprints[journey->footprint_count++];
    journey->positions[index] = journey->footprint_count;
    footprint[WAYOUT_DESERT_TILE_INDEX] = index;
    footprint[WAYOUT_DESERT_TILE_WATER] = journey->desert->water[index];
    footprint[WAYOUT_DESERT_TILE_CROSSINGS_RIGHT] = 0;
    footprint[WAYOUT_DESERT_TILE_CROSSINGS_DOWN] = 0;
    return footprint;
}

bool journey_begin(WayoutArena *arena, const Desert *desert, size_t most_tiles, Journey *journey) {
    *journey = (Journey){.desert = desert};
    journey->footprints = ARENA_RAW(arena, Footprint, most_tiles);
    journey->positions = ARENA_NEW(arena, int32_t, desert_area(desert));
    if (!journey->footprints || !journey->positions)
        return false;
    journey_restart(journey);
    return true;
}

void journey_restart(Journey *journey) {
    for (int32_t i = 0; i < journey->footprint_count; i++)
        journey->positions[journey->footprints[i][WAYOUT_DESERT_TILE_INDEX]] = 0;
    journey->footprint_count = 0;
    journey->traveller = journey->desert->traveller;
    journey->carried = journey->desert->carried;
    journey->fate = desert_fate(journey->desert);
    journey->steps = 0;
    tread(journey, journey->traveller);
}

const char *journey_objection(const Journey *journey, DesertMove move) {
    const Desert *desert = journey->desert;
    if (journey->fate != ALIVE)
        return journey->fate == WON ? "comes after the traveller has reached E"
                                    : "comes after the traveller has died";
    Spot next = spot_beside(journey->traveller, move.direction);
    if (!desert_holds(desert, next))
        return "leaves the map";
    int32_t carried = journey->carried - 1 + move.amount;
    if (carried < 0)
        return "drops more water than the traveller carries";
    if (carried > BOTTLE)
        return "picks up more water than fits in the bottle, which holds 5";
    if (spot_is(next, desert->start))
        return NULL;
    int32_t index = desert_index(desert, next);
    int32_t left = has_footprint(journey, index)
                       ? footprint_at(journey, index)[WAYOUT_DESERT_TILE_WATER]
                       : desert->water[index];
    left -= move.amount;
    if (left < 0)
        return "picks up more water than there is on the tile";
    return left > TILE_CAPACITY ? "drops more water than fits on the tile, which holds 9" : NULL;
}

bool journey_move(Journey *journey, DesertMove move) {
    if (journey_objection(journey, move))
        return false;
    int32_t *from = tread(journey, journey->traveller);
    journey->traveller = spot_beside(journey->traveller, move.direction);
    int32_t *to = tread(journey, journey->traveller);
    if (!spot_is(journey->traveller, journey->desert->start))
        to[WAYOUT_DESERT_TILE_WATER] -= move.amount;

    bool is_across = move.direction == RIGHT || move.direction == LEFT;
    int32_t *edge_owner = move.direction == RIGHT || move.direction == DOWN ? from : to;
    edge_owner[is_across ? WAYOUT_DESERT_TILE_CROSSINGS_RIGHT
                         : WAYOUT_DESERT_TILE_CROSSINGS_DOWN]++;

    journey->carried += move.amount - 1;
    journey->fate = fate_at(journey->desert, journey->traveller, journey->carried);
    journey->steps++;
    return true;
}

bool journey_desert(WayoutArena *arena, const Journey *journey, Desert *now) {
    if (!desert_copy(arena, journey->desert, now))
        return false;
    now->traveller = journey->traveller;
    now->carried = journey->carried;
    for (int32_t i = 0; i < journey->footprint_count; i++) {
        const int32_t *footprint = journey->footprints[i];
        now->water[footprint[WAYOUT_DESERT_TILE_INDEX]] =
            (uint8_t)footprint[WAYOUT_DESERT_TILE_WATER];
        now->trodden[footprint[WAYOUT_DESERT_TILE_INDEX]] = 1;
    }
    return true;
}
