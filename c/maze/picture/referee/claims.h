// What the best sight claims beyond its walls: that its ends are the maze's, or that there is no
// way. These take no part in the choice of a sight, where they would only let a worse one win.
#ifndef WAYOUT_MAZE_PICTURE_REFEREE_CLAIMS_H
#define WAYOUT_MAZE_PICTURE_REFEREE_CLAIMS_H

#include "maze/picture/ink/ink.h"
#include "maze/picture/trace/sight.h"

// What speaks against ends that were found and not given, in the referee's points.
int32_t claims_doubt_of_ends(const Sight *sight, const Ink *ink);

// Whether the ends are still parted when only the walls' own colour bars the way. Returns false
// when the arena is full.
bool claims_check_barrier(WayoutArena *arena, const Sight *sight, bool *holds);

#endif
