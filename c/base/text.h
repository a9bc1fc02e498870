// Looking at text: characters, blanks and numbers. All but text_first_invalid expect valid UTF-8.
#ifndef WAYOUT_BASE_TEXT_H
#define WAYOUT_BASE_TEXT_H

#include "wayout/wayout.h"

#define TEXT(literal) ((WayoutText){"" literal, sizeof(literal) - 1})

WayoutText text_of(const char *string);
bool text_is(WayoutText text, const char *string);
bool text_starts_with(WayoutText text, const char *prefix);

bool text_has(WayoutText text, char byte);

// Whether the text starts with a word, in any letter case. `word` is in lower case.
bool text_starts_with_word(WayoutText text, const char *word);

// Unlike strchr, never finds the byte 0.
static inline bool byte_among(char byte, const char *list) {
    while (*list && *list != byte)
        list++;
    return *list;
}

static inline WayoutText text_slice(WayoutText text, size_t from, size_t to) {
    return (WayoutText){text.data + from, to - from};
}

// The offset of the first byte that is not part of well-formed UTF-8, or the size if there is none.
size_t text_first_invalid(WayoutText text);

// The character at `*offset`, which moves past it.
static inline uint32_t text_next_character(WayoutText text, size_t *offset) {
    size_t at = *offset;
    uint32_t character = (uint8_t)text.data[at++];
    if (character >= 0x80) {
        character &= character < 0xE0 ? 0x1F : character < 0xF0 ? 0x0F : 0x07;
        while (at < text.size && (text.data[at] & 0xC0) == 0x80)
            character = character << 6 | (text.data[at++] & 0x3F);
    }
    *offset = at;
    return character;
}

// A tab, or a space of any width, no-break spaces among them.
static inline bool character_is_blank(uint32_t character) {
    if (character < 0xA0)
        return character == ' ' || character == '\t';
    return character == 0xA0 || character == 0x202F || character == 0x3000 ||
           (character >= 0x2000 && character <= 0x200A);
}

// What an editor leaves in text and never shows: zero-width marks and byte order marks.
bool character_is_invisible(uint32_t character);

// Blank or invisible.
bool character_is_spacing(uint32_t character);

// What could rewrite a terminal's screen: controls, and the marks that break a line or reorder it.
bool character_is_control(uint32_t character);

// Without blanks and invisible characters at either end.
WayoutText text_trim(WayoutText text);

// Reads the digits at `*offset` and moves past them; false if there are none. Saturates.
bool text_next_number(WayoutText text, size_t *offset, uint64_t *number);

enum { MOST_DIGITS = 20 }; // of a 64-bit number

// Writes a number's digits so that they end just before `end`, and returns them.
static inline WayoutText text_put_number(char *end, uint64_t number) {
    char *first = end;
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    return (WayoutText){first, (size_t)(end - first)};
}

// Users' text made safe for a message: in quotes, cut short, and with controls spelled as U+001B.
typedef struct {
    char string[64];
} Quoted;
Quoted text_quote(WayoutText text);

// The one character at `offset`, quoted.
Quoted text_quote_character(WayoutText text, size_t offset);

#endif
