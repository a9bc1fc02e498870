// Many walks in a maze that was read once. wayout/maze.h declares the calls that make them.
#ifndef WAYOUT_MAZE_SOLVE_WALKS_H
#define WAYOUT_MAZE_SOLVE_WALKS_H

#include "maze/maze.h"

// wayout_maze_keep, for a maze that is known to be one.
WayoutStatus maze_keep(WayoutJob *job, const Maze *maze, WayoutMaze **kept);

#endif
