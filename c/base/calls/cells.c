#include "base/calls/cells.h"

#include "base/arena.h"
#include "base/builder.h"
#include "base/job.h"
#include "base/text.h"
#include "base/vector.h"

typedef uint16_t WideVector __attribute__((vector_size(2 * LANES)));

// False, with the row unfinished, unless every number is a digit.
static bool write_digits(const int16_t *numbers, size_t count, char *row) {
    enum { NOT_A_DIGIT = 0xFFF0, UP_TO_16 = 6 }; // Adding 6 to more than 9 reaches the high bits.
    WideVector seen = {0};
    size_t at = 0;
    for (; at + LANES <= count; at += LANES) {
        WideVector wide;
        memcpy(&wide, numbers + at, sizeof wide);
        seen |= wide | (wide + UP_TO_16);
        vector_store(row + at, __builtin_convertvector(wide, Vector) + '0');
    }
    bool are_digits = !vector_any(__builtin_convertvector((seen & NOT_A_DIGIT) != 0, Vector));
    for (; at < count; at++) {
        are_digits &= (uint16_t)numbers[at] <= 9;
        row[at] = (char)('0' + numbers[at]);
    }
    row[count] = '\n';
    return are_digits;
}

static void write_fields(const int16_t *numbers, size_t count, Builder *rows) {
    enum { LONGEST_FIELD = sizeof "\"-32768\"," - 1 };
    char *first = builder_extend(rows, count * LONGEST_FIELD);
    if (!first)
        return;
    char *end = first;
    for (size_t at = 0; at < count; at++) {
        int number = numbers[at] < 0 ? -numbers[at] : numbers[at];
        *end = '"';
        end += count == 1;
        *end = '-';
        end += numbers[at] < 0;
        end += 1 + (number > 9) + (number > 99) + (number > 999) + (number > 9999);
        text_put_number(end, (uint64_t)number);
        *end = '"';
        end += count == 1;
        *end++ = at + 1 < count ? ',' : '\n';
    }
    rows->size -= count * LONGEST_FIELD - (size_t)(end - first);
}

WayoutStatus cells_as_rows(WayoutJob *job, WayoutCells cells, WayoutText *rows) {
    if (cells.rows < 1 || cells.columns < 1)
        return JOB_REFUSE(job, "bad-board", NO_PLACE,
                          "The grid is %d by %d; expected at least one cell.", cells.rows,
                          cells.columns);
    if (cells.rows * (cells.columns + (int64_t)1) > WAYOUT_MAX_TEXT_BYTES)
        return JOB_REFUSE(job, "too-large", NO_PLACE,
                          "The grid is %d by %d; its text would pass the limit of %d MiB.",
                          cells.rows, cells.columns, WAYOUT_MAX_TEXT_BYTES >> 20);
    size_t count = (size_t)cells.rows;
    size_t columns = (size_t)cells.columns;
    size_t mark = arena_mark(job->arena);
    char *digits = ARENA_RAW(job->arena, char, count *(columns + 1));
    if (!digits)
        return WAYOUT_OUT_OF_MEMORY;
    size_t row = 0;
    while (row < count &&
           write_digits(cells.values + row * columns, columns, digits + row * (columns + 1)))
        row++;
    *rows = (WayoutText){digits, count * (columns + 1)};
    if (row == count)
        return WAYOUT_OK;

    arena_release(job->arena, mark);
    Builder fields = {.arena = job->arena};
    for (row = 0; row < count && fields.size <= WAYOUT_MAX_TEXT_BYTES; row++)
        write_fields(cells.values + row * columns, columns, &fields);
    *rows = builder_text(&fields);
    return fields.failed ? WAYOUT_OUT_OF_MEMORY : WAYOUT_OK;
}
