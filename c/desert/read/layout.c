#include "desert/read/layout.h"

#include "base/read/prose.h"
#include "base/text.h"
#include "desert/map.h"
#include "desert/read/row.h"

static bool is_empty(const RowCensus *census) {
    return !census->tiles && !census->strangers;
}

static void add_row(DesertLayout *layout, const RowCensus *census) {
    if (!layout->height++) {
        layout->is_sheet = true;
        layout->indent = census->indent;
    }
    layout->is_sheet &= census->separators && (!census->is_crowded || layout->height > 1);
    layout->has_end |= census->ends > 0;
    layout->has_sand |= census->sand > 0;
    layout->indent = smaller(layout->indent, census->indent);
}

// The map runs from the first line that is mostly puzzle to the last, or to the end of its fence.
static DesertLayout find_rows(Lines lines) {
    DesertLayout layout = {0};
    int32_t tiles = 0;
    Line line;
    for (Lines before = lines; lines_next(&lines, &line); before = lines) {
        if (layout.height && line_is_fence(line))
            break;
        RowCensus census = row_census(line);
        tiles += row_is_puzzle(&census) ? census.tiles : 0;
        // Twice the limit leaves room for a size line; `measure` is exact.
        if (line.number > WAYOUT_MAX_DESERT_LINES || tiles > 2 * WAYOUT_MAX_DESERT_TILES ||
            (row_is_overlong(&census) && !census.has_word)) {
            layout.excess_line = line.number;
            break;
        }
        if (!row_is_puzzle(&census))
            continue;
        if (!layout.height)
            layout.lines = before;
        layout.last_line = line.number;
        add_row(&layout, &census);
    }
    return layout;
}

// Rows with neither S nor E, such as a date, give way to a map in a code block below them.
static DesertLayout find_map(Lines lines) {
    DesertLayout first = find_rows(lines);
    for (Lines block; !first.has_end && !first.excess_line && lines_next_block(&lines, &block);) {
        DesertLayout fenced = find_rows(block);
        if (fenced.has_end || fenced.excess_line)
            return fenced;
    }
    return first;
}

static bool is_empty_row(Line line) {
    RowCensus census = row_census(line);
    return is_empty(&census) && census.separators;
}

// In a sheet without dots, the empty rows that touch the map are part of it.
static void take_in_empty_rows(DesertLayout *layout, Lines lines) {
    int32_t first_line = layout->lines.number + 1;
    layout->lines = lines;
    for (Line line; lines_next(&lines, &line);) {
        if (line.number < first_line && !is_empty_row(line))
            layout->lines = lines;
        if (line.number > layout->last_line && !is_empty_row(line))
            break;
        layout->last_line = larger(layout->last_line, line.number);
    }
}

int32_t layout_row_width(const DesertLayout *layout, Line line) {
    RowCensus census = row_census(line);
    if (layout_is_bare_sheet(layout))
        return census.separators ? census.separators + 1 : !is_empty(&census);
    if (is_empty(&census))
        return 0;
    return layout->is_sheet ? larger(1, census.cells - layout->indent)
                            : census.tiles + census.strangers;
}

static void measure(DesertLayout *layout, Lines text) {
    if (layout_is_bare_sheet(layout)) {
        layout->indent = 0;
        take_in_empty_rows(layout, text);
    }
    layout->height = 0;
    Lines lines = layout->lines;
    for (Line line; lines.number < layout->last_line && lines_next(&lines, &line);) {
        int32_t width = layout_row_width(layout, line);
        if (width && (!layout->height++ || layout_is_bare_sheet(layout)))
            layout->width = larger(layout->width, width);
        if (!desert_fits(layout->height, layout->width)) {
            layout->excess_line = line.number;
            return;
        }
    }
}

static DesertLayout lay_out(Lines text) {
    DesertLayout layout = find_map(text);
    if (layout.height && !layout.excess_line)
        measure(&layout, text);
    return layout;
}

// Whether the line is two numbers, as in "9 4" or "9x4", and which.
static bool parse_size(Line line, uint64_t sides[2]) {
    WayoutText text = text_trim(line.text);
    size_t offset = 0;
    if (!text_next_number(text, &offset, &sides[0]))
        return false;
    while (offset < text.size) {
        if (!sides[1] && text_next_number(text, &offset, &sides[1]))
            continue;
        DesertGlyph glyph = row_next_glyph(text, &offset);
        if (glyph != GLYPH_SEPARATOR && (sides[1] || glyph_is_tile(glyph)))
            return false;
    }
    return sides[1];
}

// A size line is made of digits, so it passes for a row until it is seen to describe the rest.
DesertLayout layout_find(Lines text) {
    DesertLayout layout = lay_out(text);
    Lines rest = layout.lines;
    uint64_t sides[2] = {0};
    Line line;
    if (!layout.height || !lines_next(&rest, &line) || !parse_size(line, sides))
        return layout;
    DesertLayout below = lay_out(rest);
    uint64_t height = (uint64_t)below.height;
    uint64_t width = (uint64_t)below.width;
    if (!(sides[0] == height && sides[1] == width) && !(sides[0] == width && sides[1] == height) &&
        !below.excess_line)
        return layout;
    below.size_line = line.number;
    return below;
}
