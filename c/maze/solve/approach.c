// The nearest approach. There may be many goals, so their distances are carried across the grid a
// row at a time: one pass down for the goals above a cell, and one up for those below it.
// After each row, `distances` holds each cell's distance to the nearest goal in the rows so far,
// as if there were no walls. A row with a goal in its second cell has 1 0 1 2, and the next 2 1
// 2 3.
#include "maze/solve/approach.h"

#include "base/arena.h"

enum { FAR = INT32_MAX };

static uint32_t least_of(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

// Turns the distances of one row into those of the next, whose cells these are.
static void carry_to_row(uint32_t *distances, const uint8_t *cells, uint32_t count) {
    for (uint32_t i = 0, last = FAR; i < count; i++)
        distances[i] = last = cells[i] & CELL_GOAL ? 0 : least_of(distances[i], last) + 1;
    for (uint32_t i = count, last = FAR; i-- > 0;)
        distances[i] = last = least_of(distances[i], last + 1);
}

bool find_approach(WayoutArena *arena, const MazeSearch *search, NearestApproach *approach) {
    const Maze *maze = search->maze;
    uint32_t stride = maze_stride(maze);
    size_t mark = arena_mark(arena);
    uint32_t *distances = ARENA_RAW(arena, uint32_t, stride);
    if (!distances)
        return false;
    *approach = (NearestApproach){.nearest = search->from};
    uint32_t least = FAR;
    for (int upward = 0; upward <= 1; upward++) {
        for (uint32_t column = 0; column < stride; column++)
            distances[column] = FAR;
        for (int32_t done = 0; done <= maze->rows; done++) { // A goal may be on the ring.
            MazeCell first = maze_cell(maze, upward ? maze->rows + 1 - done : done, 0);
            carry_to_row(distances, maze->cells + first, stride);
            for (uint32_t column = 1; done > 0 && column < stride - 1; column++) {
                if (!search_reached(search, first + column))
                    continue;
                approach->reachable += upward;
                if (distances[column] < least) {
                    least = distances[column];
                    approach->nearest = first + column;
                }
            }
        }
    }
    arena_release(arena, mark);
    return true;
}
