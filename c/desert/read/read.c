// Reading a desert as people save or paste it: find the lines of the map, then read their tiles.
#include "desert/read/read.h"

#include "base/arena.h"
#include "base/job.h"
#include "base/read/prose.h"
#include "base/text.h"
#include "desert/map.h"
#include "desert/read/layout.h"
#include "desert/read/row.h"

typedef struct {
    WayoutJob *job;
    DesertLayout layout;
    Desert *desert;
    WayoutPlace start, goal; // in the text
    bool saw_ellipsis;
} DesertReader;

static WayoutStatus place_end(DesertReader *reader, DesertGlyph glyph, Spot spot,
                              WayoutPlace place) {
    bool is_start = glyph == GLYPH_START;
    WayoutPlace *first = is_start ? &reader->start : &reader->goal;
    if (first->row)
        return JOB_REFUSE(reader->job, is_start ? "two-starts" : "two-goals", place,
                          "Found a second %c, after the one on line %d; expected exactly one.",
                          is_start ? 'S' : 'E', first->row);
    *first = place;
    *(is_start ? &reader->desert->start : &reader->desert->goal) = spot;
    return WAYOUT_OK;
}

static WayoutStatus read_row(DesertReader *reader, Line line, int32_t row) {
    const DesertLayout *layout = &reader->layout;
    int32_t column = 0;
    int32_t cell = -layout->indent;
    for (size_t offset = 0; offset < line.text.size;) {
        size_t at = offset;
        DesertGlyph glyph = row_next_glyph(line.text, &offset);
        cell += glyph == GLYPH_SEPARATOR;
        if (glyph == GLYPH_PADDING || glyph == GLYPH_SEPARATOR)
            continue;
        if (glyph == GLYPH_LETTER || glyph == GLYPH_OTHER)
            return JOB_REFUSE(reader->job, "bad-character", line_place(line, at),
                              "Found %s in the map; expected a dot, a digit, S or E.",
                              text_quote_character(line.text, at).string);
        if (layout->is_sheet && (cell < column || glyph == GLYPH_ELLIPSIS))
            return JOB_REFUSE(reader->job, "crowded-cell", line_place(line, at),
                              "Found more than one character in a cell; expected one tile, which "
                              "holds at most %d.",
                              TILE_CAPACITY);
        Spot spot = spot_at(row, smaller(layout->is_sheet ? cell : column, layout->width));
        column =
            (layout->is_sheet ? cell : column) + (glyph == GLYPH_ELLIPSIS ? TILES_IN_ELLIPSIS : 1);
        reader->saw_ellipsis |= glyph == GLYPH_ELLIPSIS;
        if (glyph == GLYPH_WATER && column <= layout->width)
            reader->desert->water[desert_index(reader->desert, spot)] =
                (uint8_t)(line.text.data[at] - '0');
        if ((glyph == GLYPH_START || glyph == GLYPH_GOAL) &&
            place_end(reader, glyph, spot, line_place(line, at)) != WAYOUT_OK)
            return WAYOUT_BAD_INPUT;
    }
    if (column != layout->width && !layout_is_bare_sheet(layout))
        return JOB_REFUSE(reader->job, "ragged-row", line_place(line, line.text.size),
                          "This row is %d long; expected %d tiles, as in the first row.", column,
                          layout->width);
    return WAYOUT_OK;
}

// Rows that have run together on one line are set further apart than their tiles are.
static WayoutStatus check_lone_row(WayoutJob *job, Line line) {
    size_t tile_end = 0;
    size_t first_gap = SIZE_MAX;
    for (size_t offset = 0; offset < line.text.size;) {
        size_t at = offset;
        if (!glyph_is_tile(row_next_glyph(line.text, &offset)))
            continue;
        if (tile_end && first_gap == SIZE_MAX)
            first_gap = at - tile_end;
        if (tile_end && at - tile_end != first_gap)
            return JOB_REFUSE(job, "joined-rows", line_place(line, at),
                              "Found uneven gaps between tiles; expected one row a line.");
        tile_end = offset;
    }
    return WAYOUT_OK;
}

static WayoutStatus read_rows(DesertReader *reader) {
    Lines lines = reader->layout.lines;
    Line line = {0};
    for (int32_t row = 0; row < reader->layout.height && lines_next(&lines, &line);)
        if (layout_row_width(&reader->layout, line) && read_row(reader, line, row++) != WAYOUT_OK)
            return WAYOUT_BAD_INPUT;
    if (reader->layout.height == 1 && !layout_is_bare_sheet(&reader->layout) &&
        check_lone_row(reader->job, line) != WAYOUT_OK)
        return WAYOUT_BAD_INPUT;
    if (!reader->start.row)
        return JOB_REFUSE(reader->job, "no-start", NO_PLACE,
                          "The map has no S; expected one, where the traveller starts.");
    if (!reader->goal.row)
        return JOB_REFUSE(reader->job, "no-goal", NO_PLACE,
                          "The map has no E; expected one, where the journey ends.");
    return WAYOUT_OK;
}

static void note_reading(const DesertReader *reader, Lines text) {
    const DesertLayout *layout = &reader->layout;
    int32_t first_line = layout->size_line ? layout->size_line : layout->lines.number + 1;
    prose_note_title(reader->job, prose_between(text, 1, first_line - 1));
    if (layout->size_line)
        job_note_lines(reader->job, layout->size_line, layout->size_line, "the size");
    prose_note_remarks(reader->job, prose_between(text, layout->last_line + 1, INT32_MAX));
    if (layout_is_bare_sheet(layout))
        job_note(reader->job, "empty cells read as sand");
    if (reader->saw_ellipsis)
        job_note(reader->job, "each ellipsis read as three dots");
}

WayoutStatus desert_read(WayoutJob *job, WayoutText text, const void **puzzle) {
    DesertReader reader = {.job = job, .layout = layout_find(lines_of(text))};
    const DesertLayout *layout = &reader.layout;
    if (layout->excess_line)
        return JOB_REFUSE(
            job, "too-large", ((WayoutPlace){layout->excess_line, 0}),
            "The map is too large: a desert has at most %d tiles a side and %d in all, "
            "in at most %d lines of text.",
            WAYOUT_MAX_DESERT_SIDE, WAYOUT_MAX_DESERT_TILES, WAYOUT_MAX_DESERT_LINES);
    if (!layout->height)
        return JOB_REFUSE(job, "empty", NO_PLACE,
                          "Found no map; expected rows of dots and digits, with one S and one E "
                          "and no words beside them.");
    Desert *desert = reader.desert = ARENA_RAW(job->arena, Desert, 1);
    uint8_t *water = ARENA_NEW(job->arena, uint8_t, (size_t)(layout->height * layout->width));
    if (!desert || !water)
        return WAYOUT_OUT_OF_MEMORY;
    *desert = (Desert){
        .rows = layout->height, .columns = layout->width, .carried = BOTTLE, .water = water};
    if (read_rows(&reader) != WAYOUT_OK)
        return WAYOUT_BAD_INPUT;
    desert->traveller = desert->start;
    note_reading(&reader, lines_of(text));
    *puzzle = desert;
    return WAYOUT_OK;
}
