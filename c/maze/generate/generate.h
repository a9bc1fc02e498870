// New mazes, from a seed.
#ifndef WAYOUT_MAZE_GENERATE_GENERATE_H
#define WAYOUT_MAZE_GENERATE_GENERATE_H

#include "wayout/maze.h"

// Sends the text as the event "puzzle".
WayoutStatus maze_generate(WayoutJob *job, const WayoutKind *kind);

#endif
