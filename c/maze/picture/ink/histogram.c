// What is read off a histogram.
#include "maze/picture/ink/histogram.h"

#include "base/smaller.h"

int32_t histogram_percentile(const Histogram *histogram, int32_t percent) {
    uint64_t sum = 0;
    for (int32_t value = 0; value < HISTOGRAM_BINS; value++) {
        sum += histogram->counts[value];
        if (100 * sum >= (uint64_t)percent * histogram->total)
            return value;
    }
    return HISTOGRAM_BINS - 1;
}

uint32_t histogram_near(const Histogram *histogram, int32_t centre, int32_t radius) {
    uint32_t sum = 0;
    int32_t last = smaller(centre + radius, HISTOGRAM_BINS - 1);
    for (int32_t value = larger(centre - radius, 0); value <= last; value++)
        sum += histogram->counts[value];
    return sum;
}

int32_t histogram_split(const Histogram *histogram) {
    int64_t total = histogram->total, whole_sum = 0, count = 0, sum = 0, best = 0;
    int32_t first = 0, last = 0;
    for (int32_t value = 0; value < HISTOGRAM_BINS; value++)
        whole_sum += (int64_t)value * histogram->counts[value];
    for (int32_t value = 0; value < HISTOGRAM_BINS; value++) {
        count += histogram->counts[value];
        sum += (int64_t)value * histogram->counts[value];
        if (count == 0 || count == total)
            continue;
        int64_t gap = 64 * (whole_sum - sum) / (total - count) - 64 * sum / count;
        int64_t spread = count * (total - count) / total * gap * gap;
        first = spread > best ? value : first;
        last = spread >= best ? value : last;
        best = spread > best ? spread : best;
    }
    return (first + last) / 2;
}
