// A person's corrections: the `mend` option.
//
// It lists strokes, each a word, a width and the pixels that it runs through:
//
//     wall 4 120,35 120,60; gap 9 300,41
#ifndef WAYOUT_MAZE_PICTURE_INK_MEND_H
#define WAYOUT_MAZE_PICTURE_INK_MEND_H

#include "maze/picture/ink/ink.h"

// Paints the strokes over the ink, in order.
WayoutStatus ink_mend(WayoutJob *job, WayoutText strokes, Ink *ink);

#endif
