// What is written in the cells: tiles, markers, labels and drawn routes.
#ifndef WAYOUT_MAZE_READ_MARKS_H
#define WAYOUT_MAZE_READ_MARKS_H

#include "maze/read/text/sheet.h"

// What a legend says that a glyph is.
typedef enum { NOT_NAMED, NAMED_WALL, NAMED_FLOOR, NAMED_START, NAMED_GOAL } GlyphMeaning;

// Where a glyph was seen.
typedef struct {
    uint32_t count;             // of cells
    MazeCell cell, second_cell; // those of `first` and `second`
    Point first, second;
    GlyphMeaning meaning;
    bool doubtful; // it stands where a wall could have been meant
} Sighting;

// All zero for a maze that is not drawn.
typedef struct {
    const Sheet *sheet;
    Glyph *at; // for each cell, what is written in it, or 0
    int kind_count;
    Glyph kinds[GLYPHS]; // the glyphs that were seen
    Sighting seen[GLYPHS];
} Marks;

typedef struct {
    uint64_t words[GLYPHS / 64];
} GlyphSet;

static inline bool set_has(const GlyphSet *set, Glyph glyph) {
    return set->words[glyph / 64] >> glyph % 64 & 1;
}

static inline void set_add(GlyphSet *set, Glyph glyph) {
    set->words[glyph / 64] |= 1ULL << glyph % 64;
}

// A glyph on more cells than this is a kind of tile, and not a mark.
enum { MOST_MARKS = 2 };

static inline Symbol mark_symbol(const Marks *marks, Glyph glyph) {
    return symbol_of(&marks->sheet->palette, glyph);
}

void marks_add(Marks *marks, Glyph glyph, MazeCell cell, Point point);

// A glyph that was seen, as it was written.
Quoted quote_mark(const Marks *marks, Glyph glyph);

// Notes the glyph, and then the remark.
void note_mark(WayoutJob *job, const Marks *marks, Glyph glyph, const char *remark);

#endif
