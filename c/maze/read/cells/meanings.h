// What the keys and the words of a list of cells mean. A list has few of them, each many times, so
// the meaning of each is remembered.
#ifndef WAYOUT_MAZE_READ_CELLS_MEANINGS_H
#define WAYOUT_MAZE_READ_CELLS_MEANINGS_H

#include "base/text.h"
#include "maze/maze.h"

// A name may mean several of these.
enum {
    MEANS_ROW = 1 << 0,
    MEANS_COLUMN = 1 << 1,
    MEANS_POSITION = 1 << 2, // the key of both coordinates
    MEANS_SIDES = 1 << 3,    // the key of all four sides
    MEANS_WALLS = 1 << 4,    // the same, even if its value is only 0 or 1
    MEANS_KIND = 1 << 5,     // the key of what a tile is
    MEANS_WALKABLE = 1 << 6,
    MEANS_NO_WALL = 1 << 7, // as the value of a side
    MEANS_WALL = 1 << 8,
    MEANS_START = 1 << 9,
    MEANS_GOAL = 1 << 10,
};

typedef struct {
    WayoutText name;
    unsigned means;
    MazeDirection side; // or DIRECTIONS
} Meaning;

Meaning meaning_of(WayoutText name);

enum { KNOWN_MEANINGS = 128 };

// Zero knows nothing yet.
typedef struct {
    Meaning known[KNOWN_MEANINGS];
} Meanings;

// The same as meaning_of.
Meaning meanings_recall(Meanings *meanings, WayoutText name);

#endif
