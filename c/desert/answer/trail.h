// An answer as the edges that it crosses. That fits in a drawing, however many moves it has.
#ifndef WAYOUT_DESERT_ANSWER_TRAIL_H
#define WAYOUT_DESERT_ANSWER_TRAIL_H

#include "base/answer/explanation.h"
#include "desert/answer/replay.h"

// `edges` holds two tiles' indexes for each edge, in the direction that water goes. The texts hold
// a count for each, a line each.
typedef struct {
    int32_t *edges;
    size_t count;
    Builder crossings; // in both directions together
    Builder brought;   // what the second tile gains by them, if anything
    Count departures;  // from S
    int32_t caches;    // tiles on which water is dropped; NONE if the answer is too long to walk
    Profile profile;   // of the distance from S
} DesertTrail;

// Follows an answer from its beginning to its ending.
WayoutStatus trail_trace(WayoutJob *job, DesertReplay *replay, Ending *ending, DesertTrail *trail);

// Whether an oasis of the `desert` holds less in the end.
static inline bool is_drunk_from(const Desert *desert, const Ending *ending, size_t index) {
    return ending->desert.water[index] < desert->water[index];
}

// How many do.
size_t count_oases_drunk(const Desert *desert, const Ending *ending);

static inline Wording say_oases(size_t count) {
    return phrase("%s %s", say_number(count).string, count == 1 ? "oasis" : "oases");
}

#endif
