#include "maze/resize.h"

#include "base/arena.h"
#include "base/calls/board.h"
#include "base/job.h"
#include "base/smaller.h"
#include "wayout/maze.h"

enum {
    ALL_OPEN =
        WAYOUT_MAZE_OPEN_RIGHT | WAYOUT_MAZE_OPEN_DOWN | WAYOUT_MAZE_OPEN_LEFT | WAYOUT_MAZE_OPEN_UP
};

// The old right and bottom borders open where the maze has grown past them. Any stretch of border
// that is new is wall.
static void move_border(const WayoutBoard *old, const WayoutBoard *resized, uint8_t *cells) {
    for (int32_t row = 1; row <= resized->rows; row++) {
        uint8_t *line = cells + board_index(resized, (WayoutPlace){row, 1});
        if (resized->columns > old->columns)
            line[old->columns - 1] |= WAYOUT_MAZE_OPEN_RIGHT;
        if (resized->columns != old->columns || row > old->rows)
            line[resized->columns - 1] &= (uint8_t)~WAYOUT_MAZE_OPEN_RIGHT;
        if (row > old->rows)
            line[0] &= (uint8_t)~WAYOUT_MAZE_OPEN_LEFT;
    }
    for (int32_t column = 1; column <= resized->columns; column++) {
        if (resized->rows > old->rows)
            cells[board_index(resized, (WayoutPlace){old->rows, column})] |= WAYOUT_MAZE_OPEN_DOWN;
        if (resized->rows != old->rows || column > old->columns)
            cells[board_index(resized, (WayoutPlace){resized->rows, column})] &=
                (uint8_t)~WAYOUT_MAZE_OPEN_DOWN;
        if (column > old->columns)
            cells[column - 1] &= (uint8_t)~WAYOUT_MAZE_OPEN_UP;
    }
}

// A row or a column beyond the border stays beyond it, and one inside stays inside.
static int32_t move_along(int32_t at, int32_t old_side, int32_t side) {
    return at > old_side ? side + 1 : smaller(at, side);
}

// Moves an end, and opens its door or clears its tile.
static WayoutPlace move_end(const WayoutBoard *old, const WayoutBoard *resized, uint8_t *cells,
                            WayoutPlace end) {
    end = (WayoutPlace){move_along(end.row, old->rows, resized->rows),
                        move_along(end.column, old->columns, resized->columns)};
    uint8_t *cell = cells + board_index(resized, board_nearest_inside(resized, end));
    *cell &= (uint8_t)~WAYOUT_MAZE_SOLID;
    *cell |= (end.row < 1 ? WAYOUT_MAZE_OPEN_UP : 0) |
             (end.row > resized->rows ? WAYOUT_MAZE_OPEN_DOWN : 0) |
             (end.column < 1 ? WAYOUT_MAZE_OPEN_LEFT : 0) |
             (end.column > resized->columns ? WAYOUT_MAZE_OPEN_RIGHT : 0);
    return end;
}

WayoutStatus maze_resize(WayoutJob *job, const WayoutBoard *board, WayoutBoard *resized) {
    if ((int64_t)resized->rows * resized->columns > WAYOUT_MAX_MAZE_AREA)
        return JOB_REFUSE(job, "too-large", NO_PLACE,
                          "The board is %d by %d; a maze has at most %d cells.", resized->rows,
                          resized->columns, WAYOUT_MAX_MAZE_AREA);
    bool is_tiles = board->cells[0] & WAYOUT_MAZE_TILE;
    uint8_t *cells = board_crop(job->arena, board, resized, is_tiles ? WAYOUT_MAZE_TILE : ALL_OPEN);
    WayoutPlace *goals = ARENA_RAW(job->arena, WayoutPlace, board->goal_count);
    // A mark for each place that has an end, in the maze or on the ring around it.
    size_t ring_width = (size_t)resized->columns + 2;
    bool *has_end = ARENA_NEW(job->arena, bool, ring_width *((size_t)resized->rows + 2));
    if (!cells || !goals || !has_end)
        return WAYOUT_OUT_OF_MEMORY;
    if (!is_tiles)
        move_border(board, resized, cells);
    for (size_t end = 0; end <= board->goal_count; end++) {
        WayoutPlace *moved = end == 0 ? &resized->start : &goals[end - 1];
        *moved = move_end(board, resized, cells, end == 0 ? board->start : board->goals[end - 1]);
        bool *mark = &has_end[(size_t)moved->row * ring_width + (size_t)moved->column];
        if (*mark)
            return JOB_REFUSE(job, "bad-board", NO_PLACE,
                              "At that size two ends would be in one place.");
        *mark = true;
    }
    resized->goals = goals;
    resized->goal = goals[0];
    return WAYOUT_OK;
}
