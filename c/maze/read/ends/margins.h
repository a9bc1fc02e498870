// Markers that stand outside the border, like the challenge's I and U, or words such as "exit".
#ifndef WAYOUT_MAZE_READ_ENDS_MARGINS_H
#define WAYOUT_MAZE_READ_ENDS_MARGINS_H

#include "maze/read/layout.h"
#include "maze/read/marks.h"

// Adds them to the marks, and notes the title and the remarks that lie beyond them.
void read_margins(WayoutJob *job, const MazeLayout *layout, const Maze *maze, Marks *marks);

#endif
