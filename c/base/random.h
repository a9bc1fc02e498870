// Seeded random numbers (SplitMix64), the same on every machine.
#ifndef WAYOUT_BASE_RANDOM_H
#define WAYOUT_BASE_RANDOM_H

#include <stdint.h>

// Start one as (Random){seed}.
typedef struct {
    uint64_t state;
} Random;

// Scatters the bits of a word. Also serves as a hash.
static inline uint64_t random_mix(uint64_t word) {
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
    word = (word ^ word >> 27) * 0x94D049BB133111EB;
    return word ^ word >> 31;
}

static inline uint64_t random_next(Random *random) {
    return random_mix(random->state += 0x9E3779B97F4A7C15);
}

// A number from 0 to `bound` - 1.
static inline uint32_t random_below(Random *random, uint32_t bound) {
    return (uint32_t)((random_next(random) >> 32) * bound >> 32);
}

static inline int32_t random_between(Random *random, int32_t least, int32_t most) {
    return least + (int32_t)random_below(random, (uint32_t)(most - least + 1));
}

#endif
