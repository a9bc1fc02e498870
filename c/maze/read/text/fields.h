// Rows that are a table's: a tile in each field between separators.
#ifndef WAYOUT_MAZE_READ_TEXT_FIELDS_H
#define WAYOUT_MAZE_READ_TEXT_FIELDS_H

#include "maze/read/text/cursor.h"

// Takes the outer bars off a line of a Markdown table. False for the rule below its heading.
bool strip_bars(WayoutText *line);

// Writes a glyph for each field, and returns how many: at most one more than the row has bytes.
size_t read_fields(WayoutText row, char separator, Palette *palette, Glyph *glyphs);

#endif
