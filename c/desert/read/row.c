#include "desert/read/row.h"

#include "base/text.h"

enum { ELLIPSIS = 0x2026, FIRST_NON_ASCII = 0x80, LOWER_CASE_BIT = 0x20, SHORTEST_WORD = 3 };

static DesertGlyph glyph_of(uint32_t character) {
    if (character == '.' || character == '0')
        return GLYPH_SAND;
    if (character >= '1' && character <= '9')
        return GLYPH_WATER;
    if (character == ',' || character == ';' || character == '\t')
        return GLYPH_SEPARATOR;
    uint32_t lower = character | LOWER_CASE_BIT;
    if (lower >= 'a' && lower <= 'z')
        return lower == 's' ? GLYPH_START : lower == 'e' ? GLYPH_GOAL : GLYPH_LETTER;
    if (character == ELLIPSIS)
        return GLYPH_ELLIPSIS;
    if (character_is_spacing(character))
        return GLYPH_PADDING;
    if (character >= FIRST_NON_ASCII)
        return GLYPH_LETTER;
    return byte_among((char)character, "\"'[]") ? GLYPH_PADDING : GLYPH_OTHER;
}

DesertGlyph row_next_glyph(WayoutText text, size_t *offset) {
    return glyph_of(text_next_character(text, offset));
}

// S and E are tiles, unless they are letters of a word. Counts the run of letters at `*offset`.
static int32_t count_letters(RowCensus *census, WayoutText text, size_t *offset) {
    int32_t length = 0;
    int32_t ends = 0;
    for (size_t next = *offset; next < text.size && length <= MOST_GLYPHS;
         *offset = next, length++) {
        DesertGlyph glyph = row_next_glyph(text, &next);
        if (glyph != GLYPH_START && glyph != GLYPH_GOAL && glyph != GLYPH_LETTER)
            break;
        ends += glyph != GLYPH_LETTER;
    }
    if (length >= SHORTEST_WORD && ends < length) {
        census->has_word = true;
        ends = 0;
    }
    census->ends += ends;
    census->strangers += length - ends;
    return ends;
}

static void count_tiles(RowCensus *census, int32_t tiles) {
    if (!census->tiles)
        census->indent = census->separators;
    census->is_crowded |= tiles > 1 || census->cells > census->separators;
    census->cells = census->separators + 1;
    census->tiles += tiles;
}

RowCensus row_census(Line line) {
    RowCensus census = {0};
    for (size_t offset = 0; offset < line.text.size && !row_is_overlong(&census);) {
        size_t first = offset;
        DesertGlyph glyph = row_next_glyph(line.text, &offset);
        int32_t tiles = 0;
        if (glyph == GLYPH_SAND || glyph == GLYPH_ELLIPSIS) {
            tiles = glyph == GLYPH_SAND ? 1 : TILES_IN_ELLIPSIS;
            census.sand += tiles;
        } else if (glyph == GLYPH_WATER) {
            tiles = 1;
        } else if (glyph == GLYPH_SEPARATOR) {
            census.separators++;
        } else if (glyph == GLYPH_OTHER) {
            census.strangers++;
        } else if (glyph != GLYPH_PADDING) {
            offset = first;
            tiles = count_letters(&census, line.text, &offset);
        }
        if (tiles)
            count_tiles(&census, tiles);
    }
    return census;
}

bool row_is_puzzle(const RowCensus *census) {
    // Beside a word, digits are likelier to be a date or a number than water.
    if (census->has_word)
        return census->sand > census->strangers;
    return census->tiles && census->tiles >= census->strangers;
}
