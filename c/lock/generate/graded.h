#ifndef WAYOUT_LOCK_GENERATE_GRADED_H
#define WAYOUT_LOCK_GENERATE_GRADED_H

#include "lock/generate/scramble.h"

// Makes a scramble of the job's difficulty, of `target` unless that is NULL.
WayoutStatus lock_make_graded(WayoutJob *job, const WayoutKind *kind, const Matrix *target,
                              Scramble *scramble, int32_t *par);

#endif
