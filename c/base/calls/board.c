#include "base/calls/board.h"

#include <string.h>

#include "base/arena.h"
#include "base/smaller.h"

WayoutBoard board_at_wanted_size(const WayoutJob *job, const WayoutBoard *board) {
    WayoutBoard resized = *board;
    resized.rows = job->options.rows > 0 ? job->options.rows : board->rows;
    resized.columns = job->options.columns > 0 ? job->options.columns : board->columns;
    return resized;
}

uint8_t *board_crop(WayoutArena *arena, const WayoutBoard *board, WayoutBoard *resized,
                    uint8_t filler) {
    resized->cell_count = (size_t)resized->rows * (size_t)resized->columns;
    uint8_t *cells = ARENA_RAW(arena, uint8_t, resized->cell_count);
    if (!cells)
        return NULL;
    memset(cells, filler, resized->cell_count);
    for (WayoutPlace first = {1, 1}; first.row <= smaller(board->rows, resized->rows); first.row++)
        memcpy(cells + board_index(resized, first), board->cells + board_index(board, first),
               (size_t)smaller(board->columns, resized->columns));
    resized->cells = cells;
    return cells;
}

WayoutPlace board_nearest_inside(const WayoutBoard *board, WayoutPlace place) {
    return (WayoutPlace){larger(1, smaller(place.row, board->rows)),
                         larger(1, smaller(place.column, board->columns))};
}
