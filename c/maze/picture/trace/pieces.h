// What the shapes of the pieces of wall say, before it is known which are the maze's.
#ifndef WAYOUT_MAZE_PICTURE_TRACE_PIECES_H
#define WAYOUT_MAZE_PICTURE_TRACE_PIECES_H

#include "maze/picture/trace/look.h"

// A winding is an outline, as a percentage of the way round its box. A plain line has 100.
enum {
    BRANCHED_WINDING = 140,
    MAZE_WINDING = 180,
    TANGLED_WINDING = 200,
    FRAME_WINDING = 225,
    RAGGED_WINDING = 400
};

static inline int64_t winding_of(int64_t outline, PixelBox box) {
    return percent(outline, box_perimeter(box));
}

static inline bool piece_encloses(const PixelRegion *piece, PixelBox box) {
    return box_within(box_grown(box, 1), piece->box);
}

static inline bool piece_is_large(const PixelRegion *piece, const PixelRegion *seed) {
    return percent(piece->outline, seed->outline) >= 3;
}

// The piece that is surest to be the maze's. There must be one at least.
const PixelRegion *pieces_seed(const Look *look);

// Whether one piece in a box runs round nearly all of it, and keeps out of its middle.
bool pieces_frame(const Look *look, PixelBox box);

// Sets the sight's widths. Returns false if there is no floor between the pieces.
bool pieces_measure(Look *look, const PixelRegion *seed);

#endif
