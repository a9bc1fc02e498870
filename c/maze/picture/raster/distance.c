// The chamfer distance transform.
#include "maze/picture/raster/distance.h"

#include "base/smaller.h"
#include "maze/picture/raster/lanes.h"

void distance_seed(Raster raster, const uint8_t *flags, uint8_t flag, PixelDistance *distances) {
    for (Pixel pixel = 0; pixel < raster.size; pixel += LANES) {
        Vector chosen = vector_load(flags + pixel) & flag;
        vector_store(distances + pixel, (Vector)((widen_low(chosen) == 0) & FAR_AWAY));
        vector_store(distances + pixel + SHORT_LANES,
                     (Vector)((widen_high(chosen) == 0) & FAR_AWAY));
    }
}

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

// Each lane takes the least of the lanes before it plus the way from there, in three doublings.
INLINE Shorts step_rightwards(Shorts own, int16_t before) {
    const Shorts none = {0}, ramp = (Shorts){1, 2, 3, 4, 5, 6, 7, 8} * ONE_PIXEL;
    // Counted down from FAR_AWAY, so that the zeros which a shift brings in are far away too.
    Shorts near = FAR_AWAY - own;
    near = shorts_max(near,
                      __builtin_shufflevector(none, near, 7, 8, 9, 10, 11, 12, 13, 14) - ONE_PIXEL);
    near = shorts_max(near, __builtin_shufflevector(none, near, 6, 7, 8, 9, 10, 11, 12, 13) -
                                2 * ONE_PIXEL);
    near = shorts_max(near, __builtin_shufflevector(none, near, 4, 5, 6, 7, 8, 9, 10, 11) -
                                4 * ONE_PIXEL);
    return shorts_min(FAR_AWAY - near, before + ramp);
}

INLINE Shorts step_leftwards(Shorts own, int16_t after) {
    const Shorts none = {0}, ramp = (Shorts){8, 7, 6, 5, 4, 3, 2, 1} * ONE_PIXEL;
    Shorts near = FAR_AWAY - own;
    near =
        shorts_max(near, __builtin_shufflevector(near, none, 1, 2, 3, 4, 5, 6, 7, 8) - ONE_PIXEL);
    near = shorts_max(near,
                      __builtin_shufflevector(near, none, 2, 3, 4, 5, 6, 7, 8, 9) - 2 * ONE_PIXEL);
    near = shorts_max(near, __builtin_shufflevector(near, none, 4, 5, 6, 7, 8, 9, 10, 11) -
                                4 * ONE_PIXEL);
    return shorts_min(FAR_AWAY - near, after + ramp);
}

static void pass_rightwards(PixelDistance *row, int32_t length) {
    int16_t reached = FAR_AWAY;
    int32_t x = 0;
    for (; x + SHORT_LANES <= length; x += SHORT_LANES) {
        Shorts lanes = step_rightwards(shorts_load(row + x), reached);
        vector_store(row + x, (Vector)lanes);
        reached = lanes[SHORT_LANES - 1];
    }
    for (; x < length; x++)
        row[x] = reached = (int16_t)smaller(reached + ONE_PIXEL, row[x]);
}

static void pass_leftwards(PixelDistance *row, int32_t length) {
    int16_t reached = FAR_AWAY;
    for (; length >= SHORT_LANES; length -= SHORT_LANES) {
        Shorts lanes = step_leftwards(shorts_load(row + length - SHORT_LANES), reached);
        vector_store(row + length - SHORT_LANES, (Vector)lanes);
        reached = lanes[0];
    }
    while (length-- > 0)
        row[length] = reached = (int16_t)smaller(reached + ONE_PIXEL, row[length]);
}

void distance_spread(Raster raster, PixelDistance *distances) {
    int32_t length = (int32_t)raster.stride, last = raster.rows + 1;
    for (int32_t y = 0; y <= last; y++) {
        PixelDistance *row = distances + raster_pixel(raster, y, 0);
        if (y > 0)
            step_from_row(row, row - length, length);
        pass_rightwards(row, length);
    }
    for (int32_t y = last; y >= 0; y--) {
        PixelDistance *row = distances + raster_pixel(raster, y, 0);
        if (y < last)
            step_from_row(row, row + length, length);
        pass_leftwards(row, length);
    }
}

void distance_from(Raster raster, const uint8_t *flags, uint8_t flag, PixelDistance *distances) {
    distance_seed(raster, flags, flag, distances);
    distance_spread(raster, distances);
}
