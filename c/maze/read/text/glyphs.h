// Glyphs: one byte for whatever fills a column of a drawing, so that the readers see no Unicode.
//
// Printable ASCII stands for itself, and a box-drawing character for its arms. Any other character,
// or word in a table's field, is given a number when it is first met.
#ifndef WAYOUT_MAZE_READ_TEXT_GLYPHS_H
#define WAYOUT_MAZE_READ_TEXT_GLYPHS_H

#include "maze/maze.h"

typedef uint8_t Glyph;

enum {
    GLYPH_BOX = 0x80, // plus its arms, as WAYOUT_MAZE_OPEN_ bits
    GLYPH_FIRST_NUMBERED = 0x90,
    GLYPH_OTHER = 0xFF, // when the numbers have run out
    GLYPHS = 0x100,
    ARMS_HORIZONTAL = WAYOUT_MAZE_OPEN_LEFT | WAYOUT_MAZE_OPEN_RIGHT,
    ARMS_VERTICAL = WAYOUT_MAZE_OPEN_UP | WAYOUT_MAZE_OPEN_DOWN,
};

// A character, or the hash of a word with SYMBOL_WORD set. A word may be a number, such as -1.
typedef uint32_t Symbol;
enum { SYMBOL_WORD = 1 << 30, SYMBOL_NUMBER = 1 << 29 };

// How thick a box character's lines are. Those that mix two weights have none.
typedef enum { NO_WEIGHT, LIGHT_LINE, HEAVY_LINE, DOUBLE_LINE } LineWeight;

typedef struct {
    LineWeight route_weight; // box characters of this weight draw a route, and so become dots
    uint32_t boxes[4];       // a bit for each box character that has been met
    Symbol symbols[GLYPHS];
    uint32_t numbered;
    Glyph recent[GLYPHS]; // by a symbol's low byte
} Palette;

// Characters by what people use them for.
#define MARKERS "IUSEGFABPiusegfabp"
#define ARROWS "^v<>V←↑→↓⇐⇑⇒⇓⬅⬆⬇➡▲▼◀▶◄►"
#define SURE_WALLS "#█▓■◼🧱⬛%"
#define SURE_FLOORS "·∙. "

Glyph glyph_for(Palette *palette, Symbol symbol);

Symbol symbol_of(const Palette *palette, Glyph glyph);

// Whether it is one of the characters of a UTF-8 list.
bool symbol_among(Symbol symbol, const char *list);

// The same for a list of ASCII.
static inline bool glyph_among(Glyph glyph, const char *list) {
    while (*list && (Glyph)*list != glyph)
        list++;
    return *list;
}

// Of any script. A word counts, and a number does not.
bool symbol_is_letter(Symbol symbol);

static inline bool glyph_is_letter(const Palette *palette, Glyph glyph) {
    return glyph >= 'A' && symbol_is_letter(symbol_of(palette, glyph));
}

static inline bool glyph_is_digit(Glyph glyph) {
    return glyph >= '0' && glyph <= '9';
}

static inline bool glyph_is_box(Glyph glyph) {
    return (glyph & ~CELL_SIDES) == GLYPH_BOX;
}

// Whether line drawings are made of it.
static inline bool glyph_is_stroke(Glyph glyph) {
    return glyph_is_box(glyph) || glyph == '+' || glyph == '-' || glyph == '|' || glyph == '_' ||
           glyph == '=';
}

LineWeight character_weight(uint32_t character);

bool palette_has_two_weights(const Palette *palette);

// Whether a character may have been meant to take two columns.
bool character_is_wide(uint32_t character);

// Whether a character only changes the look of the one before it.
bool character_is_modifier(uint32_t character);

#endif
