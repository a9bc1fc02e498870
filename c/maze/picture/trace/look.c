// The stages in order: walls, body, outside, openings, ends, gaps, doorsteps, path.
#include "maze/picture/trace/look.h"

static bool find_body(Look *look) {
    const Ink *ink = look->task->ink;
    Sight *sight = look->sight;
    look->distances = raster_plane(look->arena, ink->raster, sizeof(PixelDistance));
    if (!sight->flags || !look->distances)
        return false;
    uint8_t threshold = (uint8_t)smaller(look->task->threshold, UINT8_MAX);
    for (Pixel pixel = 0; pixel < ink->raster.size; pixel += LANES)
        vector_store(sight->flags + pixel,
                     (Vector)(vector_load(ink->levels + pixel) >= threshold) & PIXEL_WALL);
    raster_fill_ring(ink->raster, sight->flags, PIXEL_RING | PIXEL_OUTSIDE);
    return look_for_body(look);
}

// Chooses the small, loose pieces that lie within a corridor of the outside. Returns whether any of
// them reaches inside.
static bool choose_labels(Look *look) {
    const Sight *sight = look->sight;
    PixelRegions *pieces = &look->pieces;
    regions_choose_touching(pieces, sight->flags, PIXEL_ROOM);
    FOR_REGIONS (piece, pieces)
        piece->chosen = !piece->chosen && piece->area > 0 &&
                        box_span(piece->box) <= LABEL_CORRIDORS * sight->corridor;
    FOR_RUNS (run, pieces)
        if (pieces->items[run->region].chosen && sight->flags[run->first] & PIXEL_WALL)
            return true;
    return false;
}

// A field of obstacles has no doors, and stops at the box round them.
static void bound_by_box(const Look *look) {
    Sight *sight = look->sight;
    PixelBox all = raster_box(sight->raster);
    bool margin_is_corridor = box_within(all, box_grown(sight->box, 3 * sight->corridor / 2)) &&
                              raster_touches_edge(sight->raster, sight->box);
    FOR_PLACES (at, all) {
        Pixel pixel = raster_at(sight->raster, at);
        if (!margin_is_corridor && !box_holds(sight->box, at))
            sight->flags[pixel] = PIXEL_OUTSIDE;
        else if (sight->flags[pixel] & PIXEL_OUTSIDE)
            sight->flags[pixel] =
                look->task->ink->levels[pixel] >= look->task->threshold ? PIXEL_WALL : 0;
    }
    distance_from(sight->raster, sight->flags, PIXEL_WALL, look->distances);
    sight->opening_count = 0;
    sight->leak_count = smaller(sight->leak_count, MOST_OPENINGS / 2);
}

// A person's gaps are opened late, so that one through the outer wall neither lets the outside in
// nor moves a door. It is a door itself only if the picture lacks one.
static bool open_gaps(Look *look) {
    Sight *sight = look->sight, before = *sight;
    for (Pixel pixel = 0; pixel < sight->raster.size; pixel++)
        if (look->task->ink->gaps[pixel])
            sight->flags[pixel] &= (uint8_t) ~(PIXEL_WALL | PIXEL_BODY);
    distance_from(sight->raster, sight->flags, PIXEL_WALL, look->distances);
    if (!look_for_openings(look))
        return false;
    bool has_own_ends = before.outcome == SEEN_END_OUTSIDE && before.origin != ENDS_GIVEN;
    before.rooms = sight->rooms;
    if (before.opening_count >= 2 || has_own_ends || look->task->manner == LOOK_AT_FIELD)
        *sight = before;
    else
        look_for_ends(look);
    return true;
}

static bool find_route(Look *look) {
    enum { NARROWEST_IN_PHOTO = 3 }; // A narrower corridor lies between grains of noise.
    Sight *sight = look->sight;
    if (sight->photo && sight->corridor < NARROWEST_IN_PHOTO)
        sight->outcome = SEEN_NOTHING;
    if (sight->outcome == SEEN_NOTHING)
        return true;
    if (!look_for_outside(look) || !flood_create(look->arena, sight->raster, &look->flood))
        return false;
    sight->has_labels = choose_labels(look);
    if (look->task->manner == LOOK_WITHOUT_LABELS)
        regions_paint(&look->pieces, sight->flags, 0, PIXEL_WALL);
    distance_from(sight->raster, sight->flags, PIXEL_WALL, look->distances);
    if (!look_for_openings(look))
        return false;
    if (look->task->manner == LOOK_AT_FIELD)
        bound_by_box(look);
    look_for_ends(look);
    if (look->task->ink->gaps && !open_gaps(look))
        return false;
    if (sight->outcome == SEEN_END_OUTSIDE)
        look_for_doorsteps(look);
    return sight->outcome < SEEN_UNCLEAR || look_for_path(look);
}

static Look begin(WayoutArena *arena, const LookTask *task, Sight *sight) {
    const Ink *ink = task->ink;
    *sight = (Sight){.page = ink->page, .raster = ink->raster, .photo = ink->choice.photo};
    sight->flags = raster_plane(arena, ink->raster, 1);
    return (Look){.arena = arena, .task = task, .sight = sight};
}

bool look_at(WayoutArena *arena, const LookTask *task, Sight *sight) {
    Look look = begin(arena, task, sight);
    size_t mark = arena_mark(arena);
    if (!find_body(&look) || !find_route(&look))
        return false;
    PixelPath *path = &sight->path;
    if (path->pixels)
        path->pixels =
            arena_release_keeping(arena, mark, path->pixels, path->count * sizeof(Pixel));
    else
        arena_release(arena, mark);
    return true;
}

bool glance_at(WayoutArena *arena, const LookTask *task, Sight *sight) {
    Look look = begin(arena, task, sight);
    return find_body(&look);
}
