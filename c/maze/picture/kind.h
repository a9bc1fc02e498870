// A picture of a maze as a puzzle. wayout/maze.h lists the fields of its events.
#ifndef WAYOUT_MAZE_PICTURE_KIND_H
#define WAYOUT_MAZE_PICTURE_KIND_H

#include "maze/maze.h"

// Gives the puzzle a kind of its own.
WayoutStatus maze_read_pixels(WayoutJob *job, WayoutPixels pixels, WayoutPuzzle *puzzle);

// The maze that a picture was redrawn as. NULL for any other puzzle, or if it is no lattice.
const Maze *maze_redrawn(WayoutPuzzle puzzle);

#endif
