// Telling the maze's own walls from titles, frames, pictures and dirt.
#ifndef WAYOUT_MAZE_PICTURE_TRACE_BODY_H
#define WAYOUT_MAZE_PICTURE_TRACE_BODY_H

#include "maze/picture/ink/ink.h"
#include "maze/picture/raster/regions.h"
#include "maze/picture/trace/sight.h"

// The longest that an arrow or a letter is taken to be.
enum { LABEL_CORRIDORS = 3 };

// How surely a piece of wall is the maze's. A plain line beside the rest may be its outer wall, or
// a rule or the paper's edge; one all round it may be its outer wall, or a frame. Anything
// else is foreign, unless the maze is a field of obstacles with no outer wall.
typedef enum { PIECE_FOREIGN, PIECE_FRAME, PIECE_LINE, PIECE_OWN } PieceKinship;

// What else there was besides the maze, which another sighting may treat differently.
typedef struct {
    bool frame, lines;
    bool labels; // small things, such as arrows and letters
} BodyExtras;

// Flags the body, drops specks, sets the box, and raises the corridor to the width that is
// measured. The outcome is then SEEN_NO_ENDS, unless there is no maze. `distances` is scratch.
// The pieces of wall stay in the arena, and only the loose ones keep their area. Returns false when
// it is full.
bool sight_find_body(WayoutArena *arena, Sight *sight, const Ink *ink, PieceKinship least_kinship,
                     PixelDistance *distances, PixelRegions *pieces, BodyExtras *extras);

#endif
