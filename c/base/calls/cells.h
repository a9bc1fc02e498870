// A grid of numbers as the rows that the readers take.
#ifndef WAYOUT_BASE_CALLS_CELLS_H
#define WAYOUT_BASE_CALLS_CELLS_H

#include "wayout/wayout.h"

// A line for each row: a byte for each cell if all are digits, and otherwise fields between commas.
// A field that is alone in its row stands in quotes.
WayoutStatus cells_as_rows(WayoutJob *job, WayoutCells cells, WayoutText *rows);

#endif
