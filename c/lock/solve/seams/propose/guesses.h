// The ways to guess the next step. Each sees something that the others miss.
#ifndef WAYOUT_LOCK_SOLVE_SEAMS_PROPOSE_GUESSES_H
#define WAYOUT_LOCK_SOLVE_SEAMS_PROPOSE_GUESSES_H

#include "lock/solve/seams/propose/candidates.h"

// Steps whose edges lie on seams. In a regular pattern, little else shows.
void guess_from_outlines(Candidates *candidates);

// Steps that cover a cluster of mismatches: those too small or too thin to show a seam.
void guess_from_clusters(Candidates *candidates);

// Steps from where the cells around a mismatch have gone. This finds a shape that was moved whole,
// by a step whose edges ran through blank paper.
void guess_from_matches(Candidates *candidates);

// The cycle of the whole start, left or up, that brings the counts of 1s in its columns or rows
// closest to the target's. Its `by` is 0 if they are closest as they are.
Step guess_alignment(const Lock *lock, Operation operation);

#endif
