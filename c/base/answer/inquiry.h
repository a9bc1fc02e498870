// Putting a question to a puzzle's own solver, whose result the job's observer does not hear.
#ifndef WAYOUT_BASE_ANSWER_INQUIRY_H
#define WAYOUT_BASE_ANSWER_INQUIRY_H

#include "base/answer/wording.h"

typedef struct {
    bool is_solved, lacked_memory;
    Count steps, bound;
    Wording opening; // of the answer: its first 64 bytes, or at least its first step
} Reply;

// Solves at the job's effort, from where the steps of `after` lead. Finding no answer is no
// failure.
WayoutStatus inquire(WayoutJob *job, WayoutPuzzle puzzle, WayoutText after, Reply *reply);

static inline bool reply_is_proven(const Reply *reply) {
    return reply->is_solved && count_compare(&reply->steps, &reply->bound) == 0;
}

#endif
