// The names that people and programs give things, such as "start_row", "startRow" or "Start row".
// A vocabulary is a string of lower-case words with spaces between them.
#ifndef WAYOUT_BASE_READ_NAMES_H
#define WAYOUT_BASE_READ_NAMES_H

#include "base/text.h"

// Takes the next run of ASCII letters off `*rest`. A capital after a small letter starts a new one.
bool name_next_word(WayoutText *rest, WayoutText *word);

// Whether a word, in any case, is in the vocabulary.
bool word_is_among(WayoutText word, const char *vocabulary);

// Whether any word of a name is.
bool name_has(WayoutText name, const char *vocabulary);

static inline bool byte_is_letter(char byte) {
    return (byte | ' ') >= 'a' && (byte | ' ') <= 'z';
}

static inline bool byte_is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

#endif
