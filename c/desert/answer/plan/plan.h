// A plan: an answer of any length, as edges with their crossings, one a line.
//
//     1,1 > 1,2 x35 load 4
//
// Each line is a leg. If it has an odd number of crossings, the traveller walks it, in its turn.
// The other crossings are a ferry: round trips, made later, whenever the far tile runs short.
// Crossings back carry 1, crossings forward carry 5, and the last of those carries the leg's load.
#ifndef WAYOUT_DESERT_ANSWER_PLAN_PLAN_H
#define WAYOUT_DESERT_ANSWER_PLAN_PLAN_H

#include "base/count.h"
#include "desert/answer/notation.h"

enum { NONE = -1 }; // in place of a leg's or a site's index

typedef struct {
    WayoutText line;
    WayoutText crossings; // as digits
    uint64_t trips;       // crossings forward; past what anyone can walk, some large number
    int32_t from, to;     // sites
    int32_t next_ferry;   // the next leg with a ferry to the same site
    uint8_t direction;
    uint8_t load;
    bool is_walked;
    int8_t surplus; // what plan_verify finds that the walk along it carries, beyond the plan
} Leg;

// A tile that the plan uses. The traveller begins on site 0.
typedef struct {
    Spot spot;
    int32_t first_ferry, last_ferry; // of the legs with a ferry to here
} Site;

typedef struct {
    const Desert *desert;
    Leg *legs; // up to the first line that is not one
    Site *sites;
    int32_t leg_count, site_count;
    int32_t start, goal; // the sites of S and E
    Count crossings;     // in all
    Flaw flaw;
} Plan;

static inline bool leg_has_ferry(const Leg *leg) {
    return leg->trips > leg->is_walked;
}

// What a crossing forward carries, when `trips_left` counts it and those after it.
static inline int32_t leg_load(const Leg *leg, uint64_t trips_left) {
    return trips_left == 1 ? leg->load : BOTTLE;
}

// False if the arena is full.
bool plan_read(WayoutArena *arena, const Desert *desert, WayoutText text, Plan *plan);

// Writes a leg. `crossings` is NULL for one.
void plan_write_leg(Builder *text, Spot from, Spot to, const Count *crossings, int32_t load);

#endif
