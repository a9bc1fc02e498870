// The tokens of lists, tables and literals, as JSON, programs and spreadsheets write them.
//
// Every text has tokens, so there are no errors: a quote that never closes is part of a word. A
// token is a view of the text, and nothing is allocated.
//
//     maze = [[0, 'S'],  // top      WORD ASSIGN OPEN OPEN WORD SEPARATOR STRING CLOSE SEPARATOR
//                                    COMMENT NEWLINE
#ifndef WAYOUT_BASE_READ_TOKEN_H
#define WAYOUT_BASE_READ_TOKEN_H

#include "base/inline.h"
#include "base/text.h"

typedef enum {
    TOKEN_WORD,      // a number, a name, or a run of any other characters
    TOKEN_STRING,    // in quotes of any kind that programs use
    TOKEN_OPEN,      // [ { (
    TOKEN_CLOSE,     // ] } )
    TOKEN_SEPARATOR, // , ; |
    TOKEN_ASSIGN,    // : =
    TOKEN_NEWLINE,   // CRLF is two of them
    TOKEN_COMMENT,   // after //, within /* */, or after a # that is no tile
    TOKEN_END,
} TokenKind;

typedef struct {
    TokenKind kind;
    WayoutText text; // a string's is without its quotes, and with its escapes as they are
} Token;

// What a byte starts: a kind of token, or one of these.
enum { BYTE_IS_BLANK = TOKEN_END + 1, BYTE_IS_UNCERTAIN };
extern const uint8_t TOKEN_STARTED_BY[256];

// The part of token_next that looks at more than one byte to tell a token's kind.
Token token_next_slowly(WayoutText text, size_t *offset);

// Takes the token at or after `*offset`, which moves past it. Blanks are passed over.
INLINE Token token_next(WayoutText text, size_t *offset) {
    const uint8_t *bytes = (const uint8_t *)text.data;
    size_t from = *offset;
    while (from < text.size && TOKEN_STARTED_BY[bytes[from]] == BYTE_IS_BLANK)
        from++;
    *offset = from;
    if (from == text.size)
        return (Token){TOKEN_END, text_slice(text, from, from)};
    uint8_t kind = TOKEN_STARTED_BY[bytes[from]];
    uint8_t next = kind;
    size_t to = from + 1;
    while (next == TOKEN_WORD && to < text.size && !(next = TOKEN_STARTED_BY[bytes[to]]))
        to++;
    if (next == BYTE_IS_UNCERTAIN) {
        Token token = token_next_slowly(text, &from);
        *offset = from;
        return token;
    }
    *offset = to;
    return (Token){(TokenKind)kind, text_slice(text, from, to)};
}

// Takes the next word of a table's row, past any punctuation and quotes. Empty after the last.
INLINE WayoutText token_next_field(WayoutText text, size_t *offset) {
    const uint8_t *bytes = (const uint8_t *)text.data;
    size_t from = *offset;
    while (from < text.size && (TOKEN_STARTED_BY[bytes[from]] != TOKEN_WORD || bytes[from] >= 0x80))
        from++;
    size_t to = from;
    while (to < text.size && TOKEN_STARTED_BY[bytes[to]] == TOKEN_WORD)
        to++;
    *offset = to;
    return text_slice(text, from, to);
}

// The offset past the bracket that closes the one at `offset`, or 0 if none does. Brackets of any
// shape match, but not those in strings and comments.
size_t token_group_end(WayoutText text, size_t offset);

// Without the fraction of a number that is whole, as in "1.", "1.0" and "1.000e+00".
WayoutText word_without_zero_fraction(WayoutText word);

// Reads a word that is a whole number of up to nine digits, with no sign.
INLINE bool word_number(WayoutText word, int32_t *number) {
    enum { LONGEST_NUMBER = 9 };
    uint32_t value = 0;
    for (size_t at = 0; at < word.size; at++) {
        uint32_t digit = (uint32_t)word.data[at] - '0';
        if (digit > 9)
            return false;
        value = value * 10 + digit;
    }
    if (word.size == 0 || word.size > LONGEST_NUMBER)
        return false;
    *number = (int32_t)value;
    return true;
}

// The part of word_flag for words of several characters.
bool word_flag_slowly(WayoutText word, bool *flag);

// Reads a flag that is written as 1 or 0, true or false, yes or no.
INLINE bool word_flag(WayoutText word, bool *flag) {
    if (word.size != 1)
        return word_flag_slowly(word, flag);
    *flag = word.data[0] == '1';
    return (word.data[0] | 1) == '1';
}

#endif
