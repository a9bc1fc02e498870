// Where a desert's map is in a pasted text, and how it is written: as plain rows, or as a sheet,
// which has one tile in each cell of a spreadsheet.
#ifndef WAYOUT_DESERT_READ_LAYOUT_H
#define WAYOUT_DESERT_READ_LAYOUT_H

#include "base/read/lines.h"

typedef struct {
    Lines lines;         // about to give the first row
    int32_t last_line;   // of the map
    int32_t size_line;   // the line above the map that gives its size, or 0
    int32_t excess_line; // the line at which the text or the map passes a limit, or 0
    int32_t height;      // the lines that are rows; 0 if there is no map
    int32_t width;       // of the first row, or of the widest where rows may fall short
    int32_t indent;      // a sheet's empty columns before the map
    bool is_sheet, has_sand, has_end;
} DesertLayout;

DesertLayout layout_find(Lines text);

// The tiles in a line of the map, or 0 if it is no row.
int32_t layout_row_width(const DesertLayout *layout, Line line);

// In a sheet without dots the empty cells are the sand, up to its very edges.
static inline bool layout_is_bare_sheet(const DesertLayout *layout) {
    return layout->is_sheet && !layout->has_sand;
}

#endif
