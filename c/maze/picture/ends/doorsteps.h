// Joining each end to the maze's floor.
#ifndef WAYOUT_MAZE_PICTURE_ENDS_DOORSTEPS_H
#define WAYOUT_MAZE_PICTURE_ENDS_DOORSTEPS_H

#include "maze/picture/raster/regions.h"
#include "maze/picture/trace/sight.h"

// The ring or the letter that marks an end is no wall. `pieces` are those of the walls. Returns
// false if neither end has a mark.
bool sight_erase_marks(Sight *sight, PixelRegions *pieces);

// Moves each end off any wall, and tags the pixels round it and those that lead to it from an
// opening: these may be walked however narrow they are. Returns false if an end is far outside.
bool sight_clear_doorsteps(Sight *sight, PixelFlood *flood);

#endif
