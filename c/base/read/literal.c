#include "base/read/literal.h"

#include "base/read/names.h"

// A word takes its subscripts along, as in m[5][5]. Returns the offset past them.
static size_t skip_subscripts(WayoutText text, size_t at) {
    enum { LONGEST_SUBSCRIPT = 64 };
    while (at < text.size && text.data[at] == '[' && text.data[at - 1] != '!') {
        WayoutText near = {text.data,
                           text.size - at < LONGEST_SUBSCRIPT ? text.size : at + LONGEST_SUBSCRIPT};
        size_t end = token_group_end(near, at);
        if (end == 0)
            break;
        at = end;
    }
    return at;
}

// Whether a word that ends at `at` only leads up to a value, as in np.array(, vec![ and new int[]{.
static bool introduces_value(WayoutText text, size_t at, WayoutText word) {
    if (at == text.size || !byte_is_letter(word.data[0]) || text.data[at] == ',')
        return false;
    size_t next =
        at + (text.data[at] == ' ' && at + 1 < text.size && word.data[word.size - 1] == ']');
    return TOKEN_STARTED_BY[(uint8_t)text.data[next]] == TOKEN_OPEN || text.data[at] == '"' ||
           text_is(word, "new");
}

// Only blanks may come before the sign, so nothing that is long is looked at twice.
static bool take_assignment(WayoutText text, size_t *offset) {
    for (size_t at = *offset; at < text.size;) {
        uint8_t byte = (uint8_t)text.data[at];
        if (TOKEN_STARTED_BY[byte] == TOKEN_ASSIGN) {
            *offset = at + 1;
            return true;
        }
        if ((byte > ' ' && byte < 0x80) || !character_is_blank(text_next_character(text, &at)))
            break;
    }
    return false;
}

// Past what is done with a string or a group, as in "#.#".split("").
static size_t skip_calls(WayoutText text, size_t at) {
    while (at < text.size && text.data[at] == '.') {
        size_t end = at;
        token_next(text, &end);
        end = end < text.size && text.data[end] == '(' ? token_group_end(text, end) : text.size + 1;
        if (end > text.size)
            break;
        at = end ? end : text.size;
    }
    return at;
}

bool literal_next(WayoutText *rest, Literal *item) {
    WayoutText text = *rest;
    item->key = (WayoutText){text.data, 0};
    size_t at = 0;
    for (Token token; (token = token_next(text, &at)).kind != TOKEN_END;) {
        size_t from = (size_t)(token.text.data - text.data);
        if (token.kind == TOKEN_OPEN) {
            size_t end = token_group_end(text, from);
            item->kind = LITERAL_GROUP;
            item->text = text_slice(text, from + 1, end ? end - 1 : text.size);
            at = end ? skip_calls(text, end) : text.size;
        } else if (token.kind == TOKEN_STRING) {
            item->kind = LITERAL_STRING;
            item->text = token.text;
            at = skip_calls(text, at);
        } else if (token.kind == TOKEN_WORD) {
            at = skip_subscripts(text, at);
            item->kind = LITERAL_WORD;
            item->text = text_slice(text, from, at);
        } else {
            continue;
        }
        if (take_assignment(text, &at)) {
            item->key = item->text;
        } else if (item->kind != LITERAL_WORD || !introduces_value(text, at, item->text)) {
            *rest = text_slice(text, at, text.size);
            return true;
        }
    }
    return false;
}

bool literal_first(Literal group, Literal *item) {
    return group.kind == LITERAL_GROUP && literal_next(&group.text, item);
}

bool literal_find(WayoutText inside, const char *vocabulary, Literal *item) {
    while (literal_next(&inside, item))
        if (name_has(item->key, vocabulary))
            return true;
    return false;
}

bool literal_number(Literal literal, int32_t *number) {
    return literal.kind != LITERAL_GROUP && word_number(literal.text, number);
}
