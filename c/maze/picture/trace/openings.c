// An opening is where the outside meets a room: floor, wider than a crack, that runs deep into the
// maze. The notches round a hexagonal maze meet the outside too, but are shallow.
#include "maze/picture/trace/openings.h"

#include "base/arena.h"
#include "maze/picture/raster/distance.h"
#include "maze/picture/raster/lanes.h"
#include "maze/picture/raster/regions.h"

enum { MOST_CONTACTS = 64 };

typedef struct {
    Pixel pixel; // the one farthest from the walls
    uint32_t room_size;
    bool mended; // a person drew a gap there
} RoomContact;

static void pick_contacts(Raster raster, uint8_t *flags) {
    for (Pixel pixel = raster.stride; pixel < raster.size - raster.stride; pixel += LANES) {
        const uint8_t *at = flags + pixel;
        Vector own = vector_load(at);
        Vector beside = vector_load(at - 1) | vector_load(at + 1) |
                        vector_load(at - raster.stride) | vector_load(at + raster.stride);
        Vector meets = (Vector)(((own & PIXEL_ROOM) != 0) & ((beside & PIXEL_OUTSIDE) != 0));
        vector_store(flags + pixel, (own & (uint8_t)~PIXEL_PICKED) | (meets & PIXEL_PICKED));
    }
}

// Of pixels equally far from the walls, the one nearest the middle of the contact wins.
static bool is_better(const Sight *sight, const PixelDistance *clearances, PixelBox box,
                      Pixel pixel, Pixel best) {
    if (!best || clearances[pixel] != clearances[best])
        return !best || clearances[pixel] > clearances[best];
    return square_distance(raster_place(sight->raster, pixel), box_centre(box)) <
           square_distance(raster_place(sight->raster, best), box_centre(box));
}

static bool is_mended(const Sight *sight, const uint8_t *gaps, Pixel pixel) {
    PixelBox box =
        raster_around(sight->raster, raster_place(sight->raster, pixel), sight->thickness + 1);
    for (int32_t row = box.top; row <= box.bottom && gaps; row++)
        if (memchr(gaps + raster_pixel(sight->raster, row, box.left), 1, (size_t)box_width(box)))
            return true;
    return false;
}

// A contact is placed where the picture itself is open, if it is anywhere.
static void place_contacts(const Sight *sight, const uint8_t *gaps, const PixelDistance *clearances,
                           const PixelRegions *strips, const PixelRegions *rooms,
                           RoomContact *contacts) {
    for (uint32_t i = 0; i < strips->run_count; i++) {
        PixelRun run = strips->runs[i];
        if (run.region >= MOST_CONTACTS)
            continue;
        RoomContact *contact = &contacts[run.region];
        for (Pixel pixel = run.first; pixel < run.end; pixel++) {
            bool mended = is_mended(sight, gaps, pixel);
            if (contact->pixel && mended != contact->mended
                    ? !mended
                    : is_better(sight, clearances, strips->items[run.region].box, pixel,
                                contact->pixel))
                *contact = (RoomContact){.pixel = pixel, .mended = mended};
        }
        contact->room_size = regions_at(rooms, contact->pixel)->outline;
    }
}

static bool sees(const Sight *sight, WayoutPlace from, WayoutPlace to) {
    return !line_meets(sight->raster, sight->flags, PIXEL_BODY, from, to);
}

// An arrow in a doorway splits its contact. Two openings side by side have a wall between them.
static bool is_listed(const Sight *sight, Pixel pixel) {
    WayoutPlace place = raster_place(sight->raster, pixel);
    for (int32_t i = 0; i < sight->opening_count; i++) {
        WayoutPlace other = raster_place(sight->raster, sight->openings[i]);
        if (places_within(place, other, sight->corridor * 5 / 4) && sees(sight, place, other))
            return true;
    }
    return false;
}

// A small room is a bay of the border, unless it is what a walled-off door leads to. Its mouth is
// then no wider than a door.
static void list_openings(Sight *sight, const PixelDistance *clearances,
                          const RoomContact *contacts, uint32_t count, bool with_small_rooms) {
    sight->opening_count = 0;
    for (int mended = 0; mended < 2; mended++) {
        sight->own_opening_count = sight->opening_count;
        for (uint32_t i = 0; i < count && sight->opening_count < MOST_OPENINGS; i++) {
            RoomContact contact = contacts[i];
            bool is_large = contact.room_size >= sight->rooms.largest / 12;
            bool is_narrow = 4 * clearances[contact.pixel] <= 3 * ONE_PIXEL * (sight->corridor + 2);
            if (contact.mended == mended && (is_large || (with_small_rooms && is_narrow)) &&
                !is_listed(sight, contact.pixel))
                sight->openings[sight->opening_count++] = contact.pixel;
        }
    }
}

// A hole in a letter, or between two strokes of a pen, is no room.
static RoomSizes sizes_of(const PixelRegions *rooms, int32_t corridor) {
    RoomSizes sizes = {0};
    for (uint32_t i = 0; i < rooms->count; i++) {
        uint64_t size = 2 * box_span(rooms->items[i].box) >= corridor ? rooms->items[i].outline : 0;
        sizes.all += size;
        if (size > sizes.second)
            sizes.second = size < sizes.largest ? size : sizes.largest;
        if (size > sizes.largest)
            sizes.largest = size;
    }
    return sizes;
}

bool sight_find_openings(WayoutArena *arena, Sight *sight, const uint8_t *gaps,
                         const PixelDistance *clearances) {
    Raster raster = sight->raster;
    uint8_t *flags = sight->flags;
    size_t mark = arena_mark(arena);
    raster_select(raster, flags, PIXEL_TAGGED,
                  (PixelFilter){.without = PIXEL_WALL | PIXEL_OUTSIDE,
                                .distances = clearances,
                                .least = sight->corridor * ONE_PIXEL / 8});
    PixelRegions rooms, strips;
    if (!regions_find(arena, raster, flags, PIXEL_TAGGED, JOIN_SIDES, &rooms))
        return false;
    regions_choose_touching(&rooms, flags, PIXEL_ROOM);
    for (uint32_t i = 0; i < rooms.count; i++)
        rooms.items[i].chosen &= 2 * box_span(rooms.items[i].box) > 3 * sight->corridor;
    sight->rooms = sizes_of(&rooms, sight->corridor);
    raster_clear(raster, flags, PIXEL_ROOM | PIXEL_PICKED);
    regions_paint(&rooms, flags, PIXEL_ROOM, 0);
    pick_contacts(raster, flags);
    if (!regions_find(arena, raster, flags, PIXEL_PICKED, JOIN_CORNERS, &strips))
        return false;

    RoomContact contacts[MOST_CONTACTS] = {0};
    uint32_t count = strips.count < MOST_CONTACTS ? strips.count : MOST_CONTACTS;
    place_contacts(sight, gaps, clearances, &strips, &rooms, contacts);
    list_openings(sight, clearances, contacts, count, true);
    sight->leak_count = sight->opening_count;
    if (sight->leak_count > 2 || sight->photo)
        list_openings(sight, clearances, contacts, count, false);
    arena_release(arena, mark);
    return true;
}

void sight_merge_openings(Sight *sight, PixelFlood *flood) {
    int32_t steps = smaller(3 * sight->widest, box_span(sight->box) / 3), count = 0, own = 0;
    flood_reset(flood, sight->flags, PIXEL_ROOM, 0);
    for (int32_t i = 0; i < sight->opening_count; i++) {
        if (flood_reached(flood, sight->openings[i]))
            continue;
        flood_add_source(flood, sight->openings[count++] = sight->openings[i]);
        own += i < sight->own_opening_count;
        flood_spread(flood, sight->flags, 0, steps);
        flood_halt(flood);
    }
    sight->opening_count = count;
    sight->own_opening_count = own;
}
