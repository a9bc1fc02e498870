// An opening is where the outside meets a room: floor, wider than a crack, that runs deep into the
// maze. The notches round a hexagonal maze meet the outside too, but are shallow.
#include "maze/picture/trace/look.h"

enum { MOST_CONTACTS = 64 };

// A hole in a letter, or between two strokes of a pen, is no room.
static void measure_rooms(Sight *sight, const PixelRegions *rooms) {
    RoomSizes *sizes = &sight->rooms;
    *sizes = (RoomSizes){0};
    FOR_REGIONS (room, rooms) {
        int32_t size =
            box_span(room->box) >= (sight->corridor + 1) / 2 ? (int32_t)room->outline : 0;
        sizes->all += size;
        sizes->third = larger(sizes->third, smaller(size, sizes->second));
        sizes->second = larger(sizes->second, smaller(size, sizes->largest));
        sizes->largest = larger(sizes->largest, size);
    }
}

static bool find_rooms(Look *look, PixelRegions *rooms) {
    Sight *sight = look->sight;
    raster_select(sight->raster, sight->flags, PIXEL_TAGGED,
                  (PixelFilter){.without = PIXEL_WALL | PIXEL_OUTSIDE,
                                .distances = look->distances,
                                .least = sight->corridor * ONE_PIXEL / 8});
    if (!regions_find(look->arena, sight->raster, sight->flags, PIXEL_TAGGED, JOIN_SIDES, rooms))
        return false;
    regions_choose_touching(rooms, sight->flags, PIXEL_ROOM);
    for (uint32_t i = 0; i < rooms->count; i++)
        rooms->items[i].chosen &= box_span(rooms->items[i].box) > 3 * sight->corridor / 2;
    measure_rooms(sight, rooms);
    raster_clear(sight->raster, sight->flags, PIXEL_ROOM | PIXEL_PICKED);
    regions_paint(rooms, sight->flags, PIXEL_ROOM, 0);
    return true;
}

// Picks the pixels of rooms that have the outside beside them.
static void pick_contacts(Raster raster, uint8_t *flags) {
    for (Pixel pixel = raster.stride; pixel < raster.size - raster.stride; pixel += LANES) {
        const uint8_t *at = flags + pixel;
        Vector own = vector_load(at);
        Vector beside = vector_load(at - 1) | vector_load(at + 1) |
                        vector_load(at - raster.stride) | vector_load(at + raster.stride);
        Vector meets = (Vector)(((own & PIXEL_ROOM) != 0) & ((beside & PIXEL_OUTSIDE) != 0));
        vector_store(flags + pixel, own | (meets & PIXEL_PICKED));
    }
}

static void measure_open_rooms(Sight *sight, PixelRegions *rooms) {
    regions_choose_touching(rooms, sight->flags, PIXEL_PICKED);
    FOR_REGIONS (room, rooms)
        sight->rooms.open += room->chosen ? (int32_t)room->outline : 0;
}

// A contact's mouth is its pixel that is farthest from the walls, and of those the most central.
static void find_mouths(const Look *look, const PixelRegions *contacts, Pixel *mouths) {
    int64_t merits[MOST_CONTACTS] = {0};
    FOR_RUNS (run, contacts)
        for (Pixel pixel = run->first; pixel < run->end && run->region < MOST_CONTACTS; pixel++) {
            int64_t merit = ((int64_t)look->distances[pixel] << 40) -
                            square_distance(raster_place(look->sight->raster, pixel),
                                            box_centre(contacts->items[run->region].box));
            if (!mouths[run->region] || merit > merits[run->region]) {
                merits[run->region] = merit;
                mouths[run->region] = pixel;
            }
        }
}

// A small room is a bay of the border, unless it is what a walled-off door leads to. Its mouth is
// then no wider than a door. Mouths that a few steps inside join are two sides of one doorway.
static void list_openings(Look *look, const PixelRegions *rooms, const Pixel *mouths,
                          bool with_small_rooms) {
    Sight *sight = look->sight;
    int32_t doorway = smaller(3 * sight->widest, box_span(sight->box) / 3);
    flood_reset(&look->flood, sight->flags, PIXEL_ROOM, 0);
    sight->opening_count = 0;
    for (int i = 0; i < MOST_CONTACTS && mouths[i] && sight->opening_count < MOST_OPENINGS; i++) {
        bool is_large = (int32_t)regions_at(rooms, mouths[i])->outline >= sight->rooms.largest / 12;
        bool is_narrow = look->distances[mouths[i]] <= 3 * ONE_PIXEL * (sight->corridor + 2) / 4;
        if (flood_reached(&look->flood, mouths[i]) ||
            !(is_large || (with_small_rooms && is_narrow)))
            continue;
        sight->openings[sight->opening_count++] = mouths[i];
        flood_add_source(&look->flood, mouths[i]);
        flood_spread(&look->flood, sight->flags, 0, doorway);
    }
}

bool look_for_openings(Look *look) {
    Sight *sight = look->sight;
    size_t mark = arena_mark(look->arena);
    PixelRegions rooms, contacts;
    if (!find_rooms(look, &rooms))
        return false;
    pick_contacts(sight->raster, sight->flags);
    if (!regions_find(look->arena, sight->raster, sight->flags, PIXEL_PICKED, JOIN_CORNERS,
                      &contacts))
        return false;
    measure_open_rooms(sight, &rooms);
    Pixel mouths[MOST_CONTACTS] = {0};
    find_mouths(look, &contacts, mouths);
    list_openings(look, &rooms, mouths, true);
    sight->leak_count = sight->opening_count;
    if (sight->leak_count > 2 || sight->photo)
        list_openings(look, &rooms, mouths, false);
    arena_release(look->arena, mark);
    return true;
}
