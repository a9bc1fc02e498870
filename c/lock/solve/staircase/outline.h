// The hull of the mismatches in up to 64x64 cells, as the measures that its score is made of.
#ifndef WAYOUT_LOCK_SOLVE_STAIRCASE_OUTLINE_H
#define WAYOUT_LOCK_SOLVE_STAIRCASE_OUTLINE_H

#include "lock/solve/staircase/field.h"

typedef struct {
    Rectangle box; // empty without mismatches
    int area;
    int jogs; // where an end of the span differs from that of the next row
    int gaps; // where the span does not touch that of the next row
} Outline;

// `mismatches` has a word a row.
Outline outline_of(const uint64_t *mismatches, int height);
Outline outline_of_field(const LockField *field);

#endif
