// Box drawing in two weights: the border's weight draws the walls, and the other a route that is
// already there. The route becomes dots, and the rest is read as lines.
//
//     ┌───────┐
//     │ ╺━━━┓ │
//     ├───╴ ┃ │
//     │     ╹ │
//     └───────┘
#include "maze/read/forms/forms.h"

#include "base/arena.h"
#include "base/job.h"

// The weight of the first box character that differs from the very first, if there is one.
static LineWeight find_second_weight(WayoutText text) {
    enum { FIRST_BOX = u'─', BOXES = 128 };
    bool is_known[BOXES] = {0};
    LineWeight first = NO_WEIGHT;
    for (size_t at = 0; at < text.size;) {
        uint32_t box = text_next_character(text, &at) - FIRST_BOX;
        if (box >= BOXES || is_known[box])
            continue;
        is_known[box] = true;
        LineWeight weight = character_weight(FIRST_BOX + box);
        // A character that mixes two weights shows that both draw walls.
        if (!weight || (first && weight != first))
            return weight;
        first = weight;
    }
    return NO_WEIGHT;
}

static WayoutStatus dot_route(WayoutJob *job, const MazeSource *source, LineWeight weight,
                              MazeSource *dotted) {
    *dotted = *source;
    MazeDrawing *drawing = &dotted->drawing;
    Sheet *sheet = &drawing->sheet;
    WayoutStatus status = sheet_copy(job, &source->drawing.sheet, 0, sheet);
    sheet->palette.route_weight = weight;
    if (status == WAYOUT_OK)
        status = sheet_finish(job, sheet);
    if (status == WAYOUT_OK)
        survey_rows(sheet, drawing->top, drawing->bottom, &drawing->survey);
    return status;
}

WayoutStatus propose_routed_lines(WayoutJob *job, const MazeSource *source, int way,
                                  Proposal *proposal) {
    const MazeDrawing *drawing = &source->drawing;
    if (drawing->survey.counts[GLYPH_BOX | ARMS_VERTICAL] == 0 ||
        !palette_has_two_weights(&drawing->sheet.palette))
        return WAYOUT_NO;
    LineWeight weight =
        find_second_weight(sheet_span(&drawing->sheet, drawing->top, drawing->bottom));
    if (!weight)
        return WAYOUT_NO;
    MazeSource *dotted = ARENA_RAW(job->arena, MazeSource, 1);
    WayoutStatus status = dotted ? dot_route(job, source, weight, dotted) : WAYOUT_OUT_OF_MEMORY;
    if (status == WAYOUT_OK)
        status = propose_lines(job, dotted, way, proposal);
    if (status != WAYOUT_OK)
        return status == WAYOUT_BAD_INPUT ? WAYOUT_NO : status;
    // Inner walls in a lighter line leave no dots inside the cells, or no cells at all.
    const Maze *maze = &proposal->maze;
    if (proposal->marks.seen['.'].count == 0 || maze->rows == 1 || maze->columns == 1)
        return WAYOUT_NO;
    job_note(job, "the lines that differ from the border's read as a route, and not as walls");
    return WAYOUT_OK;
}
