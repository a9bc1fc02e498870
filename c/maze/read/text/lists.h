// Taking the rows of a sheet from the lists and strings of JSON or a program.
#ifndef WAYOUT_MAZE_READ_TEXT_LISTS_H
#define WAYOUT_MAZE_READ_TEXT_LISTS_H

#include "maze/read/text/data.h"
#include "maze/read/text/sheet.h"

typedef enum { STRING, LIST } ItemKind;

// Adds the rows of a value.
WayoutStatus sheet_add_listed_rows(WayoutJob *job, Sheet *sheet, const MazeData *data);

// Adds a row for each item of a kind, wherever it stands: a list on each line, say, or strings that
// are added together.
WayoutStatus sheet_add_loose_rows(WayoutJob *job, Sheet *sheet, ItemKind kind);

#endif
