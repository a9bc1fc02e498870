#ifndef WAYOUT_BASE_ANSWER_DETOUR_H
#define WAYOUT_BASE_ANSWER_DETOUR_H

#include "base/answer/inquiry.h"

// The step at which a winning answer first became longer than it had to be.
typedef struct {
    uint32_t step;   // from 1; 0 if there is none, or it could not be proven
    Wording instead; // a step that was right there, or nothing if the puzzle was already solved
    Wording said;
} Detour;

// `best` is what an inquiry finds from the beginning. The answer wins, in so many steps.
WayoutStatus detour_find(WayoutJob *job, WayoutPuzzle puzzle, void *replay, uint32_t steps,
                         const Reply *best, Detour *detour);

#endif
