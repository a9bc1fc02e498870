// Why an answer takes the moves that it does.
#ifndef WAYOUT_DESERT_ANSWER_EXPLAIN_H
#define WAYOUT_DESERT_ANSWER_EXPLAIN_H

#include "wayout/wayout.h"

WayoutStatus desert_explain(WayoutJob *job, WayoutPuzzle puzzle, void *opened);

#endif
