// The lattice of a line drawing: which glyphs are its walls, and where its posts stand.
#ifndef WAYOUT_MAZE_READ_LINES_LATTICE_H
#define WAYOUT_MAZE_READ_LINES_LATTICE_H

#include "maze/read/layout.h"

typedef struct {
    uint8_t arms[GLYPHS]; // of the glyphs that draw walls; 0 for all others
    Glyph dash, bar;      // the plain walls
    Glyph post;           // 0 if the drawing has none, or joins its lines with box characters
} Pen;

// Whether a drawing has the strokes that walls of lines are made of.
bool could_be_lines(const MazeDrawing *drawing);

// Sets the layout's borders and cell size. Returns WAYOUT_NO if the rows have no top border.
WayoutStatus find_lattice(WayoutJob *job, MazeLayout *layout, Pen *pen);

#endif
