// The maps that a program prints among its moves: finding them, and holding them to the truth.
//
// A map must be found even when it is wrong, or a false one would pass for a heading. So any rows
// that hold an S or an E are a map, and so are any that have the desert's very shape.
#ifndef WAYOUT_DESERT_ANSWER_PRINTED_MAP_H
#define WAYOUT_DESERT_ANSWER_PRINTED_MAP_H

#include "base/answer/wording.h"
#include "base/read/lines.h"
#include "desert/map.h"

// A cursor over the rows in a text.
typedef struct {
    const Desert *desert;
    Lines lines;
    WayoutText words;  // the rest of a line that is not one row, but may hold some
    bool line_has_row; // so far
    bool saw_prose;    // since the last row
} MapScanner;

typedef struct {
    MapScanner rows; // about to give the first
    int32_t row_count;
} PrintedMap;

MapScanner map_scanner(const Desert *desert, WayoutText text);

// Takes the next map; false if there is none.
bool map_scanner_next(MapScanner *scanner, PrintedMap *map);

typedef struct {
    WayoutText piece;
    Wording reason; // the end of a sentence about the map
} MapDifference;

// Compares a map with the truth, as desert_draw writes it. False if they are the same.
bool printed_map_differs(PrintedMap map, WayoutText truth, MapDifference *difference);

#endif
