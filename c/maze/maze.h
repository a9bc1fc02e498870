// A maze once it is read: a grid of cells that know their open sides, and its ends.
//
// A ring of outside cells surrounds the grid, so that row 0 and column 0 exist, an end beyond the
// border is a cell like any other, and a step never needs a bounds check.
#ifndef WAYOUT_MAZE_MAZE_H
#define WAYOUT_MAZE_MAZE_H

#include <assert.h>

#include "wayout/maze.h"

// In the order of the WAYOUT_MAZE_OPEN_ bits.
typedef enum { RIGHT, DOWN, LEFT, UP, DIRECTIONS } MazeDirection;

// What a cell holds besides its public bits.
enum {
    CELL_SIDES = 15,
    CELL_GOAL = 64,
};

// Cells are numbered row by row, ring included.
typedef uint32_t MazeCell;

// What neither the text nor an option gave.
enum { GUESSED_WALLS = 1, GUESSED_START = 2, GUESSED_GOAL = 4 };

typedef struct MazeLayout MazeLayout;

typedef struct {
    int32_t rows, columns;
    uint8_t *cells;
    bool tiles;
    MazeCell start, goal; // `goal` is the first of the cells that have CELL_GOAL
    uint32_t goal_count;
    char reading[160];
    unsigned guessed;         // GUESSED_ bits
    char guess[160];          // a phrase that says what was guessed, or empty
    WayoutText text;          // what it was read from
    WayoutText markers[2];    // of the start and the goals in that text; empty for an unmarked end
    const MazeLayout *layout; // where the cells lie in the text; NULL if it does not draw them
} Maze;

static inline uint32_t maze_stride(const Maze *maze) {
    return (uint32_t)maze->columns + 2;
}

static inline size_t maze_cell_count(const Maze *maze) {
    return ((size_t)maze->rows + 2) * maze_stride(maze);
}

static inline MazeCell maze_cell(const Maze *maze, int32_t row, int32_t column) {
    return (uint32_t)row * maze_stride(maze) + (uint32_t)column;
}

static inline WayoutPlace maze_place(const Maze *maze, MazeCell cell) {
    uint32_t stride = maze_stride(maze);
    assert(stride > 0);
    return (WayoutPlace){(int32_t)(cell / stride), (int32_t)(cell % stride)};
}

static inline bool maze_contains(const Maze *maze, WayoutPlace place) {
    return place.row >= 1 && place.row <= maze->rows && place.column >= 1 &&
           place.column <= maze->columns;
}

static inline MazeDirection direction_opposite(MazeDirection direction) {
    return direction ^ LEFT;
}

// What a step in each direction adds to a cell's number, modulo 2^32.
typedef struct {
    uint32_t by[DIRECTIONS];
} Strides;

static inline Strides maze_strides(const Maze *maze) {
    return (Strides){{1, maze_stride(maze), 0U - 1, 0U - maze_stride(maze)}};
}

// Refuses a size that no text within the limit could fill.
WayoutStatus maze_admit(WayoutJob *job, int32_t rows, int32_t columns);

// Makes a grid with every side closed.
WayoutStatus maze_create(WayoutJob *job, Maze *maze, int32_t rows, int32_t columns);

// Given the right and lower sides of all cells, opens the left and upper sides that face them.
void maze_mirror_sides(Maze *maze);

// Makes all of the ring but the ends solid, since nobody walks outside.
void maze_close_ring(Maze *maze);

// Copies one item a cell out of an array with the ring into one without, which may be the same.
void maze_drop_ring(const Maze *maze, void *inner, const void *ringed, size_t item_size);

// The first goal at or after `from`, or the number of cells.
MazeCell maze_next_goal(const Maze *maze, MazeCell from);

#endif
