// A row of the hull spans the columns that lie both within the mismatches at or above it, and
// within those at or below it. So one pass down and one pass up find it.
#include "lock/solve/staircase/outline.h"

#include <assert.h>

Outline outline_of(const uint64_t *mismatches, int height) {
    int top = 0;
    int bottom = height - 1;
    while (top <= bottom && !mismatches[top])
        top++;
    while (top <= bottom && !mismatches[bottom])
        bottom--;
    uint64_t above[FIELD_SIDE];
    uint64_t columns = 0;
    for (int row = top; row <= bottom; row++)
        above[row] = columns |= mismatches[row];
    if (!columns)
        return (Outline){0};
    int left = lowest_bit(columns);
    Outline outline = {.box = {top, left, bottom - top + 1, highest_bit(columns) - left + 1}};

    uint64_t below = 0;
    int next_first = lowest_bit(mismatches[bottom]);
    int next_last = highest_bit(mismatches[bottom]);
    for (int row = bottom; row >= top; row--) {
        below |= mismatches[row];
        int first = larger(lowest_bit(below), lowest_bit(above[row]));
        int last = smaller(highest_bit(below), highest_bit(above[row]));
        outline.area += larger(last - first + 1, 0);
        outline.jogs += (first != next_first) + (last != next_last);
        outline.gaps += (first > next_last) | (last < next_first) | (last < first);
        next_first = first;
        next_last = last;
    }
    return outline;
}

Outline outline_of_field(const LockField *field) {
    assert(field->size > 0);
    uint64_t mismatches[FIELD_SIDE];
    for (int row = 0; row < field->size; row++)
        mismatches[row] = field->rows[START][row] ^ field->rows[TARGET][row];
    return outline_of(mismatches, field->size);
}
