#include "base/text.h"

#include <stdio.h>
#include <string.h>

#include "base/vector.h"

WayoutText text_of(const char *string) {
    return (WayoutText){string, strlen(string)};
}

bool text_starts_with(WayoutText text, const char *prefix) {
    size_t size = strlen(prefix);
    return text.size >= size && (size == 0 || memcmp(text.data, prefix, size) == 0);
}

bool text_is(WayoutText text, const char *string) {
    return text.size == strlen(string) && text_starts_with(text, string);
}

bool text_has(WayoutText text, char byte) {
    return text.size > 0 && memchr(text.data, byte, text.size);
}

bool text_starts_with_word(WayoutText text, const char *word) {
    size_t size = 0;
    while (word[size] && size < text.size && (text.data[size] | ('a' - 'A')) == word[size])
        size++;
    return !word[size];
}

static bool is_continuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

// The length of the well-formed character at `offset`, or 0 (Unicode's table 3-7).
static size_t valid_length(WayoutText text, size_t offset) {
    const uint8_t *bytes = (const uint8_t *)text.data + offset;
    uint8_t lead = bytes[0];
    if (lead < 0x80)
        return 1;
    size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || length > text.size - offset)
        return 0;
    uint8_t lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    uint8_t highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (bytes[1] < lowest || bytes[1] > highest)
        return 0;
    for (size_t i = 2; i < length; i++)
        if (!is_continuation((char)bytes[i]))
            return 0;
    return length;
}

// The same table, for sixteen bytes and the three before each: a byte continues a character just
// if a lead calls for it, and lies in the range that the lead allows.
static bool is_valid_block(const char *block) {
    Vector bytes = vector_load(block);
    Vector lead = vector_load(block - 1);
    SignedVector is_called_for =
        (lead >= 0xC0) | (vector_load(block - 2) >= 0xE0) | (vector_load(block - 3) >= 0xF0);
    SignedVector is_out_of_range =
        ((lead == 0xE0) & (bytes < 0xA0)) | ((lead == 0xED) & (bytes > 0x9F)) |
        ((lead == 0xF0) & (bytes < 0x90)) | ((lead == 0xF4) & (bytes > 0x8F));
    return !vector_any((Vector)((is_called_for ^ ((bytes & 0xC0) == 0x80)) | is_out_of_range |
                                ((bytes | 1) == 0xC1) | (bytes > 0xF4)));
}

// From the start of a character, passes over valid blocks, and goes back to the start of one.
static size_t skip_valid_blocks(WayoutText text, size_t offset) {
    enum { LONGEST_CHARACTER = 4, MOST_BLOCKS = 64 }; // before looking again for a run of ASCII
    size_t end = offset;
    for (int i = 0; i < MOST_BLOCKS && end >= LONGEST_CHARACTER && end + LANES <= text.size &&
                    is_valid_block(text.data + end);
         i++)
        end += LANES;
    while (end > offset && is_continuation(text.data[--end]))
        continue;
    return end;
}

size_t text_first_invalid(WayoutText text) {
    size_t offset = 0;
    while (offset < text.size) {
        offset += ascii_run(text.data + offset, text.size - offset, 0);
        if (offset == text.size)
            break;
        offset = skip_valid_blocks(text, offset);
        size_t length = valid_length(text, offset);
        if (length == 0)
            break;
        offset += length;
    }
    return offset;
}

bool character_is_invisible(uint32_t character) {
    return (character >= 0x200B && character <= 0x200F) || character == 0x2060 ||
           character == 0xFE0E || character == 0xFE0F || character == 0xFEFF;
}

bool character_is_spacing(uint32_t character) {
    return character_is_blank(character) || character_is_invisible(character);
}

WayoutText text_trim(WayoutText text) {
    size_t from = 0;
    for (size_t next = 0;
         next < text.size && character_is_spacing(text_next_character(text, &next));)
        from = next;
    size_t to = text.size;
    while (to > from) {
        size_t last = to - 1;
        while (last > from && is_continuation(text.data[last]))
            last--;
        size_t cursor = last;
        if (!character_is_spacing(text_next_character(text, &cursor)))
            break;
        to = last;
    }
    return text.size ? text_slice(text, from, to) : text;
}

bool text_next_number(WayoutText text, size_t *offset, uint64_t *number) {
    size_t first = *offset;
    *number = 0;
    for (; *offset < text.size && text.data[*offset] >= '0' && text.data[*offset] <= '9'; ++*offset)
        *number = *number >= UINT64_MAX / 10 ? UINT64_MAX
                                             : *number * 10 + (uint64_t)(text.data[*offset] - '0');
    return *offset > first;
}

bool character_is_control(uint32_t character) {
    bool moves_text = (character >= 0x2028 && character <= 0x202E) ||
                      (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || moves_text;
}

Quoted text_quote(WayoutText text) {
    Quoted quoted = {"\""};
    size_t size = 1;
    size_t offset = 0;
    while (offset < text.size && size < sizeof quoted.string - sizeof "U+FFFF...\"") {
        size_t length = valid_length(text, offset);
        WayoutText bytes = text_slice(text, offset, offset + length);
        uint32_t character = length ? text_next_character(bytes, &(size_t){0}) : 0xFFFD;
        if (length && !character_is_control(character) && !character_is_invisible(character)) {
            memcpy(quoted.string + size, bytes.data, length);
            size += length;
        } else {
            size += (size_t)snprintf(quoted.string + size, sizeof "U+FFFF", "U+%04X",
                                     (unsigned)(character & 0xFFFF));
        }
        offset += length ? length : 1;
    }
    WayoutText ending = offset < text.size ? TEXT("...\"") : TEXT("\"");
    memcpy(quoted.string + size, ending.data, ending.size + 1);
    return quoted;
}

Quoted text_quote_character(WayoutText text, size_t offset) {
    size_t end = offset;
    text_next_character(text, &end);
    return text_quote(text_slice(text, offset, end));
}
