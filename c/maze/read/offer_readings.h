// From one grid to its readings: with each choice of walls, each pair of ends.
#ifndef WAYOUT_MAZE_READ_OFFER_READINGS_H
#define WAYOUT_MAZE_READ_OFFER_READINGS_H

#include "maze/read/readings.h"

// `model` has the form, the proposal, and the bill so far.
WayoutStatus offer_readings(WayoutJob *job, Readings *readings, Reading model);

#endif
