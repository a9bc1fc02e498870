// Going on from the middle of a journey by the end of an answer that is already known.
#ifndef WAYOUT_DESERT_SOLVE_REJOIN_H
#define WAYOUT_DESERT_SOLVE_REJOIN_H

#include "desert/solve/opening.h"

// Finds the opening from which the end of a known answer makes the shortest win, and writes that
// end. NULL if none can join it. The answer has at most WAYOUT_MAX_LISTED_MOVES.
const Opening *rejoin(DesertReplay *known, const OpeningList *openings, Builder *plan);

#endif
