// The chamfer distance transform.
#include "maze/picture/raster/distance.h"

#include "maze/picture/raster/lanes.h"

static void step_from_row(PixelDistance *row, const PixelDistance *from, int32_t length) {
    int32_t x = 1;
    for (; x + SHORT_LANES < length; x += SHORT_LANES) {
        Shorts diagonal = shorts_min(shorts_load(from + x - 1), shorts_load(from + x + 1));
        Shorts best = shorts_min(diagonal + ONE_DIAGONAL, shorts_load(from + x) + ONE_PIXEL);
        vector_store(row + x, (Vector)shorts_min(shorts_load(row + x), best));
    }
    for (; x < length; x++) {
        int32_t diagonal = smaller(from[x - 1], from[smaller(x + 1, length - 1)]) + ONE_DIAGONAL;
        row[x] = (PixelDistance)smaller(row[x], smaller(diagonal, from[x] + ONE_PIXEL));
    }
    row[0] = (PixelDistance)smaller(row[0], smaller(from[0] + ONE_PIXEL, from[1] + ONE_DIAGONAL));
}

INLINE Shorts in_order(Shorts lanes, bool backwards) {
    return backwards ? __builtin_shufflevector(lanes, lanes, 7, 6, 5, 4, 3, 2, 1, 0) : lanes;
}

// Each lane takes the least of the lanes before it plus the way from there, in three doublings.
INLINE Shorts step_along(Shorts own, Shorts before) {
    const Shorts none = {0}, ramp = (Shorts){1, 2, 3, 4, 5, 6, 7, 8} * ONE_PIXEL;
    // Counted down from FAR_AWAY, so that the zeros which a shift brings in are far away too.
    Shorts near = FAR_AWAY - own;
    Shorts shifted = __builtin_shufflevector(none, near, 7, 8, 9, 10, 11, 12, 13, 14);
    near = shorts_max(near, shifted - ONE_PIXEL);
    shifted = __builtin_shufflevector(none, near, 6, 7, 8, 9, 10, 11, 12, 13);
    near = shorts_max(near, shifted - 2 * ONE_PIXEL);
    shifted = __builtin_shufflevector(none, near, 4, 5, 6, 7, 8, 9, 10, 11);
    near = shorts_max(near, shifted - 4 * ONE_PIXEL);
    return shorts_min(FAR_AWAY - near, before + ramp);
}

// Forwards is down the picture and to the right.
INLINE void pass(Raster raster, PixelDistance *distances, bool backwards) {
    int32_t length = (int32_t)raster.stride, last = raster.rows + 1;
    for (int32_t y = 0; y <= last; y++) {
        PixelDistance *row = distances + raster_pixel(raster, backwards ? last - y : y, 0);
        if (y > 0)
            step_from_row(row, backwards ? row + length : row - length, length);
        Shorts before = (Shorts){0} + FAR_AWAY;
        int32_t x = 0;
        for (; x + SHORT_LANES <= length; x += SHORT_LANES) {
            PixelDistance *at = row + (backwards ? length - x - SHORT_LANES : x);
            Shorts lanes = step_along(in_order(shorts_load(at), backwards), before);
            vector_store(at, (Vector)in_order(lanes, backwards));
            before = __builtin_shufflevector(lanes, lanes, 7, 7, 7, 7, 7, 7, 7, 7);
        }
        for (int16_t reached = before[0]; x < length; x++) {
            PixelDistance *at = row + (backwards ? length - x - 1 : x);
            *at = reached = (int16_t)smaller(reached + ONE_PIXEL, *at);
        }
    }
}

void distance_spread(Raster raster, PixelDistance *distances) {
    pass(raster, distances, false);
    pass(raster, distances, true);
}

void distance_from(Raster raster, const uint8_t *flags, uint8_t flag, PixelDistance *distances) {
    for (Pixel pixel = 0; pixel < raster.size; pixel += SHORT_LANES) {
        Shorts chosen = widen_low(vector_load(flags + pixel) & flag);
        vector_store(distances + pixel, (Vector)((chosen == 0) & FAR_AWAY));
    }
    distance_spread(raster, distances);
}
