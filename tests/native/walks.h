// The library's calls for many walks in one maze.
#ifndef WAYOUT_TESTS_WALKS_H
#define WAYOUT_TESTS_WALKS_H

#include "probe.h"
#include "wayout/maze.h"

// Keeps a maze, and holds its routes to its distances, whichever call fails on the way.
void try_walks(Probe *probe, WayoutPuzzle puzzle, const WayoutBoard *board);

// A puzzle that was read never answers for ends or walls that have changed since.
void test_new_options(WayoutArena memory);

#endif
