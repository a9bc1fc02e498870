// A doubt here turns an answer into a question, so it may be far stricter than the referee.
#include "maze/picture/referee/claims.h"

#include "base/arena.h"
#include "maze/picture/referee/tones.h"

enum { DOUBT_OF_STRAY_DOT = 38, DOUBT_OF_BEELINE = 30 };

static WayoutPlace end_of(const Sight *sight, int end) {
    return raster_place(sight->raster, sight->ends[end]);
}

// One that has another mark beside it is part of a cartoon.
static bool is_lone_dot(const Sight *sight, const Ink *ink, Mark mark) {
    int32_t span = box_span(mark.box), neighbours = 0;
    for (int32_t i = 0; i < ink->mark_count; i++)
        neighbours += boxes_meet(box_grown(mark.box, span / 2), ink->marks[i].box);
    return neighbours == 1 && mark_is_dot(mark) && 4 * span >= sight->corridor &&
           span <= 3 * sight->corridor;
}

// Whoever put a coloured dot in the maze meant something by it, and the route should say what.
static int32_t stray_dots(const Sight *sight, const Ink *ink) {
    for (int32_t i = 0; i < ink->mark_count; i++) {
        Mark mark = ink->marks[i];
        PixelBox near = box_grown(mark.box, sight->corridor + sight->thickness);
        if (is_lone_dot(sight, ink, mark) && box_holds(sight->box, box_centre(mark.box)) &&
            !box_holds(near, end_of(sight, 0)) && !box_holds(near, end_of(sight, 1)))
            return DOUBT_OF_STRAY_DOT;
    }
    return 0;
}

// Any picture has two blots with a way between them. A maze's way is long, and it winds.
static int32_t easy_route(const Sight *sight) {
    int64_t width = smaller(box_height(sight->box), box_width(sight->box));
    int64_t length = sight->path.count;
    bool is_beeline =
        100 * length * length < 121 * square_distance(end_of(sight, 0), end_of(sight, 1));
    return (length < width ? (int32_t)(100 - 100 * length / width) : 0) +
           DOUBT_OF_BEELINE * is_beeline;
}

int32_t claims_doubt_of_ends(const Sight *sight, const Ink *ink) {
    return stray_dots(sight, ink) + (sight->outcome == SEEN_ROUTE ? easy_route(sight) : 0);
}

// A wall in the floor's colour is one that a person drew in. Any third colour may be a drawn route,
// a shaded tile or a mark.
static bool is_firm(const SightTones *tones, PixelColour colour) {
    int32_t depth = colour_difference(colour, tones->floor);
    return 10 * depth < tones->contrast ||
           (5 * depth >= 4 * tones->contrast && is_like_wall(tones, tones->floor, colour));
}

bool claims_check_barrier(WayoutArena *arena, const Sight *sight, bool *holds) {
    enum { SHUT = PIXEL_WALL, GOAL = PIXEL_PICKED };
    size_t mark = arena_mark(arena);
    Raster raster = sight->raster;
    uint8_t *flags = raster_plane(arena, raster, 1);
    PixelFlood flood;
    if (!flags || !flood_create(arena, raster, &flood))
        return false;
    SightTones tones = sight_tones(sight);
    raster_fill_ring(raster, flags, PIXEL_RING);
    for (WayoutPlace at = {1, 1}; at.row <= raster.rows; at.row++)
        for (at.column = 1; at.column <= raster.columns; at.column++) {
            Pixel pixel = raster_pixel(raster, at.row, at.column);
            uint8_t seen = sight->flags[pixel];
            bool shut = seen & PIXEL_WALL ? is_firm(&tones, page_colour(&sight->page, at))
                                          : seen & PIXEL_OUTSIDE && !(seen & PIXEL_TAGGED);
            flags[pixel] = shut ? SHUT : 0;
        }
    flags[sight->ends[1]] = GOAL;
    flood_reset(&flood, flags, 0, SHUT);
    flood_add_source(&flood, sight->ends[0]);
    *holds = !flood_spread(&flood, flags, GOAL, INT32_MAX);
    arena_release(arena, mark);
    return true;
}
