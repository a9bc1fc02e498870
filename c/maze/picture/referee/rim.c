// A route that keeps to the rim goes round the maze and not through it. That is how one looks when
// a frame or the paper's edge was taken for the outer wall, and when the outer wall was taken for
// floor.
#include "maze/picture/referee/evidence.h"

enum { SAMPLES = 48 };

// Whether a line from a place leaves the maze without coming to another corridor.
static bool leads_out(const Sight *sight, WayoutPlace from, WayoutPlace way) {
    int32_t length = larger(larger(abs(way.row), abs(way.column)), 1);
    bool has_met_wall = false;
    for (int64_t i = 1; i <= box_span(sight->box); i++) {
        WayoutPlace at = {from.row + (int32_t)(i * way.row / length),
                          from.column + (int32_t)(i * way.column / length)};
        uint8_t flags = sight_flags(sight, at);
        if (flags & PIXEL_OUTSIDE)
            return i > 1;
        if (has_met_wall && flags & PIXEL_ROOM)
            return false;
        has_met_wall |= flags & PIXEL_WALL;
    }
    return false;
}

static bool is_on_rim(const Sight *sight, uint32_t step, uint32_t reach) {
    const Pixel *pixel = sight->path.pixels + step;
    WayoutPlace at = raster_place(sight->raster, *pixel);
    WayoutPlace before = raster_place(sight->raster, *(pixel - reach));
    WayoutPlace after = raster_place(sight->raster, pixel[reach]);
    WayoutPlace left = {before.column - after.column, after.row - before.row};
    return leads_out(sight, at, left) ||
           leads_out(sight, at, (WayoutPlace){-left.row, -left.column});
}

Symptom path_on_rim(const Sight *sight) {
    PixelPath path = sight->path;
    uint32_t reach = (uint32_t)smaller(sight->corridor, (int32_t)path.count / 8) + 1, samples = 0;
    Symptom rim = {0};
    for (uint32_t step = reach; step + reach < path.count; step += path.count / SAMPLES + 1) {
        samples++;
        if (!is_on_rim(sight, step, reach))
            continue;
        rim.amount++;
        rim.pixel = step <= path.count / 2 || !rim.pixel ? path.pixels[step] : rim.pixel;
    }
    return (Symptom){(int32_t)percent(rim.amount, samples), rim.pixel};
}
