#include "base/read/prose.h"

#include "base/job.h"
#include "base/text.h"

bool line_is_prose(Line line) {
    if (line_is_fence(line))
        return false;
    for (size_t offset = 0; offset < line.text.size;) {
        bool is_punctuation = byte_among(line.text.data[offset], ",;\"'[]");
        uint32_t character = text_next_character(line.text, &offset);
        if (!is_punctuation && !character_is_spacing(character))
            return true;
    }
    return false;
}

void prose_add(Prose *prose, Line line) {
    if (!line_is_prose(line))
        return;
    if (!prose->first)
        prose->first = line.number;
    prose->last = line.number;
}

Prose prose_between(Lines lines, int32_t first, int32_t last) {
    Prose prose = {0};
    for (Line line; lines.number < last && lines_next(&lines, &line);)
        if (line.number >= first)
            prose_add(&prose, line);
    return prose;
}

void prose_note_title(WayoutJob *job, Prose prose) {
    if (prose.first)
        job_note_lines(job, prose.first, prose.last, "a title");
}

void prose_note_remarks(WayoutJob *job, Prose prose) {
    if (prose.first)
        job_note_lines(job, prose.first, prose.last, "remarks");
}

static bool take_fence(Lines *lines, Line *fence) {
    while (lines_next(lines, fence))
        if (line_is_fence(*fence))
            return true;
    return false;
}

bool lines_next_block(Lines *lines, Lines *block) {
    Line fence;
    if (!take_fence(lines, &fence))
        return false;
    *block = *lines;
    if (!take_fence(lines, &fence))
        return false;
    block->rest.size = (size_t)(fence.text.data - block->rest.data);
    return true;
}
