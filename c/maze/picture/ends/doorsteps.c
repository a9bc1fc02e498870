// Joining each end to the floor. It may be on a wall, in a doorway, or on an arrow well outside.
// The pixels round it, and those that lead to it from an opening, are its doorstep. They are
// tagged, and may be walked however narrow they are.
#include "maze/picture/trace/look.h"

// How far an end may be from its opening, in corridors: just outside the wall, on an arrow, and
// farther out. That must not be most of the way round a small maze.
enum { NEAR_DOOR = 3, ARROW_AWAY = 5, FAR_DOOR = 12 };

// The nearest pixel within `radius` that passes the filter, or 0.
static Pixel nearest_pixel(const Sight *sight, Pixel from, int32_t radius, PixelFilter filter) {
    WayoutPlace centre = raster_place(sight->raster, from);
    PixelBox box = raster_around(sight->raster, centre, radius);
    int64_t least = (int64_t)radius * radius + 1;
    Pixel nearest = 0;
    FOR_PLACES (at, box) {
        Pixel pixel = raster_at(sight->raster, at);
        if (square_distance(centre, at) < least &&
            (sight->flags[pixel] & (filter.with | filter.without)) == filter.with &&
            (!filter.distances || filter.distances[pixel] >= filter.least)) {
            least = square_distance(centre, at);
            nearest = pixel;
        }
    }
    return nearest;
}

// Tags the way from an end to the nearest opening, if that is within `steps`. It goes round what is
// drawn outside, which may be a loose piece of wall, unless the end is in that drawing.
static bool lead_to_opening(Look *look, int end, int32_t steps) {
    Sight *sight = look->sight;
    PixelFlood *flood = &look->flood;
    raster_clear(sight->raster, sight->flags, PIXEL_PICKED);
    for (int32_t i = 0; i < sight->opening_count; i++)
        sight->flags[sight->openings[i]] |= PIXEL_PICKED;
    PixelRegions *pieces = &look->pieces;
    FOR_REGIONS (piece, pieces)
        piece->chosen = piece->area > 0 && lies_outside(sight, piece->box);
    Pixel door = 0;
    for (int attempt = 0; attempt < 2 && !door; attempt++) {
        flood_reset(flood, sight->flags, 0, PIXEL_WALL);
        if (attempt == 0)
            regions_paint(pieces, flood->states, 0, FLOOD_OPEN);
        flood_add_source(flood, sight->ends[end]);
        door = flood_spread(flood, sight->flags, PIXEL_PICKED, steps);
    }
    for (Pixel pixel = door; door && pixel != sight->ends[end]; pixel = flood_back(flood, pixel))
        sight->flags[pixel] |= PIXEL_TAGGED;
    sight->doors[end] = door;
    return door != 0;
}

// A tap on the outer wall, or just beyond it, means the corridor behind, unless an opening is near.
static bool settle_end(Look *look, int end) {
    Sight *sight = look->sight;
    Pixel *pixel = &sight->ends[end];
    int32_t reach = sight->corridor + sight->thickness;
    Pixel inside =
        nearest_pixel(sight, *pixel, reach, (PixelFilter){.without = PIXEL_WALL | PIXEL_OUTSIDE});
    if (sight->flags[*pixel] & PIXEL_WALL)
        *pixel =
            inside ? inside
                   : nearest_pixel(sight, *pixel, 4 * reach, (PixelFilter){.without = PIXEL_WALL});
    if (!*pixel || !(sight->flags[*pixel] & PIXEL_OUTSIDE))
        return *pixel != 0;
    int32_t span = box_span(sight->box);
    int32_t far = larger(smaller(FAR_DOOR * sight->corridor, span / 2), span / 3);
    int32_t steps =
        inside ? NEAR_DOOR * sight->widest + 3 : larger(far, ARROW_AWAY * sight->corridor);
    if (lead_to_opening(look, end, steps))
        return true;
    *pixel = inside;
    return inside != 0;
}

static void tag_around(Sight *sight, Pixel centre) {
    int32_t radius = 3 * sight->corridor / 5;
    WayoutPlace place = raster_place(sight->raster, centre);
    PixelBox box = raster_around(sight->raster, place, radius);
    FOR_PLACES (at, box)
        if (!(sight_flags(sight, at) & (PIXEL_WALL | PIXEL_OUTSIDE)) &&
            places_within(place, at, radius))
            sight->flags[raster_at(sight->raster, at)] |= PIXEL_TAGGED;
}

// A mark's own outline is no wall, even where it touches one, if the walls are much thicker.
static void erase_outline(Sight *sight, PixelBox mark) {
    int32_t span = box_span(mark), rim = smaller(span / 6, sight->thickness / 4);
    if (rim == 0 || span > sight->corridor + sight->thickness / 2)
        return;
    PixelBox box = raster_clip(sight->raster, box_grown(mark, rim));
    FOR_PLACES (at, box)
        if (places_within(at, box_centre(mark), span / 2 + rim))
            sight->flags[raster_at(sight->raster, at)] &= (uint8_t) ~(PIXEL_WALL | PIXEL_BODY);
}

static bool is_part_of(PixelBox piece, PixelBox mark) {
    return box_within(piece, box_grown(mark, box_span(mark) / 5));
}

// The ring or the letter that marks an end is no wall.
static void erase_marks(Look *look) {
    Sight *sight = look->sight;
    for (uint32_t i = 0; i < look->pieces.count; i++) {
        PixelRegion *piece = &look->pieces.items[i];
        piece->chosen = piece->area > 1 && (is_part_of(piece->box, sight->marks[0]) ||
                                            is_part_of(piece->box, sight->marks[1]));
    }
    regions_paint(&look->pieces, sight->flags, 0, PIXEL_WALL);
    for (int end = 0; end < 2; end++)
        erase_outline(sight, sight->marks[end]);
    distance_from(sight->raster, sight->flags, PIXEL_WALL, look->distances);
}

// A cartoon has a room to itself, and the route need only come up to it. Its own hollows are
// narrower than a corridor.
static void stop_beside_cartoon(Look *look, int end) {
    Sight *sight = look->sight;
    int32_t span = box_span(sight->marks[end]);
    if (span <= 2 * sight->corridor || sight->flags[sight->ends[end]] & PIXEL_OUTSIDE)
        return;
    PixelFilter open_floor = {
        .with = PIXEL_ROOM, .distances = look->distances, .least = sight->corridor * ONE_PIXEL / 3};
    Pixel beside = nearest_pixel(sight, sight->ends[end], span / 2 + sight->corridor, open_floor);
    if (beside) {
        sight->ends[end] = beside;
        sight->marks[end] = box_of(sight_end(sight, end));
    }
}

// Whether an end was led in at the door where the other one is.
static bool is_led_to_other(const Sight *sight, int end) {
    Pixel door = sight->doors[end],
          other = sight->doors[!end] ? sight->doors[!end] : sight->ends[!end];
    return door && door != sight->ends[end] &&
           places_within(raster_place(sight->raster, door), raster_place(sight->raster, other),
                         sight->corridor / 2);
}

void look_for_doorsteps(Look *look) {
    Sight *sight = look->sight;
    for (int end = 0; end < 2; end++)
        stop_beside_cartoon(look, end);
    if (box_span(sight->marks[0]) > 1 || box_span(sight->marks[1]) > 1)
        erase_marks(look);
    raster_clear(sight->raster, sight->flags, PIXEL_TAGGED);
    for (int end = 0; end < 2; end++) {
        if (!settle_end(look, end))
            return;
        tag_around(sight, sight->doors[end] ? sight->doors[end] : sight->ends[end]);
        sight->flags[sight->ends[end]] |= PIXEL_TAGGED;
    }
    if (!is_led_to_other(sight, 0) && !is_led_to_other(sight, 1))
        sight->outcome = SEEN_UNCLEAR;
}
