#include "base/read/names.h"

bool name_next_word(WayoutText *rest, WayoutText *word) {
    const char *data = rest->data;
    size_t from = 0;
    while (from < rest->size && !byte_is_letter(data[from]))
        from++;
    if (from == rest->size)
        return false;
    size_t to = from + 1;
    while (to < rest->size && byte_is_letter(data[to]) && (data[to] >= 'a' || data[to - 1] < 'a'))
        to++;
    *word = text_slice(*rest, from, to);
    *rest = text_slice(*rest, to, rest->size);
    return true;
}

static bool ends_word(char byte) {
    return (uint8_t)byte <= ' ';
}

static int small(char byte) {
    return byte_is_letter(byte) ? byte | ' ' : byte;
}

bool word_is_among(WayoutText word, const char *vocabulary) {
    for (const char *entry = vocabulary; *entry;) {
        size_t size = 0;
        while (size < word.size && !ends_word(entry[size]) && small(word.data[size]) == entry[size])
            size++;
        if (size == word.size && ends_word(entry[size]))
            return true;
        while (!ends_word(entry[size]))
            size++;
        entry += size + (entry[size] == ' ');
    }
    return false;
}

bool name_has(WayoutText name, const char *vocabulary) {
    for (WayoutText word; name_next_word(&name, &word);)
        if (word_is_among(word, vocabulary))
            return true;
    return false;
}
