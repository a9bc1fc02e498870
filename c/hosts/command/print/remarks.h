// What the command says on standard error, beside its answers.
#ifndef WAYOUT_COMMAND_PRINT_REMARKS_H
#define WAYOUT_COMMAND_PRINT_REMARKS_H

#include "hosts/command/print/journey.h"

// What a summary tells beyond the result itself.
typedef struct {
    WayoutEffort effort;
    Abridgement abridged;
    int64_t microseconds; // taken by a puzzle that is scored by time, and otherwise 0
} Circumstances;

void remarks_add_summary(Output *remarks, const WayoutEvent *result, Circumstances circumstances);

// What is known of a new puzzle: its par if it was asked for by difficulty, and its triviality.
void remarks_add_generated(Output *remarks, const WayoutEvent *puzzle, bool is_graded);

// Whichever sentences the event has on why it is as it is.
void remarks_add_explanation(Output *remarks, const WayoutEvent *event);

// `file` is NULL where the error is in none.
void remarks_add_error(Output *remarks, const WayoutJob *job, const char *file);

#endif
