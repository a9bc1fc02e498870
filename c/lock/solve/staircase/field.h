// The staircase beam's state: a square of the lock that holds all the mismatches, a word a row.
#ifndef WAYOUT_LOCK_SOLVE_STAIRCASE_FIELD_H
#define WAYOUT_LOCK_SOLVE_STAIRCASE_FIELD_H

#include "lock/solve/attempt.h"

enum { FIELD_SIDE = WORD_BITS };

typedef struct {
    _Alignas(16) uint64_t rows[SIDE_COUNT][FIELD_SIDE + 1]; // with a matrix's spare word
    int top, left, size;                                    // in the lock
} LockField;

// One side's rows, as a matrix that the rules can act on.
static inline Matrix field_matrix(uint64_t *rows, int size) {
    return (Matrix){.bytes = (uint8_t *)rows, .size = size, .pitch = sizeof *rows};
}

// False if the mismatches do not fit a field, or there are none.
bool field_load(LockField *field, const Lock *lock);

// A BeamStrategy's `advance`.
void field_advance(void *state, LockMove move);

// Makes a Window of a field; false if the mismatches do not fit one.
bool field_to_window(void *window_state, const void *field_state);

#endif
