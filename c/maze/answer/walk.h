// Anyone's answer, followed through the maze as far as it is legal.
#ifndef WAYOUT_MAZE_ANSWER_WALK_H
#define WAYOUT_MAZE_ANSWER_WALK_H

#include "base/answer/wording.h"
#include "maze/answer/notation.h"

typedef struct {
    const Maze *maze;
    WayoutText arrows; // the legal steps
    MazeCell end;
    Alphabet spelling;  // in which to give the steps back
    WayoutText culprit; // the illegal step, as it is written
    WayoutPlace fault;  // where it is in the answer; NO_PLACE if there is none
    Wording complaint;
    size_t sought_step; // the last position sought, from which the next is near
    MazeCell sought_cell;
} MazeWalk;

WayoutStatus maze_walk(WayoutJob *job, const Maze *maze, WayoutText answer, MazeWalk *walk);

// Whether every step is legal, and the last ends on a goal.
static inline bool walk_arrives(const MazeWalk *walk) {
    return !walk->fault.row && walk->maze->cells[walk->end] & CELL_GOAL;
}

#endif
