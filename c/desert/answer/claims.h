// Checking all that a program's output claims besides its answer: that each earlier attempt is a
// legal walk to a death, that no death comes twice, and that each map is the one that its moves
// leave. With the `strict` option every attempt must have its map, as the challenge demands.
#ifndef WAYOUT_DESERT_ANSWER_CLAIMS_H
#define WAYOUT_DESERT_ANSWER_CLAIMS_H

#include "base/answer/wording.h"
#include "desert/answer/replay.h"

typedef struct {
    int32_t deaths, maps; // found true
    WayoutText piece;     // where the first false claim stands
    Wording complaint;    // a sentence about it; empty if every claim is true
} Claims;

// `ending` is the answer's. Its map is checked only if it wins, since any other has a worse fault.
WayoutStatus claims_check(WayoutJob *job, const DesertReplay *replay, const Ending *ending,
                          Claims *claims);

#endif
