#include "desert/answer/printed_map.h"

#include <string.h>

#include "base/read/prose.h"
#include "base/read/token.h"

static const char SEPARATORS[] = ",;|\"'[]";

enum { ELLIPSIS = 0x2026, TILES_IN_AN_ELLIPSIS = 3, NARROWEST_AMONG_WORDS = 3 };

// Goes through the tiles of a row, past the blanks and separators between them.
typedef struct {
    WayoutText row;
    size_t offset;
    size_t tile_at;    // the offset of the last tile taken
    int32_t dots_left; // of an ellipsis
} TileCursor;

// The next tile as desert_draw would write it, or any other character as it is. 0 at the end.
static uint32_t next_tile(TileCursor *cursor) {
    while (!cursor->dots_left && cursor->offset < cursor->row.size) {
        cursor->tile_at = cursor->offset;
        uint32_t character = text_next_character(cursor->row, &cursor->offset);
        if (character == ELLIPSIS)
            cursor->dots_left = TILES_IN_AN_ELLIPSIS;
        else if (character == 's' || character == 'e')
            return character == 's' ? 'S' : 'E';
        else if (character == '0')
            return '.';
        else if (!character_is_spacing(character) &&
                 !byte_among(cursor->row.data[cursor->tile_at], SEPARATORS))
            return character ? character : '?';
    }
    if (!cursor->dots_left)
        return 0;
    cursor->dots_left--;
    return '.';
}

typedef struct {
    int32_t width, ends, sand, strangers;
    bool has_mixed_strangers; // as a word has, and a trail of some other mark has not
} TileCensus;

static TileCensus count_tiles(WayoutText text) {
    TileCensus census = {0};
    uint32_t stranger = 0;
    TileCursor cursor = {.row = text};
    for (uint32_t tile; (tile = next_tile(&cursor)); census.width++) {
        char written = text.data[cursor.tile_at];
        if (tile == 'S' || tile == 'E') {
            census.ends++;
        } else if (tile == '.' || tile == '#') {
            census.sand += written != '0';
        } else if (tile < '1' || tile > '9') {
            census.has_mixed_strangers |= census.strangers++ && tile != stranger;
            stranger = tile;
        }
    }
    return census;
}

static bool is_row(const Desert *desert, WayoutText text) {
    TileCensus census = count_tiles(text);
    if (census.width != desert->columns)
        return census.ends && census.sand && !census.strangers;
    return !census.strangers || (!census.has_mixed_strangers && census.ends + census.sand > 1);
}

// A row may also stand among other words, as in "Map: S##..E" or in a string of JSON. There it must
// be surer, since a sentence may end in "E." or in "...".
static bool is_row_among_words(const Desert *desert, WayoutText word) {
    TileCensus census = count_tiles(word);
    if (census.strangers || census.width < NARROWEST_AMONG_WORDS)
        return false;
    if (census.width == desert->columns)
        return census.ends || census.sand;
    return census.ends && memchr(word.data, '#', word.size);
}

// The list of single tiles that a text opens with, up to its closing bracket; or nothing.
static WayoutText opening_list(WayoutText text) {
    if (text.data[0] != '[')
        return text_slice(text, 0, 0);
    size_t end = 1;
    Token token = token_next(text, &end);
    while (token.kind == TOKEN_SEPARATOR || (token.kind <= TOKEN_STRING && token.text.size == 1))
        token = token_next(text, &end);
    return text_slice(text, 0, token.kind == TOKEN_CLOSE ? end : 0);
}

static WayoutText take_row_among_words(MapScanner *scanner) {
    while (scanner->words.size) {
        WayoutText words = scanner->words;
        WayoutText list = opening_list(words);
        if (count_tiles(list).width == scanner->desert->columns &&
            is_row_among_words(scanner->desert, list)) {
            scanner->words = text_slice(words, list.size, words.size);
            return list;
        }
        size_t end = 0;
        while (end < words.size && !byte_among(words.data[end], " \t:/\\") &&
               !byte_among(words.data[end], SEPARATORS))
            end++;
        bool is_escape = text_starts_with(text_slice(words, end, words.size), "\\n");
        scanner->words = text_slice(words, end + (end < words.size) + is_escape, words.size);
        WayoutText word = text_slice(words, 0, end);
        if (is_row_among_words(scanner->desert, word))
            return word;
    }
    return scanner->words;
}

static bool next_row(MapScanner *scanner, WayoutText *row) {
    scanner->saw_prose = false;
    for (Line line; !(*row = take_row_among_words(scanner)).size;) {
        scanner->saw_prose |= !scanner->line_has_row;
        scanner->line_has_row = true;
        if (!lines_next(&scanner->lines, &line))
            return false;
        *row = text_trim(line.text);
        // A line twice as wide as the desert is likelier to be a list of rows.
        if (is_row(scanner->desert, *row) && count_tiles(*row).width < 2 * scanner->desert->columns)
            return true;
        scanner->words = *row;
        scanner->line_has_row = !line_is_prose(line);
    }
    scanner->line_has_row = true;
    return true;
}

MapScanner map_scanner(const Desert *desert, WayoutText text) {
    return (MapScanner){.desert = desert, .lines = lines_of(text), .line_has_row = true};
}

bool map_scanner_next(MapScanner *scanner, PrintedMap *map) {
    // A full map was the last thing taken, so a row straight after it is one too many.
    bool follows_map = scanner->lines.number > 0;
    for (WayoutText row;; follows_map = false) {
        *map = (PrintedMap){.rows = *scanner};
        bool is_map = false;
        for (MapScanner ahead = *scanner;
             map->row_count < scanner->desert->rows && next_row(&ahead, &row); *scanner = ahead) {
            if (ahead.saw_prose && map->row_count)
                break;
            is_map |= count_tiles(row).ends || (follows_map && !ahead.saw_prose);
            map->row_count++;
        }
        if (is_map || !map->row_count || map->row_count == scanner->desert->rows)
            return map->row_count > 0;
    }
}

static bool row_differs(WayoutText row, int32_t number, WayoutText truth,
                        MapDifference *difference) {
    int32_t width = count_tiles(row).width;
    difference->piece = row;
    if ((size_t)width != truth.size) {
        difference->reason =
            phrase("has %d tiles in row %d; expected %zu", width, number, truth.size);
        return true;
    }
    TileCursor cursor = {.row = row};
    for (size_t column = 0; column < truth.size; column++) {
        if (next_tile(&cursor) == (uint8_t)truth.data[column])
            continue;
        difference->piece = text_slice(row, cursor.tile_at, cursor.offset);
        difference->reason =
            phrase("has %s at row %d, column %zu, where the moves leave \"%c\"",
                   text_quote(difference->piece).string, number, column + 1, truth.data[column]);
        return true;
    }
    return false;
}

bool printed_map_differs(PrintedMap map, WayoutText truth, MapDifference *difference) {
    const Desert *desert = map.rows.desert;
    size_t columns = (size_t)desert->columns;
    WayoutText row;
    for (int32_t i = 0; i < map.row_count && next_row(&map.rows, &row); i++) {
        if (map.row_count != desert->rows) {
            difference->piece = row;
            difference->reason = phrase("does not have the desert's %d rows", desert->rows);
            return true;
        }
        size_t first = (size_t)i * (columns + 1);
        if (row_differs(row, i + 1, text_slice(truth, first, first + columns), difference))
            return true;
    }
    return false;
}
