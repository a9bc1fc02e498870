// The eight mirror images of a square, and the one that each operation shows in its rectangle.
#ifndef WAYOUT_LOCK_SOLVE_SYMMETRY_H
#define WAYOUT_LOCK_SOLVE_SYMMETRY_H

#include "lock/rules.h"

// An image is transposed first, if at all, and then flipped.
enum { MIRRORED = 1, UPSIDE_DOWN = 2, TRANSPOSED = 4, SYMMETRY_COUNT = 8 };

// A cycle shows the square as it is.
INLINE int symmetry_of(Operation operation) {
    static const uint8_t symmetries[OPERATION_COUNT] = {
        [ROTATE_RIGHT] = TRANSPOSED | MIRRORED,
        [ROTATE_LEFT] = TRANSPOSED | UPSIDE_DOWN,
        [ROTATE_180] = MIRRORED | UPSIDE_DOWN,
        [FLIP_HORIZONTAL] = MIRRORED,
        [FLIP_VERTICAL] = UPSIDE_DOWN,
        [FLIP_DIAGONAL] = TRANSPOSED,
        [FLIP_ANTIDIAGONAL] = TRANSPOSED | MIRRORED | UPSIDE_DOWN,
    };
    return symmetries[operation];
}

#endif
