#include "base/vector.h"

enum { BLOCK = 8 * LANES, HIGH_BIT = 0x80 };

// Subtracting `least` from a smaller byte sets its high bit.
static inline Vector outliers(const char *bytes, Vector least) {
    Vector first = vector_load(bytes);
    Vector second = vector_load(bytes + LANES);
    return first | second | (first - least) | (second - least);
}

// Takes the run on from `run` a vector at a time, to its end or past `limit`.
static inline size_t run_on(const char *bytes, size_t run, size_t limit, char least) {
    for (; run + LANES <= limit; run += LANES) {
        uint32_t ends =
            vector_bits((Vector)((SignedVector)vector_load(bytes + run) < (int8_t)least));
        if (ends)
            return run + (size_t)__builtin_ctz(ends);
    }
    while (run < limit && (int8_t)bytes[run] >= least)
        run++;
    return run;
}

size_t ascii_run(const char *bytes, size_t size, char least) {
    enum { SHORT_RUN = 4 * LANES }; // Most are, and are spared a look at a whole block.
    size_t run = run_on(bytes, 0, size < SHORT_RUN ? size : SHORT_RUN, least);
    if (run < SHORT_RUN)
        return run;
    Vector lanes = (Vector){0} + (uint8_t)least;
    for (; run + BLOCK <= size; run += BLOCK) {
        const char *block = bytes + run;
        if (vector_any((outliers(block, lanes) | outliers(block + 2 * LANES, lanes) |
                        outliers(block + 4 * LANES, lanes) | outliers(block + 6 * LANES, lanes)) &
                       HIGH_BIT))
            break;
    }
    return run_on(bytes, run, size, least);
}
