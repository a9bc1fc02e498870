// What the text around a maze says that its glyphs mean: "# = wall", "walls are X", `WALL = 1`.
#ifndef WAYOUT_MAZE_READ_REMARKS_LEGEND_H
#define WAYOUT_MAZE_READ_REMARKS_LEGEND_H

#include "maze/read/marks.h"

// Gives the marks their meanings. The first that a glyph is given stands.
void read_legend(WayoutText text, Marks *marks);

#endif
