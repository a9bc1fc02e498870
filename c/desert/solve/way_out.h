// Whether a traveller in mid-journey can still get to S or E at all. From S, every map is solvable.
#ifndef WAYOUT_DESERT_SOLVE_WAY_OUT_H
#define WAYOUT_DESERT_SOLVE_WAY_OUT_H

#include "desert/map.h"

typedef enum { WAY_OUT_FOUND, WAY_OUT_NONE, WAY_OUT_UNDECIDED, WAY_OUT_NO_MEMORY } WayOutOutcome;

// Tries every way of moving, within a budget. The first move takes one of the `headings`, which has
// a bit for each direction. If it finds a way out, `plan` has it.
WayOutOutcome way_out_find(const Desert *desert, uint32_t headings, Builder *plan);

#endif
