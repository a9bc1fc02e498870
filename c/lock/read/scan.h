// The reader's first half: finds the lines of a text that hold cells, and gathers their 0s and 1s.
#ifndef WAYOUT_LOCK_READ_SCAN_H
#define WAYOUT_LOCK_READ_SCAN_H

#include "lock/read/names.h"

// A line that holds cells.
typedef struct {
    WayoutPlace place; // of its first cell
    int length;        // in cells
    int width;         // in bytes, from the first cell to the last
    int divider;       // the cells before its arrow, or 0
    bool follows_gap;  // a line without cells lies between it and the row before
    bool is_one_list;  // a single pair of brackets holds all its cells
} ScannedRow;

enum { MOST_SCANNED_ROWS = 2 * WAYOUT_MAX_LOCK_SIDE };

typedef struct {
    uint8_t *cells; // in the order of the text
    int cell_count;
    ScannedRow *rows; // the first MOST_SCANNED_ROWS
    int row_count;
    int declared_size; // or 0
    WayoutPlace declared_at;
    int list_length;       // the cells in each innermost pair of brackets, or 0
    bool has_wrapped_list; // such a pair spans lines, so that lines are not rows
    LockNames names;
} LockScan;

WayoutStatus lock_scan(WayoutJob *job, WayoutText text, LockScan *scan);

#endif
