// The way from one end to the other, or the place that bars it.
#ifndef WAYOUT_MAZE_PICTURE_TRACE_PATH_H
#define WAYOUT_MAZE_PICTURE_TRACE_PATH_H

#include "maze/picture/trace/sight.h"

// Flags the walkable pixels and sets the outcome, and the path if there is one. The doorsteps must
// be tagged. `clearances` are the distances from the walls. Returns false when the arena is full.
bool sight_find_path(WayoutArena *arena, Sight *sight, PixelFlood *flood,
                     const PixelDistance *clearances);

// Where the least ink would have to go for there to be a path, or 0 if there is no room to look.
Pixel sight_weakest_barrier(WayoutArena *arena, const Sight *sight, const uint8_t *levels);

#endif
