// From pixels to the maze that they show.
#ifndef WAYOUT_MAZE_PICTURE_SEE_H
#define WAYOUT_MAZE_PICTURE_SEE_H

#include "maze/picture/trace/sight.h"

// Follows the options `start`, `goal` and `mend`. A picture that shows no maze is no error here:
// the sight's outcome says so.
WayoutStatus see_maze(WayoutJob *job, WayoutPixels pixels, Sight *sight);

#endif
