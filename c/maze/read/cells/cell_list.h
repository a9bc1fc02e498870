// Cells that are listed one by one, each with its coordinates, in any order.
#ifndef WAYOUT_MAZE_READ_CELLS_CELL_LIST_H
#define WAYOUT_MAZE_READ_CELLS_CELL_LIST_H

#include "maze/read/cells/cell_walls.h"

// Beside the flags of its sides.
enum { LISTED_WALL = 16, LISTED_START = 32, LISTED_GOAL = 64 };

typedef struct {
    int32_t row, column; // as the text numbers them
    uint32_t offset;     // where it is written
    uint8_t flags;
} ListedCell;

typedef struct {
    ListedCell *cells;
    size_t count, capacity;
    CellWalls walls; // all but the size and the flags. Cells with no sides `given` are tiles.
} CellList;

// The cells must be the last thing taken from the arena. False if memory runs out.
bool cell_list_grow(WayoutArena *arena, CellList *list);

static inline bool cell_list_add(WayoutArena *arena, CellList *list, ListedCell cell) {
    if (list->count == list->capacity && !cell_list_grow(arena, list))
        return false;
    list->cells[list->count++] = cell;
    return true;
}

// Refuses a grid that lacks a few cells, or has one twice. WAYOUT_NO if they make no grid at all.
WayoutStatus propose_cell_list(WayoutJob *job, const MazeSource *source, const CellList *list,
                               int way, Proposal *proposal);

#endif
