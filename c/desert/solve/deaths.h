// The log of deaths. Each is sent once the next attempt has been made, so that it can say truly
// what that one changes.
#ifndef WAYOUT_DESERT_SOLVE_DEATHS_H
#define WAYOUT_DESERT_SOLVE_DEATHS_H

#include "desert/solve/solver.h"

// Sends "death" for the attempt whose plan the solver holds, if it holds one and the job asks.
// `next` is the attempt after it, or NULL if none could be made.
WayoutStatus death_send(const DesertSolver *solver, RefereedPlan *next);

#endif
