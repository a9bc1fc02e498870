// Counts of the values from 0 to 255.
#ifndef WAYOUT_MAZE_PICTURE_INK_HISTOGRAM_H
#define WAYOUT_MAZE_PICTURE_INK_HISTOGRAM_H

#include <stdint.h>

enum { HISTOGRAM_BINS = 256 };

typedef struct {
    uint32_t counts[HISTOGRAM_BINS];
    uint32_t total;
} Histogram;

// Larger values count as the largest.
static inline void histogram_add_many(Histogram *histogram, int32_t value, int32_t count) {
    histogram->counts[value < HISTOGRAM_BINS ? value : HISTOGRAM_BINS - 1] += (uint32_t)count;
    histogram->total += (uint32_t)count;
}

static inline void histogram_add(Histogram *histogram, int32_t value) {
    histogram_add_many(histogram, value, 1);
}

// The least value that this share of the counts does not exceed.
int32_t histogram_percentile(const Histogram *histogram, int32_t percent);

// The count of the values within `radius` of `centre`.
uint32_t histogram_near(const Histogram *histogram, int32_t centre, int32_t radius);

// Otsu's threshold: the last value of the lower class, where the two classes differ most.
int32_t histogram_split(const Histogram *histogram);

#endif
