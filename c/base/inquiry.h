// Putting a question to a puzzle's own solver, unheard by the job's observer, to explain an answer.
#ifndef WAYOUT_BASE_INQUIRY_H
#define WAYOUT_BASE_INQUIRY_H

#include "base/wording.h"

typedef struct {
    bool is_solved;
    Count steps, bound;
    Wording opening; // of the answer: at least its first step, if it has one
} Reply;

// Solves at the job's effort, from where the steps of `after` lead. Finding no answer is no
// failure.
WayoutStatus inquire(WayoutJob *job, WayoutPuzzle puzzle, WayoutText after, Reply *reply);

static inline bool reply_is_proven(const Reply *reply) {
    return reply->is_solved && count_compare(&reply->steps, &reply->bound) == 0;
}

// The step at which a winning answer first became longer than it had to be.
typedef struct {
    uint32_t step;   // from 1; 0 if there is none, or it could not be proven
    Wording instead; // a step that was right there, or nothing if the puzzle was already solved
    Wording said;
} Detour;

// `best` is what an inquiry finds from the beginning. The answer wins, in so many steps.
WayoutStatus detour_find(WayoutJob *job, WayoutPuzzle puzzle, void *replay, uint32_t steps,
                         const Reply *best, Detour *detour);

#endif
