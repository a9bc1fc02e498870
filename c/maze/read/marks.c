#include "maze/read/marks.h"

#include "base/job.h"

void marks_add(Marks *marks, Glyph glyph, MazeCell cell, Point point) {
    Sighting *sighting = &marks->seen[glyph];
    if (sighting->count > 0 && (cell == sighting->cell || marks->at[cell] == glyph))
        return;
    if (sighting->count == 0) {
        marks->kinds[marks->kind_count++] = glyph;
        sighting->cell = cell;
        sighting->first = point;
    } else if (sighting->count == 1) {
        sighting->second_cell = cell;
        sighting->second = point;
    }
    sighting->count++;
    if (!glyph_among(marks->at[cell], MARKERS))
        marks->at[cell] = glyph;
}

Quoted quote_mark(const Marks *marks, Glyph glyph) {
    return sheet_quote(marks->sheet, marks->seen[glyph].first);
}

void note_mark(WayoutJob *job, const Marks *marks, Glyph glyph, const char *remark) {
    job_note(job, "%s %s", quote_mark(marks, glyph).string, remark);
}
