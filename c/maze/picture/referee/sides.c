// What lies to either side of a route.
//
// One that keeps to the rim goes round the maze and not through it. That is how it looks when a
// frame or the paper's edge was taken for the outer wall, and when the outer wall was taken for
// floor. A true corridor along the rim, such as some generators leave, has an ordinary outer wall,
// and either many turnings inwards or two doors, which no frame has.
//
// One that has no walls near it crosses a margin, or a maze that was not seen.
#include "maze/picture/referee/evidence.h"

enum { SAMPLES = 96, HALL_CORRIDORS = 4, LEAST_TURNINGS_PERCENT = 10, LEAST_WALLED_PERCENT = 80 };

typedef struct {
    int32_t room, wall; // the pixels up to the first wall, and those of wall from there on
    bool leads_out;     // It then leaves the maze without coming to another corridor.
} SideView;

static SideView look_aside(const Sight *sight, WayoutPlace from, WayoutPlace way) {
    int32_t length = larger(larger(abs(way.row), abs(way.column)), 1);
    SideView view = {0};
    for (int64_t i = 1; i <= box_span(sight->box); i++) {
        WayoutPlace at = {from.row + (int32_t)(i * way.row / length),
                          from.column + (int32_t)(i * way.column / length)};
        uint8_t flags = sight_flags(sight, at);
        view.leads_out = flags & PIXEL_OUTSIDE && i > 1;
        if (flags & PIXEL_OUTSIDE || (view.wall && flags & PIXEL_ROOM))
            break;
        view.wall += flags & PIXEL_WALL;
        view.room += !view.wall;
    }
    return view;
}

// In an open field, a shortest path may follow the edge for no reason.
static bool is_rim(const Sight *sight, SideView outer, SideView inner) {
    return outer.leads_out && (outer.wall > 0 || inner.room <= sight->corridor);
}

// It is neither a margin nor a hairline.
static bool is_outer_wall(const Sight *sight, SideView view) {
    return view.leads_out && 3 * view.wall >= sight->thickness &&
           view.wall <= 3 * sight->thickness / 2 + 1;
}

static bool is_turning(const Sight *sight, SideView outer, SideView inner) {
    return is_outer_wall(sight, outer) &&
           inner.room >= sight->corridor + (sight->thickness + 1) / 2;
}

// A symptom shows at its last place up to the middle of the path, or else at its first.
static void count_sample(Symptom *symptom, PixelPath path, uint32_t step) {
    symptom->amount++;
    if (step <= path.count / 2 || !symptom->pixel)
        symptom->pixel = path.pixels[step];
}

PathSides path_sides(const Sight *sight) {
    PixelPath path = sight->path;
    uint32_t reach = (uint32_t)smaller(sight->corridor, (int32_t)path.count / 8) + 1, samples = 0;
    int32_t walled = 0, turnings = 0;
    PathSides sides = {0};
    // Uneven steps, so as not to keep time with the maze's own cells.
    for (uint32_t step = reach; step + reach < path.count;
         step += path.count / SAMPLES + 1 + samples % 2) {
        WayoutPlace at = raster_place(sight->raster, path.pixels[step]);
        WayoutPlace before = raster_place(sight->raster, path.pixels[step - reach]);
        WayoutPlace after = raster_place(sight->raster, path.pixels[step + reach]);
        WayoutPlace way = {before.column - after.column, after.row - before.row};
        SideView left = look_aside(sight, at, way);
        SideView right = look_aside(sight, at, (WayoutPlace){-way.row, -way.column});
        if (is_rim(sight, left, right) || is_rim(sight, right, left))
            count_sample(&sides.rim, path, step);
        if (left.room + right.room > HALL_CORRIDORS * (sight->corridor + 1))
            count_sample(&sides.hall, path, step);
        walled += is_outer_wall(sight, left) || is_outer_wall(sight, right);
        turnings += is_turning(sight, left, right) || is_turning(sight, right, left);
        samples++;
    }
    bool is_corridor =
        percent(turnings, sides.rim.amount) >= LEAST_TURNINGS_PERCENT ||
        (sight->opening_count == 2 && percent(walled, sides.rim.amount) >= LEAST_WALLED_PERCENT);
    sides.rim.amount = is_corridor ? 0 : (int32_t)percent(sides.rim.amount, samples);
    sides.hall.amount = (int32_t)percent(sides.hall.amount, samples);
    return sides;
}
