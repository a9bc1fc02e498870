// Logarithms in integers, so that scores are the same on every machine.
#ifndef WAYOUT_LOCK_SOLVE_SEAMS_LOGARITHM_H
#define WAYOUT_LOCK_SOLVE_SEAMS_LOGARITHM_H

#include "lock/matrix.h"

enum { ONE_DOUBLING = 1024 };

// The logarithm of a positive number: exact at the powers of two, and straight between them.
INLINE int32_t logarithm(int32_t number) {
    int doublings = highest_bit((uint64_t)number);
    return (doublings - 1) * ONE_DOUBLING + (int32_t)((uint64_t)number * ONE_DOUBLING >> doublings);
}

#endif
