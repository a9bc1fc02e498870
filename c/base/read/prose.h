// The prose that people paste with a puzzle: a title above it, remarks below it, and the fences of
// a Markdown code block. Only a reader can tell which lines are its puzzle. It hands the others to
// this module, so that all the readers pass over the same things and say so in the same words.
#ifndef WAYOUT_BASE_READ_PROSE_H
#define WAYOUT_BASE_READ_PROSE_H

#include "base/read/lines.h"

// A run of skipped lines, from the first that says something to the last. Zero is an empty run.
typedef struct {
    int32_t first, last;
} Prose;

// Whether a line is worth a note. Blank lines, fences, a spreadsheet's empty rows and the lone
// brackets of a list are not.
bool line_is_prose(Line line);

// Adds a skipped line to the run, if it is prose.
void prose_add(Prose *prose, Line line);

// The prose among the coming lines that are numbered from `first` to `last`.
Prose prose_between(Lines lines, int32_t first, int32_t last);

// These note "line 1 read as a title" and "lines 7-9 read as remarks", or nothing for an empty run.
void prose_note_title(WayoutJob *job, Prose prose);
void prose_note_remarks(WayoutJob *job, Prose prose);

// Takes the next Markdown code block, and gives the lines between its fences, with their numbers.
// False if no further block is both opened and closed.
bool lines_next_block(Lines *lines, Lines *block);

#endif
