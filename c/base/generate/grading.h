// Making a puzzle of a given difficulty: make candidates, and keep the first whose solution needs
// what the grade asks. Where the size allows no such puzzle, the nearest candidate is kept.
#ifndef WAYOUT_BASE_GENERATE_GRADING_H
#define WAYOUT_BASE_GENERATE_GRADING_H

#include "base/random.h"
#include "wayout/wayout.h"

enum { GRADES = WAYOUT_MAX_DIFFICULTY, UNFIT = INT32_MAX };

typedef struct {
    int32_t miss; // how far it is from its grade: 0 if it meets it, UNFIT if it must not be kept
    int32_t par;
} Grading;

typedef struct {
    void *candidate;
    int32_t tries;
    // Makes the candidate afresh, from these random numbers alone.
    void (*make)(void *candidate, Random *random);
    // Finds `grading` at UNFIT. Whatever it takes from the arena is given back.
    WayoutStatus (*grade)(WayoutJob *job, void *candidate, Grading *grading);
} Contest;

// The random numbers of the job's seed and difficulty. Each difficulty has its own.
Random grading_random(const WayoutJob *job);

// Leaves the chosen candidate made, and gives its par.
WayoutStatus grading_choose(WayoutJob *job, Contest contest, Random *random, int32_t *par);

#endif
