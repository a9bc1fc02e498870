// Reading the cells of a line drawing whose lattice is known, and finding its typos.
#ifndef WAYOUT_MAZE_READ_LINES_LINE_CELLS_H
#define WAYOUT_MAZE_READ_LINES_LINE_CELLS_H

#include "maze/read/lines/lattice.h"
#include "maze/read/marks.h"

// Opens the sides of the maze's cells, and adds what is written in them to the marks. Refuses the
// first character that does not fit the lattice.
WayoutStatus read_line_cells(WayoutJob *job, MazeLayout *layout, const Pen *pen, Maze *maze,
                             Marks *marks);

// The length that the lines of a drawing had, if they have lost runs of spaces.
int32_t border_length(const MazeLayout *layout);

#endif
