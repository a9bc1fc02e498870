// A route keeps to one tone. Where the path's colour departs from what comes both before and after,
// something lies on it; the edge of a shadow departs from one side only. That thing is a line that
// the path crosses if there is no way round it over floor, as there is round a dot, a grain of
// noise, or a route that was drawn along the corridor.
#include "maze/picture/ink/histogram.h"
#include "maze/picture/referee/evidence.h"

enum { FAINTEST_PERCENT = 14, FAINTEST_DIFFERENCE = 8 }; // of anything that counts as a line
enum { FEWEST_TILES = 4, SMALLEST_TILE = 6 };            // along a path that crosses a grid
enum { STRONGEST_GRID = 150 }; // Lines that are stronger are the walls, and the walls the grid.
enum { FEWEST_RULES = 6, STRONGEST_RULING = 45 }; // of ruled paper

typedef struct {
    WayoutArena *arena;
    const Sight *sight;
    const SightTones *tones;
    PixelPath path;
    PixelColour *colours; // along the path
    uint32_t reach;       // how many steps before and after a pixel its floor is looked for
    uint32_t step;        // how far along it lines have been looked for
} CrossingSearch;

static WayoutPlace place_at(const CrossingSearch *search, uint32_t step) {
    return raster_place(search->sight->raster, search->path.pixels[step]);
}

static int32_t beyond_both(int32_t value, int32_t a, int32_t b) {
    return larger(smaller(a, b) - value, value - larger(a, b));
}

// How far the colour lies beyond both floors, in the channel where it does so most.
static int32_t departure(PixelColour colour, PixelColour before, PixelColour after) {
    return larger(beyond_both(colour.red, before.red, after.red),
                  larger(beyond_both(colour.green, before.green, after.green),
                         beyond_both(colour.blue, before.blue, after.blue)));
}

static int32_t departure_at(const CrossingSearch *search, uint32_t step) {
    const PixelColour *colours = search->colours;
    return departure(colours[step], colours[step - search->reach], colours[step + search->reach]);
}

// Returns false when the arena is full.
static bool follow(CrossingSearch *search, PixelPath path) {
    search->path = path;
    search->step = search->reach;
    search->colours = ARENA_RAW(search->arena, PixelColour, path.count);
    for (uint32_t step = 0; step < path.count && search->colours; step++)
        search->colours[step] = page_colour(&search->sight->page, place_at(search, step));
    return search->colours != NULL;
}

// The step at which the next thing on the path is strongest, or 0.
static uint32_t next_peak(CrossingSearch *search) {
    int32_t faintest =
        larger(search->tones->contrast * FAINTEST_PERCENT / 100, FAINTEST_DIFFERENCE);
    uint32_t peak = 0, end = UINT32_MAX;
    for (; search->step + search->reach < search->path.count && search->step <= end; search->step++)
        if (departure_at(search, search->step) >
            (peak ? departure_at(search, peak) : faintest - 1)) {
            end = peak ? end : search->step + search->reach / 2;
            peak = search->step;
        }
    return peak;
}

static int32_t strength_at(const CrossingSearch *search, uint32_t step) {
    return (int32_t)percent(departure_at(search, step), search->tones->contrast);
}

// In a corridor of a pixel or two, the walls' blur darkens the floor itself.
static bool is_beside_wall(const Sight *sight, Pixel pixel) {
    const uint8_t *at = sight->flags + pixel;
    return (at[-1] | at[1] | *(at - sight->raster.stride) | at[sight->raster.stride]) & PIXEL_WALL;
}

// Searches a small square round the step, for a way from the floor before it to the floor after.
// Either may be left sideways, since the path itself may be on the wrong side of a drawn route.
static bool find_way_round(const CrossingSearch *search, uint32_t step, bool *found) {
    enum { SHUT = PIXEL_WALL, INKED = PIXEL_BODY, AFTER = PIXEL_PICKED };
    const Sight *sight = search->sight;
    size_t mark = arena_mark(search->arena);
    uint32_t sides[] = {step - search->reach, step + search->reach};
    PixelBox box = raster_around(sight->raster, place_at(search, step), (int32_t)search->reach + 1);
    Raster raster = raster_of(box_height(box), box_width(box));
    uint8_t *flags = raster_plane(search->arena, raster, 1);
    PixelFlood flood;
    if (!flags || !flood_create(search->arena, raster, &flood))
        return false;
    PixelColour line = search->colours[step], before = search->colours[sides[0]],
                after = search->colours[sides[1]];
    int32_t depth = departure_at(search, step);
    raster_fill_ring(raster, flags, PIXEL_RING);
    FOR_PLACES (at, box) {
        PixelColour colour = page_colour(&sight->page, at);
        bool inked = 2 * departure(colour, before, after) >= depth ||
                     2 * colour_difference(colour, line) < depth;
        bool shut = sight_flags(sight, at) & (PIXEL_WALL | PIXEL_OUTSIDE);
        flags[raster_pixel(raster, at.row - box.top + 1, at.column - box.left + 1)] =
            (shut ? SHUT : 0) | (inked ? INKED : 0);
    }
    for (int side = 1; side >= 0; side--) {
        WayoutPlace place = place_at(search, sides[side]);
        flood_reset(&flood, flags, 0, SHUT);
        flood_add_source(
            &flood, raster_pixel(raster, place.row - box.top + 1, place.column - box.left + 1));
        flood_spread(&flood, flags, 0, (int32_t)search->reach / 2);
        for (Pixel pixel = 0; pixel < raster.size; pixel++)
            if (flood_reached(&flood, pixel) && !(flags[pixel] & INKED))
                flags[pixel] |= side ? AFTER : PIXEL_TAGGED;
    }
    flood_reset(&flood, flags, 0, SHUT | INKED);
    for (Pixel pixel = 0; pixel < raster.size; pixel++)
        if (flags[pixel] & PIXEL_TAGGED)
            flood_add_source(&flood, pixel);
    *found = flood_spread(&flood, flags, AFTER, INT32_MAX) != 0;
    arena_release(search->arena, mark);
    return true;
}

// Marks and labels lie at the ends, and a person's stroke overrules the pixels.
static bool is_excused(const CrossingSearch *search, uint32_t step, const uint8_t *gaps) {
    const Sight *sight = search->sight;
    Pixel pixel = sight->path.pixels[step];
    bool excused = sight->flags[pixel] & (PIXEL_OUTSIDE | PIXEL_TAGGED) || (gaps && gaps[pixel]);
    for (int end = 0; end < 2; end++) {
        int32_t margin = sight->doors[end] ? sight->corridor : sight->corridor / 3 + 1;
        excused |= box_holds(box_grown(sight->marks[end], margin), place_at(search, step));
    }
    return excused;
}

// A grid has a line in every step from tile to tile. Gravel comes unevenly, and walls that were
// thrown away much closer together than the corridors that are left are wide.
static bool is_ruled(const Sight *sight, const Histogram *spacings) {
    int32_t usual = histogram_percentile(spacings, 50);
    bool is_even = percent(histogram_near(spacings, usual, usual / 8 + 1), spacings->total) >= 40;
    bool is_tile =
        usual >= larger(sight->corridor / 2, SMALLEST_TILE) && usual <= 2 * sight->corridor + 2;
    return spacings->total >= FEWEST_TILES && is_even && is_tile &&
           percent((int64_t)spacings->total * usual, sight->path.count) >= 40;
}

// The lines of ruled paper run on past the maze, as its faint walls do not. So a walk down one side
// of it, or along its top or its bottom, crosses many. Returns false when the arena is full.
static bool measure_paper_lines(CrossingSearch *search, int32_t *strength) {
    const Sight *sight = search->sight;
    PixelBox box = raster_clip(sight->raster, box_grown(sight->box, sight->corridor / 4 + 2));
    PixelBox sides[] = {{box.top, box.left, box.top, box.right},
                        {box.bottom, box.left, box.bottom, box.right},
                        {box.top, box.left, box.bottom, box.left},
                        {box.top, box.right, box.bottom, box.right}};
    Histogram lines = {0};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        PixelPath walk = {ARENA_RAW(search->arena, Pixel, (size_t)box_span(box)), 0};
        if (!walk.pixels)
            return false;
        FOR_PLACES (at, sides[i])
            walk.pixels[walk.count++] = raster_at(sight->raster, at);
        if (!follow(search, walk))
            return false;
        for (uint32_t peak; (peak = next_peak(search));)
            if (sight->flags[walk.pixels[peak]] & PIXEL_OUTSIDE &&
                strength_at(search, peak) <= STRONGEST_RULING)
                histogram_add(&lines, strength_at(search, peak));
    }
    *strength = lines.total < FEWEST_RULES
                    ? 0
                    : smaller(2 * histogram_percentile(&lines, 75), STRONGEST_RULING);
    return true;
}

static void count_crossing(const CrossingSearch *search, uint32_t peak, PathCrossings *crossings) {
    Pixel pixel = search->path.pixels[peak];
    int32_t strength = strength_at(search, peak) / (1 + is_beside_wall(search->sight, pixel));
    const PixelColour *line = search->colours + peak;
    bool is_coloured = !is_like_wall(search->tones, *(line - search->reach), *line) &&
                       !is_like_wall(search->tones, line[search->reach], *line);
    if (is_coloured && strength >= 40)
        crossings->coloured = (Symptom){crossings->coloured.amount + 1, pixel};
    if (!is_coloured && strength > crossings->strongest.amount)
        crossings->strongest = (Symptom){strength, pixel};
}

bool path_crossings(WayoutArena *arena, const Sight *sight, const SightTones *tones,
                    const uint8_t *gaps, PathCrossings *crossings) {
    size_t mark = arena_mark(arena);
    CrossingSearch search = {arena, sight, tones, .reach = (uint32_t)(3 * sight->corridor / 4 + 1)};
    if (!follow(&search, sight->path))
        return false;
    Symptom on_wall = {0};
    for (uint32_t step = 0; step < sight->path.count; step++)
        if (colour_difference(search.colours[step], tones->wall) < tones->contrast / 5)
            on_wall = (Symptom){on_wall.amount + 1, sight->path.pixels[step]};
    on_wall.amount = (int32_t)percent(on_wall.amount, sight->path.count);
    *crossings = (PathCrossings){.on_wall = on_wall};
    Histogram spacings = {0};
    int32_t strongest = 0;
    for (uint32_t peak, last = 0; (peak = next_peak(&search));) {
        bool harmless = is_excused(&search, peak, gaps);
        if (!harmless && !find_way_round(&search, peak, &harmless))
            return false;
        if (harmless)
            continue;
        if (peak - last > search.reach / 2)
            histogram_add(&spacings, (int32_t)(peak - last));
        last = peak;
        strongest = larger(strongest, strength_at(&search, peak));
        count_crossing(&search, peak, crossings);
    }
    crossings->ruled = is_ruled(sight, &spacings) && strongest <= STRONGEST_GRID;
    if (sight->photo && crossings->strongest.amount > 0 &&
        !measure_paper_lines(&search, &crossings->paper_lines))
        return false;
    arena_release(arena, mark);
    return true;
}
