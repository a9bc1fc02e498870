#include "lock/read/symbols.h"

#include "base/read/names.h"
#include "base/read/token.h"

// Takes a name and its colon or equals sign, as in `start[3][3] =` or `"Target 1":`, or the name of
// a call such as `np.array(` before a list.
static bool take_label(LockCursor *cursor) {
    WayoutText text = cursor->line.text;
    size_t end = cursor->at;
    if (end < cursor->labels_resume || !byte_is_letter(text.data[end]))
        return false;
    for (; end < text.size; end++) {
        char byte = text.data[end];
        if (byte == ':' || byte == '=') {
            cursor->at = end + 1;
            return true;
        }
        if (byte == '(' && end + 1 < text.size && text.data[end + 1] == '[' &&
            text.data[end - 1] != ' ') {
            cursor->at = end;
            return true;
        }
        if (!byte_is_letter(byte) && !byte_is_digit(byte) && !byte_among(byte, " _.[]\"'"))
            break;
    }
    cursor->labels_resume = end;
    return false;
}

// Takes the rest of a cell that is written as a real number, such as "1.0".
static bool take_zero_fraction(LockCursor *cursor) {
    enum { LONGEST_FRACTION = 64 };
    WayoutText text = cursor->line.text;
    if (cursor->at == 0 || cursor->word_end - cursor->at > LONGEST_FRACTION ||
        (text.data[cursor->at - 1] | 1) != '1' ||
        word_without_zero_fraction(text_slice(text, cursor->at - 1, cursor->word_end)).size > 1)
        return false;
    cursor->at = cursor->word_end;
    return true;
}

// Past the strokes of an arrow such as "-->" or "<=".
static size_t skip_shaft(WayoutText text, size_t at) {
    enum { LONGEST_SHAFT = 4 };
    size_t end = at;
    while (end < text.size && end < at + LONGEST_SHAFT && byte_among(text.data[end], "-="))
        end++;
    return end;
}

static bool is_among(uint32_t character, WayoutText list) {
    for (size_t at = 0; character >= U'←' && at < list.size;)
        if (text_next_character(list, &at) == character)
            return true;
    return false;
}

// Takes an arrow, or else one foreign character.
static LockSymbol take_mark(LockCursor *cursor) {
    WayoutText text = cursor->line.text;
    size_t from = cursor->at;
    size_t head = skip_shaft(text, from);
    if (head > from && head < text.size && text.data[head] == '>') {
        cursor->at = head + 1;
        return ARROW;
    }
    uint32_t mark = text_next_character(text, &cursor->at);
    if (mark == '<')
        cursor->at = skip_shaft(text, cursor->at);
    if (mark == '<' || mark == '^' || is_among(mark, TEXT("←⇐⟵⟸⇦⬅◀↤↑⇑⇧⬆▲🔼🔺")))
        return BACK_ARROW;
    if (mark == '>' || is_among(mark, TEXT("→⇒⟶⟹⇨➡▶↦↓⇓⇩⬇▼🔽🔻")))
        return ARROW;
    return byte_among(text.data[from], "\"'`") ? SEPARATOR : FOREIGN;
}

static LockSymbol take_from_word(LockCursor *cursor) {
    if (take_label(cursor))
        return LABEL;
    if ((cursor->line.text.data[cursor->at] | 1) != '1')
        return take_zero_fraction(cursor) ? SEPARATOR : take_mark(cursor);
    cursor->at++;
    return CELL;
}

// Quotes mean nothing in a lock, so the cursor steps inside a string and finds its tokens too.
LockSymbol lock_next_symbol(LockCursor *cursor) {
    if (cursor->at < cursor->word_end)
        return take_from_word(cursor);
    WayoutText text = cursor->line.text;
    if (cursor->at < cursor->quote_end && cursor->at >= cursor->string_end) {
        cursor->at = cursor->quote_end;
        return SEPARATOR;
    }
    bool is_in_string = cursor->at < cursor->string_end;
    size_t from = cursor->at;
    size_t end = from;
    Token token = token_next(is_in_string ? text_slice(text, 0, cursor->string_end) : text, &end);
    if (token.kind == TOKEN_STRING && !is_in_string) {
        cursor->string_end = (size_t)(token.text.data - text.data) + token.text.size;
        cursor->quote_end = end;
    }
    cursor->at = (size_t)(token.text.data - text.data);
    if (cursor->at > from)
        return SEPARATOR;
    if (token.kind == TOKEN_ASSIGN)
        return take_mark(cursor);
    if (token.kind == TOKEN_WORD) {
        cursor->word_end = end;
        return take_from_word(cursor);
    }
    cursor->at = end;
    if (token.kind == TOKEN_OPEN || token.kind == TOKEN_CLOSE)
        return token.kind == TOKEN_OPEN ? OPENING : CLOSING;
    return token.kind == TOKEN_COMMENT ? COMMENT : SEPARATOR;
}

bool lock_skip_punctuation(LockCursor *cursor) {
    for (LockCursor next = *cursor; next.at < next.line.text.size; *cursor = next) {
        LockSymbol symbol = lock_next_symbol(&next);
        if (symbol == CELL || symbol == FOREIGN)
            return true;
    }
    return false;
}

int lock_take_size(LockCursor *cursor) {
    WayoutText text = cursor->line.text;
    uint64_t size;
    if (!lock_skip_punctuation(cursor) || text.data[cursor->at] == '0' ||
        !text_next_number(text, &cursor->at, &size) || size > MOST_LOCK_CELLS)
        return 0;
    LockCursor rest = *cursor;
    if (!lock_skip_punctuation(&rest))
        return (int)size;
    LockCursor again = rest;
    uint32_t sign = text_next_character(text, &again.at);
    if ((sign != 'x' && sign != 'X' && sign != U'×') || !lock_skip_punctuation(&again))
        again = rest;
    uint64_t repeated;
    if (text_next_number(text, &again.at, &repeated) && repeated == size &&
        !lock_skip_punctuation(&again)) {
        *cursor = again;
        return (int)size;
    }
    return rest.at > cursor->at && lock_next_symbol(&rest) == CELL ? (int)size : 0;
}
