// Checking a plan edge by edge, without making its moves.
#ifndef WAYOUT_DESERT_ANSWER_PLAN_VERIFY_H
#define WAYOUT_DESERT_ANSWER_PLAN_VERIFY_H

#include "desert/answer/plan/plan.h"

// If `flaw` comes back empty, the plan's schedule makes exactly its crossings, all of them legal,
// and leaves the desert as `end`. Some plans that would work are beyond proof, and have a flaw.
// False if the arena is full.
bool plan_verify(WayoutArena *arena, const Plan *plan, Desert *end, Flaw *flaw);

#endif
