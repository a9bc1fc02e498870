// Vectors of 256 bits, as two halves of 128. AVX2 has them in one register; for any other processor
// the compiler takes two. Only what it cannot split well by itself is written out for each width.
#ifndef WAYOUT_LOCK_SOLVE_BITBOARD_VECTORS_H
#define WAYOUT_LOCK_SOLVE_BITBOARD_VECTORS_H

#include "lock/matrix.h"

// Both widths have the arena's alignment, so that a part means the same to either.
typedef uint16_t Rows __attribute__((vector_size(16)));
typedef uint64_t Words __attribute__((vector_size(16)));
typedef uint16_t WideRows __attribute__((vector_size(32), aligned(16)));
typedef uint64_t WideWords __attribute__((vector_size(32), aligned(16)));

#ifdef __AVX2__

INLINE Words first_half(WideWords wide) {
    return __builtin_shufflevector(wide, wide, 0, 1);
}

INLINE Words second_half(WideWords wide) {
    return __builtin_shufflevector(wide, wide, 2, 3);
}

INLINE WideWords halves_joined(Words first, Words second) {
    return __builtin_shufflevector(first, second, 0, 1, 2, 3);
}

INLINE WideWords halves_swapped(WideWords wide) {
    return __builtin_shufflevector(wide, wide, 2, 3, 0, 1);
}

// Shuffles each half of two WideRows with the same eight indexes, of which 8 to 15 pick from `b`.
#define SHUFFLE_HALVES(a, b, ...)                                                                  \
    __builtin_shufflevector(a, b, IN_HALF(0, __VA_ARGS__), IN_HALF(8, __VA_ARGS__))
#define IN_HALF(at, a, b, c, d, e, f, g, h)                                                        \
    PICK(at, a), PICK(at, b), PICK(at, c), PICK(at, d), PICK(at, e), PICK(at, f), PICK(at, g),     \
        PICK(at, h)
#define PICK(at, index) ((at) + (index) + ((index)&8))

#else

typedef union {
    WideWords whole;
    Words halves[2];
} WideHalves;

INLINE Words first_half(WideWords wide) {
    return (WideHalves){wide}.halves[0];
}

INLINE Words second_half(WideWords wide) {
    return (WideHalves){wide}.halves[1];
}

INLINE WideWords halves_joined(Words first, Words second) {
    return (WideHalves){.halves = {first, second}}.whole;
}

INLINE WideWords halves_swapped(WideWords wide) {
    return halves_joined(second_half(wide), first_half(wide));
}

#define SHUFFLE_HALVES(a, b, ...)                                                                  \
    (WideRows) halves_joined(IN_HALF(first_half, a, b, __VA_ARGS__),                               \
                             IN_HALF(second_half, a, b, __VA_ARGS__))
#define IN_HALF(half, a, b, ...)                                                                   \
    (Words) __builtin_shufflevector((Rows)half((WideWords)(a)), (Rows)half((WideWords)(b)),        \
                                    __VA_ARGS__)

#endif

INLINE WideWords wide_load(const void *first) {
    WideWords wide;
    memcpy(&wide, first, sizeof wide);
    return wide;
}

INLINE void wide_store(void *first, WideWords wide) {
    memcpy(first, &wide, sizeof wide);
}

// The OR of the four words.
INLINE uint64_t any_word(WideWords wide) {
    Words words = first_half(wide) | second_half(wide);
    return words[0] | words[1];
}

#endif
