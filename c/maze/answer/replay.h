// An answer beside its maze. base/kind.h describes these calls, and wayout/maze.h their events.
#ifndef WAYOUT_MAZE_ANSWER_REPLAY_H
#define WAYOUT_MAZE_ANSWER_REPLAY_H

#include "maze/answer/walk.h"

WayoutStatus maze_open(WayoutJob *job, const void *puzzle, WayoutText answer, void **replay);
WayoutStatus maze_seek(WayoutJob *job, void *replay, uint64_t step);
WayoutStatus maze_recite(WayoutJob *job, void *replay, uint64_t first, uint32_t *count,
                         Builder *text);

// `fewest` is the steps of a shortest route. It matters only if the walk arrives.
WayoutStatus maze_judge(WayoutJob *job, MazeWalk *walk, size_t fewest);

#endif
