// A label: the end of a plan, worked out backwards from its goal as far as some tile.
//
// It knows its demand, which is the water that must be brought to that tile, and the moves from
// there on. Its parent is what happens next. An edge that is crossed t times forward and t - 1
// times back delivers at most 3t + 1, and the traveller drinks 2t - 1 on it. So a step back adds
// 2t - 1 to both the demand and the moves, and the new tile's own water comes off the demand:
//
//     tile        S    .    .    .    3    .    .    .    .    E
//     demand      8    5    4    3    2    4    3    2    1    0
//     moves      11    8    7    6    5    4    3    2    1    0
//
// Part of a route may be two lanes: the main one, and a side lane that the traveller walks out and
// back beforehand. They share the traffic, and each drinks from its own oases.
#ifndef WAYOUT_DESERT_SOLVE_ROUTE_LABEL_H
#define WAYOUT_DESERT_SOLVE_ROUTE_LABEL_H

#include "desert/solve/route/nearby.h"

enum { MAIN, SIDE, ROUTE_LANES };

enum {
    NO_LABEL = -1,
    LONGEST_SIDE_TRIP = 2 // from three tiles off, a full bottle is drunk on the way there and back
};

typedef enum {
    ARRIVAL,     // at the goal
    STEP,        // every lane crosses an edge
    NEAR_WALK,   // a side trip to the next tile
    NEAR_FERRY,  // the same, put off until there is room for its water
    FAR_WALK,    // a side trip to an oasis two tiles away
    DOUBLE_WALK, // the same, with the far edge crossed twice each way
} LabelAction;

typedef struct {
    Spot spot;
    int32_t demand;
} Lane;

typedef struct {
    Lane lanes[ROUTE_LANES]; // without a side lane, it lies on the main one and demands nothing
    NearbySet drunk; // the oases near its tile that it has drunk from lately; for the demand queue
    int32_t moves;
    int32_t parent;     // NO_LABEL at the goal
    int32_t skip;       // the ancestor 2^skip_level - 1 labels further on
    int32_t sibling;    // the label before it in whichever list its queue keeps
    uint16_t nearest;   // how near to the origin it or any of its ancestors has come
    uint16_t signature; // a hash of the water taken in the last few steps
    uint8_t skip_level;
    uint8_t action;
    uint8_t taken[ROUTE_LANES];         // from each lane's tile, or from a side trip's oasis
    uint8_t share;                      // what the side lane delivers, on the step where it ends
    uint8_t lane;                       // that a side trip serves
    uint8_t outward[LONGEST_SIDE_TRIP]; // the directions of a side trip's way out
} Label;

static inline bool label_is_forked(const Label *label) {
    return !spot_is(label->lanes[MAIN].spot, label->lanes[SIDE].spot);
}

static inline bool label_is_side_trip(const Label *label) {
    return label->action > STEP;
}

static inline int32_t label_demand(const Label *label) {
    return label->lanes[MAIN].demand + label->lanes[SIDE].demand;
}

// The first tile of a side trip.
static inline Spot side_trip_first(const Label *trip) {
    return spot_beside(trip->lanes[trip->lane].spot, trip->outward[0]);
}

static inline Spot side_trip_oasis(const Label *trip) {
    Spot first = side_trip_first(trip);
    return trip->action < FAR_WALK ? first : spot_beside(first, trip->outward[1]);
}

// How often a lane crosses an edge to deliver `demand`. The main lane ends on the far side, so its
// last crossing is not paid back: t trips deliver 3t + 1 there, and 3t on a side lane.
static inline int32_t lane_crossings(int32_t lane, int32_t demand) {
    return 2 * larger(1, (demand + 1 + lane) / TRIP_GAIN) - 1 + lane;
}

#endif
