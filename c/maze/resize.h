// A maze at another size. Its right and bottom borders move, and take their doors along.
#ifndef WAYOUT_MAZE_RESIZE_H
#define WAYOUT_MAZE_RESIZE_H

#include "wayout/wayout.h"

// `board` must be sound, with `goals` listing all its goals. `resized` comes with the new size.
WayoutStatus maze_resize(WayoutJob *job, const WayoutBoard *board, WayoutBoard *resized);

#endif
