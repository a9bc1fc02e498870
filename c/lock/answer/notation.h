// Steps as text, as in "cycle-up 1,1 4,4 by 1".
#ifndef WAYOUT_LOCK_ANSWER_NOTATION_H
#define WAYOUT_LOCK_ANSWER_NOTATION_H

#include "base/answer/wording.h"
#include "base/builder.h"
#include "base/read/lines.h"
#include "lock/rules.h"

// Adds the steps, with a newline between one and the next.
void steps_write(Builder *builder, Steps steps);

// Why a line is not a legal step, and where.
typedef struct {
    Wording reason; // the end of a sentence that starts "Step 3 "
    WayoutPlace place;
} StepFault;

// Reads a line as a legal step on a lock of that size, or else fills the fault.
bool step_parse(Line line, int size, Step *step, StepFault *fault);

#endif
