// Colours other than the walls' and the floor's: marks at the ends, or a route already drawn.
#include "maze/picture/ink/histogram.h"
#include "maze/picture/ink/ink.h"
#include "maze/picture/raster/regions.h"

enum {
    NOISE_TINT = 14, // what JPEG and the gaps between blends account for
    STRONG_TINT = 64,
    VIVID_TINT = 112,
    MOST_SOLID_MARKS = 6,
};

enum { IS_STRONG = 1, IS_VIVID = 2 };

HueBlends hue_blends(PixelColour a, PixelColour b) {
    int32_t red = a.red - a.green, blue = a.blue - a.green;
    int32_t more_red = b.red - b.green - red, more_blue = b.blue - b.green - blue;
    int32_t steps = smaller(larger(abs(more_red), abs(more_blue)) / 24 + 1, MOST_BLENDS - 1);
    HueBlends blends = {.count = steps + 1};
    for (int32_t i = 0; i <= steps; i++) {
        blends.reds[i] = (int16_t)(red + more_red * i / steps);
        blends.blues[i] = (int16_t)(blue + more_blue * i / steps);
    }
    return blends;
}

INLINE Vector nearest_blend(Shorts red, Shorts green, Shorts blue, const HueBlends *blends) {
    Shorts nearest = (Shorts){0} + 255;
    for (int32_t i = 0; i < blends->count; i++) {
        Shorts a = red - green - blends->reds[i], b = blue - green - blends->blues[i];
        Shorts most = shorts_max(shorts_max(a, b), (Shorts){0});
        nearest = shorts_min(nearest, most - shorts_min(shorts_min(a, b), (Shorts){0}));
    }
    return (Vector)nearest;
}

Vector lanes_tint(ColourLanes lanes, const HueBlends *blends) {
    if (!vector_any((Vector)(lanes_chroma(lanes) > NOISE_TINT)))
        return (Vector){0};
    Vector tint = even_bytes(
        nearest_blend(widen_low(lanes.red), widen_low(lanes.green), widen_low(lanes.blue), blends),
        nearest_blend(widen_high(lanes.red), widen_high(lanes.green), widen_high(lanes.blue),
                      blends));
    return bytes_min(tint, lanes_chroma(lanes)); // A grey is never a mark.
}

bool mark_is_solid(Mark mark) {
    int64_t span = box_span(mark.box);
    return percent(mark.area, span * span) >= 33;
}

bool mark_is_lone_dot(const Ink *ink, Mark mark) {
    int64_t span = box_span(mark.box), breadth = box_breadth(mark.box), count = 0;
    PixelBox around = box_grown(mark.box, (int32_t)span / 2);
    for (const Mark *other = ink->marks; other < ink->marks + ink->mark_count; other++)
        count += boxes_meet(around, other->box) && other->area >= mark.area / 8;
    return count == 1 && percent(mark.area, span * breadth) >= 66 && span <= 2 * breadth;
}

// A mark's blurred rim is partly tinted, and loses as much of its level.
static void fade(Ink *ink, const uint8_t *tints, PixelBox mark) {
    PixelBox box = raster_clip(ink->raster, box_grown(mark, 3));
    FOR_PLACES (at, box) {
        Pixel pixel = raster_at(ink->raster, at);
        int32_t faded = ink->levels[pixel] - 2 * larger(tints[pixel] - NOISE_TINT, 0);
        ink->levels[pixel] = (uint8_t)(tints[pixel] < STRONG_TINT ? larger(faded, 0) : 0);
    }
}

// A JPEG smears a tile's colour over the thin walls beside it, but keeps their grey. So what lies
// along its sides, and is more like wall than the tile itself, is no part of it.
static void spare_walls(const Ink *ink, Mark tile, uint8_t *tints) {
    enum { LEAST_FILL_PERCENT = 80, RINGING = 14, SMEAR = 3 };
    int64_t fill = percent(tile.area, (int64_t)box_width(tile.box) * box_height(tile.box));
    if (fill < LEAST_FILL_PERCENT || box_breadth(tile.box) <= 2 * SMEAR)
        return;
    PixelBox inner = box_grown(tile.box, -SMEAR);
    PixelBox outer = raster_clip(ink->raster, box_grown(tile.box, SMEAR));
    Histogram levels = {0};
    FOR_PLACES (at, inner)
        histogram_add(&levels, ink->levels[raster_at(ink->raster, at)]);
    int32_t least = histogram_percentile(&levels, 50) + RINGING;
    FOR_PLACES (at, outer)
        if (ink->levels[raster_at(ink->raster, at)] >= least && !box_holds(inner, at))
            tints[raster_at(ink->raster, at)] = 0;
}

// With `any_shape`, every small blob is a mark. Without, colours may be walls, and only a few
// thick, solid blobs are: where many thin strokes have a colour too, these are patches of them.
static void list_marks(const PixelRegions *blobs, bool any_shape, Ink *ink) {
    int32_t count = 0, longest = box_span(raster_box(ink->raster)) / 4;
    uint64_t thin_area = 0, marked_area = 0;
    for (uint32_t i = 0; i < blobs->count; i++) {
        Mark mark = {blobs->items[i].box, blobs->items[i].area};
        bool thick = mark_is_solid(mark) && box_span(mark.box) >= ink->least_mark;
        thin_area += thick || raster_touches_edge(ink->raster, mark.box) ? 0 : mark.area;
        if (box_span(mark.box) > longest || !(thick || any_shape))
            continue;
        if (count == (any_shape ? MOST_MARKS : MOST_SOLID_MARKS))
            return;
        ink->marks[count++] = mark;
        marked_area += mark.area;
    }
    ink->mark_count = any_shape || thin_area <= 4 * marked_area ? count : 0;
}

// Taken for marks, the specks that ring a JPEG's edges would be false ends and holes in the walls.
// The blobs' runs mean nothing afterwards.
static void drop_ringing(PixelRegions *blobs, const uint8_t *flags, uint32_t least_area,
                         uint8_t *tints) {
    regions_choose_touching(blobs, flags, IS_VIVID);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < blobs->count; i++)
        blobs->items[i].chosen = !blobs->items[i].chosen && blobs->items[i].area < least_area;
    regions_paint(blobs, tints, 0, UINT8_MAX);
    for (uint32_t i = 0; i < blobs->count; i++)
        if (!blobs->items[i].chosen)
            blobs->items[kept++] = blobs->items[i];
    blobs->count = kept;
}

bool tints_remove(WayoutArena *arena, uint8_t *tints, Ink *ink) {
    Raster raster = ink->raster;
    uint8_t *flags = raster_plane(arena, raster, 1);
    if (!flags)
        return false;
    raster_fill_ring(raster, tints, 0);
    for (Pixel pixel = 0; pixel < raster.size; pixel += LANES) {
        Vector tint = vector_load(tints + pixel);
        vector_store(flags + pixel, ((Vector)(tint >= STRONG_TINT) & IS_STRONG) |
                                        ((Vector)(tint >= VIVID_TINT) & IS_VIVID));
    }
    PixelRegions blobs;
    if (!regions_find(arena, raster, flags, IS_STRONG, JOIN_CORNERS, &blobs))
        return false;
    bool any_shape = !ink->choice.photo && !ink->choice.colour_is_wall;
    drop_ringing(&blobs, flags, ink->least_tinted_area, tints);
    list_marks(&blobs, any_shape, ink);
    ink->tinted = blobs.count > (uint32_t)smaller(ink->mark_count, 2);
    for (int32_t i = 0; i < ink->mark_count; i++)
        spare_walls(ink, ink->marks[i], tints);
    if (any_shape && blobs.count > 0) {
        PixelBox all = blobs.items[0].box;
        for (uint32_t i = 1; i < blobs.count; i++)
            all = box_union(all, blobs.items[i].box);
        fade(ink, tints, all);
    }
    for (int32_t i = 0; i < ink->mark_count && !any_shape; i++)
        fade(ink, tints, ink->marks[i].box);
    return true;
}
