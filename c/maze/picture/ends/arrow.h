// Which way an arrow points.
#ifndef WAYOUT_MAZE_PICTURE_ENDS_ARROW_H
#define WAYOUT_MAZE_PICTURE_ENDS_ARROW_H

#include "maze/picture/ink/page.h"

// 1 if what is drawn in the box is an arrow that points towards `target`, -1 if it is one that
// points away, and otherwise 0.
int32_t arrow_heading(const Page *page, PixelBox box, WayoutPlace target);

#endif
