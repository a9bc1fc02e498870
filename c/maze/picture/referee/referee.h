// Holding a sight to the picture's own pixels. The referee is not told how the sight was made.
#ifndef WAYOUT_MAZE_PICTURE_REFEREE_REFEREE_H
#define WAYOUT_MAZE_PICTURE_REFEREE_REFEREE_H

#include "maze/picture/referee/evidence.h"
#include "maze/picture/trace/look.h"

typedef struct {
    int32_t faults;    // what speaks against the sight's walls, its ends and its route
    int32_t penalty;   // those, and more if there is no route
    bool leaves_edges; // some lines in the picture have no wall
    Symptom heaviest;  // of the faults that have a place
} Ruling;

// A route, or the lack of one, that the pixels do not bear out becomes SEEN_UNCLEAR. Of the task,
// only the given ends and the mended gaps count. Returns false when the arena is full.
bool referee_judge(WayoutArena *arena, const LookTask *task, Sight *sight, Ruling *ruling);

// Adds a fault, whose pixel may be 0.
void ruling_charge(Ruling *ruling, int32_t points, Pixel pixel);

typedef struct {
    Sight sight;
    Ruling ruling;
    int32_t score; // the penalty, and the cost of the choices that gave the sight
} JudgedSight;

// In the picture's own pixels.
typedef struct {
    WayoutPlace ends[2];
    int64_t length;
    int32_t score;
    bool light_walls;
} SeenRoute;

enum { MOST_SEEN_ROUTES = 32 };

typedef struct {
    JudgedSight best;
    Ink best_ink;
    SeenRoute routes[MOST_SEEN_ROUTES];
    int32_t route_count;
    // The least cost and faults of a clear sighting that found no ends, with dark walls and with
    // light ones.
    int32_t best_without_ends[2];
} SightContest;

// Returns whether the sight is the best so far. If so, its flags, its path and its ink must last.
bool contest_enter(SightContest *contest, const JudgedSight *seen, const Ink *ink);

// The best sight, with no more certainty than it has earned. Returns false when the arena is full.
bool contest_conclude(WayoutArena *arena, const SightContest *contest, Sight *sight);

#endif
