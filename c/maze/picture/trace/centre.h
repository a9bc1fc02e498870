// The route as people want to see it: smooth, and along the middle of the corridors.
#ifndef WAYOUT_MAZE_PICTURE_TRACE_CENTRE_H
#define WAYOUT_MAZE_PICTURE_TRACE_CENTRE_H

#include "maze/picture/trace/sight.h"

// In the picture's own pixels.
typedef struct {
    WayoutPlace *places;
    uint32_t count;
} Polyline;

// The sight's path, through the same corridors. Without room, it has no places.
Polyline centre_path(WayoutArena *arena, const Sight *sight);

#endif
