// The gaps in the maze's outer wall.
#ifndef WAYOUT_MAZE_PICTURE_TRACE_OPENINGS_H
#define WAYOUT_MAZE_PICTURE_TRACE_OPENINGS_H

#include "maze/picture/trace/sight.h"

// Lists the openings from top to bottom, those that `gaps` made last, and flags the rooms.
// `clearances` are the distances from the walls. Returns false when the arena is full.
bool sight_find_openings(WayoutArena *arena, Sight *sight, const uint8_t *gaps,
                         const PixelDistance *clearances);

// Of openings that a few steps inside join, keeps one: they are the two sides of one doorway.
void sight_merge_openings(Sight *sight, PixelFlood *flood);

#endif
