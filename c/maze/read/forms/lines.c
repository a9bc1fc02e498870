// Walls lie between the cells: +--+, o---o, box drawing, and underscores with bars.
//
//      +--+--+
//     I   |  |
//      +  +  +
//      |      U
//      +--+--+
#include "maze/read/forms/forms.h"

#include "base/job.h"
#include "maze/read/ends/margins.h"
#include "maze/read/ends/openings.h"
#include "maze/read/lines/line_cells.h"

enum { COLLAPSED_ROWS = 3 };

// One big cell with something in it: a maze of tiles in a frame.
static bool is_frame(const MazeLayout *layout) {
    bool is_one_cell = layout->right - layout->left == layout->cell_width &&
                       layout->bottom - layout->top == layout->cell_height;
    for (int glyph = 0; is_one_cell && glyph < GLYPHS; glyph++)
        if (layout->survey.counts[glyph] > 0 &&
            glyph_is_in(&layout->sheet, (Glyph)glyph, SURE_WALLS "X1*"))
            return true;
    return is_one_cell && layout->cell_height > 2 &&
           layout->cell_width > 2 * layout->cell_height - 2;
}

WayoutStatus propose_lines(WayoutJob *job, const MazeSource *source, int way, Proposal *proposal) {
    (void)way;
    if (!could_be_lines(&source->drawing))
        return WAYOUT_NO;
    proposal->signs = 2 * source->drawing.survey.strokes;
    MazeLayout *layout = layout_create(job, &source->drawing);
    Pen pen;
    WayoutStatus status = layout ? find_lattice(job, layout, &pen) : WAYOUT_OUT_OF_MEMORY;
    if (status == WAYOUT_OK)
        status = refuse_collapsed(job, layout, border_length(layout), COLLAPSED_ROWS);
    if (status != WAYOUT_OK || is_frame(layout))
        return status == WAYOUT_OK ? WAYOUT_NO : status;
    Maze *maze = &proposal->maze;
    maze->layout = layout;
    status = proposal_create(job, source, sheet_span(&layout->sheet, layout->top, layout->bottom),
                             (layout->bottom - layout->top) / layout->cell_height,
                             (layout->right - layout->left) / layout->cell_width, proposal);
    if (status == WAYOUT_OK)
        status = proposal_create_marks(job, &layout->sheet, proposal);
    if (status == WAYOUT_OK)
        status = read_line_cells(job, layout, &pen, maze, &proposal->marks);
    if (status != WAYOUT_OK)
        return status;
    if (!pen.post && (maze->rows == 1 || maze->columns == 1))
        job_note(job, "few walls show the cells' size; the wall option counts characters instead");
    if (layout->cell_width == 1) {
        MazeBorder border;
        scan_border(maze, &border);
        charge_amount(&proposal->bill, TERM_PASSAGES, border.open * WHOLE);
    }
    proposal_describe(proposal, "with walls drawn as lines between them.");
    read_margins(job, layout, maze, &proposal->marks);
    return WAYOUT_OK;
}
