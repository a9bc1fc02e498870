// The core is found by area, and in any colour. A stretch of a line between two edges is busy
// unless it is as long as a margin. A maze is all such stretches, a title has few, and a frame next
// to none.
#include "maze/picture/ink/lines.h"

#include "maze/picture/ink/histogram.h"

enum { FAINTEST_EDGE = 32, MARGINS_IN_LINE = 8, LEFT_OUT_PERCENT = 15 };

void lines_sample(const Page *page, PixelBox box, SampledLines *lines) {
    int32_t firsts[] = {box.left, box.top}, sides[] = {box_width(box), box_height(box)};
    lines->count = 0;
    for (int across = 0; across < 2; across++) {
        int32_t step = sides[across] / LINES_EACH_WAY | 1;
        // Uneven steps, so as not to keep time with the maze's own lines.
        for (int32_t index = 0, i = 0; index < sides[across]; index += step + (i++ % 3 == 2))
            lines->items[lines->count++] = (SampledLine){page, across, firsts[across] + index,
                                                         firsts[!across], sides[!across]};
    }
}

// How much is busy at each 256th of the picture's height, and of its width.
typedef struct {
    Histogram rows, columns;
} BusyPlaces;

static int32_t bin_of(int32_t pixel, int32_t side) {
    return (int32_t)((int64_t)(pixel - 1) * HISTOGRAM_BINS / side);
}

// An edge may be blurred, so each pixel is compared with the one before the last.
static void count_stretches(const SampledLine *line, BusyPlaces *busy) {
    WayoutPixels pixels = line->page->pixels;
    PixelColour last = line_colour(line, 0), before = last;
    bool was_edge = false;
    for (int32_t at = 1, began = 0; at < line->length; at++) {
        PixelColour colour = line_colour(line, at);
        bool is_edge = colour_difference(colour, before) >= FAINTEST_EDGE;
        if (is_edge && !was_edge) {
            WayoutPlace middle = line_place(line, (began + at) / 2);
            if (began > 0 && at - began <= line->length / MARGINS_IN_LINE) {
                histogram_add_many(&busy->rows, bin_of(middle.row, pixels.height), at - began);
                histogram_add_many(&busy->columns, bin_of(middle.column, pixels.width), at - began);
            }
            began = at;
        }
        was_edge = is_edge;
        before = last;
        last = colour;
    }
}

static int32_t first_busy(const Histogram *busy, int64_t side) {
    return (int32_t)(histogram_percentile(busy, LEFT_OUT_PERCENT) * side / HISTOGRAM_BINS) + 1;
}

static int32_t last_busy(const Histogram *busy, int64_t side) {
    int64_t bin = histogram_percentile(busy, 100 - LEFT_OUT_PERCENT);
    return (int32_t)(((bin + 1) * side - 1) / HISTOGRAM_BINS) + 1;
}

PixelBox lines_core(const SampledLines *whole) {
    BusyPlaces busy = {0};
    FOR_LINES (line, whole)
        count_stretches(line, &busy);
    WayoutPixels pixels = whole->items[0].page->pixels;
    if (busy.rows.total < (uint32_t)box_span(picture_box(pixels)))
        return picture_box(pixels);
    return (PixelBox){first_busy(&busy.rows, pixels.height),
                      first_busy(&busy.columns, pixels.width), last_busy(&busy.rows, pixels.height),
                      last_busy(&busy.columns, pixels.width)};
}
