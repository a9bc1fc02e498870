#ifndef WAYOUT_DESERT_GENERATE_GRADED_H
#define WAYOUT_DESERT_GENERATE_GRADED_H

#include "desert/map.h"

// Lays out a desert of the job's difficulty. It chooses the rows and columns that are 0.
WayoutStatus desert_make_graded(WayoutJob *job, const WayoutKind *kind, Desert *desert,
                                int32_t *par);

#endif
