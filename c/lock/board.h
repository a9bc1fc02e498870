// A lock as a board of cells, for an editor, and as text.
#ifndef WAYOUT_LOCK_BOARD_H
#define WAYOUT_LOCK_BOARD_H

#include "lock/rules.h"

WayoutStatus lock_describe(WayoutJob *job, const void *puzzle);
WayoutStatus lock_compose(WayoutJob *job, const WayoutBoard *board);

// False without the memory.
bool lock_write(WayoutArena *arena, const Lock *lock, WayoutText *text);

#endif
