#include "lock/read/members.h"

#include "base/builder.h"
#include "base/job.h"
#include "base/read/literal.h"
#include "lock/read/names.h"

enum { DEEPEST = 8, FEWEST_BARE_CELLS = 4 };

// Goes through the members of all the objects in a text, but not those that hold further objects.
typedef struct {
    struct {
        WayoutText rest, key;
        bool is_object;
    } open[DEEPEST];
    int depth;
} Members;

typedef struct {
    WayoutText text; // from its key to the end of its value
    NamedSide side;  // by its own key, or by that of the object around it
    bool could_be_matrix;
    WayoutText name; // its value, if that names a matrix, as in "kind": "target"
} Member;

static bool is_object(Literal value) {
    bool has_keys = value.kind == LITERAL_GROUP && value.text.data[-1] == '{';
    for (Literal item; has_keys && literal_next(&value.text, &item);)
        has_keys = item.key.size > 0;
    return has_keys;
}

// A matrix with a typing error counts, so that the error is reported.
static bool could_be_matrix(Literal value) {
    size_t cells = 0;
    size_t others = 0;
    size_t at = 0;
    for (Token token; (token = token_next(value.text, &at)).kind != TOKEN_END;) {
        WayoutText word = word_without_zero_fraction(token.text);
        for (size_t i = 0; token.kind <= TOKEN_STRING && i < word.size; i++) {
            cells += (word.data[i] | 1) == '1';
            others += !byte_among(word.data[i], "01 ,;");
        }
    }
    return cells >= others && cells >= (value.kind == LITERAL_GROUP ? 1 : FEWEST_BARE_CELLS);
}

static bool next_member(Members *members, Member *member) {
    while (members->depth >= 0) {
        int depth = members->depth;
        WayoutText *rest = &members->open[depth].rest;
        Literal value;
        if (!literal_next(rest, &value)) {
            members->depth--;
        } else if (value.kind == LITERAL_GROUP && depth + 1 < DEEPEST &&
                   (text_has(value.text, ':') || text_has(value.text, '='))) {
            members->depth++;
            members->open[depth + 1].rest = value.text;
            members->open[depth + 1].key = value.key;
            members->open[depth + 1].is_object = is_object(value);
        } else if (members->open[depth].is_object) {
            NamedSide side = side_of_key(value.key);
            const char *first = value.key.data - byte_among(value.key.data[-1], "\"'");
            bool is_name = value.kind == LITERAL_STRING && phrase_is_name(value.text);
            *member = (Member){{first, (size_t)(rest->data - first)},
                               side ? side : side_of_key(members->open[depth].key),
                               could_be_matrix(value),
                               text_slice(value.text, 0, is_name ? value.text.size : 0)};
            return true;
        }
    }
    return false;
}

static void add_as_spaces(Builder *out, WayoutText text) {
    for (size_t at = 0; at < text.size;) {
        uint32_t character = text_next_character(text, &at);
        builder_add_byte(out, character == '\n' || character == '\r' ? (char)character : ' ');
    }
}

// A name stays, as a comment. Its key, sign and quotes leave room for the marks.
static void add_as_comment(Builder *out, Member member) {
    enum { ROOM_BEFORE = 3, ROOM_AFTER = 1 };
    size_t name_at = (size_t)(member.name.data - member.text.data);
    size_t name_end = name_at + member.name.size;
    add_as_spaces(out, text_slice(member.text, 0, name_at - ROOM_BEFORE));
    builder_add(out, TEXT("/*"));
    builder_add(out, member.name);
    builder_add(out, TEXT("*/"));
    add_as_spaces(out, text_slice(member.text, name_end + ROOM_AFTER, member.text.size));
}

WayoutStatus drop_other_members(WayoutJob *job, WayoutText *text) {
    if (!text_has(*text, '{'))
        return WAYOUT_OK;
    size_t matrices[NAMES_TARGET + 1] = {0};
    Member member;
    for (Members members = {.open[0].rest = *text}; next_member(&members, &member);)
        matrices[member.side] += member.could_be_matrix;
    bool has_both_names = matrices[NAMES_START] > 0 && matrices[NAMES_TARGET] > 0;
    if (matrices[NAMES_NEITHER] + matrices[NAMES_START] + matrices[NAMES_TARGET] == 0)
        return WAYOUT_OK;

    Builder out = {.arena = job->arena};
    size_t copied = 0;
    for (Members members = {.open[0].rest = *text}; next_member(&members, &member);) {
        if (member.could_be_matrix && (member.side || !has_both_names))
            continue;
        size_t from = (size_t)(member.text.data - text->data);
        builder_add(&out, text_slice(*text, copied, from));
        if (member.name.size > 0 && !has_both_names)
            add_as_comment(&out, member);
        else
            add_as_spaces(&out, member.text);
        copied = from + member.text.size;
    }
    if (copied == 0)
        return WAYOUT_OK;
    job_note(job, "keys other than those of the matrices skipped");
    builder_add(&out, text_slice(*text, copied, text->size));
    *text = builder_text(&out);
    return out.failed ? WAYOUT_OUT_OF_MEMORY : WAYOUT_OK;
}
