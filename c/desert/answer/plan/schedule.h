// Streaming the moves of a plan, in memory linear in its legs.
//
// The traveller walks the legs in order. If a crossing forward would empty the tile, and a ferry to
// that tile has trips left, they first go back along the ferry for more, and the same rule holds
// there. So a tile keeps one unit for as long as they will return to it.
//
// Take "1,1 > 1,2 x3 load 3" and then "1,2 > 1,3". The traveller reaches 1,2 with 4 units. Walking
// on would empty that tile while its ferry has a trip left, so they leave 3, go back to S and
// take the load (L+3), and return to pick up the cache (R+3).
#ifndef WAYOUT_DESERT_ANSWER_PLAN_SCHEDULE_H
#define WAYOUT_DESERT_ANSWER_PLAN_SCHEDULE_H

#include "desert/answer/plan/plan.h"

// One block of `schedule_size` bytes, so a copy of it is a bookmark.
typedef struct {
    const Plan *plan;
    uint64_t steps;   // moves given so far
    int32_t site;     // where the crossing under way ends
    int32_t next_leg; // ferries before it are open
    int32_t load;     // of the crossing under way; 0 once the journey is over
    uint8_t direction;
    uint64_t trips_left[]; // for each leg; then the state of each site
} Schedule;

size_t schedule_size(const Plan *plan);

void schedule_begin(Schedule *schedule, const Plan *plan);

// Gives the next move, or returns false after the last.
bool schedule_next(Schedule *schedule, DesertMove *move);

// What the traveller really sets out with: no more than the `water` at hand, and all of it that
// the tile cannot hold.
static inline int32_t schedule_load(int32_t planned, int32_t water) {
    return larger(smaller(planned, water), water - TILE_CAPACITY);
}

#endif
