// What may stand between the tiles of a row.
#ifndef WAYOUT_MAZE_READ_TEXT_SEPARATORS_H
#define WAYOUT_MAZE_READ_TEXT_SEPARATORS_H

#include "maze/read/text/sheet.h"

#define SEPARATORS ",;\t| "

// A bit for each of SEPARATORS that cuts the beginning of a row's text into tiles.
unsigned separators_in(const Sheet *sheet, int32_t y);

#endif
