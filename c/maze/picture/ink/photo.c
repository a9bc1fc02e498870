// A pixel's level is 1 - grey / paper, where the paper is what the photo would show without its
// strokes. Shadows darken both alike, and so cancel.
//
// The paper is estimated twice. A wide window paints over walls of any thickness, and tells how
// thick they are. A window just wider than the walls then follows the light closely enough to
// show the faint ones.
#include "maze/picture/ink/photo.h"

#include "base/arena.h"
#include "maze/picture/ink/filters.h"
#include "maze/picture/ink/histogram.h"
#include "maze/picture/ink/tints.h"
#include "maze/picture/raster/regions.h"

enum { SAMPLE_STEP = 7 };

typedef struct {
    WayoutArena *arena;
    Raster raster;
    uint8_t *greys, *smooth, *paper, *tints;
} PhotoPlanes;

// Fills the greys, and the tints if there are blends to measure them from.
static bool read_planes(WayoutArena *arena, const Page *page, const HueBlends *blends,
                        PhotoPlanes *planes) {
    Raster raster = page_raster(page);
    *planes = (PhotoPlanes){.arena = arena, .raster = raster};
    uint8_t **each[] = {&planes->greys, &planes->smooth, &planes->paper, &planes->tints};
    for (size_t i = 0; i < COUNT_OF(each); i++)
        if (!(*each[i] = raster_plane(arena, raster, 1)))
            return false;
    PageRows rows;
    if (!page_rows_create(arena, page, &rows))
        return false;
    for (int32_t row = 0; row < raster.rows; row++) {
        page_rows_read(&rows, row);
        for (int32_t column = 0; column < raster.columns; column += LANES) {
            ColourLanes lanes = page_lanes(&rows, column);
            Pixel pixel = raster_pixel(raster, row + 1, column + 1);
            vector_store(planes->greys + pixel, lanes_grey(lanes));
            if (blends)
                vector_store(planes->tints + pixel, lanes_tint(lanes, blends));
        }
    }
    raster_fill_ring(raster, planes->tints, 0);
    raster_fill_ring(raster, planes->greys, 0);
    return true;
}

// The radius of a window that paints over walls of any thickness.
static int32_t wide_radius(Raster raster) {
    return smaller(larger(raster.rows, raster.columns) / 28,
                   smaller(raster.rows, raster.columns) / 4) +
           2;
}

// Statistics leave out the edges, where the table may be darker than any wall.
static PixelBox middle_of(Raster raster) {
    int32_t down = raster.rows / 6, across = raster.columns / 6;
    return (PixelBox){1 + down, 1 + across, raster.rows - down, raster.columns - across};
}

// How much lighter the paper is than the photo, in all, over the middle of the picture.
static int64_t painted_over(const PhotoPlanes *planes) {
    Raster raster = planes->raster;
    int64_t sum = 0;
    PixelBox middle = middle_of(raster);
    for (int32_t row = middle.top; row <= middle.bottom; row += SAMPLE_STEP)
        for (int32_t column = middle.left; column <= middle.right; column++) {
            Pixel pixel = raster_pixel(raster, row, column);
            sum += planes->paper[pixel] - planes->smooth[pixel];
        }
    return sum;
}

// Whether nearly all round the middle has the darker of the middle's two tones.
static bool margin_is_dark(const PhotoPlanes *planes) {
    Raster raster = planes->raster;
    PixelBox middle = middle_of(raster);
    Histogram inner = {0}, outer = {0};
    for (int32_t row = 1; row <= raster.rows; row += SAMPLE_STEP)
        for (int32_t column = 1; column <= raster.columns; column += SAMPLE_STEP)
            histogram_add(box_holds(middle, (WayoutPlace){row, column}) ? &inner : &outer,
                          planes->smooth[raster_pixel(raster, row, column)]);
    int32_t split = histogram_split(&inner);
    return split < 128 && histogram_percentile(&outer, 80) < split;
}

// The walls are the tone that there is much less of, near where the two tones meet.
bool photo_guess_tone(WayoutArena *arena, const Page *page, bool *light_walls) {
    size_t mark = arena_mark(arena);
    PhotoPlanes planes;
    if (!read_planes(arena, page, NULL, &planes))
        return false;
    memcpy(planes.smooth, planes.greys, planes.raster.size);
    filter_blur(planes.raster, planes.smooth, planes.paper);
    int64_t painted[2];
    for (int dark = 0; dark < 2; dark++) {
        filter_invert(planes.raster, planes.smooth);
        if (!filter_lighten(arena, planes.raster, planes.smooth, wide_radius(planes.raster),
                            planes.paper))
            return false;
        painted[dark] = painted_over(&planes);
    }
    // Thick dark walls are common and thick light ones are not, unless the margin is dark too.
    *light_walls = 2 * painted[true] > (margin_is_dark(&planes) ? 3 : 4) * painted[false];
    arena_release(arena, mark);
    return true;
}

bool photo_find_paper(WayoutArena *arena, const Page *page, bool light_walls, PixelBox *box) {
    size_t mark = arena_mark(arena);
    PhotoPlanes planes;
    if (!read_planes(arena, page, NULL, &planes))
        return false;
    Raster raster = planes.raster;
    if (light_walls)
        filter_invert(raster, planes.greys);
    Histogram greys = {0};
    for (Pixel pixel = 0; pixel < raster.size; pixel += SAMPLE_STEP)
        histogram_add(&greys, planes.greys[pixel]);
    int32_t split = histogram_split(&greys);
    if (!filter_close(arena, raster, planes.greys, wide_radius(raster) / 4 + 1, planes.greys))
        return false;
    for (Pixel pixel = 0; pixel < raster.size; pixel++)
        planes.paper[pixel] = planes.greys[pixel] > split;
    raster_fill_ring(raster, planes.paper, 0);
    PixelRegions regions;
    if (!regions_find(arena, raster, planes.paper, 1, JOIN_SIDES, &regions))
        return false;
    PixelRegion largest = {.box = {1, 1, raster.rows, raster.columns}};
    for (uint32_t i = 0; i < regions.count; i++)
        largest = regions.items[i].area > largest.area ? regions.items[i] : largest;
    // Paper in a shadow is not nearly as dark as a table.
    Histogram darks = greys;
    darks.total = histogram_near(&greys, 0, split);
    bool has_table = 5 * histogram_percentile(&darks, 50) < 2 * histogram_percentile(&greys, 95);
    *box = has_table ? largest.box : (PixelBox){1, 1, raster.rows, raster.columns};
    arena_release(arena, mark);
    return true;
}

// The middle of a photo is mostly floor, so the medians there are the floor's.
typedef struct {
    int32_t paper;
    int32_t grain; // by how much noise alone leaves a pixel darker than the paper
} FloorTone;

static FloorTone floor_tone(const PhotoPlanes *planes) {
    PixelBox middle = middle_of(planes->raster);
    Histogram papers = {0}, grains = {0};
    for (int32_t row = middle.top; row <= middle.bottom; row += SAMPLE_STEP)
        for (int32_t column = middle.left; column <= middle.right; column++) {
            Pixel pixel = raster_pixel(planes->raster, row, column);
            histogram_add(&papers, planes->paper[pixel]);
            histogram_add(&grains, larger(planes->paper[pixel] - planes->greys[pixel], 0));
        }
    return (FloorTone){histogram_percentile(&papers, 50), histogram_percentile(&grains, 35)};
}

// Levels that are at least `kept` stay, unless the new one is higher. Paper that is much darker
// than the floor is the table, where dividing would only magnify the noise.
static void divide_by_paper(const PhotoPlanes *planes, int32_t kept, uint8_t *levels) {
    FloorTone floor = floor_tone(planes);
    int32_t most_inverse = (255 << 8) / (floor.paper * 2 / 3 + 1);
    int32_t inverses[HISTOGRAM_BINS] = {most_inverse};
    for (int32_t paper = 1; paper < HISTOGRAM_BINS; paper++)
        inverses[paper] = smaller((255 << 8) / paper, most_inverse);
    const uint8_t *papers = planes->paper, *greys = planes->greys;
    for (Pixel pixel = 0, size = planes->raster.size; pixel < size; pixel++) {
        int32_t darker = larger(papers[pixel] - greys[pixel] - floor.grain, 0);
        int32_t level = darker * inverses[papers[pixel]] >> 8;
        levels[pixel] = (uint8_t)larger(level, levels[pixel] >= kept ? levels[pixel] : 0);
    }
    raster_fill_ring(planes->raster, levels, 0);
}

static int32_t find_split(const Ink *ink) {
    Raster raster = ink->raster;
    Histogram levels = {0};
    PixelBox middle = middle_of(raster);
    for (int32_t row = middle.top; row <= middle.bottom; row += 2)
        for (int32_t column = middle.left; column <= middle.right; column += 2)
            histogram_add(&levels, ink->levels[raster_pixel(raster, row, column)]);
    return histogram_split(&levels) + 1;
}

// The usual length, along a row, of the stretches of wall or of floor.
static int32_t usual_stretch(const Ink *ink, bool wall) {
    PixelBox middle = middle_of(ink->raster);
    Histogram lengths = {0};
    for (int32_t row = middle.top; row <= middle.bottom; row += SAMPLE_STEP) {
        const uint8_t *levels = ink->levels + raster_pixel(ink->raster, row, 0);
        for (int32_t column = middle.left, length = 0; column <= middle.right; column++) {
            bool goes_on = (levels[column] >= ink->split) == wall;
            if (!goes_on && length > 0)
                histogram_add(&lengths, length);
            length = goes_on ? length + 1 : 0;
        }
    }
    return histogram_percentile(&lengths, 60);
}

// The paper is always estimated from one blur more than the greys have had.
static void blur_again(const PhotoPlanes *planes, uint8_t *spare) {
    memcpy(planes->greys, planes->smooth, planes->raster.size);
    filter_blur(planes->raster, planes->smooth, spare);
}

static bool is_noisy(const PhotoPlanes *planes, const Ink *ink, int32_t paper) {
    PixelBox middle = middle_of(ink->raster);
    Histogram differences = {0};
    for (int32_t row = middle.top; row <= middle.bottom; row += SAMPLE_STEP)
        for (int32_t column = middle.left; column <= middle.right; column++) {
            Pixel pixel = raster_pixel(ink->raster, row, column);
            if (ink->levels[pixel] < ink->split / 2)
                histogram_add(&differences, abs(planes->greys[pixel] - planes->greys[pixel + 1]));
        }
    int32_t noise = histogram_percentile(&differences, 60) * 255 / (paper + 1);
    return 12 * noise > ink->split;
}

// A mark in the shade is as much a mark.
static void brighten_tints(const PhotoPlanes *planes, int32_t paper) {
    int32_t white = larger(paper * 3 / 4, 96);
    for (Pixel pixel = 0; pixel < planes->raster.size; pixel += LANES)
        vector_store(planes->tints + pixel,
                     bytes_stretch(vector_load(planes->tints + pixel), white));
}

// Makes a wall of the table, and of the page's edge.
static void wall_in_paper(const PhotoPlanes *planes, int32_t paper, uint8_t *levels) {
    Raster raster = planes->raster;
    PixelBox inner = {2, 2, raster.rows - 1, raster.columns - 1};
    for (WayoutPlace at = {1, 1}; at.row <= raster.rows; at.row++)
        for (at.column = 1; at.column <= raster.columns; at.column++) {
            Pixel pixel = raster_pixel(raster, at.row, at.column);
            if (2 * planes->paper[pixel] < paper || !box_holds(inner, at))
                levels[pixel] = UINT8_MAX;
        }
}

static bool find_levels(const PhotoPlanes *planes, Ink *ink) {
    Raster raster = planes->raster;
    int32_t side = larger(raster.rows, raster.columns), wide = wide_radius(raster);
    if (ink->choice.light_walls)
        filter_invert(raster, planes->greys);
    memcpy(planes->smooth, planes->greys, raster.size);
    filter_blur(raster, planes->smooth, ink->levels);
    if (side > 700)
        blur_again(planes, ink->levels);
    if (!filter_close(planes->arena, raster, planes->smooth, wide, planes->paper))
        return false;
    memset(ink->levels, 0, raster.size);
    divide_by_paper(planes, 0, ink->levels);
    ink->split = find_split(ink);
    int32_t thickness = usual_stretch(ink, true), narrow = smaller(3 * thickness / 2 + 2, wide);
    ink->least_mark = 3 * thickness / 2 + 2;
    int32_t paper = floor_tone(planes).paper;
    brighten_tints(planes, paper);
    // Where the corridors can spare it, noise is blurred away.
    for (int32_t room = smaller(usual_stretch(ink, false), 36);
         room >= 12 && is_noisy(planes, ink, paper); room -= 8)
        blur_again(planes, planes->paper);
    if (!filter_close(planes->arena, raster, planes->smooth, narrow, planes->paper))
        return false;
    divide_by_paper(planes, ink->split * 3 / 2, ink->levels);
    ink->split = find_split(ink);
    if (ink->choice.bounds == AT_PAPERS_EDGE)
        wall_in_paper(planes, paper, ink->levels);
    return true;
}

// The mean of the lighter pixels in the middle of the page, or of the darker ones.
static PixelColour paper_colour(const Page *page, bool dark) {
    enum { SIDE = 16 };
    PixelBox middle = middle_of(page_raster(page));
    PixelColour samples[SIDE * SIDE], sum = {0};
    Histogram greys = {0};
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        samples[i] =
            page_colour(page, (WayoutPlace){middle.top + box_height(middle) * (i / SIDE) / SIDE,
                                            middle.left + box_width(middle) * (i % SIDE) / SIDE});
        histogram_add(&greys, colour_grey(samples[i]));
    }
    int32_t median = histogram_percentile(&greys, 50), count = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        if (dark ? colour_grey(samples[i]) <= median : colour_grey(samples[i]) >= median) {
            sum = (PixelColour){sum.red + samples[i].red, sum.green + samples[i].green,
                                sum.blue + samples[i].blue};
            count++;
        }
    count = larger(count, 1);
    return (PixelColour){sum.red / count, sum.green / count, sum.blue / count};
}

bool ink_of_photo(WayoutArena *arena, const Page *page, WallChoice choice, Ink *ink) {
    *ink = (Ink){.page = *page, .raster = page_raster(page), .choice = choice};
    ink->levels = raster_plane(arena, ink->raster, 1);
    size_t mark = arena_mark(arena);
    PixelColour ground = paper_colour(page, choice.light_walls);
    PixelColour lit = {ground.red * 4 / 3, ground.green * 4 / 3, ground.blue * 4 / 3};
    HueBlends blends = hue_blends((PixelColour){0}, lit);
    PhotoPlanes planes;
    if (!ink->levels || !read_planes(arena, page, &blends, &planes) || !find_levels(&planes, ink) ||
        !tints_remove(arena, planes.tints, false, ink))
        return false;
    arena_release(arena, mark);
    return true;
}
