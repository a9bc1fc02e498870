// Where a maze's cells lie in its drawing. Each form that reads a drawing makes a layout of its
// own, and there mends the harm that pasting did, where that is certain.
#ifndef WAYOUT_MAZE_READ_LAYOUT_H
#define WAYOUT_MAZE_READ_LAYOUT_H

#include "maze/read/text/drawing.h"

// Cell 1,1 has its top left corner at `left`, `top`: for lines that is a post, and for tiles the
// tile itself.
struct MazeLayout {
    Sheet sheet;
    Survey survey;
    int32_t left, top, right, bottom; // all inclusive
    int32_t cell_width, cell_height;
    bool is_typed;    // blanks at the edges were typed as floor
    bool underscores; // a row of cells shares its last line with the walls below it
};

// A layout with the drawing's rows, and cells of one glyph. Notes what was done to find the
// drawing. NULL if memory runs out.
MazeLayout *layout_create(WayoutJob *job, const MazeDrawing *drawing);

// Takes out the blank rows that `is_gap` picks. Its context is the layout.
void layout_drop_gaps(WayoutJob *job, MazeLayout *layout,
                      bool (*is_gap)(const void *layout, int32_t y));

// Moves the top row to `x` if it lost its indentation, as the first line of a selection does.
void restore_first_indent(WayoutJob *job, MazeLayout *layout, int32_t x, int32_t size);

// Refuses a drawing whose runs of spaces have each become one space, so that at least
// `fewest_short_rows` fall short of `full_size`.
WayoutStatus refuse_collapsed(WayoutJob *job, const MazeLayout *layout, int32_t full_size,
                              int32_t fewest_short_rows);

// Notes the first row that stops well before the right border.
void note_short_row(WayoutJob *job, const MazeLayout *layout, int32_t y, bool *noted);

// The glyph that the tile from `*point` on stands for: a marker before a dot before a blank. The
// point moves to it.
Glyph tile_glyph(const MazeLayout *layout, Point *point);

#endif
