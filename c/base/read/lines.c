#include "base/read/lines.h"

#include <string.h>

#include "base/text.h"
#include "base/vector.h"

Lines lines_of(WayoutText text) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (text_starts_with(text, byte_order_mark))
        text = text_slice(text, sizeof byte_order_mark - 1, text.size);
    return (Lines){.rest = text};
}

// The first line is known to have at least `size` bytes.
static size_t line_size(WayoutText text, size_t size) {
    for (; size + LANES <= text.size; size += LANES) {
        Vector bytes = vector_load(text.data + size);
        uint32_t endings = vector_bits((Vector)((bytes == '\n') | (bytes == '\r')));
        if (endings)
            return size + (size_t)__builtin_ctz(endings);
    }
    while (size < text.size && text.data[size] != '\n' && text.data[size] != '\r')
        size++;
    return size;
}

bool lines_next(Lines *lines, Line *line) {
    WayoutText rest = lines->rest;
    if (rest.size == 0)
        return false;
    size_t usual = ascii_run(rest.data, rest.size, ' ');
    size_t end = line_size(rest, usual);
    lines->saw_unusual |= usual < end;
    *line = (Line){text_slice(rest, 0, end), ++lines->number};
    if (end < rest.size && rest.data[end] == '\r')
        end++;
    if (end < rest.size && rest.data[end] == '\n')
        end++;
    lines->rest = text_slice(rest, end, rest.size);
    return true;
}

WayoutPlace line_place(Line line, size_t offset) {
    WayoutPlace place = {line.number, 1};
    for (size_t at = 0; at < offset && at < line.text.size; place.column++)
        text_next_character(line.text, &at);
    return place;
}

WayoutPlace text_place(WayoutText text, size_t offset) {
    Lines lines = lines_of(text);
    for (Line line; lines_next(&lines, &line);) {
        size_t start = (size_t)(line.text.data - text.data);
        if (offset <= start + line.text.size)
            return line_place(line, offset > start ? offset - start : 0);
    }
    return (WayoutPlace){lines.number + 1, 1};
}

bool line_is_fence(Line line) {
    WayoutText text = text_trim(line.text);
    if (text_starts_with(text, "```"))
        return true;
    // A row of tildes may be a maze's wall, so only three count, alone or before a language's name.
    if (!text_starts_with(text, "~~~"))
        return false;
    for (size_t at = strlen("~~~"); at < text.size; at++)
        if (text.data[at] < 'a' || text.data[at] > 'z')
            return false;
    return true;
}
