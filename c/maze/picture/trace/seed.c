// The seed is the piece of wall that winds the most, unless that is only a frame round the maze.
#include "maze/picture/trace/pieces.h"

enum { MOST_FRAMES = 3 };

static bool reaches_into(const Look *look, const PixelRegion *piece, PixelBox box) {
    FOR_RUNS (run, &look->pieces) {
        if (&look->pieces.items[run->region] != piece)
            continue;
        PixelBox stretch = box_of(raster_place(look->sight->raster, run->first));
        stretch.right += (int32_t)(run->end - run->first) - 1;
        if (boxes_meet(stretch, box))
            return true;
    }
    return false;
}

// How much longer a piece's outline is than a plain stroke's.
static int64_t tangle_of(const PixelRegion *piece) {
    return piece ? 4 * (int64_t)piece->outline - 3 * box_perimeter(piece->box) : INT64_MIN;
}

// Of all the pieces, or of the larger ones in a frame. It may be NULL.
static const PixelRegion *most_tangled(const Look *look, const PixelRegion *frame) {
    const PixelRegion *best = NULL;
    FOR_REGIONS (piece, &look->pieces)
        if (!frame || (piece_encloses(frame, piece->box) && piece->outline > frame->outline / 16))
            best = tangle_of(piece) > tangle_of(best) ? piece : best;
    return best;
}

// Whether a piece and those beside it make a maze that stands clear of the frame that it lies in. A
// tilted frame may cut the corners of the maze's box.
static bool is_framed_maze(const Look *look, const PixelRegion *inner, const PixelRegion *frame) {
    PixelBox maze = inner->box, beside = box_grown(inner->box, box_span(inner->box) / 3);
    int64_t outline = 0;
    FOR_REGIONS (piece, &look->pieces)
        if (piece != frame && !piece_encloses(piece, frame->box) &&
            boxes_meet(piece->box, beside) && piece->outline > inner->outline / 3) {
            maze = box_union(maze, piece->box);
            outline += piece->outline;
        }
    return winding_of(outline, maze) >= MAZE_WINDING &&
           box_perimeter(maze) >= box_perimeter(frame->box) / 6 &&
           !reaches_into(look, frame, box_grown(maze, -box_breadth(maze) / 12));
}

// One frame may lie in another, as a page's does in a window's.
const PixelRegion *pieces_seed(const Look *look) {
    const PixelRegion *seed = most_tangled(look, NULL), *frame = seed;
    for (int depth = 0; depth < MOST_FRAMES && frame; depth++) {
        const PixelRegion *inner = most_tangled(look, frame);
        if (inner && is_framed_maze(look, inner, frame) &&
            !reaches_into(look, seed, box_grown(inner->box, -box_breadth(inner->box) / 12)))
            seed = inner;
        frame = inner;
    }
    return seed;
}

bool pieces_frame(const Look *look, PixelBox box) {
    const PixelRegion *widest = NULL;
    FOR_REGIONS (piece, &look->pieces)
        if (box_within(piece->box, box) &&
            (!widest || box_perimeter(piece->box) > box_perimeter(widest->box)))
            widest = piece;
    return widest && box_within(box_grown(box, -box_breadth(box) / 10), widest->box) &&
           winding_of(widest->outline, box) >= BRANCHED_WINDING &&
           !reaches_into(look, widest, box_grown(box, -box_breadth(box) / 4));
}
