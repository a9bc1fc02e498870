// From text to a maze.
#ifndef WAYOUT_MAZE_READ_READ_H
#define WAYOUT_MAZE_READ_READ_H

#include "maze/maze.h"

// `*puzzle` becomes a Maze.
WayoutStatus maze_read(WayoutJob *job, WayoutText text, const void **puzzle);

// The same for an array that was written out. Every line is a row, and every character a cell or,
// if the first line has commas, every field.
WayoutStatus maze_read_rows(WayoutJob *job, WayoutText text, const void **puzzle);

#endif
