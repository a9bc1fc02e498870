// Numbers and short sentences as people read them.
#ifndef WAYOUT_BASE_ANSWER_WORDING_H
#define WAYOUT_BASE_ANSWER_WORDING_H

#include "base/count.h"

// Words that are passed by value, and so need no arena.
typedef struct {
    char string[256];
} Wording;

// What does not fit is cut off, so users' text goes through text_quote first.
__attribute__((format(printf, 1, 2))) Wording phrase(const char *format, ...);

// As "6,517,101", or past fifteen digits as "6.51 × 10⁴⁰". It is cut and never rounded up, so a
// lower bound stays true.
Wording say_count(const Count *count);
Wording say_number(uint64_t number);

// The ending of a noun that follows the number.
static inline const char *plural_of(uint64_t number) {
    return number == 1 ? "" : "s";
}

// As "once", "twice" or "3 times".
Wording say_times(const Count *count);

// As "1 move" or "6,517,101 moves".
Wording say_counted(const Count *count, const char *unit);
Wording say_amount(uint64_t amount, const char *unit);

// A sentence on how near an answer of so many steps is to its lower bound.
Wording say_proof(const Count *steps, const Count *bound, const char *unit);

// Whether an answer of half so many steps is not ruled out.
bool is_far_from_bound(const Count *steps, const Count *bound);

#endif
