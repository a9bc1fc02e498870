// Whole numbers too long for a machine word, such as the moves that a wide desert takes.
#ifndef WAYOUT_BASE_COUNT_H
#define WAYOUT_BASE_COUNT_H

#include "base/builder.h"

enum {
    COUNT_LIMB_DIGITS = 9,
    // Going out and back across the widest desert takes fewer digits than this.
    COUNT_MAX_DIGITS = 1200,
    // Room to add up more counts of that length than a text can hold.
    COUNT_LIMBS = COUNT_MAX_DIGITS / COUNT_LIMB_DIGITS + 4
};

// Decimal limbs, lowest first, with no leading zero limb. Zero has no limbs.
typedef struct {
    uint32_t size;
    uint32_t limbs[COUNT_LIMBS];
} Count;

void count_set(Count *count, uint64_t number);

// `digits` holds decimal digits alone, at most COUNT_MAX_DIGITS of them.
void count_parse(Count *count, WayoutText digits);
void count_write(const Count *count, Builder *builder);

// The same, and a newline, for a list of counts.
void count_write_line(const Count *count, Builder *builder);

// The count, or `most` if that is less. `most` is below 10^18.
uint64_t count_at_most(const Count *count, uint64_t most);

// Negative, zero or positive, as `left` is less than, equal to or more than `right`.
int count_compare(const Count *left, const Count *right);

// Adds `other` so many times. A negative result is the caller's mistake.
void count_add(Count *count, const Count *other, int32_t times);
void count_add_small(Count *count, int64_t amount);

// Rounds down, and returns the remainder.
uint32_t count_divide(Count *count, uint32_t divisor);

#endif
