// Each character holds two tiles, one above the other, as terminals draw square pixels.
//
//     █▀▀▀▀▀█
//     ▀ █▀▀ ▀
//     ▀▀▀▀▀▀▀
#include "maze/read/forms/forms.h"

#include "base/smaller.h"
#include "maze/read/tiles/tile_cells.h"

enum { UPPER_HALF = 1, LOWER_HALF = 2 };

// For each glyph, the halves that are wall. Returns how many half blocks were surveyed.
static int32_t list_halves(const MazeDrawing *drawing, uint8_t halves[GLYPHS]) {
    int32_t count = 0;
    for (uint32_t i = 0; i < drawing->sheet.palette.numbered; i++) {
        Glyph glyph = (Glyph)(GLYPH_FIRST_NUMBERED + i);
        Symbol symbol = symbol_of(&drawing->sheet.palette, glyph);
        halves[glyph] = (symbol == u'▀' || symbol == u'█' ? UPPER_HALF : 0) |
                        (symbol == u'▄' || symbol == u'█' ? LOWER_HALF : 0);
        count += symbol == u'▀' || symbol == u'▄' ? drawing->survey.counts[glyph] : 0;
    }
    return count;
}

static unsigned halves_in_row(const Sheet *sheet, int32_t y, const uint8_t halves[GLYPHS]) {
    unsigned found = 0;
    for (int32_t x = sheet->rows[y].x;
         x < row_end(&sheet->rows[y]) && found != (UPPER_HALF | LOWER_HALF); x++)
        found |= halves[sheet_at(sheet, x, y)];
    return found;
}

// Sets the layout to the run of rows with blocks around the middle of the drawing.
static void outline_blocks(MazeLayout *layout, const uint8_t halves[GLYPHS]) {
    const Sheet *sheet = &layout->sheet;
    layout->top = layout->bottom = (layout->top + layout->bottom) / 2;
    while (layout->top > 0 && halves_in_row(sheet, layout->top - 1, halves))
        layout->top--;
    while (layout->bottom + 1 < sheet->row_count &&
           halves_in_row(sheet, layout->bottom + 1, halves))
        layout->bottom++;
    layout->left = INT32_MAX;
    for (int32_t y = layout->top; y <= layout->bottom; y++) {
        layout->left = smaller(layout->left, sheet->rows[y].x);
        layout->right = larger(layout->right, row_end(&sheet->rows[y]) - 1);
    }
}

// `skipped` is 1 if the first line's upper halves lie outside. A mark stands for the upper tile of
// its character, if that is in the maze.
static void fill_tiles(const MazeLayout *layout, const uint8_t halves[GLYPHS], int32_t skipped,
                       Proposal *proposal) {
    Maze *maze = &proposal->maze;
    for (int32_t row = 1; row <= maze->rows; row++) {
        int32_t half = row - 1 + skipped;
        Point point = {layout->left, layout->top + half / 2};
        for (MazeCell cell = maze_cell(maze, row, 1); point.x <= layout->right; point.x++, cell++) {
            Glyph glyph = sheet_at(&layout->sheet, point.x, point.y);
            maze->cells[cell] = (uint8_t)((halves[glyph] >> half % 2 & 1) * WAYOUT_MAZE_SOLID);
            if ((halves[glyph] == 0) & (glyph != ' ') && (half % 2 == 0 || row == 1))
                marks_add(&proposal->marks, glyph, cell, point);
        }
    }
}

WayoutStatus propose_half_blocks(WayoutJob *job, const MazeSource *source, int way,
                                 Proposal *proposal) {
    (void)way;
    const MazeDrawing *drawing = &source->drawing;
    uint8_t halves[GLYPHS] = {0};
    if (list_halves(drawing, halves) <= drawing->survey.rows ||
        !halves_in_row(&drawing->sheet, (drawing->top + drawing->bottom) / 2, halves))
        return WAYOUT_NO;
    MazeLayout *layout = layout_create(job, drawing);
    if (!layout)
        return WAYOUT_OUT_OF_MEMORY;
    const Sheet *sheet = &layout->sheet;
    outline_blocks(layout, halves);
    restore_first_indent(job, layout, sheet->rows[layout->bottom].x,
                         sheet->rows[layout->bottom].size);
    outline_blocks(layout, halves);
    int32_t above = !(halves_in_row(sheet, layout->top, halves) & UPPER_HALF);
    int32_t below = !(halves_in_row(sheet, layout->bottom, halves) & LOWER_HALF);
    WayoutStatus status =
        proposal_create(job, source, sheet_span(sheet, layout->top, layout->bottom),
                        2 * (layout->bottom - layout->top + 1) - above - below,
                        layout->right - layout->left + 1, proposal);
    if (status == WAYOUT_OK)
        status = proposal_create_marks(job, sheet, proposal);
    if (status != WAYOUT_OK)
        return status;
    fill_tiles(layout, halves, above, proposal);
    open_tile_sides(&proposal->maze);
    proposal_describe(proposal, "two to each character of half blocks.");
    note_rows_around(job, sheet, layout->top, layout->bottom);
    return WAYOUT_OK;
}
