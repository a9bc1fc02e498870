// Whether a row belongs with some others, or is prose beside them.
#ifndef WAYOUT_MAZE_READ_TEXT_ROW_KIND_H
#define WAYOUT_MAZE_READ_TEXT_ROW_KIND_H

#include "maze/read/text/survey.h"

typedef enum {
    FOREIGN,
    GAP,
    NEUTRAL, // such as markers alone: part of a drawing if that goes on after it
    DRAWN,
} RowKind;

// Beside the rows that were surveyed.
RowKind kind_of_row(const Sheet *sheet, const Survey *survey, int32_t y);

// Whether a row is prose, whatever the maze is made of.
bool row_is_prose(const Sheet *sheet, int32_t y);

#endif
