// From the reading that won to its maze.
#ifndef WAYOUT_MAZE_READ_SETTLE_H
#define WAYOUT_MAZE_READ_SETTLE_H

#include "maze/read/readings.h"

// Gives the maze its walls and its ends, and notes how they were chosen. Refuses a second start,
// and a mark that is likely a typo.
WayoutStatus settle_reading(WayoutJob *job, const Reading *reading);

#endif
