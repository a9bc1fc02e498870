// Why an answer takes the moves that it does, and each move in words.
#ifndef WAYOUT_DESERT_ANSWER_EXPLAIN_H
#define WAYOUT_DESERT_ANSWER_EXPLAIN_H

#include "base/wording.h"
#include "desert/rules.h"

// A legal next move of the journey, as "go right and drop 3".
Wording say_move(const Journey *journey, DesertMove move);

WayoutStatus desert_say(WayoutJob *job, void *opened, uint64_t step, Wording *words);
WayoutStatus desert_explain(WayoutJob *job, WayoutPuzzle puzzle, void *opened);

#endif
