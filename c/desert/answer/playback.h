// An answer beside its desert: the position after any move, and the moves as text or in words.
#ifndef WAYOUT_DESERT_ANSWER_PLAYBACK_H
#define WAYOUT_DESERT_ANSWER_PLAYBACK_H

#include "base/answer/wording.h"

WayoutStatus desert_open(WayoutJob *job, const void *puzzle, WayoutText answer, void **opened);
WayoutStatus desert_seek(WayoutJob *job, void *opened, uint64_t step);
WayoutStatus desert_recite(WayoutJob *job, void *opened, uint64_t first, uint32_t *count,
                           Builder *text);
WayoutStatus desert_say(WayoutJob *job, void *opened, uint64_t step, Wording *words);

#endif
