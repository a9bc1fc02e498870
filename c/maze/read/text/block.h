// The blocks of rows in a sheet that may be a maze, told from the titles and remarks around them.
#ifndef WAYOUT_MAZE_READ_TEXT_BLOCK_H
#define WAYOUT_MAZE_READ_TEXT_BLOCK_H

#include "maze/read/text/survey.h"

typedef struct {
    int32_t top, bottom;  // inclusive
    bool has_gap;         // Blank lines run through it.
    bool is_cut;          // Rows like its own go on after a gap,
    bool is_cut_unevenly; // and are as wide but not as many, as a stray blank line leaves them.
} RowBlock;

enum { MOST_BLOCKS = 8 };

// Returns how many. Blocks may overlap: one that blank lines part is listed whole and in pieces.
// `survey` is room to work in.
int list_blocks(const Sheet *sheet, Survey *survey, RowBlock blocks[MOST_BLOCKS]);

// Text that went through two kinds of line ending has a blank line after every line. Takes those
// out, and returns how many.
int32_t undo_double_spacing(Sheet *sheet);

#endif
