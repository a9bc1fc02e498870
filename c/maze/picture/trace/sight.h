// One look at the ink: the maze that appears when every level from a threshold up is wall.
#ifndef WAYOUT_MAZE_PICTURE_TRACE_SIGHT_H
#define WAYOUT_MAZE_PICTURE_TRACE_SIGHT_H

#include "maze/picture/ink/page.h"
#include "maze/picture/raster/flood.h"

// How far a look came. They compare in order.
typedef enum {
    SEEN_NOTHING,     // nothing has the shape of a maze
    SEEN_NO_ENDS,     // no two places stand out
    SEEN_NO_GOAL,     // there is an entrance, and nothing else
    SEEN_END_OUTSIDE, // an end that was given is outside, with no door of its own
    SEEN_UNCLEAR,     // the only way is through a crack, or the referee doubts what was seen
    SEEN_WALLED_OFF,
    SEEN_ROUTE,
} SightOutcome;

// From the surest to the least sure.
typedef enum {
    ENDS_GIVEN,
    ENDS_MARKED,
    ENDS_OPEN,
    ENDS_DRAWN,
    ENDS_OPEN_AND_MARKED,
    ENDS_OPEN_AND_CENTRE
} EndsOrigin;

enum { MOST_OPENINGS = 8 };

// A room is floor that hangs together. Sizes are outlines, so that an empty hall counts for little.
typedef struct {
    int32_t all, largest, second, third;
    int32_t open; // all those that meet the outside
} RoomSizes;

typedef struct {
    Page page;
    Raster raster;
    bool photo;
    uint8_t *flags;
    SightOutcome outcome;
    int32_t corridor;                      // the usual width, in pixels
    int32_t widest;                        // and that of the wide ones
    int32_t thickness;                     // of the walls
    PixelBox box;                          // round the maze's body
    int32_t piece_count;                   // of its walls; a maze without loops has one or two
    bool has_lines, has_frame, has_labels; // which another manner of looking would treat otherwise
    RoomSizes rooms;
    Pixel openings[MOST_OPENINGS];
    int32_t opening_count;  // which stops at MOST_OPENINGS
    int32_t leak_count;     // the openings, and the gaps in the border that lead to small rooms
    int32_t landmark_count; // of the places that might be ends
    EndsOrigin origin;
    Pixel ends[2];
    Pixel doors[2];    // the opening that each end is at or outside of, if any
    PixelBox marks[2]; // what is drawn at each end, or else the end alone
    PixelPath path;    // a shortest one over the walkable pixels
    int32_t squeeze;   // how many times the path had to be let closer to the walls
    Pixel doubt;       // what a refusal doubts, if it comes of doubt
} Sight;

// The picture's pixel at the centre of one of the sight's.
static inline WayoutPlace sight_place(const Sight *sight, Pixel pixel) {
    return place_in_picture(&sight->page, raster_place(sight->raster, pixel));
}

static inline WayoutPlace sight_end(const Sight *sight, int end) {
    return raster_place(sight->raster, sight->ends[end]);
}

static inline uint8_t sight_flags(const Sight *sight, WayoutPlace place) {
    return sight->flags[raster_at(sight->raster, place)];
}

static inline bool lies_outside(const Sight *sight, PixelBox box) {
    return sight_flags(sight, box_centre(box)) & PIXEL_OUTSIDE;
}

// An opening at which neither end is, or 0.
static inline Pixel sight_spare_opening(const Sight *sight) {
    for (int32_t i = 0; i < sight->opening_count; i++)
        if (sight->openings[i] != sight->doors[0] && sight->openings[i] != sight->doors[1])
            return sight->openings[i];
    return 0;
}

// Whether it lacks a closed outer wall.
static inline bool sight_is_leaky(const Sight *sight) {
    return sight->leak_count > 2 || sight->outcome == SEEN_NOTHING;
}

// In the picture's pixels.
static inline int32_t sight_corridor(const Sight *sight) {
    return sight->corridor * sight->page.scale;
}

#endif
