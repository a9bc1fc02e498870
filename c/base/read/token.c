#include "base/read/token.h"

#include <string.h>

#include "base/read/names.h"
#include "base/vector.h"

enum { TRIPLE = 3, WORD_LOOKAHEAD = 16 };

// Of the bytes outside ASCII, only those that can start a blank or an invisible mark are uncertain.
const uint8_t TOKEN_STARTED_BY[256] = {
    ['['] = TOKEN_OPEN,         ['{'] = TOKEN_OPEN,         ['('] = TOKEN_OPEN,
    [']'] = TOKEN_CLOSE,        ['}'] = TOKEN_CLOSE,        [')'] = TOKEN_CLOSE,
    [','] = TOKEN_SEPARATOR,    [';'] = TOKEN_SEPARATOR,    ['|'] = TOKEN_SEPARATOR,
    [':'] = TOKEN_ASSIGN,       ['='] = TOKEN_ASSIGN,       ['\n'] = TOKEN_NEWLINE,
    ['\r'] = TOKEN_NEWLINE,     [' '] = BYTE_IS_BLANK,      ['\t'] = BYTE_IS_BLANK,
    ['\f'] = BYTE_IS_BLANK,     ['"'] = BYTE_IS_UNCERTAIN,  ['\''] = BYTE_IS_UNCERTAIN,
    ['/'] = BYTE_IS_UNCERTAIN,  ['#'] = BYTE_IS_UNCERTAIN,  [0xC2] = BYTE_IS_UNCERTAIN,
    [0xE2] = BYTE_IS_UNCERTAIN, [0xE3] = BYTE_IS_UNCERTAIN, [0xEF] = BYTE_IS_UNCERTAIN,
    ['`'] = BYTE_IS_UNCERTAIN,
};

static uint8_t started_at(WayoutText text, size_t at) {
    return TOKEN_STARTED_BY[(uint8_t)text.data[at]];
}

static bool has_triple(WayoutText text, size_t at, char quote) {
    return at + TRIPLE <= text.size && text.data[at] == quote && text.data[at + 1] == quote &&
           text.data[at + 2] == quote;
}

static bool is_quote(char byte) {
    return byte == '"' || byte == '\'' || byte == '`';
}

// Whether a quote opens a value where it stands, as after = or the R of a raw string.
static bool stands_for_value(WayoutText text, size_t at) {
    size_t before = at;
    while (before > 0 && byte_among(text.data[before - 1], " \t\u00A0"))
        before--;
    return before > 0 && byte_among(text.data[before - 1], before < at ? "=(:" : "=(:Rr#");
}

// Past a string that goes on over lines, or `at`. It has three quotes, or opens a value: with a
// backtick, or with nothing else on its first line.
static size_t skip_long_string(WayoutText text, size_t at) {
    char quote = text.data[at];
    if (has_triple(text, at, quote)) {
        for (size_t end = at + TRIPLE; quote != '`' && end < text.size; end++)
            if (has_triple(text, end, quote))
                return end + TRIPLE;
        return at;
    }
    size_t next = at + 1 + (at + 1 < text.size && byte_among(text.data[at + 1], "(\\"));
    if (next >= text.size || (quote != '`' && started_at(text, next) != TOKEN_NEWLINE) ||
        !stands_for_value(text, at))
        return at;
    const char *end = memchr(text.data + at + 1, quote, text.size - at - 1);
    return end ? (size_t)(end - text.data) + 1 : at;
}

// Past the string that the quote at `at` opens, or `at` if it opens none, as in "don't".
static size_t skip_string(WayoutText text, size_t at) {
    char quote = text.data[at];
    char before = at > 0 ? text.data[at - 1] : ' ';
    if (before == '\\' || (quote == '\'' && byte_is_letter(before)))
        return at;
    size_t end = at + 1;
    for (; end < text.size && text.data[end] != quote && started_at(text, end) != TOKEN_NEWLINE;)
        end += 1U + (text.data[end] == '\\' && end + 1 < text.size &&
                     started_at(text, end + 1) != TOKEN_NEWLINE);
    bool is_closed = end < text.size && text.data[end] == quote && quote != '`';
    if (is_closed && end > at + 1)
        return end + 1;
    size_t long_end = skip_long_string(text, at);
    return long_end > at || !is_closed ? long_end : end + 1;
}

// A # is more often a wall. It starts a comment where it stands apart, and either follows a list or
// a string, or leads up to a word.
static bool hash_starts_comment(WayoutText text, size_t at) {
    if (at + 1 == text.size || (text.data[at + 1] != ' ' && !byte_is_letter(text.data[at + 1])) ||
        (at > 0 && !byte_among(text.data[at - 1], " \t\r\n")))
        return false;
    size_t before = at;
    while (before > 0 && byte_among(text.data[before - 1], " \t\r\n,"))
        before--;
    if (before > 0 && text.data[at + 1] == ' ' && byte_among(text.data[before - 1], "]})"))
        return true;
    for (size_t next = at + 1; next + 1 < text.size && next < at + WORD_LOOKAHEAD &&
                               !byte_among(text.data[next], "#\r\n");
         next++)
        if (byte_is_letter(text.data[next]) && text.data[next + 1] >= 'a' &&
            text.data[next + 1] <= 'z')
            return true;
    return false;
}

// Past the comment that starts at `at`, or `at`.
static size_t skip_comment(WayoutText text, size_t at) {
    bool is_slash = text.data[at] == '/' && at + 1 < text.size;
    if (is_slash && text.data[at + 1] == '*') {
        for (at += TRIPLE; at < text.size; at++)
            if (text.data[at] == '/' && text.data[at - 1] == '*')
                return at + 1;
        return text.size;
    }
    if (is_slash ? text.data[at + 1] == '/' : text.data[at] == '#' && hash_starts_comment(text, at))
        while (at < text.size && started_at(text, at) != TOKEN_NEWLINE)
            at++;
    return at;
}

// Past the string, the comment or the blank that starts at `at`, or `at` if a word goes on there.
static size_t skip_uncertain(WayoutText text, size_t at) {
    char byte = text.data[at];
    if (is_quote(byte))
        return skip_string(text, at);
    if (byte == '/' || byte == '#')
        return skip_comment(text, at);
    size_t end = at;
    uint32_t character = text_next_character(text, &end);
    return character_is_blank(character) || character_is_invisible(character) ? end : at;
}

static size_t skip_word(WayoutText text, size_t at) {
    while (at < text.size &&
           (started_at(text, at) == TOKEN_WORD ||
            (started_at(text, at) == BYTE_IS_UNCERTAIN && skip_uncertain(text, at) == at)))
        at++;
    return at;
}

static Token string_token(WayoutText quoted) {
    size_t quotes = has_triple(quoted, 0, quoted.data[0]) ? TRIPLE : 1;
    return (Token){TOKEN_STRING, text_slice(quoted, quotes, quoted.size - quotes)};
}

Token token_next_slowly(WayoutText text, size_t *offset) {
    while (*offset < text.size) {
        size_t from = *offset;
        uint8_t kind = started_at(text, from);
        *offset =
            kind == BYTE_IS_UNCERTAIN ? skip_uncertain(text, from) : from + (kind != TOKEN_WORD);
        if (*offset == from) {
            *offset = skip_word(text, from + 1);
            return (Token){TOKEN_WORD, text_slice(text, from, *offset)};
        }
        WayoutText taken = text_slice(text, from, *offset);
        if (is_quote(taken.data[0]))
            return string_token(taken);
        if (taken.data[0] == '/' || taken.data[0] == '#')
            return (Token){TOKEN_COMMENT, taken};
        if (kind < TOKEN_END)
            return (Token){(TokenKind)kind, taken};
    }
    return (Token){TOKEN_END, text_slice(text, text.size, text.size)};
}

// The first byte from `at` on that may be a bracket, or start a string or a comment. Near the end
// of the text that is any byte.
INLINE size_t skip_plain(WayoutText text, size_t at) {
    for (; at + LANES <= text.size; at += LANES) {
        Vector bytes = vector_load(text.data + at);
        uint32_t found = vector_bits((Vector)(((bytes | ' ') == '{') | ((bytes | ' ') == '}') |
                                              ((bytes | 1) == ')') | ((bytes | 1) == '#') |
                                              (bytes == '\'') | (bytes == '`') | (bytes == '/')));
        if (found)
            return at + (size_t)__builtin_ctz(found);
    }
    return at;
}

size_t token_group_end(WayoutText text, size_t offset) {
    size_t depth = 0;
    for (size_t at = offset; at < text.size;) {
        uint8_t kind = started_at(text, at);
        size_t next = kind == BYTE_IS_UNCERTAIN ? skip_uncertain(text, at) : at;
        depth += kind == TOKEN_OPEN;
        if (kind == TOKEN_CLOSE && --depth == 0)
            return at + 1;
        at = skip_plain(text, next > at ? next : at + 1);
    }
    return 0;
}

WayoutText word_without_zero_fraction(WayoutText word) {
    size_t exponent = sizeof "e+00" - 1; // as NumPy and spreadsheets write it
    if (word.size > exponent && (word.data[word.size - exponent] | ' ') == 'e' &&
        text_is(text_slice(word, word.size - exponent + 1, word.size), "+00"))
        word.size -= exponent;
    size_t whole = word.size;
    while (whole > 0 && word.data[whole - 1] == '0')
        whole--;
    if (whole > 1 && word.data[whole - 1] == '.' && byte_is_digit(word.data[whole - 2]))
        word.size = whole - 1;
    return word;
}

bool word_flag_slowly(WayoutText word, bool *flag) {
    char first = word.size > 0 ? word.data[0] : ' ';
    *flag = first == '1' || (first | ' ') == 't' || (first | ' ') == 'y';
    bool is_flag = (first | 1) == '1' ? word_without_zero_fraction(word).size == 1
                                      : word_is_among(word, *flag ? "true yes" : "false no");
    *flag &= is_flag;
    return is_flag;
}
