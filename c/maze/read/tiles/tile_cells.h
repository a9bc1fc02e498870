// From tiles to the cells of a maze.
#ifndef WAYOUT_MAZE_READ_TILES_TILE_CELLS_H
#define WAYOUT_MAZE_READ_TILES_TILE_CELLS_H

#include "maze/read/layout.h"
#include "maze/read/proposal.h"

// Proposes the tiles that a layout outlines, and leaves open which of them are walls.
WayoutStatus propose_laid_out_tiles(WayoutJob *job, const MazeSource *source,
                                    const MazeLayout *layout, Proposal *proposal);

// Makes the cells of such a proposal anew, with these walls.
void raise_walls(Proposal *proposal, const GlyphSet *walls);

// Makes tiles of all the cells, and opens the sides between those that are not WAYOUT_MAZE_SOLID.
void open_tile_sides(Maze *maze);

#endif
