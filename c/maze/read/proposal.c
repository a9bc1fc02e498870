#include "maze/read/proposal.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/arena.h"
#include "base/job.h"
#include "base/read/lines.h"
#include "base/vector.h"

WayoutStatus proposal_create(WayoutJob *job, const MazeSource *source, WayoutText span,
                             int32_t rows, int32_t columns, Proposal *proposal) {
    const MazeData *data = &source->data;
    bool is_in_data = data->shape != DATA_NONE && span.data >= data->value.text.data &&
                      span.data + span.size <= data->value.text.data + data->value.text.size;
    if (is_in_data && data->has_others)
        job_note(job, "the list on line %d read as the maze, and other lists skipped",
                 text_place(source->text, (size_t)(data->value.text.data - source->text.data)).row);
    proposal->span = is_in_data ? data->value.text : span;
    // The other mazes of a collection have ends of their own.
    proposal->scope = is_in_data && data->has_others ? data->siblings : source->text;
    proposal->maze.text = source->text;
    proposal->marks = (Marks){0};
    WayoutStatus status = maze_admit(job, rows, columns);
    if (status == WAYOUT_OK)
        status = maze_create(job, &proposal->maze, rows, columns);
    proposal->scratch = arena_mark(job->arena);
    return status;
}

WayoutStatus proposal_create_marks(WayoutJob *job, const Sheet *sheet, Proposal *proposal) {
    proposal->marks.sheet = sheet;
    proposal->marks.at = ARENA_NEW(job->arena, Glyph, maze_cell_count(&proposal->maze) + LANES);
    return proposal->marks.at ? WAYOUT_OK : WAYOUT_OUT_OF_MEMORY;
}

void proposal_describe(Proposal *proposal, const char *format, ...) {
    Maze *maze = &proposal->maze;
    int size = snprintf(maze->reading, sizeof maze->reading, "Read as %d by %d %s, ", maze->rows,
                        maze->columns, maze->tiles ? "tiles" : "cells");
    va_list values;
    va_start(values, format);
    (void)vsnprintf(maze->reading + size, sizeof maze->reading - (size_t)size, format, values);
    va_end(values);
}
