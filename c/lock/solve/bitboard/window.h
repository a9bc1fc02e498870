// A beam's state when all the mismatches fit in one board.
#ifndef WAYOUT_LOCK_SOLVE_BITBOARD_WINDOW_H
#define WAYOUT_LOCK_SOLVE_BITBOARD_WINDOW_H

#include "lock/solve/attempt.h"
#include "lock/solve/bitboard/bitboard.h"

typedef struct {
    Bitboard sides[SIDE_COUNT];
    int top, left, size; // in the lock
} Window;

// False if the mismatches do not fit a window, or there are none.
bool window_load(Window *window, const Lock *lock);

// A BeamStrategy's `advance`.
void window_advance(void *state, LockMove move);

static inline Bitboard window_mismatches(const Window *window) {
    return window->sides[START] ^ window->sides[TARGET];
}

// A move within the window, as one on the lock.
static inline LockMove window_move(const Window *window, Step step, LockSide side) {
    return (LockMove){step_shifted(step, window->top, window->left), (uint16_t)side};
}

#endif
