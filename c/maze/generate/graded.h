#ifndef WAYOUT_MAZE_GENERATE_GRADED_H
#define WAYOUT_MAZE_GENERATE_GRADED_H

#include "maze/generate/carve.h"

typedef struct {
    int32_t rows, columns;
    EndsChoice ends;
} MazeShape;

// A shape that suits the job's difficulty.
MazeShape maze_graded_shape(const WayoutJob *job, Random *random);

// Carves a maze of the job's difficulty.
WayoutStatus maze_carve_graded(WayoutJob *job, Carving *carving, Random *random);

#endif
