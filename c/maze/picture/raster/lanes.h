// Vectors of eight 16-bit numbers, and the few operations that the pixel passes share.
#ifndef WAYOUT_MAZE_PICTURE_RASTER_LANES_H
#define WAYOUT_MAZE_PICTURE_RASTER_LANES_H

#include "base/inline.h"
#include "base/vector.h"

enum { SHORT_LANES = LANES / 2 };

typedef int16_t Shorts __attribute__((vector_size(LANES)));
typedef uint16_t UnsignedShorts __attribute__((vector_size(LANES)));

INLINE Shorts shorts_load(const void *items) {
    return (Shorts)vector_load(items);
}

// Makes each lane of `a` the least or the most of the two. It becomes one instruction only if clang
// is given a builtin, and gcc a loop.
#if __has_builtin(__builtin_elementwise_min)
#define KEEP_LANES(a, b, extreme, is_beyond) (a) = __builtin_elementwise_##extreme(a, b)
#else
#define KEEP_LANES(a, b, extreme, is_beyond)                                                       \
    for (size_t lane = 0; lane < sizeof(a) / sizeof(a)[0]; lane++)                                 \
    (a)[lane] = (a)[lane] is_beyond(b)[lane] ? (a)[lane] : (b)[lane]
#endif

INLINE Shorts shorts_min(Shorts a, Shorts b) {
    KEEP_LANES(a, b, min, <);
    return a;
}

INLINE Shorts shorts_max(Shorts a, Shorts b) {
    KEEP_LANES(a, b, max, >);
    return a;
}

INLINE Vector bytes_min(Vector a, Vector b) {
    KEEP_LANES(a, b, min, <);
    return a;
}

INLINE Vector bytes_max(Vector a, Vector b) {
    KEEP_LANES(a, b, max, >);
    return a;
}

INLINE Vector bytes_apart(Vector a, uint8_t b) {
    return bytes_max(a, (Vector){0} + b) - bytes_min(a, (Vector){0} + b);
}

// The even and the odd bytes of two vectors laid end to end. The even bytes of numbers below 256
// are those numbers.
INLINE Vector even_bytes(Vector a, Vector b) {
    return __builtin_shufflevector(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
}

INLINE Vector odd_bytes(Vector a, Vector b) {
    return __builtin_shufflevector(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
}

// The first and the last eight bytes, as numbers.
INLINE Shorts widen_low(Vector bytes) {
    return (Shorts)__builtin_shufflevector(bytes, (Vector){0}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5,
                                           21, 6, 22, 7, 23);
}

INLINE Shorts widen_high(Vector bytes) {
    return (Shorts)__builtin_shufflevector(bytes, (Vector){0}, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28,
                                           13, 29, 14, 30, 15, 31);
}

// Makes `full`, and all above it, 255.
INLINE Vector bytes_stretch(Vector values, int32_t full) {
    uint16_t factor = (uint16_t)(UINT16_MAX / full);
    values = bytes_min(values, (Vector){0} + (uint8_t)full);
    return odd_bytes((Vector)((UnsignedShorts)widen_low(values) * factor),
                     (Vector)((UnsignedShorts)widen_high(values) * factor));
}

#endif
