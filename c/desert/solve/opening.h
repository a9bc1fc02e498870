// The searches want a traveller who may set out with any of the water at hand. In mid-journey the
// bottle is already filled, so they start from openings: after each first move, and back on S.
#ifndef WAYOUT_DESERT_SOLVE_OPENING_H
#define WAYOUT_DESERT_SOLVE_OPENING_H

#include "desert/solve/solver.h"

typedef struct {
    WayoutText prelude; // the plan that leads there
    int32_t moves;      // in that
    Desert desert;
    Terrain terrain;
    Count bound;    // on an answer that begins this way
    bool is_needed; // to cover every answer, and so to bound them all
} Opening;

enum { MOST_OPENINGS = DIRECTIONS + 1 };

typedef struct {
    Opening items[MOST_OPENINGS];
    int32_t count;
} OpeningList;

// Keeps to the job's `heading`, if it has one. WAYOUT_NO if the position is proven lost.
WayoutStatus openings_find(const DesertSolver *solver, OpeningList *openings);

// Sets the solver's bound to the least of theirs.
void openings_bound(const OpeningList *openings, DesertSolver *solver);

// Offers the solver the `rest` that a search found after an opening, if its `status` says that it
// found one. Finding nothing is no failure. Frees all scratch.
WayoutStatus opening_offer(const Opening *opening, DesertSolver *solver, WayoutStatus status,
                           const Builder *rest);

#endif
