// From a text to the sources in it: its values, and the blocks of its rows under each separator.
#ifndef WAYOUT_MAZE_READ_OFFER_SOURCES_H
#define WAYOUT_MAZE_READ_OFFER_SOURCES_H

#include "maze/read/readings.h"

// Lists the readings of a text. If it `is_rows`, each line is a row of the grid and nothing else.
WayoutStatus list_readings(WayoutJob *job, WayoutText text, bool is_rows, Readings *readings);

#endif
