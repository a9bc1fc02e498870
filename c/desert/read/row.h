// One line of a pasted desert: what its characters mean, and whether it is a row of the map.
#ifndef WAYOUT_DESERT_READ_ROW_H
#define WAYOUT_DESERT_READ_ROW_H

#include "base/read/lines.h"

typedef enum {
    GLYPH_PADDING,   // blanks, and the quotes and brackets of a list
    GLYPH_SEPARATOR, // between the cells of a spreadsheet
    GLYPH_SAND,
    GLYPH_ELLIPSIS, // three tiles of sand, as word processors type them
    GLYPH_WATER,
    GLYPH_START,
    GLYPH_GOAL,
    GLYPH_LETTER,
    GLYPH_OTHER
} DesertGlyph;

static inline bool glyph_is_tile(DesertGlyph glyph) {
    return glyph >= GLYPH_SAND && glyph <= GLYPH_GOAL;
}

enum { TILES_IN_ELLIPSIS = 3 };

// The glyph at `*offset`, which moves past it.
DesertGlyph row_next_glyph(WayoutText text, size_t *offset);

typedef struct {
    int32_t tiles;      // glyphs that could be tiles, those inside words aside
    int32_t sand;       // of those, dots and zeros
    int32_t ends;       // of those, S and E
    int32_t strangers;  // glyphs that belong in no map
    int32_t separators; // in all
    int32_t indent;     // separators before the first tile
    int32_t cells;      // of a spreadsheet, up to the last that is not empty
    bool is_crowded;    // two tiles share such a cell
    bool has_word;      // there is a word
} RowCensus;

// No line of a map has more, even with a spreadsheet's empty columns.
enum { MOST_GLYPHS = 16 * WAYOUT_MAX_DESERT_SIDE };

// Counts what a line holds, and gives up once it is overlong.
RowCensus row_census(Line line);

static inline bool row_is_overlong(const RowCensus *census) {
    return census->tiles + census->strangers + census->separators > MOST_GLYPHS;
}

// Whether the line is mostly puzzle, and so is never skipped.
bool row_is_puzzle(const RowCensus *census);

#endif
