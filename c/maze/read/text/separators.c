#include "maze/read/text/separators.h"

#include <string.h>

// Nearly all fields must be one symbol or a short number, and some must be more than markers.
// Blanks between copies of one symbol are more likely the floor, unless that is a digit.
static bool cuts_into_tiles(WayoutText line, char separator) {
    enum { MOST_FIELDS = 12, LONGEST_NUMBER = sizeof "-1.000000000000000000e+00" - 1 };
    Cursor field = {.spelling = {.separator = separator}, .text = line};
    int fields = 0;
    int words = 0;
    Symbol first = 0;
    uint64_t markers = 0;
    bool has_tiles = false;
    for (; fields < MOST_FIELDS && words < 2 && cursor_next(&field); fields++) {
        size_t size = field.to - field.from;
        bool is_number = field.symbol & SYMBOL_NUMBER && size <= LONGEST_NUMBER &&
                         (size <= 4 || memchr(line.data + field.from, '.', size));
        if (field.symbol & SYMBOL_WORD && !is_number) {
            words++;
        } else if (field.symbol != ' ') {
            // One of each marker may stand anywhere, so it takes a second to show a tile.
            bool is_marker =
                symbol_among(field.symbol, MARKERS) && !(markers >> field.symbol % 64 & 1);
            markers |= (uint64_t)is_marker << field.symbol % 64;
            first = first || is_marker ? first : field.symbol;
            has_tiles |= !is_marker && (separator != ' ' || field.symbol != first || is_number ||
                                        symbol_among(first, "0123456789"));
        }
    }
    return has_tiles && fields > 1 && words * MOST_FIELDS <= fields;
}

unsigned separators_in(const Sheet *sheet, int32_t y) {
    enum { OPENING = 256 };
    WayoutText line = row_source(sheet, &sheet->rows[y]);
    size_t size = line.size < OPENING ? line.size : OPENING;
    while (size < line.size && (line.data[size] & 0xC0) == 0x80) // inside a character
        size++;
    line.size = size;
    unsigned found = 0;
    for (unsigned i = 0; SEPARATORS[i] && size > 0; i++) {
        bool has_blank = SEPARATORS[i] == ' ' && memchr(line.data, '\xA0', size); // of U+00A0
        if ((has_blank || memchr(line.data, SEPARATORS[i], size)) &&
            !sheet->named_walls[(Glyph)SEPARATORS[i]])
            found |= (unsigned)cuts_into_tiles(line, SEPARATORS[i]) << i;
    }
    return found;
}
