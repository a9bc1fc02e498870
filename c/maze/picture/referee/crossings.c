// A route keeps to one tone. Where the path's colour departs from what comes both before and after,
// something lies on it; the edge of a shadow departs from one side only. That thing is a line that
// the path crosses if there is no way round it over floor, as there is round a dot, a grain of
// noise, or a route that was drawn along the corridor.
#include "maze/picture/referee/crossings.h"

#include "base/arena.h"
#include "maze/picture/ink/histogram.h"

enum { FAINTEST_PERCENT = 14, FAINTEST_DIFFERENCE = 8 };

typedef struct {
    WayoutArena *arena;
    const Sight *sight;
    PixelColour *colours; // along the path
    uint32_t reach;       // how many steps before and after a pixel its floor is looked for
} CrossingSearch;

static WayoutPlace place_at(const CrossingSearch *search, uint32_t step) {
    return raster_place(search->sight->raster, search->sight->path.pixels[step]);
}

// How far the colour lies beyond both floors, in the channel where it does so most.
static int32_t departure(PixelColour colour, PixelColour before, PixelColour after) {
    int32_t channels[][3] = {{colour.red, before.red, after.red},
                             {colour.green, before.green, after.green},
                             {colour.blue, before.blue, after.blue}};
    int32_t most = 0;
    for (int i = 0; i < 3; i++) {
        const int32_t *values = channels[i];
        most = larger(most, larger(smaller(values[1], values[2]) - values[0],
                                   values[0] - larger(values[1], values[2])));
    }
    return most;
}

static int32_t departure_at(const CrossingSearch *search, uint32_t step) {
    const PixelColour *colours = search->colours;
    return departure(colours[step], colours[step - search->reach], colours[step + search->reach]);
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
    for (WayoutPlace at = {box.top, 0}; at.row <= box.bottom; at.row++)
        for (at.column = box.left; at.column <= box.right; at.column++) {
            PixelColour colour = page_colour(&sight->page, at);
            bool inked = 2 * departure(colour, before, after) >= depth ||
                         2 * colour_difference(colour, line) < depth;
            bool shut = sight->flags[raster_pixel(sight->raster, at.row, at.column)] &
                        (PIXEL_WALL | PIXEL_OUTSIDE);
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
    for (int end = 0; end < 2; end++)
        excused |=
            box_holds(box_grown(sight->marks[end],
                                sight->doors[end] ? sight->corridor : sight->corridor / 3 + 1),
                      place_at(search, step));
    return excused;
}

// A grid has a line in every step from tile to tile. Gravel comes unevenly, and walls that were
// thrown away much closer together than the corridors that are left are wide.
static bool is_ruled(const Sight *sight, const Histogram *spacings) {
    int32_t usual = histogram_percentile(spacings, 50);
    bool is_even = 5 * histogram_near(spacings, usual, usual / 8 + 1) >= 2 * spacings->total;
    return spacings->total >= 4 && is_even && 2 * usual >= sight->corridor &&
           usual <= 2 * sight->corridor + 2 &&
           (int64_t)spacings->total * usual * 5 >= 2 * (int64_t)sight->path.count;
}

bool path_crossings(WayoutArena *arena, const Sight *sight, const SightTones *tones,
                    const uint8_t *gaps, PathCrossings *crossings) {
    size_t mark = arena_mark(arena);
    uint32_t count = sight->path.count, last = 0;
    CrossingSearch search = {arena, sight, ARENA_RAW(arena, PixelColour, count),
                             (uint32_t)(3 * sight->corridor / 4 + 1)};
    if (!search.colours)
        return false;
    int64_t on_wall = 0;
    for (uint32_t step = 0; step < count; step++) {
        search.colours[step] = page_colour(&sight->page, place_at(&search, step));
        on_wall += 5 * colour_difference(search.colours[step], tones->wall) < tones->contrast;
    }
    *crossings = (PathCrossings){.on_wall = (int32_t)(100 * on_wall / larger((int32_t)count, 1))};
    Histogram spacings = {0};
    int32_t faintest = larger(tones->contrast * FAINTEST_PERCENT / 100, FAINTEST_DIFFERENCE);
    for (uint32_t step = search.reach; step + search.reach < count; step++) {
        if (departure_at(&search, step) < faintest)
            continue;
        uint32_t peak = step;
        for (uint32_t end = step + search.reach / 2; step < end && step + 1 + search.reach < count;)
            if (departure_at(&search, ++step) > departure_at(&search, peak))
                peak = step;
        bool harmless = is_excused(&search, peak, gaps);
        if (!harmless && !find_way_round(&search, peak, &harmless))
            return false;
        if (harmless)
            continue;
        if (peak - last > search.reach / 2)
            histogram_add(&spacings, (int32_t)(peak - last));
        last = peak;
        int32_t percent = 100 * departure_at(&search, peak) / tones->contrast;
        percent /= 1 + is_beside_wall(sight, sight->path.pixels[peak]);
        const PixelColour *line = search.colours + peak;
        if (!is_like_wall(tones, *(line - search.reach), *line) &&
            !is_like_wall(tones, line[search.reach], *line))
            crossings->coloured += percent >= 40;
        else if (percent > crossings->strongest) {
            crossings->strongest = percent;
            crossings->pixel = sight->path.pixels[peak];
        }
    }
    crossings->ruled = is_ruled(sight, &spacings);
    arena_release(arena, mark);
    return true;
}
