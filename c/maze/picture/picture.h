// A maze that was read from its picture.
//
// It is walked like any other maze. A square lattice is the text that it was redrawn as. Any other
// shape has the picture's pixels for cells.
#ifndef WAYOUT_MAZE_PICTURE_PICTURE_H
#define WAYOUT_MAZE_PICTURE_PICTURE_H

#include "maze/maze.h"
#include "maze/picture/lattice.h"
#include "maze/picture/trace/centre.h"

typedef struct {
    int32_t rows, columns; // of pixels

    Sight sight;
    PictureLattice lattice;
    const Maze *redrawn; // NULL unless it is a lattice
    WayoutText text;     // of the same
    WayoutText answer;   // these two if the sight has a route
    Polyline route;
} MazePicture;

WayoutStatus picture_read(WayoutJob *job, WayoutPixels pixels, MazePicture *picture);

// The maze that answers are followed in. The picture must have ends.
WayoutStatus picture_maze(WayoutJob *job, const MazePicture *picture, const Maze **result);

// A legal walk in that maze, as it is drawn on the picture. Returns false when the arena is full.
bool picture_trace(WayoutArena *arena, const MazePicture *picture, WayoutText arrows,
                   Polyline *route);

// The pixel of the start, for 0, or of the goal.
WayoutPlace picture_end(const MazePicture *picture, int end);

#endif
