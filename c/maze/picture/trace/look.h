// One sighting: from ink to a path, at one threshold and in one manner.
#ifndef WAYOUT_MAZE_PICTURE_TRACE_LOOK_H
#define WAYOUT_MAZE_PICTURE_TRACE_LOOK_H

#include "maze/picture/trace/body.h"

// What is made of the things that may or may not be part of the maze.
typedef struct {
    PieceKinship least_kinship;
    bool wide_doors;     // a doorway may be several corridors wide
    bool without_labels; // what stands loose in a doorway or on the floor is no wall
} LookManner;

typedef struct {
    const Ink *ink;
    int32_t threshold;
    LookManner manner;
    WayoutPlace ends[2];    // on the page; row 0 where they are not given
    int32_t least_corridor; // a narrower one is measured only between grains of noise
} LookTask;

// The sight's flags and path are all that stays in the arena. Returns false when that is full.
bool look_at(WayoutArena *arena, const LookTask *task, Sight *sight, BodyExtras *extras);

// Goes only as far as the corridor and the box, and leaves nothing in the arena, not even flags.
bool glance_at(WayoutArena *arena, const LookTask *task, Sight *sight);

#endif
