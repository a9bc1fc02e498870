// The ink of a picture with flat colours, such as a generator or a screenshot gives. A pixel's
// level is how far it lies from the floor's colour towards the walls'.
#include "maze/picture/ink/filters.h"
#include "maze/picture/ink/ink.h"

enum { DRAWING_SPLIT = 90 };

// A drawing is shrunk only while its thinnest strokes stay clear, since they may be one pixel.
// Halved, such a stroke keeps half its level, which is enough if the corridors have room to spare.
static int32_t scale_for(const PictureSurvey *survey) {
    enum { ENOUGH_PIXELS = 1400, ENOUGH_IF_BOLD = 800, HUGE_AREA = 24 << 20 };
    enum { BOLD = 4, ROOMY = 24, ROOMY_IF_BOLD = 12, ROOMY_IF_HUGE = 6 };
    WayoutPixels pixels = survey->page.pixels;
    int32_t side = smaller(pixels.width, pixels.height), wanted = side / ENOUGH_PIXELS + 1;
    int32_t widest = larger(survey->ground_width, survey->figure_width);
    bool is_halved = (pixels.width * pixels.height > HUGE_AREA && widest >= ROOMY_IF_HUGE) ||
                     (wanted > 2 && widest >= ROOMY) ||
                     (side >= ENOUGH_IF_BOLD && survey->finest >= BOLD && widest >= ROOMY_IF_BOLD);
    return larger(smaller(wanted, survey->finest / 2), is_halved ? 2 : 1);
}

Page drawing_page(const PictureSurvey *survey) {
    return page_of(survey->page, survey->page.window, scale_for(survey));
}

bool ground_is_wall(const PictureSurvey *survey, bool light_walls) {
    return light_walls == (colour_grey(survey->ground) > colour_grey(survey->figure));
}

static Vector lanes_difference(ColourLanes lanes, PixelColour colour) {
    return bytes_max(bytes_apart(lanes.red, (uint8_t)colour.red),
                     bytes_max(bytes_apart(lanes.green, (uint8_t)colour.green),
                               bytes_apart(lanes.blue, (uint8_t)colour.blue)));
}

// How far each pixel is past the floor's grey, on the side where the wall's is.
static Vector lanes_past(ColourLanes lanes, PixelColour floor, PixelColour wall) {
    Vector greys = lanes_grey(lanes), base = (Vector){0} + (uint8_t)colour_grey(floor);
    return colour_grey(wall) < colour_grey(floor) ? base - bytes_min(greys, base)
                                                  : bytes_max(greys, base) - base;
}

// Where even the thinnest strokes are tiles, a line too rare to be measured may still run round
// them.
static int32_t grid_radius(const PictureSurvey *survey) {
    bool has_lines = 2 * survey->finest < larger(survey->ground_width, survey->figure_width);
    return survey->finest / (has_lines ? 2 : 8);
}

// Takes thin lines off the floor, and then fills thin cracks in the walls.
static bool erase_grid(WayoutArena *arena, int32_t radius, Ink *ink) {
    // A line along the picture's edge is thin too, though a filter takes it to go on.
    Raster raster = ink->raster;
    memset(ink->levels, 0, 2 * (size_t)raster.stride);
    memset(ink->levels + raster_pixel(raster, raster.rows, 0), 0, raster.stride);
    for (int32_t row = 1; row <= raster.rows; row++)
        ink->levels[raster_pixel(raster, row, 1)] =
            ink->levels[raster_pixel(raster, row, raster.columns)] = 0;
    for (int round = 0; round < 2; round++) {
        filter_invert(ink->raster, ink->levels);
        if (!filter_close(arena, ink->raster, ink->levels, radius, ink->levels))
            return false;
    }
    return true;
}

bool ink_of_drawing(WayoutArena *arena, const PictureSurvey *survey, WallChoice choice, Ink *ink) {
    Page page = drawing_page(survey);
    Raster raster = page_raster(&page);
    *ink = (Ink){.page = page, .raster = raster, .choice = choice, .split = DRAWING_SPLIT};
    ink->levels = raster_plane(arena, raster, 1);
    bool reversed = ground_is_wall(survey, choice.light_walls);
    int32_t corridor = (reversed ? survey->figure_width : survey->ground_width) / page.scale;
    ink->least_tinted_area = (uint32_t)(corridor * corridor / 12);
    size_t mark = arena_mark(arena);
    uint8_t *tints = raster_plane(arena, raster, 1);
    PageRows rows;
    if (!ink->levels || !tints || !page_rows_create(arena, &page, &rows))
        return false;

    PixelColour floor = reversed ? survey->figure : survey->ground;
    PixelColour wall = reversed ? survey->ground : survey->figure;
    // Grey is sharper than colour in a JPEG, but cannot tell every colour from the floor.
    int32_t grey_gap = abs(colour_grey(wall) - colour_grey(floor));
    bool by_grey = !choice.colour_is_wall && 2 * grey_gap >= colour_difference(wall, floor);
    int32_t full = larger(by_grey ? grey_gap : colour_difference(wall, floor), 1);
    // Thin lines lose colour in a JPEG, so the purest of them lie well beyond their mean.
    PixelColour purest = {2 * survey->figure.red, 2 * survey->figure.green,
                          2 * survey->figure.blue};
    HueBlends blends = hue_blends(survey->ground, purest);
    for (int32_t row = 0; row < raster.rows; row++) {
        page_rows_read(&rows, row);
        for (int32_t column = 0; column < raster.columns; column += LANES) {
            ColourLanes lanes = page_lanes(&rows, column);
            Vector away = by_grey ? lanes_past(lanes, floor, wall) : lanes_difference(lanes, floor);
            Pixel pixel = raster_pixel(raster, row + 1, column + 1);
            vector_store(ink->levels + pixel, bytes_stretch(away, full));
            vector_store(tints + pixel, lanes_tint(lanes, &blends));
        }
    }
    if (!tints_remove(arena, tints, ink) ||
        (choice.without_grid && !erase_grid(arena, grid_radius(survey) / page.scale + 1, ink)))
        return false;
    raster_fill_ring(raster, ink->levels, 0);
    arena_release(arena, mark);
    return true;
}
