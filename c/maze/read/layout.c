#include "maze/read/layout.h"

#include <string.h>

#include "base/arena.h"
#include "base/job.h"
#include "base/smaller.h"

static void note_gaps(WayoutJob *job, int32_t count) {
    if (count > 0)
        job_note(job, "%d blank line%s inside the maze skipped", count, count == 1 ? "" : "s");
}

MazeLayout *layout_create(WayoutJob *job, const MazeDrawing *drawing) {
    size_t count = (size_t)drawing->sheet.row_count;
    MazeLayout *layout = ARENA_RAW(job->arena, MazeLayout, 1);
    Row *rows = ARENA_RAW(job->arena, Row, count);
    if (!layout || !rows)
        return NULL;
    *layout = (MazeLayout){
        .sheet = drawing->sheet,
        .survey = drawing->survey,
        .top = drawing->top,
        .bottom = drawing->bottom,
        .cell_width = 1,
        .cell_height = 1,
    };
    layout->sheet.rows = memcpy(rows, drawing->sheet.rows, count * sizeof *rows);
    note_gaps(job, drawing->gaps);
    if (drawing->second_top >= 0)
        job_note(job, "a second drawing starts on line %d; paste it alone to solve it",
                 sheet_line(&drawing->sheet, drawing->second_top));
    if (drawing->has_row_labels)
        job_note(job, "the first column read as labels");
    return layout;
}

void layout_drop_gaps(WayoutJob *job, MazeLayout *layout,
                      bool (*is_gap)(const void *layout, int32_t y)) {
    int32_t dropped = sheet_drop_gaps(&layout->sheet, layout->top, layout->bottom, is_gap, layout);
    layout->bottom -= dropped;
    note_gaps(job, dropped);
}

void restore_first_indent(WayoutJob *job, MazeLayout *layout, int32_t x, int32_t size) {
    Row *row = &layout->sheet.rows[layout->top];
    if (row->x != 0 || x <= 0 || row->size != size)
        return;
    row->x = x;
    job_note(job, "line %d moved right to line up with the rest",
             sheet_line(&layout->sheet, layout->top));
}

static bool has_run_of_spaces(const MazeLayout *layout) {
    for (int32_t y = layout->top; y <= layout->bottom; y++) {
        const Row *row = &layout->sheet.rows[y];
        const Glyph *glyphs = layout->sheet.glyphs + row->first;
        for (int32_t i = 1; i < row->size; i++)
            if (glyphs[i] == ' ' && glyphs[i - 1] == ' ')
                return true;
    }
    return false;
}

WayoutStatus refuse_collapsed(WayoutJob *job, const MazeLayout *layout, int32_t full_size,
                              int32_t fewest_short_rows) {
    const Sheet *sheet = &layout->sheet;
    int32_t short_rows = 0;
    Point first = {0};
    for (int32_t y = layout->top; y <= layout->bottom; y++) {
        const Row *row = &sheet->rows[y];
        const Glyph *glyphs = sheet->glyphs + row->first;
        const Glyph *space =
            row->size < full_size - 1 ? memchr(glyphs, ' ', (size_t)row->size) : NULL;
        if (space && short_rows++ == 0)
            first = (Point){row->x + (int32_t)(space - glyphs), y};
    }
    if (short_rows < fewest_short_rows || sheet->spelling.separator || has_run_of_spaces(layout))
        return WAYOUT_OK;
    return JOB_REFUSE(job, "collapsed-spaces", sheet_place(sheet, first),
                      "This line is %d characters long, the border is %d, and no line has two "
                      "spaces in a row: runs of spaces were collapsed, as web pages do, so the "
                      "walls have lost their places. Copy the maze again from a code block, the "
                      "page's source or a text file.",
                      sheet->rows[first.y].size, full_size);
}

void note_short_row(WayoutJob *job, const MazeLayout *layout, int32_t y, bool *noted) {
    const Row *row = &layout->sheet.rows[y];
    int32_t far_enough = layout->right - 2 * layout->cell_width;
    if (*noted || larger(row_end(row), row->typed) > far_enough)
        return;
    *noted = true;
    job_note(job, "line %d stops short of the right side, and the rest is read as open",
             sheet_line(&layout->sheet, y));
}

Glyph tile_glyph(const MazeLayout *layout, Point *point) {
    Point first = *point;
    Glyph tile = sheet_at(&layout->sheet, first.x, first.y);
    for (int32_t i = 1; i < layout->cell_width && (tile == ' ' || tile == '.'); i++) {
        Glyph glyph = sheet_at(&layout->sheet, first.x + i, first.y);
        if (glyph != ' ') {
            tile = glyph;
            point->x = first.x + i;
        }
    }
    return tile;
}
