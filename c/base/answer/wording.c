#include "base/answer/wording.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

enum {
    LONGEST_PLAIN_COUNT = 15,
    FEW_STEPS = 99 // a wider gap is told as a share
};

Wording phrase(const char *format, ...) {
    Wording made;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(made.string, sizeof made.string, format, arguments);
    va_end(arguments);
    return made;
}

static Wording in_groups(WayoutText digits) {
    Wording grouped = {""};
    for (size_t at = 0, size = 0; at < digits.size; at++) {
        if (at && (digits.size - at) % 3 == 0)
            grouped.string[size++] = ',';
        grouped.string[size++] = digits.data[at];
    }
    return grouped;
}

static Wording with_power_of_ten(WayoutText digits) {
    static const char *const superscripts[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    Wording power = {""};
    for (size_t rest = digits.size - 1; rest; rest /= 10)
        power = phrase("%s%s", superscripts[rest % 10], power.string);
    return phrase("%c.%.2s × 10%s", digits.data[0], digits.data + 1, power.string);
}

Wording say_count(const Count *count) {
    char room[COUNT_LIMBS * COUNT_LIMB_DIGITS + MOST_DIGITS];
    Builder digits = {.data = room, .capacity = sizeof room};
    count_write(count, &digits);
    return (digits.size > LONGEST_PLAIN_COUNT ? with_power_of_ten
                                              : in_groups)(builder_text(&digits));
}

Wording say_counted(const Count *count, const char *unit) {
    return phrase("%s %s%s", say_count(count).string, unit, plural_of(count_at_most(count, 2)));
}

Wording say_number(uint64_t number) {
    char digits[MOST_DIGITS];
    return in_groups(text_put_number(digits + sizeof digits, number));
}

Wording say_times(const Count *count) {
    uint64_t times = count_at_most(count, 3);
    return times == 1 ? phrase("once") : times == 2 ? phrase("twice") : say_counted(count, "time");
}

Wording say_amount(uint64_t amount, const char *unit) {
    return phrase("%s %s%s", say_number(amount).string, unit, plural_of(amount));
}

bool is_far_from_bound(const Count *steps, const Count *bound) {
    Count twice = *bound;
    count_add(&twice, bound, 1);
    return count_compare(steps, &twice) > 0;
}

Wording say_proof(const Count *steps, const Count *bound, const char *unit) {
    if (count_compare(steps, bound) == 0)
        return phrase("It is proven that no answer is shorter.");
    if (is_far_from_bound(steps, bound))
        return phrase("A far shorter answer may exist: all that is proven is that it takes %s or "
                      "more.",
                      say_counted(bound, unit).string);
    Count gap = *steps;
    count_add(&gap, bound, -1);
    if (count_at_most(&gap, FEW_STEPS + 1) <= FEW_STEPS)
        return phrase("At most %s could be saved: it is proven that no answer takes fewer than %s.",
                      say_counted(&gap, unit).string, say_count(bound).string);
    Count hundredfold = {0};
    Count allowed = {0};
    count_add(&hundredfold, steps, 100);
    count_add(&allowed, bound, 100);
    int percent = 0;
    for (; count_compare(&allowed, &hundredfold) < 0; percent++)
        count_add(&allowed, bound, 1);
    return phrase(
        "This is within %d%% of the shortest: it is proven that no answer takes fewer than %s.",
        percent, say_counted(bound, unit).string);
}
