// The rectangle that a drawing of tiles fills.
#ifndef WAYOUT_MAZE_READ_TILES_TILE_OUTLINE_H
#define WAYOUT_MAZE_READ_TILES_TILE_OUTLINE_H

#include "maze/read/layout.h"

// Makes a layout and sets its four sides. Refuses rows that have lost their places.
WayoutStatus find_tile_outline(WayoutJob *job, const MazeDrawing *drawing, MazeLayout **outlined);

#endif
