// Something small that is drawn in or beside a maze: a dot, a ring, an arrow or a word.
#ifndef WAYOUT_MAZE_PICTURE_INK_MARKS_H
#define WAYOUT_MAZE_PICTURE_INK_MARKS_H

#include "maze/picture/raster/raster.h"

typedef struct {
    PixelBox box;
    uint32_t area;
} Mark;

// Whether it fills a third of the square round it, as a dot does and a line does not.
bool mark_is_solid(Mark mark);

// Whether it fills its box nearly as well as a disc does, and is no more than twice as long as
// wide.
bool mark_is_dot(Mark mark);

// Joins marks that lie close together, as the letters of a word do, but not two dots.
// Returns how many are left.
int32_t marks_join(Mark *marks, int32_t count);

#endif
