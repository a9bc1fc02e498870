#include "desert/answer/move_lists.h"

#include "base/read/literal.h"

enum { DEEPEST = 8 };

MoveLists move_lists_of(WayoutText line) {
    size_t first = 0;
    while (first < line.size && TOKEN_STARTED_BY[(uint8_t)line.data[first]] != TOKEN_OPEN)
        first++;
    size_t end = first < line.size ? token_group_end(line, first) : 0;
    bool is_value = end > 0 && line.size - end <= 1 &&
                    (end == line.size || byte_among(line.data[end], ",;")) &&
                    moves_on_line(text_slice(line, 0, first)).count == 0;
    return is_value ? (MoveLists){.text = line, .offset = first} : (MoveLists){0};
}

// Whether no item has a key, or more than one move.
static bool is_list_of_moves(WayoutText inside) {
    for (Literal item, first; literal_next(&inside, &item);)
        if (item.key.size > 0 || (literal_first(item, &first) && first.key.size > 0) ||
            moves_on_line(item.text).count > 1)
            return false;
    return true;
}

bool move_lists_next(MoveLists *lists, LineOfMoves *moves) {
    WayoutText text = lists->text;
    bool has_key = false;
    for (Token token; text.size && (token = token_next(text, &lists->offset)).kind != TOKEN_END;) {
        *moves = (LineOfMoves){0};
        if (token.kind == TOKEN_STRING) {
            *moves = moves_on_line(token.text);
        } else if (token.kind == TOKEN_OPEN) {
            size_t end = lists->depth < DEEPEST ? token_group_end(text, lists->offset - 1) : 0;
            WayoutText inside = text_slice(text, lists->offset, end ? end - 1 : lists->offset);
            if (is_list_of_moves(inside))
                *moves = moves_on_line(inside);
            lists->offset = moves->count ? end : lists->offset;
            lists->depth += !moves->count;
        } else if (token.kind == TOKEN_CLOSE && --lists->depth < lists->last_depth) {
            lists->last_depth = 0;
        }
        // Beside a list, one move with a key of its own only tells of it, as in "first": "R+0".
        bool is_mention = moves->count == 1 && token.kind == TOKEN_STRING && has_key &&
                          lists->last_depth == lists->depth;
        if (moves->count && !is_mention) {
            moves->is_labelled = has_key;
            lists->last_depth = lists->depth;
            return true;
        }
        has_key = token.kind == TOKEN_ASSIGN;
    }
    return false;
}
