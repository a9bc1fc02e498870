// What people use a character for, before anything in the text says otherwise.
#ifndef WAYOUT_MAZE_READ_SCORE_CUSTOMS_H
#define WAYOUT_MAZE_READ_SCORE_CUSTOMS_H

#include "maze/read/text/glyphs.h"

// As a tile, from the most like a wall. The terms WALL_ and FLOOR_ are in this order.
typedef enum {
    TILE_SOLID,
    TILE_CROSS,
    TILE_OBSTACLE,
    TILE_ONE,
    TILE_ZERO,
    TILE_NUMBER,
    TILE_OTHER,
    TILE_OPEN,
    TILE_DOT,
    TILE_BLANK,
} TileCustom;

TileCustom tile_custom(Symbol symbol);

// As a mark.
typedef enum { USUAL_GOAL = -2, LIKELY_GOAL, NO_LEANING, LIKELY_START, USUAL_START } Leaning;

Leaning mark_leaning(Symbol symbol);

// Whether it is a thing that lies on the floor of a game's level.
bool is_item(Symbol symbol);

// Where two marks stand among the usual pairs, from 1 for the most usual; 0 if they are none.
int usual_pair_rank(Symbol start, Symbol goal);

#endif
