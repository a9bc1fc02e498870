// What a start and a goal cost together, and for the clues that they leave unused.
#ifndef WAYOUT_MAZE_READ_ENDS_PAIRS_H
#define WAYOUT_MAZE_READ_ENDS_PAIRS_H

#include "maze/read/ends/candidates.h"
#include "maze/read/score/shape.h"

typedef struct {
    MazeEnd start, goal; // The goal's cell is one that a route reaches, if there is a route.
    bool has_route;
} MazeEnds;

// The part that needs no look at the floor. False if the two make no pair.
bool charge_pair(const EndClues *clues, MazeEnd start, MazeEnd goal, Bill *bill);

// The rest: whether they are joined, how far apart they are, and what floor they leave out.
MazeEnds charge_route(const EndClues *clues, const Shape *shape, MazeEnd start, MazeEnd goal,
                      Bill *bill);

// Whether all the cells with the goal's mark are goals.
static inline bool goals_are_marked(MazeEnd start, MazeEnd goal) {
    return goal.rule == END_BY_MARK && !goal.variant && goal.mark != start.mark;
}

#endif
