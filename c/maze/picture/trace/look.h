// One sighting: from ink to a path, at one threshold and in one manner.
#ifndef WAYOUT_MAZE_PICTURE_TRACE_LOOK_H
#define WAYOUT_MAZE_PICTURE_TRACE_LOOK_H

#include "maze/picture/ink/ink.h"
#include "maze/picture/raster/distance.h"
#include "maze/picture/raster/regions.h"
#include "maze/picture/trace/sight.h"

// What is made of the things that may or may not be part of the maze.
typedef enum {
    LOOK_PLAINLY,
    LOOK_WITH_LINES,     // a bare line beside the maze is its outer wall, and not a rule
    LOOK_WITHOUT_LABELS, // what stands loose in a doorway is no wall
    LOOK_AT_FIELD,       // every piece is an obstacle, and there is no outer wall
    LOOK_WITH_FRAME,     // a line all round the maze is its outer wall
    MANNERS
} LookManner;

typedef struct {
    const Ink *ink;
    int32_t threshold;
    LookManner manner;
    WayoutPlace ends[2]; // on the page; row 0 where they are not given
} LookTask;

// The sight's flags and path are all that stays in the arena. Returns false when that is full.
bool look_at(WayoutArena *arena, const LookTask *task, Sight *sight);

// Goes only as far as the corridor and the box. Returns false when the arena is full.
bool glance_at(WayoutArena *arena, const LookTask *task, Sight *sight);

// The faintest and thinnest place between the floor of the start and that of the goal, or 0.
Pixel sight_weakest_barrier(WayoutArena *arena, const Sight *sight, const uint8_t *levels);

// In the picture's own pixels.
typedef struct {
    WayoutPlace *places;
    uint32_t count;
} Polyline;

// The sight's path, smoothed. Without room, it has no places.
Polyline centre_path(WayoutArena *arena, const Sight *sight);

// What the stages of a look share.
typedef struct {
    WayoutArena *arena;
    const LookTask *task;
    Sight *sight;
    PixelRegions pieces;      // of wall; once the body is known, only the loose ones have an area
    PixelDistance *distances; // scratch until the outside is known, and then from the walls
    PixelFlood flood;
} Look;

// The longest that an arrow or a letter is taken to be.
enum { LABEL_CORRIDORS = 3 };

// The stages, in order. Those that return a bool return false when the arena is full.
bool look_for_body(Look *look);      // sets the widths and the box, if there is a maze
bool look_for_outside(Look *look);   // also sets PIXEL_ROOM on all that is a corridor away from it
bool look_for_openings(Look *look);  // lists them from the top down, and flags the rooms
void look_for_ends(Look *look);      // if there are two, the outcome is SEEN_END_OUTSIDE
void look_for_doorsteps(Look *look); // if each end has its own, the outcome is SEEN_UNCLEAR
bool look_for_path(Look *look);

#endif
