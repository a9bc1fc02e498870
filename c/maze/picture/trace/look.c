// The stages in order: walls, body, outside, openings, ends, path.
#include "maze/picture/trace/look.h"

#include "base/arena.h"
#include "maze/picture/ends/doorsteps.h"
#include "maze/picture/ends/ends.h"
#include "maze/picture/raster/distance.h"
#include "maze/picture/trace/openings.h"
#include "maze/picture/trace/outside.h"
#include "maze/picture/trace/path.h"

typedef struct {
    WayoutArena *arena;
    const LookTask *task;
    Sight *sight;
    size_t mark; // where its scratch memory begins
    PixelDistance *distances;
    PixelRegions pieces;
} Look;

static bool find_body(Look *look, BodyExtras *extras) {
    const LookTask *task = look->task;
    Sight *sight = look->sight;
    Raster raster = task->ink->raster;
    *sight = (Sight){.page = task->ink->page, .raster = raster, .photo = task->ink->choice.photo};
    sight->corridor = task->least_corridor;
    sight->flags = raster_plane(look->arena, raster, 1);
    look->mark = arena_mark(look->arena);
    look->distances = raster_plane(look->arena, raster, sizeof(PixelDistance));
    if (!sight->flags || !look->distances)
        return false;
    uint8_t threshold = (uint8_t)smaller(task->threshold, UINT8_MAX);
    for (Pixel pixel = 0; pixel < raster.size; pixel += LANES)
        vector_store(sight->flags + pixel,
                     (Vector)(vector_load(task->ink->levels + pixel) >= threshold) & PIXEL_WALL);
    raster_fill_ring(raster, sight->flags, PIXEL_RING | PIXEL_OUTSIDE);
    *extras = (BodyExtras){0};
    return sight_find_body(look->arena, sight, task->ink, task->manner.least_kinship,
                           look->distances, &look->pieces, extras);
}

static bool is_at(PixelBox box, WayoutPlace place) {
    return place.row && box_holds(box_grown(box, 1), place);
}

// Chooses the small pieces that are in a doorway or at an end. In a drawing, so are those that are
// shorter than any wall, such as numbers in the cells. Returns whether any of them is inside.
static bool choose_labels(Look *look) {
    const Sight *sight = look->sight;
    const Ink *ink = look->task->ink;
    PixelRegions *pieces = &look->pieces;
    for (uint32_t i = 0; i < pieces->count; i++)
        pieces->items[i].chosen = false;
    regions_choose_touching(pieces, sight->flags, PIXEL_ROOM);
    for (uint32_t i = 0; i < pieces->count; i++) {
        PixelRegion *piece = &pieces->items[i];
        int32_t span = box_span(piece->box);
        bool loose = !piece->chosen ||
                     (!sight->photo && span < sight->corridor && span > sight->thickness) ||
                     is_at(piece->box, look->task->ends[0]) ||
                     is_at(piece->box, look->task->ends[1]);
        for (int32_t j = 0; j < ink->mark_count; j++)
            loose |= is_at(piece->box, box_centre(ink->marks[j].box));
        piece->chosen = loose && piece->area > 0 && span <= LABEL_CORRIDORS * sight->corridor;
    }
    for (uint32_t i = 0; i < pieces->run_count; i++)
        if (pieces->items[pieces->runs[i].region].chosen &&
            sight->flags[pieces->runs[i].first] & PIXEL_WALL)
            return true;
    return false;
}

// A field of obstacles stops at the box round them, as does a drawing whose walls run off all four
// edges. Neither has doors.
static bool has_no_outer_wall(const Look *look) {
    const Sight *sight = look->sight;
    if (look->task->manner.least_kinship == PIECE_FOREIGN)
        return true;
    return !sight->photo && sight->opening_count >= MOST_OPENINGS / 2 &&
           box_within((PixelBox){2, 2, sight->raster.rows - 1, sight->raster.columns - 1},
                      sight->box);
}

static void bound_by_box(const Look *look) {
    Sight *sight = look->sight;
    PixelBox all = {1, 1, sight->raster.rows, sight->raster.columns};
    // A margin as narrow as a corridor is one.
    PixelBox box = box_within(all, box_grown(sight->box, 3 * sight->corridor / 2)) &&
                           raster_touches_edge(sight->raster, sight->box)
                       ? all
                       : sight->box;
    for (WayoutPlace at = {1, 1}; at.row <= sight->raster.rows; at.row++)
        for (at.column = 1; at.column <= sight->raster.columns; at.column++) {
            Pixel pixel = raster_pixel(sight->raster, at.row, at.column);
            if (!box_holds(box, at))
                sight->flags[pixel] = PIXEL_OUTSIDE;
            else if (sight->flags[pixel] & PIXEL_OUTSIDE)
                sight->flags[pixel] =
                    look->task->ink->levels[pixel] >= look->task->threshold ? PIXEL_WALL : 0;
        }
    distance_from(sight->raster, sight->flags, PIXEL_WALL, look->distances);
    sight->opening_count = sight->own_opening_count = 0;
    sight->leak_count = smaller(sight->leak_count, MOST_OPENINGS / 2);
}

static bool find_route(Look *look, BodyExtras *extras) {
    const LookTask *task = look->task;
    Sight *sight = look->sight;
    if (!sight_find_outside(look->arena, sight, sight->widest << task->manner.wide_doors,
                            look->distances))
        return false;
    extras->labels = choose_labels(look);
    if (task->manner.without_labels)
        regions_paint(&look->pieces, sight->flags, 0, PIXEL_WALL);
    distance_from(sight->raster, sight->flags, PIXEL_WALL, look->distances);
    PixelFlood flood;
    if (!sight_find_openings(look->arena, sight, task->ink->gaps, look->distances) ||
        !flood_create(look->arena, sight->raster, &flood))
        return false;
    sight_merge_openings(sight, &flood);
    if (has_no_outer_wall(look))
        bound_by_box(look);
    Landmarks landmarks;
    sight_list_landmarks(sight, task->ink, &look->pieces, look->distances, &landmarks);
    if (!sight_choose_ends(sight, &landmarks, task->ends))
        return true;
    if (sight_erase_marks(sight, &look->pieces))
        distance_from(sight->raster, sight->flags, PIXEL_WALL, look->distances);
    sight->outcome = SEEN_END_OUTSIDE;
    return !sight_clear_doorsteps(sight, &flood) ||
           sight_find_path(look->arena, sight, &flood, look->distances);
}

bool look_at(WayoutArena *arena, const LookTask *task, Sight *sight, BodyExtras *extras) {
    Look look = {.arena = arena, .task = task, .sight = sight};
    if (!find_body(&look, extras) || (sight->outcome != SEEN_NOTHING && !find_route(&look, extras)))
        return false;
    PixelPath *path = &sight->path;
    if (path->pixels)
        path->pixels =
            arena_release_keeping(arena, look.mark, path->pixels, path->count * sizeof(Pixel));
    else
        arena_release(arena, look.mark);
    return true;
}

bool glance_at(WayoutArena *arena, const LookTask *task, Sight *sight) {
    size_t mark = arena_mark(arena);
    Look look = {.arena = arena, .task = task, .sight = sight};
    BodyExtras extras;
    bool done = find_body(&look, &extras);
    sight->flags = NULL;
    arena_release(arena, mark);
    return done;
}
