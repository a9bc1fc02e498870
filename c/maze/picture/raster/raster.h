// The shape that all planes of one picture share, and the plane of flags.
//
// A ring one pixel wide surrounds the picture, so that rows and columns count from 1 and a step
// never needs a bounds check. A plane has room for a few vectors past its end.
#ifndef WAYOUT_MAZE_PICTURE_RASTER_RASTER_H
#define WAYOUT_MAZE_PICTURE_RASTER_RASTER_H

#include "base/arena.h"
#include "base/smaller.h"

// Pixels are numbered row by row, ring included. 0 is a corner of the ring, and means "none".
typedef uint32_t Pixel;

typedef struct {
    int32_t rows, columns;
    uint32_t stride, size;
} Raster;

// A rectangle, with its edges.
typedef struct {
    int32_t top, left, bottom, right;
} PixelBox;

// What is known of a pixel.
enum {
    PIXEL_WALL = 1,
    PIXEL_BODY = 2, // a wall of the maze itself, and not of a title or a smudge
    PIXEL_OUTSIDE = 4,
    PIXEL_RING = 8,
    PIXEL_WALKABLE = 16,
    PIXEL_ROOM = 32,   // floor that leads deep into the maze, as a notch in its border does not
    PIXEL_PICKED = 64, // scratch, like the next
    PIXEL_TAGGED = 128,
};

// A distance in fifths of a pixel: see distance.h.
typedef int16_t PixelDistance;

// The pixels that have all the flags `with` and none of `without`, and, if `distances` is given,
// lie at least `least` and less than `below` away. A `below` of 0 is no limit.
typedef struct {
    uint8_t with, without;
    const PixelDistance *distances;
    int32_t least, below;
} PixelFilter;

// Runs `at` over the places of a box, row by row.
#define FOR_PLACES(at, box)                                                                        \
    for (WayoutPlace at = {(box).top, 0}; (at).row <= (box).bottom; (at).row++)                    \
        for ((at).column = (box).left; (at).column <= (box).right; (at).column++)

Raster raster_of(int32_t rows, int32_t columns);

// An unset plane of items, or NULL.
void *raster_plane(WayoutArena *arena, Raster raster, size_t item_size);

// Sets the ring of a plane of bytes.
void raster_fill_ring(Raster raster, uint8_t *plane, uint8_t value);

// Sets `flag` on the pixels that pass the filter, and clears it on all others.
void raster_select(Raster raster, uint8_t *flags, uint8_t flag, PixelFilter filter);

// Clears these flags on every pixel.
void raster_clear(Raster raster, uint8_t *flags, uint8_t cleared);

// Whether a straight line meets a pixel with `flag`. It cannot slip between two that touch at a
// corner.
bool line_meets(Raster raster, const uint8_t *flags, uint8_t flag, WayoutPlace from,
                WayoutPlace to);

static inline Pixel raster_pixel(Raster raster, int32_t row, int32_t column) {
    return (uint32_t)row * raster.stride + (uint32_t)column;
}

static inline Pixel raster_at(Raster raster, WayoutPlace place) {
    return raster_pixel(raster, place.row, place.column);
}

static inline WayoutPlace raster_place(Raster raster, Pixel pixel) {
    return (WayoutPlace){(int32_t)(pixel / raster.stride), (int32_t)(pixel % raster.stride)};
}

static inline PixelBox raster_box(Raster raster) {
    return (PixelBox){1, 1, raster.rows, raster.columns};
}

// Rounded down. A share of nothing is as a share of 1.
static inline int64_t percent(int64_t part, int64_t whole) {
    return 100 * part / (whole ? whole : 1);
}

static inline int64_t square_distance(WayoutPlace a, WayoutPlace b) {
    int64_t down = a.row - b.row, across = a.column - b.column;
    return down * down + across * across;
}

static inline bool places_within(WayoutPlace a, WayoutPlace b, int32_t distance) {
    return square_distance(a, b) <= (int64_t)distance * distance;
}

static inline PixelBox box_of(WayoutPlace place) {
    return (PixelBox){place.row, place.column, place.row, place.column};
}

static inline int32_t box_height(PixelBox box) {
    return box.bottom - box.top + 1;
}

static inline int32_t box_width(PixelBox box) {
    return box.right - box.left + 1;
}

static inline int64_t box_perimeter(PixelBox box) {
    return 2 * ((int64_t)box_height(box) + box_width(box));
}

static inline WayoutPlace box_centre(PixelBox box) {
    return (WayoutPlace){(box.top + box.bottom) / 2, (box.left + box.right) / 2};
}

// The longer side, and the shorter.
int32_t box_span(PixelBox box);
int32_t box_breadth(PixelBox box);

PixelBox box_union(PixelBox a, PixelBox b);
PixelBox box_common(PixelBox a, PixelBox b);
PixelBox box_grown(PixelBox box, int32_t margin);
bool box_within(PixelBox inner, PixelBox outer);
bool boxes_meet(PixelBox a, PixelBox b);
bool box_holds(PixelBox box, WayoutPlace place);

bool raster_touches_edge(Raster raster, PixelBox box);

// The part of a box that lies in the picture.
PixelBox raster_clip(Raster raster, PixelBox box);

// The square of pixels within `radius` of a place, as far as it lies in the picture.
PixelBox raster_around(Raster raster, WayoutPlace place, int32_t radius);

#endif
