// Joining each end to the maze's floor.
#ifndef WAYOUT_MAZE_PICTURE_ENDS_DOORSTEPS_H
#define WAYOUT_MAZE_PICTURE_ENDS_DOORSTEPS_H

#include "maze/picture/trace/sight.h"

// Moves each end off any wall, and tags the pixels round it and those that lead to it from an
// opening: these may be walked however narrow they are. Returns false if an end is far outside.
bool sight_clear_doorsteps(Sight *sight, PixelFlood *flood);

#endif
