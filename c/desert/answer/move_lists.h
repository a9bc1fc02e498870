// Finding each list of moves in a line that is one value of JSON or of a program, since such a line
// may hold a whole transcript:
//
//     {"deaths": [{"moves": ["R-4"], "map": "S4.E"}], "win": {"moves": "R+0 R+0 R+0"}}
#ifndef WAYOUT_DESERT_ANSWER_MOVE_LISTS_H
#define WAYOUT_DESERT_ANSWER_MOVE_LISTS_H

#include "desert/answer/notation.h"

// A cursor. Zero has no lists.
typedef struct {
    WayoutText text;
    size_t offset;
    int depth;
    int last_depth; // of the last list, until the brackets around it close; then 0
} MoveLists;

// It has no lists unless the line, after any label, is all in one pair of brackets.
MoveLists move_lists_of(WayoutText line);

// Takes the next string of moves, or list of single moves. False after the last.
bool move_lists_next(MoveLists *lists, LineOfMoves *moves);

#endif
