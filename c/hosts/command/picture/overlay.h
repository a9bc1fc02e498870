// The route drawn on the person's own picture.
#ifndef WAYOUT_COMMAND_PICTURE_OVERLAY_H
#define WAYOUT_COMMAND_PICTURE_OVERLAY_H

#include "wayout/wayout.h"

// Each gives the bytes of a file, in the arena, or no data if memory runs out. `board` and
// `result` are the events of those names; the picture of an unsolvable maze is given as it is.
WayoutText overlay_png(WayoutArena *arena, WayoutPixels picture, const WayoutEvent *board,
                       const WayoutEvent *result);
WayoutText overlay_svg(WayoutArena *arena, WayoutPixels picture, const WayoutEvent *board,
                       const WayoutEvent *result);

#endif
