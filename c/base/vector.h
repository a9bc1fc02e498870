// Sixteen bytes at a time, in the compiler's vectors, which serve wasm and native code alike.
#ifndef WAYOUT_BASE_VECTOR_H
#define WAYOUT_BASE_VECTOR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LANES = 16 };

typedef uint8_t Vector __attribute__((vector_size(LANES)));
typedef int8_t SignedVector __attribute__((vector_size(LANES)));

static inline Vector vector_load(const void *bytes) {
    Vector vector;
    memcpy(&vector, bytes, sizeof vector);
    return vector;
}

static inline void vector_store(void *bytes, Vector vector) {
    memcpy(bytes, &vector, sizeof vector);
}

static inline bool vector_any(Vector vector) {
    typedef uint64_t Halves __attribute__((vector_size(LANES)));
    return (((Halves)vector)[0] | ((Halves)vector)[1]) != 0;
}

// The high bit of each lane, with the first lane's as bit 0.
static inline uint32_t vector_bits(Vector vector) {
#if defined(__wasm_simd128__)
    return (uint32_t)__builtin_wasm_bitmask_i8x16((SignedVector)vector);
#elif defined(__SSE2__)
    typedef char Characters __attribute__((vector_size(LANES)));
    return (uint32_t)__builtin_ia32_pmovmskb128((Characters)vector);
#else
    uint32_t bits = 0;
    for (int lane = 0; lane < LANES; lane++)
        bits |= (uint32_t)(vector[lane] >> 7) << lane;
    return bits;
#endif
}

// The length of a text's opening run of bytes that are at least `least` and below 0x80. Long runs
// go by at the speed of memory.
size_t ascii_run(const char *bytes, size_t size, char least);

#endif
