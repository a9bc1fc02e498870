// A few dozen rows and columns of a picture, which stand for all of it.
#ifndef WAYOUT_MAZE_PICTURE_INK_LINES_H
#define WAYOUT_MAZE_PICTURE_INK_LINES_H

#include "maze/picture/ink/page.h"

// Part of a row, or of a column.
typedef struct {
    const Page *page;
    bool across;
    int32_t index, first, length;
} SampledLine;

enum { LINES_EACH_WAY = 64 };

// A step between lines is rounded down, so there may be nearly twice as many.
typedef struct {
    SampledLine items[4 * LINES_EACH_WAY];
    int32_t count;
} SampledLines;

void lines_sample(const Page *page, PixelBox box, SampledLines *lines);

// The part of the picture where most of its strokes are. It lies within the maze, if that is
// larger than the titles and cartoons round it. `whole` samples the whole picture.
PixelBox lines_core(const SampledLines *whole);

#define FOR_LINES(line, lines)                                                                     \
    for (const SampledLine *(line) = (lines)->items; (line) < (lines)->items + (lines)->count;     \
         (line)++)

// `at` counts from 0.
static inline WayoutPlace line_place(const SampledLine *line, int32_t at) {
    return line->across ? (WayoutPlace){line->index, line->first + at}
                        : (WayoutPlace){line->first + at, line->index};
}

INLINE PixelColour line_colour(const SampledLine *line, int32_t at) {
    return page_colour(line->page, line_place(line, at));
}

#endif
