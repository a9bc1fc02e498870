#include "base/count.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"

enum { LIMB_DIGITS = COUNT_LIMB_DIGITS, LIMB_BASE = 1000000000 };

static void trim(Count *count) {
    while (count->size && !count->limbs[count->size - 1])
        count->size--;
}

void count_set(Count *count, uint64_t number) {
    for (count->size = 0; number; number /= LIMB_BASE)
        count->limbs[count->size++] = (uint32_t)(number % LIMB_BASE);
}

void count_parse(Count *count, WayoutText digits) {
    assert(digits.size <= COUNT_MAX_DIGITS);
    count->size = 0;
    for (size_t end = digits.size; end;) {
        size_t first = end > LIMB_DIGITS ? end - LIMB_DIGITS : 0;
        uint32_t limb = 0;
        for (size_t at = first; at < end; at++)
            limb = limb * 10 + (uint32_t)(digits.data[at] - '0');
        count->limbs[count->size++] = limb;
        end = first;
    }
    trim(count);
}

void count_write(const Count *count, Builder *builder) {
    builder_add_number(builder, count->size ? count->limbs[count->size - 1] : 0);
    for (uint32_t written = 1; written < count->size; written++) {
        uint32_t limb = count->limbs[count->size - 1 - written];
        char *digits = builder_extend(builder, LIMB_DIGITS);
        if (digits)
            text_put_number((char *)memset(digits, '0', LIMB_DIGITS) + LIMB_DIGITS, limb);
    }
}

void count_write_line(const Count *count, Builder *builder) {
    count_write(count, builder);
    builder_add_byte(builder, '\n');
}

uint64_t count_at_most(const Count *count, uint64_t most) {
    if (count->size > 2)
        return most;
    uint64_t number = 0;
    for (uint32_t i = count->size; i--;)
        number = number * LIMB_BASE + count->limbs[i];
    return number < most ? number : most;
}

int count_compare(const Count *left, const Count *right) {
    if (left->size != right->size)
        return left->size < right->size ? -1 : 1;
    for (uint32_t i = left->size; i--;)
        if (left->limbs[i] != right->limbs[i])
            return left->limbs[i] < right->limbs[i] ? -1 : 1;
    return 0;
}

void count_add(Count *count, const Count *other, int32_t times) {
    int64_t carry = 0;
    for (uint32_t i = 0; i < other->size || (carry && i < COUNT_LIMBS); i++) {
        int64_t sum = carry + (i < other->size ? (int64_t)other->limbs[i] * times : 0);
        if (i < count->size)
            sum += count->limbs[i];
        else
            count->size = i + 1;
        carry = sum / LIMB_BASE - (sum % LIMB_BASE < 0);
        count->limbs[i] = (uint32_t)(sum - carry * LIMB_BASE);
    }
    assert(carry == 0);
    trim(count);
}

void count_add_small(Count *count, int64_t amount) {
    Count other;
    count_set(&other, (uint64_t)(amount < 0 ? -amount : amount));
    count_add(count, &other, amount < 0 ? -1 : 1);
}

uint32_t count_divide(Count *count, uint32_t divisor) {
    uint64_t remainder = 0;
    for (uint32_t i = count->size; i--;) {
        uint64_t part = remainder * LIMB_BASE + count->limbs[i];
        count->limbs[i] = (uint32_t)(part / divisor);
        remainder = part % divisor;
    }
    trim(count);
    return (uint32_t)remainder;
}
