// A board at another size, for an editor.
#ifndef WAYOUT_BASE_CALLS_BOARD_H
#define WAYOUT_BASE_CALLS_BOARD_H

#include "wayout/wayout.h"

// The board with the size that the `rows` and `columns` options ask for, and its old cells still.
WayoutBoard board_at_wanted_size(const WayoutJob *job, const WayoutBoard *board);

// Cells for `resized`: the old ones where it overlaps `board`, and `filler` elsewhere. NULL if the
// arena is full.
uint8_t *board_crop(WayoutArena *arena, const WayoutBoard *board, WayoutBoard *resized,
                    uint8_t filler);

WayoutPlace board_nearest_inside(const WayoutBoard *board, WayoutPlace place);

static inline size_t board_index(const WayoutBoard *board, WayoutPlace place) {
    return (size_t)(place.row - 1) * (size_t)board->columns + (size_t)(place.column - 1);
}

#endif
