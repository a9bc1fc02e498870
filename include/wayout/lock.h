// Lock: turn one 0/1 matrix into another by rotating, flipping and cycling rectangles.
//
// An answer is one step a line, as in "cycle-up 1,1 4,4 by 1". Matrices with unequal counts of 1s
// can be read, described and composed, so that an editor can show them; solving them, or opening
// an answer to them, is bad input. wayout_compose writes the start, one blank line and the target.
//
//   board   cells: the start and then the target, a byte a cell; ones: the count of 1s in each;
//           operations: every name; squareOnly: the names that need a square
//   puzzle  answer: the steps that undo a scramble; steps: how many; both null without one
//   result  proof, with the `picture` option: a sentence on how near steps is to lowerBound
//   verdict culprit: the line of the illegal step, or null
//   frame   cells: the matrix so far; and of the next step, or null: operation; rectangle: top,
//           left, bottom and right; by: the amount of a cycle, less than the length cycled;
//           fixed and spoilt: the cells that it puts right, and wrong. Of the matrix so far, wrong:
//           a count of cells; region: the least rectangle that holds those, or null
//   explanation
//           wrong: that count at the start and after each step
#ifndef WAYOUT_LOCK_H
#define WAYOUT_LOCK_H

#include "wayout/wayout.h"

#ifdef __cplusplus
extern "C" {
#endif

extern const WayoutKind wayout_lock;

#ifdef __cplusplus
}
#endif

#endif
