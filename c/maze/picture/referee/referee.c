// A sight's penalty is the sum of what speaks against it. Erasing walls always yields a route, so
// having one is worth less than any plain fault.
#include "maze/picture/referee/referee.h"

#include "base/arena.h"
#include "maze/picture/lattice.h"
#include "maze/picture/referee/crossings.h"

// With more faults than this, neither a route nor the lack of one is believed.
enum { MOST_FAULTS = 30, MOST_FAULTS_IF_WALLED_OFF = 12 };

enum { MOST_GRID_PERCENT = 85 }; // of the edges

static const int32_t penalty_of_outcome[] = {
    [SEEN_NOTHING] = 200, [SEEN_NO_ENDS] = 30,    [SEEN_NO_GOAL] = 29, [SEEN_END_OUTSIDE] = 50,
    [SEEN_UNCLEAR] = 40,  [SEEN_WALLED_OFF] = 20, [SEEN_ROUTE] = 0,
};

// Nothing up to `allowed`, and then `percent` of the excess.
static int32_t beyond(int32_t value, int32_t allowed, int32_t percent) {
    return larger(value - allowed, 0) * percent / 100;
}

// The floor is the tone whose corridors hang together: in one room, or in two if there is no way.
static int32_t scattered_floor(const Sight *sight) {
    RoomSizes rooms = sight->rooms;
    uint64_t joined = rooms.largest + (sight->outcome == SEEN_WALLED_OFF ? rooms.second : 0);
    return beyond(rooms.all ? (int32_t)(100 - 100 * joined / rooms.all) : 100, 12, 30);
}

// Taken the wrong way round, a maze has an opening at every wall that meets its border.
static int32_t leaks(const Sight *sight) {
    int32_t allowed = 2 + sight->opening_count - sight->own_opening_count;
    return beyond(sight->opening_count, allowed, 300) + beyond(sight->leak_count, allowed, 200);
}

// A tap is a few pixels off, so it counts by how deep in a wall it lies.
static int32_t missed_taps(const Sight *sight, const WayoutPlace taps[2]) {
    int32_t faults = 0;
    for (int end = 0; end < 2 && sight->outcome >= SEEN_UNCLEAR; end++) {
        WayoutPlace place = raster_place(sight->raster, sight->ends[end]);
        int32_t moved =
            larger(abs(place.row - taps[end].row), abs(place.column - taps[end].column));
        faults += taps[end].row ? smaller(16 * moved / sight->corridor, 10) : 0;
    }
    return faults;
}

// Whether a box reaches past the page, where there is more of the picture.
static bool is_cropped_at(const Page *page, PixelBox box) {
    PixelBox window = page->window,
             whole = page_of(*page, picture_box(page->pixels), page->scale).window;
    return (box.top < 1 && window.top > 1) || (box.left < 1 && window.left > 1) ||
           (box.bottom > box_height(window) && window.bottom < whole.bottom) ||
           (box.right > box_width(window) && window.right < whole.right);
}

// In a photo, walls that fall into many pieces have lost their faint parts. What runs off the page
// has been joined to the table, and an opening at its edge may be where the maze was cut.
static int32_t photo_faults(const Sight *sight) {
    int32_t faults = smaller(beyond(sight->piece_count, 2, 100), 8) +
                     6 * raster_touches_edge(sight->raster, sight->box);
    for (int32_t i = 0; i < sight->opening_count; i++) {
        PixelBox around =
            box_grown(box_of(raster_place(sight->raster, sight->openings[i])), sight->corridor / 2);
        faults += 12 * is_cropped_at(&sight->page, around);
    }
    return faults;
}

// A route from door to door is at least as long as the maze is wide. Marks may be closer, but
// no one sets a maze whose ends can see each other.
static int32_t short_route(const Sight *sight) {
    int32_t width = smaller(box_height(sight->box), box_width(sight->box));
    int32_t percent = (int32_t)(100 * (int64_t)smaller((int32_t)sight->path.count, width) / width);
    int32_t least = sight->origin == ENDS_GIVEN ? 0 : sight->origin == ENDS_OPEN ? 80 : 30;
    WayoutPlace start = raster_place(sight->raster, sight->ends[0]),
                goal = raster_place(sight->raster, sight->ends[1]);
    bool is_straight =
        least > 0 && !line_meets(sight->raster, sight->flags, PIXEL_WALL, start, goal);
    return beyond(least, percent, 120) + 25 * is_straight;
}

// A way round the outside makes no detour, and never comes near the middle.
static int32_t shallow_route(const Sight *sight) {
    PixelBox box = sight->box,
             middle = box_grown(box, -smaller(box_height(box), box_width(box)) / 5);
    WayoutPlace start = raster_place(sight->raster, sight->ends[0]),
                goal = raster_place(sight->raster, sight->ends[1]);
    int64_t direct = abs(start.row - goal.row) + abs(start.column - goal.column);
    bool is_shallow = 4 * (int64_t)sight->path.count < 5 * direct;
    for (uint32_t i = 0; i < sight->path.count && is_shallow; i++)
        is_shallow = !box_holds(middle, raster_place(sight->raster, sight->path.pixels[i]));
    return is_shallow && sight->origin != ENDS_GIVEN ? 8 : 0;
}

// A stray blot passes for an end as easily as a second door goes unseen.
static int32_t weak_ends(const Sight *sight) {
    return sight->origin > ENDS_OPEN ? 9 : 0;
}

static int32_t crossed_lines(const PathCrossings *crossings) {
    return beyond(crossings->strongest, 10, 120) + smaller(8 * crossings->coloured, 24);
}

// An end that is shut in a small pocket is more likely inside a letter, or in a bay of the border,
// than in a maze with no way through. In a lattice, every side of every cell is known.
static bool proves_walled_off(WayoutArena *arena, const Sight *sight, bool *proven) {
    size_t mark = arena_mark(arena);
    PictureLattice lattice;
    PixelFlood flood;
    if (!sight_find_lattice(arena, sight, &lattice) || !flood_create(arena, sight->raster, &flood))
        return false;
    flood_reset(&flood, sight->flags, PIXEL_WALKABLE, 0);
    uint32_t areas[2];
    for (int end = 0; end < 2; end++) {
        uint32_t before = flood.tail;
        flood_add_source(&flood, sight->ends[end]);
        flood_spread(&flood, sight->flags, 0, INT32_MAX);
        areas[end] = flood.tail - before;
    }
    int64_t pocket = 8 * (int64_t)sight->corridor * sight->corridor;
    bool roomy = areas[0] > pocket && areas[1] > pocket && areas[0] > areas[1] / 20 &&
                 areas[1] > areas[0] / 20;
    *proven = sight->opening_count <= 2 &&
              (roomy || (lattice.board.cells &&
                         (sight->origin == ENDS_GIVEN || sight->origin == ENDS_OPEN)));
    arena_release(arena, mark);
    return true;
}

bool referee_judge(WayoutArena *arena, Sight *sight, const WayoutPlace taps[2], const uint8_t *gaps,
                   Ruling *ruling) {
    *ruling = (Ruling){.penalty = penalty_of_outcome[sight->outcome]};
    if (sight->outcome == SEEN_NOTHING)
        return true;
    SightTones tones = sight_tones(sight);
    PathCrossings crossings = {0};
    bool has_route = sight->outcome == SEEN_ROUTE, proven = true;
    if ((has_route && !path_crossings(arena, sight, &tones, gaps, &crossings)) ||
        (sight->outcome == SEEN_WALLED_OFF && !proves_walled_off(arena, sight, &proven)))
        return false;
    int32_t faults = scattered_floor(sight) + leaks(sight);
    // A ruled grid may be most of the picture's edges, and every route crosses it. A route that had
    // to squeeze is not on tiles, and its lines came evenly by chance.
    int32_t unexplained = sight_unexplained(sight, &tones, gaps);
    if (!crossings.ruled || sight->squeeze > 0 || unexplained > MOST_GRID_PERCENT)
        faults += beyond(unexplained, 2, 80) + crossed_lines(&crossings);
    if (has_route)
        faults += beyond(crossings.on_wall, 30, 150) + short_route(sight) + shallow_route(sight) +
                  weak_ends(sight) + 2 * sight->squeeze;
    if (sight->photo)
        faults += photo_faults(sight);
    if (sight->outcome >= SEEN_WALLED_OFF &&
        (!proven || faults > (has_route ? MOST_FAULTS : MOST_FAULTS_IF_WALLED_OFF))) {
        sight->outcome = SEEN_UNCLEAR;
        sight->doubt = crossings.pixel;
    }
    ruling->faults = faults + missed_taps(sight, taps);
    ruling->penalty = penalty_of_outcome[sight->outcome] + ruling->faults;
    return true;
}
