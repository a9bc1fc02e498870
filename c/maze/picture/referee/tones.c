// What a sight's walls and floor look like in the picture, and how much of its ink they explain.
// Both are measured along a few dozen rows and columns.
#include "maze/picture/referee/evidence.h"

enum { SAMPLED_LINES = 32, TONE_STEPS = 256 };

// A drawn route has fewer edges than the walls beside it. Any more are walls of another colour.
enum { MOST_FOREIGN_PERCENT = 60 };

// Going along a row, each wall is compared with the middle of the floor before it.
SightTones sight_tones(const Sight *sight) {
    SightTones by_contrast[TONE_STEPS];
    uint32_t counts[TONE_STEPS] = {0}, total = 0;
    PixelBox box = sight->box;
    for (int32_t row = box.top; row <= box.bottom; row += box_height(box) / SAMPLED_LINES | 1)
        for (WayoutPlace at = {row, box.left}; at.column <= box.right;) {
            int32_t first = at.column;
            while (at.column <= box.right && !(sight_flags(sight, at) & PIXEL_WALL))
                at.column++;
            WayoutPlace middle = {row, larger((first + at.column - 1) / 2, first)};
            SightTones tones = {.floor = page_colour(&sight->page, middle)};
            bool has_floor = at.column > first;
            for (; at.column <= box.right && sight_flags(sight, at) & PIXEL_WALL; at.column++) {
                PixelColour wall = page_colour(&sight->page, at);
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
    return product > 0 && percent(product * product, usual_square * change_square) >= 90;
}

typedef struct {
    const Sight *sight;
    const SightTones *tones;
    const uint8_t *gaps;
    int32_t faintest;    // change of colour that is an edge
    int64_t edges, bare; // that are like a wall's, and those of them that have no wall
    int64_t foreign;     // edges inside that are unlike a wall's, and have none
    Pixel example;       // of the bare ones, and inside if any is
} EdgeTally;

static bool has_wall_beside(const EdgeTally *tally, WayoutPlace place) {
    PixelBox box = raster_around(tally->sight->raster, place, 3);
    FOR_PLACES (at, box)
        if (sight_flags(tally->sight, at) & PIXEL_WALL ||
            (tally->gaps && tally->gaps[raster_at(tally->sight->raster, at)]))
            return true;
    return false;
}

// Inside, an edge of another colour may be a drawn route's. Outside, one may be the paper's, and
// only a line counts, which has the same colour on both sides.
static void count_edge(EdgeTally *tally, WayoutPlace at, WayoutPlace step, PixelColour before) {
    const Sight *sight = tally->sight;
    int32_t reach = 2 * sight->thickness + 2;
    WayoutPlace across = {at.row + reach * step.row, at.column + reach * step.column};
    PixelColour after = page_colour(&sight->page, at);
    bool is_outside = sight_flags(sight, at) & PIXEL_OUTSIDE, has_wall = has_wall_beside(tally, at);
    bool is_line = !box_holds(raster_box(sight->raster), across) ||
                   colour_difference(page_colour(&sight->page, across), before) < tally->faintest;
    bool is_bare = !has_wall && (is_outside ? is_line
                                            : is_like_wall(tally->tones, before, after) ||
                                                  is_like_wall(tally->tones, after, before));
    tally->edges += has_wall || is_bare;
    tally->bare += is_bare;
    tally->foreign += !has_wall && !is_bare && !is_outside;
    if (is_bare && !(is_outside && tally->example))
        tally->example = raster_at(tally->sight->raster, at);
}

// An edge may be blurred, so each pixel is compared with one a little before it.
static void count_edges(EdgeTally *tally, WayoutPlace at, WayoutPlace step, int32_t length) {
    enum { LAG = 3 };
    PixelColour first = page_colour(&tally->sight->page, at), earlier[LAG] = {first, first, first};
    bool was_edge = false;
    for (int32_t i = 0; i < length; i++, at.row += step.row, at.column += step.column) {
        PixelColour colour = page_colour(&tally->sight->page, at), before = earlier[i % LAG];
        bool is_edge = colour_difference(colour, before) >= tally->faintest;
        if (is_edge && !was_edge)
            count_edge(tally, at, step, before);
        was_edge = is_edge;
        earlier[i % LAG] = colour;
    }
}

Symptom sight_bare_edges(const Sight *sight, const SightTones *tones, const uint8_t *gaps) {
    PixelBox box = raster_clip(sight->raster,
                               box_grown(sight->box, 3 * (sight->corridor + sight->thickness) / 2));
    EdgeTally tally = {sight, tones, gaps, .faintest = (2 * tones->contrast + 4) / 5};
    for (int32_t row = box.top; row <= box.bottom; row += box_height(box) / SAMPLED_LINES | 1)
        count_edges(&tally, (WayoutPlace){row, box.left}, (WayoutPlace){0, 1}, box_width(box));
    for (int32_t column = box.left; column <= box.right;
         column += box_width(box) / SAMPLED_LINES | 1)
        count_edges(&tally, (WayoutPlace){box.top, column}, (WayoutPlace){1, 0}, box_height(box));
    int64_t unexplained = tally.foreign - tally.edges * MOST_FOREIGN_PERCENT / 100;
    int64_t walled = tally.edges - tally.bare,
            all = tally.edges + (unexplained > 0 ? unexplained : 0);
    // Walls that have no edges are only shading.
    return (Symptom){100 - (int32_t)percent(walled, all), tally.example};
}
