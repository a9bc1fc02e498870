#include "base/literal.h"

#include "base/names.h"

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
    if (at == text.size || !byte_is_letter(word.data[0]))
        return false;
    return TOKEN_STARTED_BY[(uint8_t)text.data[at]] == TOKEN_OPEN || text.data[at] == '"' ||
           text_is(word, "new");
}

static bool is_assigned_to(WayoutText text, size_t at) {
    return token_next(text, &at).kind == TOKEN_ASSIGN;
}

bool literal_next(WayoutText *rest, Literal *item) {
    WayoutText text = *rest;
    item->key = (WayoutText){text.data, 0};
    size_t at = 0;
    for (Token token; (token = token_next(text, &at)).kind != TOKEN_END;) {
        size_t from = (size_t)(token.text.data - text.data);
        if (token.kind == TOKEN_OPEN) {
            at = token_group_end(text, from);
            if (at == 0)
                return false;
            item->kind = LITERAL_GROUP;
            item->text = text_slice(text, from + 1, at - 1);
        } else if (token.kind == TOKEN_STRING) {
            item->kind = LITERAL_STRING;
            item->text = token.text;
        } else if (token.kind == TOKEN_WORD) {
            at = skip_subscripts(text, at);
            item->kind = LITERAL_WORD;
            item->text = text_slice(text, from, at);
        } else {
            continue;
        }
        if (is_assigned_to(text, at)) {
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
