// What the steps of solving share: the best answer so far, and what has been proven.
#ifndef WAYOUT_DESERT_SOLVE_SOLVER_H
#define WAYOUT_DESERT_SOLVE_SOLVER_H

#include "desert/answer/report.h"
#include "desert/solve/terrain.h"

typedef struct {
    WayoutJob *job;
    const Desert *puzzle; // as it was given
    const Desert *desert; // at the position to solve from
    size_t mark;          // above it the arena holds the best plan, then scratch
    size_t scratch;       // where that scratch begins
    WayoutText plan;      // the best so far or, until there is one, the last death
    Count steps;          // in it
    Count bound;          // no answer is shorter
    bool has_answer;
} DesertSolver;

// A plan that has been through the referee.
typedef struct {
    WayoutText plan;
    DesertReplay *replay;
    Ending ending;
} RefereedPlan;

WayoutStatus solver_referee(const DesertSolver *solver, WayoutText plan, RefereedPlan *refereed);

// The same for a plan that was just written, which may have run out of memory.
static inline WayoutStatus solver_referee_new(const DesertSolver *solver, const Builder *plan,
                                              RefereedPlan *refereed) {
    return plan->failed ? WAYOUT_OUT_OF_MEMORY
                        : solver_referee(solver, builder_text(plan), refereed);
}

// Holds a plan in place of the last. Frees all scratch.
void solver_hold(DesertSolver *solver, WayoutText plan);

// Keeps a winning plan if it is the shortest yet. Frees all scratch, that plan included.
WayoutStatus solver_keep(DesertSolver *solver, const RefereedPlan *refereed);

// What follows a search that brought no plan. Finding nothing is no failure; nor is running out of
// memory, once there is an answer. Frees all scratch.
WayoutStatus solver_go_on(DesertSolver *solver, WayoutStatus status);

// Sends "result" or "better", for a plan that wins.
WayoutStatus solver_send(const DesertSolver *solver, const char *event,
                         const RefereedPlan *refereed);

#endif
