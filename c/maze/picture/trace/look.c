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

static bool is_near(const Look *look, PixelBox box, WayoutPlace place) {
    return place.row && box_holds(box_grown(box, look->sight->corridor / 2), place);
}

// Erases the small pieces that are in a doorway or at an end. In a drawing, those that are shorter
// than any wall go too, such as numbers in the cells.
static void erase_labels(Look *look) {
    Sight *sight = look->sight;
    const Ink *ink = look->task->ink;
    for (uint32_t i = 0; i < look->pieces.count; i++)
        look->pieces.items[i].chosen = false;
    regions_choose_touching(&look->pieces, sight->flags, PIXEL_ROOM);
    for (uint32_t i = 0; i < look->pieces.count; i++) {
        PixelRegion *piece = &look->pieces.items[i];
        int32_t span = box_span(piece->box);
        bool loose = !piece->chosen ||
                     (!sight->photo && span < sight->corridor && span > sight->thickness) ||
                     is_near(look, piece->box, look->task->ends[0]) ||
                     is_near(look, piece->box, look->task->ends[1]);
        for (int32_t j = 0; j < ink->mark_count; j++)
            loose |= is_near(look, piece->box, box_centre(ink->marks[j].box));
        piece->chosen = loose && span <= LABEL_CORRIDORS * sight->corridor;
    }
    regions_paint(&look->pieces, sight->flags, 0, PIXEL_WALL | PIXEL_BODY);
}

// The ring or the letter that marks an end is no wall.
static void erase_marks(Look *look) {
    Sight *sight = look->sight;
    for (uint32_t i = 0; i < look->pieces.count; i++) {
        PixelRegion *piece = &look->pieces.items[i];
        piece->chosen = piece->area > 1 && (box_within(piece->box, sight->marks[0]) ||
                                            box_within(piece->box, sight->marks[1]));
    }
    regions_paint(&look->pieces, sight->flags, 0, PIXEL_WALL | PIXEL_BODY);
}

// A drawing whose walls run off all four edges has the picture's edge for its outer wall.
static void forget_outside_if_cropped(Sight *sight) {
    Raster raster = sight->raster;
    if (sight->photo || sight->opening_count < MOST_OPENINGS / 2 ||
        box_height(sight->box) < raster.rows || box_width(sight->box) < raster.columns)
        return;
    raster_clear(raster, sight->flags, PIXEL_OUTSIDE);
    raster_fill_ring(raster, sight->flags, PIXEL_RING | PIXEL_OUTSIDE);
    sight->opening_count = 0;
}

static bool find_route(Look *look) {
    const LookTask *task = look->task;
    Sight *sight = look->sight;
    if (!sight_find_outside(look->arena, sight, sight->widest << task->manner.wide_doors,
                            look->distances))
        return false;
    if (task->manner.without_labels)
        erase_labels(look);
    distance_from(sight->raster, sight->flags, PIXEL_WALL, look->distances);
    PixelFlood flood;
    if (!sight_find_openings(look->arena, sight, look->distances) ||
        !flood_create(look->arena, sight->raster, &flood))
        return false;
    sight_merge_openings(sight, &flood);
    forget_outside_if_cropped(sight);
    Landmarks landmarks;
    sight_list_landmarks(sight, task->ink, &look->pieces, look->distances, &landmarks);
    if (!sight_choose_ends(sight, &landmarks, task->ends))
        return true;
    erase_marks(look);
    sight->outcome = SEEN_END_OUTSIDE;
    return !sight_clear_doorsteps(sight, &flood) ||
           sight_find_path(look->arena, sight, &flood, look->distances);
}

bool look_at(WayoutArena *arena, const LookTask *task, Sight *sight, BodyExtras *extras) {
    Look look = {.arena = arena, .task = task, .sight = sight};
    if (!find_body(&look, extras) || (sight->outcome != SEEN_NOTHING && !find_route(&look)))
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
