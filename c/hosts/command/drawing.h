// The drawings that --svg and --png ask for.
#ifndef WAYOUT_COMMAND_DRAWING_H
#define WAYOUT_COMMAND_DRAWING_H

#include "hosts/command/arguments.h"

// Draws a puzzle, with an answer unless that is NULL. It may be called while `job` is sending an
// event, and leaves any error there.
WayoutStatus drawing_write(WayoutJob *job, const Arguments *arguments, WayoutPuzzle puzzle,
                           const WayoutText *answer);

// Draws the route of a result over the picture in which it was found.
WayoutStatus drawing_write_over(WayoutJob *job, const Arguments *arguments, WayoutPuzzle puzzle,
                                WayoutPixels picture, const WayoutEvent *result);

#endif
