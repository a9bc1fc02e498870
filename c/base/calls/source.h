// A puzzle remembers what it was read from, so that it never answers for ends that have changed.
#ifndef WAYOUT_BASE_CALLS_SOURCE_H
#define WAYOUT_BASE_CALLS_SOURCE_H

#include "wayout/wayout.h"

// Admits the job's options. If they would read the puzzle otherwise, reads it again into the arena.
WayoutStatus follow_options(WayoutJob *job, WayoutPuzzle *puzzle);

#endif
