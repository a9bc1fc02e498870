// Each character, or each field of a table, is a wall or floor. A wide tile is several characters,
// so that it looks square, and is still one step.
//
//     #####     ██████████
//     #S#E#     ██S ██E ██
//     #   #     ██      ██
#include "maze/read/forms/forms.h"

#include "base/job.h"
#include "maze/read/tiles/tile_cells.h"
#include "maze/read/tiles/tile_outline.h"
#include "maze/read/tiles/tile_width.h"

WayoutStatus propose_tiles(WayoutJob *job, const MazeSource *source, int way, Proposal *proposal) {
    (void)way;
    MazeLayout *layout;
    WayoutStatus status = find_tile_outline(job, &source->drawing, &layout);
    return status == WAYOUT_OK ? propose_laid_out_tiles(job, source, layout, proposal) : status;
}

WayoutStatus propose_wide_tiles(WayoutJob *job, const MazeSource *source, int way,
                                Proposal *proposal) {
    (void)way;
    if (!could_be_wide(&source->drawing))
        return WAYOUT_NO;
    MazeLayout *layout;
    WayoutStatus status = find_tile_outline(job, &source->drawing, &layout);
    if (status != WAYOUT_OK) // A fault in the outline is that of plain tiles too.
        return status == WAYOUT_BAD_INPUT && job->options.form.size == 0 ? WAYOUT_NO : status;
    status = find_tile_width(job, layout, &proposal->signs);
    if (status != WAYOUT_OK)
        return status;
    if (!layout->sheet.spelling.wide)
        job_note(job, "each tile read as %d characters wide, and as one step", layout->cell_width);
    charge_if(&proposal->bill, TERM_WIDE_WITHOUT_BLANKS, layout->survey.counts[' '] == 0);
    return propose_laid_out_tiles(job, source, layout, proposal);
}
