// A reading is one way to take a text: a grid, its walls and its ends, or else a fault in it. The
// cheapest few are kept.
#ifndef WAYOUT_MAZE_READ_READINGS_H
#define WAYOUT_MAZE_READ_READINGS_H

#include "maze/read/ends/pairs.h"

typedef struct {
    Bill bill;
    const WayoutError *fault; // If there is one, the reading has nothing else.
    const char *form;
    Proposal *proposal;
    const Statement *statement;
    Walls walls; // if the proposal lacks them
    MazeEnds ends;
    uint32_t signature; // of its shape
} Reading;

// A reading that costs this much more than the cheapest changes nothing, and is dropped.
#ifdef WAYOUT_FITTING
enum { REACH = 24 * BIT, MOST_READINGS = 48 };
#else
enum { REACH = 6 * BIT, MOST_READINGS = 12 };
#endif

typedef struct {
    int32_t ceiling; // what it costs to find no maze
    int count;
    int kept; // how many were ever added, so that a caller can tell if its memory is in use
    Reading items[MOST_READINGS]; // the cheapest first; of two as cheap, the earlier
} Readings;

// Whether a reading that costs this much so far could still matter.
static inline bool is_within_reach(const Readings *readings, Bill bill) {
    int32_t least = readings->count > 0 ? readings->items[0].bill.cost : readings->ceiling;
    return bill.cost < (least < readings->ceiling ? least : readings->ceiling) + REACH;
}

// Of two readings that are the same maze, in either direction, the cheaper stays.
void add_reading(Readings *readings, const Reading *reading);

// Adds the job's error, and takes it from the job.
WayoutStatus add_fault(WayoutJob *job, Readings *readings, Bill bill);

// Whether two readings have the same walls.
bool have_same_grid(const Reading *a, const Reading *b);

#endif
