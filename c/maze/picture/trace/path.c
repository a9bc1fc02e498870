// The path keeps clear of the walls by a share of the corridor, so that it cannot slip through a
// crack or between the fragments of a faint wall. The share is lowered only when there is no way.
#include "maze/picture/trace/path.h"

#include "base/arena.h"
#include "maze/picture/raster/distance.h"

// Searches the floor that is at least `clearance` from the walls, and the doorsteps.
static bool is_joined(Sight *sight, PixelFlood *flood, const PixelDistance *clearances,
                      int32_t clearance) {
    raster_select(sight->raster, sight->flags, PIXEL_WALKABLE,
                  (PixelFilter){.without = PIXEL_WALL | PIXEL_OUTSIDE,
                                .distances = clearances,
                                .least = clearance});
    for (Pixel pixel = 0; pixel < sight->raster.size; pixel += LANES) {
        Vector flags = vector_load(sight->flags + pixel) & (uint8_t)~PIXEL_PICKED;
        vector_store(sight->flags + pixel,
                     flags | ((Vector)((flags & PIXEL_TAGGED) != 0) & PIXEL_WALKABLE));
    }
    sight->flags[sight->ends[1]] |= PIXEL_PICKED;
    flood_reset(flood, sight->flags, PIXEL_WALKABLE, 0);
    flood_add_source(flood, sight->ends[0]);
    return flood_spread(flood, sight->flags, PIXEL_PICKED, INT32_MAX) != 0;
}

bool sight_find_path(WayoutArena *arena, Sight *sight, PixelFlood *flood,
                     const PixelDistance *clearances) {
    static const int32_t percents[] = {30, 22, 16, 11}; // of the corridor; 50 is its very middle
    int32_t tried = 0;
    for (size_t i = !sight->photo; i < COUNT_OF(percents); i++) {
        int32_t clearance = larger(sight->corridor * ONE_PIXEL * percents[i] / 100, ONE_PIXEL);
        if (clearance == tried)
            continue;
        if (is_joined(sight, flood, clearances, tried = clearance)) {
            sight->outcome = SEEN_ROUTE;
            sight->path = flood_path(arena, flood, sight->ends[1]);
            return sight->path.pixels && !flood->overflowed;
        }
        sight->squeeze++;
    }
    // A photo never proves that there is no way.
    sight->outcome = SEEN_UNCLEAR;
    if (!sight->photo && (tried == ONE_PIXEL || !is_joined(sight, flood, clearances, 0)))
        sight->outcome = SEEN_WALLED_OFF;
    else if (!sight->photo)
        is_joined(sight, flood, clearances, tried);
    return !flood->overflowed;
}

typedef struct {
    const uint8_t *flags, *levels;
} Barriers;

static uint32_t cost_of_erasing(const void *context, Pixel pixel) {
    const Barriers *barriers = context;
    return barriers->flags[pixel] & PIXEL_WALKABLE ? 0 : 8U + barriers->levels[pixel];
}

Pixel sight_weakest_barrier(WayoutArena *arena, const Sight *sight, const uint8_t *levels) {
    enum { MOST_PIXELS = 4 << 20 }; // The search is several times slower than a look.
    size_t mark = arena_mark(arena);
    PixelFlood flood;
    PixelPath path = {0};
    Barriers barriers = {sight->flags, levels};
    Pixel ends[2];
    for (int end = 0; end < 2; end++)
        ends[end] = sight->doors[end] ? sight->doors[end] : sight->ends[end];
    if (sight->raster.size <= MOST_PIXELS && flood_create(arena, sight->raster, &flood)) {
        flood_reset(&flood, sight->flags, 0, PIXEL_OUTSIDE);
        path = flood_cheapest(arena, &flood, sight->raster.size, ends, cost_of_erasing, &barriers);
    }
    Pixel weakest = 0;
    for (uint32_t i = 0, most = 0; i < path.count; i++)
        if (cost_of_erasing(&barriers, path.pixels[i]) > most)
            most = cost_of_erasing(&barriers, weakest = path.pixels[i]);
    arena_release(arena, mark);
    return weakest;
}
