// What each step of an answer puts right, and the step in words.
#ifndef WAYOUT_LOCK_ANSWER_EXPLAIN_H
#define WAYOUT_LOCK_ANSWER_EXPLAIN_H

#include "base/answer/wording.h"

WayoutStatus lock_say(WayoutJob *job, void *opened, uint64_t step, Wording *words);
WayoutStatus lock_explain(WayoutJob *job, WayoutPuzzle puzzle, void *opened);

#endif
