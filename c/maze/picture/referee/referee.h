// Holding a sight to the picture's own pixels. The referee is not told how the sight was made.
#ifndef WAYOUT_MAZE_PICTURE_REFEREE_REFEREE_H
#define WAYOUT_MAZE_PICTURE_REFEREE_REFEREE_H

#include "maze/picture/trace/sight.h"

// Gives the sight its penalty, which is 0 if nothing speaks against it. A route or a lack of one
// that the pixels do not bear out becomes SEEN_UNCLEAR. `taps` are the given ends, on the page, and
// `gaps` the pixels that a person has called floor, or NULL. Returns false when the arena is full.
bool referee_judge(WayoutArena *arena, Sight *sight, const WayoutPlace taps[2], const uint8_t *gaps,
                   int32_t *penalty);

#endif
