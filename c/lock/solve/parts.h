// Running one part of a lock's search, on whichever core was given it.
#ifndef WAYOUT_LOCK_SOLVE_PARTS_H
#define WAYOUT_LOCK_SOLVE_PARTS_H

#include "wayout/wayout.h"

WayoutStatus lock_run_part(WayoutJob *job, WayoutText part, WayoutText *outcome);

#endif
