// Both measures are taken along a few dozen rows and columns.
#include "maze/picture/referee/tones.h"

enum { SAMPLED_LINES = 32, TONE_STEPS = 256 };

static PixelColour colour_of(const Sight *sight, WayoutPlace place) {
    return page_colour(&sight->page, place);
}

static uint8_t flags_at(const Sight *sight, WayoutPlace place) {
    return sight->flags[raster_pixel(sight->raster, place.row, place.column)];
}

// Going along a row, each wall is compared with the middle of the floor before it.
SightTones sight_tones(const Sight *sight) {
    SightTones by_contrast[TONE_STEPS];
    uint32_t counts[TONE_STEPS] = {0}, total = 0;
    PixelBox box = sight->box;
    for (int32_t row = box.top; row <= box.bottom; row += box_height(box) / SAMPLED_LINES | 1)
        for (WayoutPlace at = {row, box.left}; at.column <= box.right;) {
            int32_t first = at.column;
            while (at.column <= box.right && !(flags_at(sight, at) & PIXEL_WALL))
                at.column++;
            SightTones tones = {
                .floor = colour_of(
                    sight, (WayoutPlace){row, (first + at.column - 1) / 2 + (at.column == first)})};
            bool has_floor = at.column > first;
            for (; at.column <= box.right && flags_at(sight, at) & PIXEL_WALL; at.column++) {
                PixelColour wall = colour_of(sight, at);
                if (colour_difference(wall, tones.floor) > tones.contrast)
                    tones = (SightTones){wall, tones.floor, colour_difference(wall, tones.floor)};
            }
            if (has_floor && tones.contrast > 0) {
                by_contrast[tones.contrast] = tones;
                counts[tones.contrast]++;
                total++;
            }
        }
    for (uint32_t contrast = 1, sum = 0; contrast < TONE_STEPS && total > 0; contrast++)
        if (2 * (sum += counts[contrast]) >= total)
            return by_contrast[contrast];
    return (SightTones){.contrast = 1};
}

// The two changes of colour are within about 20 degrees of each other.
bool is_like_wall(const SightTones *tones, PixelColour floor, PixelColour colour) {
    int64_t usual[] = {tones->wall.red - tones->floor.red, tones->wall.green - tones->floor.green,
                       tones->wall.blue - tones->floor.blue};
    int64_t change[] = {colour.red - floor.red, colour.green - floor.green,
                        colour.blue - floor.blue};
    int64_t product = 0, usual_square = 0, change_square = 0;
    for (int channel = 0; channel < 3; channel++) {
        product += usual[channel] * change[channel];
        usual_square += usual[channel] * usual[channel];
        change_square += change[channel] * change[channel];
    }
    return product > 0 && 100 * product * product >= 90 * usual_square * change_square;
}

typedef struct {
    const Sight *sight;
    const SightTones *tones;
    const uint8_t *gaps;
    int64_t explained, bare; // edges with a wall, and those like a wall's that have none
    int64_t walls;           // that the lines pass through
} EdgeTally;

static bool has_wall_beside(const EdgeTally *tally, WayoutPlace place) {
    const Sight *sight = tally->sight;
    PixelBox box = raster_around(sight->raster, place, 3);
    for (int32_t row = box.top; row <= box.bottom; row++)
        for (int32_t column = box.left; column <= box.right; column++) {
            Pixel pixel = raster_pixel(sight->raster, row, column);
            if (sight->flags[pixel] & PIXEL_WALL || (tally->gaps && tally->gaps[pixel]))
                return true;
        }
    return false;
}

// An edge may be blurred, so each pixel is compared with one a little before it.
static void count_edges(EdgeTally *tally, WayoutPlace at, WayoutPlace step, int32_t length) {
    enum { LAG = 3 };
    PixelColour first = colour_of(tally->sight, at), earlier[LAG] = {first, first, first};
    bool was_edge = false, was_wall = false;
    for (int32_t i = 0; i < length; i++, at.row += step.row, at.column += step.column) {
        PixelColour colour = colour_of(tally->sight, at), before = earlier[i % LAG];
        bool is_edge = 5 * colour_difference(colour, before) >= 2 * tally->tones->contrast;
        if (is_edge && !was_edge) {
            bool is_explained = has_wall_beside(tally, at);
            tally->explained += is_explained;
            // Inside, an edge of another colour may be a drawn route's.
            tally->bare += !is_explained && (flags_at(tally->sight, at) & PIXEL_OUTSIDE ||
                                             is_like_wall(tally->tones, before, colour) ||
                                             is_like_wall(tally->tones, colour, before));
        }
        bool is_wall = flags_at(tally->sight, at) & PIXEL_WALL;
        tally->walls += is_wall && !was_wall;
        was_wall = is_wall;
        was_edge = is_edge;
        earlier[i % LAG] = colour;
    }
}

int32_t sight_unexplained(const Sight *sight, const SightTones *tones, const uint8_t *gaps) {
    PixelBox box = raster_clip(sight->raster,
                               box_grown(sight->box, 3 * (sight->corridor + sight->thickness) / 2));
    EdgeTally tally = {.sight = sight, .tones = tones, .gaps = gaps};
    for (int32_t row = box.top; row <= box.bottom; row += box_height(box) / SAMPLED_LINES | 1)
        count_edges(&tally, (WayoutPlace){row, box.left}, (WayoutPlace){0, 1}, box_width(box));
    for (int32_t column = box.left; column <= box.right;
         column += box_width(box) / SAMPLED_LINES | 1)
        count_edges(&tally, (WayoutPlace){box.top, column}, (WayoutPlace){1, 0}, box_height(box));
    // Walls that have hardly any edges are only shading.
    return 3 * tally.explained > tally.walls
               ? (int32_t)(100 * tally.bare / (tally.explained + tally.bare))
               : 100;
}
