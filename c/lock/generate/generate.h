// New locks from a seed.
#ifndef WAYOUT_LOCK_GENERATE_GENERATE_H
#define WAYOUT_LOCK_GENERATE_GENERATE_H

#include "lock/rules.h"

// Scrambles the target of `from`, or makes a lock of its own if that is NULL.
WayoutStatus lock_generate(WayoutJob *job, const WayoutKind *kind, const Lock *from);

#endif
