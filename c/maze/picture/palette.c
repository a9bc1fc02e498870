#include "maze/picture/palette.h"

#include <string.h>

#include "base/arena.h"
#include "base/job.h"
#include "maze/picture/ink/mend.h"

// Pink, green and blue, in the order of choice.
static const PixelColour ROUTE_COLOURS[] = {{232, 48, 107}, {0, 170, 60}, {20, 80, 230}};

// A colour is lost beside a vivid one that is alike, unless that is as rare as a mark.
enum { MOST_SAMPLES = 8192, VIVID = 60, ALIKE = 130, RARE_PERCENT = 4 };

typedef struct {
    PixelColour sum;
    int32_t count;
} ColourMean;

static int32_t packed(PixelColour colour) {
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

static void add_to_mean(ColourMean *mean, PixelColour colour) {
    mean->sum.red += colour.red;
    mean->sum.green += colour.green;
    mean->sum.blue += colour.blue;
    mean->count++;
}

static int32_t packed_mean(ColourMean mean, int32_t otherwise) {
    if (mean.count == 0)
        return otherwise;
    return packed((PixelColour){mean.sum.red / mean.count, mean.sum.green / mean.count,
                                mean.sum.blue / mean.count});
}

PicturePalette palette_of(const Sight *sight) {
    ColourMean wall = {0}, floor = {0};
    int32_t rivals[COUNT_OF(ROUTE_COLOURS)] = {0};
    size_t columns = (size_t)sight->raster.columns, area = (size_t)sight->raster.rows * columns;
    for (size_t i = 0, step = area / MOST_SAMPLES + 1; i < area / step; i++) {
        // Uneven steps, so as not to keep time with the maze's own lines.
        size_t at = i * step + i * i % step;
        WayoutPlace place = {(int32_t)(at / columns) + 1, (int32_t)(at % columns) + 1};
        uint8_t flags = sight->flags[raster_pixel(sight->raster, place.row, place.column)];
        if (flags & PIXEL_OUTSIDE)
            continue;
        PixelColour colour = page_colour(&sight->page, place);
        add_to_mean(flags & PIXEL_WALL ? &wall : &floor, colour);
        for (size_t k = 0; k < COUNT_OF(rivals) && colour_chroma(colour) > VIVID; k++)
            rivals[k] += colour_difference(colour, ROUTE_COLOURS[k]) < ALIKE;
    }
    size_t route = 0;
    for (size_t k = 1; k < COUNT_OF(rivals); k++)
        if (100 * (rivals[route] - rivals[k]) > RARE_PERCENT * (wall.count + floor.count))
            route = k;
    int32_t backdrop = 0x010101 * sight->page.backdrop;
    return (PicturePalette){backdrop, packed_mean(wall, backdrop ^ 0xFFFFFF),
                            packed_mean(floor, backdrop), packed(ROUTE_COLOURS[route])};
}

uint8_t *palette_mends(WayoutJob *job, const Sight *sight) {
    enum { UNTOUCHED = 1, DRAWN_WALL = 1, DRAWN_GAP = 2 };
    Page page = page_of(sight->page, picture_box(sight->page.pixels), sight->page.scale);
    Ink ink = {.page = page, .raster = page_raster(&page)};
    ink.levels = ARENA_RAW(job->arena, uint8_t, ink.raster.size);
    if (!ink.levels)
        return NULL;
    memset(ink.levels, UNTOUCHED, ink.raster.size);
    if (ink_mend(job, job->options.mend, &ink) != WAYOUT_OK)
        return NULL;
    // The cells have no frame round them, so they fit in the room of the levels already read.
    uint8_t *cell = ink.levels;
    for (int32_t row = 1; row <= ink.raster.rows; row++)
        for (int32_t column = 1; column <= ink.raster.columns; column++) {
            uint8_t level = ink.levels[raster_pixel(ink.raster, row, column)];
            *cell++ = level == UNTOUCHED ? 0 : level ? DRAWN_WALL : DRAWN_GAP;
        }
    return ink.levels;
}
