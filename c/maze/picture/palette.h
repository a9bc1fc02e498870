// What a host needs in order to draw on the picture, so that every host draws alike.
#ifndef WAYOUT_MAZE_PICTURE_PALETTE_H
#define WAYOUT_MAZE_PICTURE_PALETTE_H

#include "maze/picture/trace/sight.h"

// Each is 0xRRGGBB.
typedef struct {
    int32_t backdrop; // what the picture lies on, where it is transparent
    int32_t wall, floor;
    int32_t route; // one that the maze itself has little of
} PicturePalette;

PicturePalette palette_of(const Sight *sight);

// The strokes of the `mend` option, as they were painted. For each of the board's cells it gives 1
// where a wall was drawn, 2 for a gap and 0 elsewhere. Returns NULL when the arena is full.
uint8_t *palette_mends(WayoutJob *job, const Sight *sight);

#endif
