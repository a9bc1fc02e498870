// Walking a text line by line, whichever system saved it.
#ifndef WAYOUT_BASE_READ_LINES_H
#define WAYOUT_BASE_READ_LINES_H

#include "wayout/wayout.h"

typedef struct {
    WayoutText text; // without its ending
    int32_t number;
} Line;

// A cursor: copy it to look ahead, or to come back.
typedef struct {
    WayoutText rest;
    int32_t number;
    bool saw_unusual; // a line taken so far has a control character or one that is not ASCII
} Lines;

// Starts after any byte order mark.
Lines lines_of(WayoutText text);

// Takes the next line, ended by LF, CRLF or CR; false after the last.
bool lines_next(Lines *lines, Line *line);

// The line and the column, in characters, of a byte of the line.
WayoutPlace line_place(Line line, size_t offset);

// The same for a byte of a whole text.
WayoutPlace text_place(WayoutText text, size_t offset);

// Whether the line opens or closes a Markdown code block.
bool line_is_fence(Line line);

#endif
