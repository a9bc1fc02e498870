// Holding a sight to the picture's own pixels. The referee is not told how the sight was made.
#ifndef WAYOUT_MAZE_PICTURE_REFEREE_REFEREE_H
#define WAYOUT_MAZE_PICTURE_REFEREE_REFEREE_H

#include "maze/picture/trace/sight.h"

typedef struct {
    int32_t faults;  // what speaks against the sight's walls, its ends and its route
    int32_t penalty; // those, and more if there is no route
} Ruling;

// A route or a lack of one
// that the pixels do not bear out becomes SEEN_UNCLEAR. `taps` are the given ends, on the page, and
// `gaps` the pixels that a person has called floor, or NULL. Returns false when the arena is full.
bool referee_judge(WayoutArena *arena, Sight *sight, const WayoutPlace taps[2], const uint8_t *gaps,
                   Ruling *ruling);

#endif
