// Some rows of a sheet that may draw a maze.
#ifndef WAYOUT_MAZE_READ_TEXT_DRAWING_H
#define WAYOUT_MAZE_READ_TEXT_DRAWING_H

#include "maze/read/text/survey.h"

typedef struct {
    Sheet sheet;
    Survey survey;
    int32_t top, bottom; // inclusive
    int32_t second_top;  // the row on which another drawing starts, or -1
    int32_t gaps;        // blank lines that were taken out
    bool has_row_labels; // which were cut off
} MazeDrawing;

#endif
