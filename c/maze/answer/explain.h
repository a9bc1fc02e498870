// Why no walk is shorter, how far a walk has still to go, and each step in words.
#ifndef WAYOUT_MAZE_ANSWER_EXPLAIN_H
#define WAYOUT_MAZE_ANSWER_EXPLAIN_H

#include "base/answer/wording.h"

WayoutStatus maze_say(WayoutJob *job, void *replay, uint64_t step, Wording *words);
WayoutStatus maze_explain(WayoutJob *job, WayoutPuzzle puzzle, void *replay);

// For a maze that was only seen, of which nothing is proven: the steps left of the walk itself.
WayoutStatus maze_explain_walk(WayoutJob *job, WayoutPuzzle puzzle, void *replay);

#endif
