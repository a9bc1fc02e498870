// Tiles that are several characters wide, as in "████  ██", "# # #   #" or "[][]  []".
#ifndef WAYOUT_MAZE_READ_TILES_TILE_WIDTH_H
#define WAYOUT_MAZE_READ_TILES_TILE_WIDTH_H

#include "maze/read/layout.h"

// A glance that spares the outline of most drawings whose tiles are one character.
bool could_be_wide(const MazeDrawing *drawing);

// Sets the layout's cell width, and counts the signs of it. WAYOUT_NO if a tile is one character.
// Refuses a tile that is cut.
WayoutStatus find_tile_width(WayoutJob *job, MazeLayout *layout, int32_t *signs);

#endif
