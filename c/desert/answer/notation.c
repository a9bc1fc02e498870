#include "desert/answer/notation.h"

#include <string.h>

#include "base/arena.h"
#include "base/read/lines.h"
#include "base/read/token.h"

enum {
    FIRST_ACCENTED = 0xC0,
    FIRST_PUNCTUATION = 0x2000, // from here on, characters are taken for punctuation
    EN_DASH = 0x2013,
    MINUS_SIGN = 0x2212,
    SHORTEST_MOVE = 2, // bytes, as in "R0"
    LONGEST_MISSPELT_MOVE = 5
};

typedef enum { PIECE_MOVE, PIECE_MISSPELT, PIECE_WORD, PIECE_NUMBER } PieceKind;

// All that counts in a line. The rest is punctuation.
typedef struct {
    PieceKind kind;
    WayoutText text;
    DesertMove move;
} AnswerPiece;

static bool is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

static bool is_letter(uint32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= FIRST_ACCENTED && character < FIRST_PUNCTUATION);
}

static bool is_minus(uint32_t character) {
    return character == '-' || character == EN_DASH || character == MINUS_SIGN;
}

static bool is_sign(uint32_t character) {
    return character == '+' || is_minus(character);
}

// The character at `offset`, or 0 at the end.
static uint32_t character_at(WayoutText text, size_t offset) {
    return offset < text.size ? text_next_character(text, &offset) : 0;
}

// Takes a direction's word or its first letter. Returns DIRECTIONS if there is neither.
static DesertDirection take_direction(WayoutText text, size_t *offset) {
    WayoutText rest = text_slice(text, *offset, text.size);
    for (DesertDirection direction = 0; rest.size && direction < DIRECTIONS; direction++) {
        const char *word = direction_word(direction);
        if (rest.data[0] == DIRECTION_LETTERS[direction] || rest.data[0] == word[0]) {
            *offset += text_starts_with_word(rest, word) ? strlen(word) : 1;
            return direction;
        }
    }
    return DIRECTIONS;
}

static void skip_any(WayoutText text, size_t *offset, const char *bytes) {
    while (*offset < text.size && byte_among(text.data[*offset], bytes))
        ++*offset;
}

// Past a point and the digits after it, if there are any.
static size_t skip_fraction(WayoutText text, size_t at) {
    size_t end = at + 1;
    return character_at(text, at) == '.' && text_next_number(text, &end, &(uint64_t){0}) ? end : at;
}

// Takes a direction, a sign that may be left out, and one digit. With a fraction it is misspelt.
static bool take_move(WayoutText text, size_t *offset, AnswerPiece *piece) {
    size_t at = *offset;
    DesertDirection direction = take_direction(text, &at);
    if (direction == DIRECTIONS)
        return false;
    skip_any(text, &at, " \t,\"'");
    uint32_t sign = character_at(text, at);
    if (is_sign(sign))
        text_next_character(text, &at);
    skip_any(text, &at, " ");
    uint32_t digit = character_at(text, at++);
    if (!is_digit(digit))
        return false;
    size_t digit_at = at - 1;
    at = skip_fraction(text, at);
    bool is_whole = word_without_zero_fraction(text_slice(text, digit_at, at)).size == 1;
    // Moves may be run together, but nothing else may cling to one.
    uint32_t next = character_at(text, at);
    if (is_digit(next) || (is_letter(next) && take_direction(text, &(size_t){at}) == DIRECTIONS))
        return false;
    int amount = (int)digit - '0';
    piece->kind = is_whole ? PIECE_MOVE : PIECE_MISSPELT;
    piece->move = (DesertMove){(uint8_t)direction, (int8_t)(is_minus(sign) ? -amount : amount)};
    *offset = at;
    return true;
}

// Takes a word or a number. A short one with a sign in its first two places, such as "X+1", "R+O"
// or "+3", was meant for a move.
static PieceKind take_word(WayoutText text, size_t *offset) {
    size_t first = *offset;
    uint32_t initial = text_next_character(text, offset);
    bool has_sign = initial == '+' || (is_letter(initial) && is_sign(character_at(text, *offset)));
    for (uint32_t next; (next = character_at(text, *offset)); text_next_character(text, offset))
        if (!is_digit(next) && (is_digit(initial) || !(is_letter(next) || is_sign(next))))
            break;
    bool is_misspelt = has_sign && *offset - first <= LONGEST_MISSPELT_MOVE;
    *offset = skip_fraction(text, *offset);
    if (is_digit(initial))
        return PIECE_NUMBER;
    return is_misspelt ? PIECE_MISSPELT : PIECE_WORD;
}

static bool next_piece(WayoutText text, size_t *offset, AnswerPiece *piece) {
    while (*offset < text.size) {
        size_t first = *offset;
        size_t next = first;
        uint32_t character = text_next_character(text, &next);
        if (!take_move(text, offset, piece)) {
            bool is_word = is_letter(character) || is_digit(character) ||
                           (character == '+' && is_digit(character_at(text, next)));
            if (!is_word) { // Within a string, a new line is spelt \n.
                *offset = next + (character == '\\' && character_at(text, next) == 'n');
                continue;
            }
            piece->kind = take_word(text, offset);
        }
        piece->text = text_slice(text, first, *offset);
        return true;
    }
    return false;
}

// Whether a colon or an equals sign follows, as after the name of a value.
static bool is_key(WayoutText line, size_t end) {
    skip_any(line, &end, "\"' ");
    return end < line.size && byte_among(line.data[end], ":=");
}

// Whether no more than a blank or a mark parts them.
static bool follows_closely(WayoutText first, WayoutText second) {
    return second.data - (first.data + first.size) <= 2;
}

LineOfMoves moves_on_line(WayoutText line) {
    LineOfMoves moves = {.text = text_slice(line, 0, 0)};
    bool ends_label = false; // the last piece before the moves is a number or a key
    bool in_remark = false;
    AnswerPiece piece;
    for (size_t offset = 0; next_piece(line, &offset, &piece);) {
        bool in_prose = moves.count ? in_remark : moves.is_labelled;
        if (piece.kind == PIECE_MOVE || (piece.kind == PIECE_MISSPELT && !in_prose)) {
            moves.text.data = moves.count++ ? moves.text.data : piece.text.data;
            moves.text.size = (size_t)(line.data + offset - moves.text.data);
            moves.gain += piece.kind == PIECE_MOVE ? piece.move.amount - 1 : 0;
            in_remark = false;
        } else if (!moves.count) {
            moves.is_numbered = piece.kind == PIECE_NUMBER;
            text_next_number(piece.text, &(size_t){0}, &moves.number);
            moves.is_labelled |= piece.kind != PIECE_NUMBER;
            ends_label = piece.kind == PIECE_NUMBER || is_key(line, offset);
        } else if (piece.kind != PIECE_NUMBER && is_key(line, offset)) {
            break;
        } else {
            in_remark |= piece.kind != PIECE_NUMBER;
            if (!in_remark && offset == line.size && follows_closely(moves.text, piece.text))
                moves.last_number = piece.text;
        }
    }
    // A sentence may mention a move, as in "Died after R+0".
    if (moves.count == 1 && moves.is_labelled && !ends_label)
        moves.count = moves.text.size = 0;
    return moves;
}

// Goes through lines of moves, past their labels, numbering and remarks.
typedef struct {
    Lines lines;
    LineOfMoves line; // whose `number` counts along with the moves
    size_t offset;
    bool has_column; // of numbers after the moves
} MoveCursor;

// A number between two moves is stray, unless it has brackets to itself, as a remark, or goes on
// from the one before the line's first move.
static bool is_passed_over(const MoveCursor *cursor, AnswerPiece piece) {
    size_t end = 0;
    uint64_t number;
    if (piece.kind != PIECE_NUMBER || !text_next_number(piece.text, &end, &number))
        return false;
    bool is_remark = piece.text.data[-1] == '(' && piece.text.data[piece.text.size] == ')';
    return is_remark ||
           (cursor->line.is_numbered && end == piece.text.size && number == cursor->line.number);
}

// A bare number after a line's moves is stray too, unless such numbers make a column. The last
// line is cut off after its moves, so it may have had one.
static bool ends_in_stray_number(const MoveCursor *cursor) {
    if (!cursor->line.last_number.size || cursor->has_column)
        return false;
    Lines lines = cursor->lines;
    LineOfMoves next = {0};
    for (Line line; !next.count && lines_next(&lines, &line);)
        next = moves_on_line(line.text);
    return !next.last_number.size && lines.rest.size > 0;
}

static bool next_move_piece(MoveCursor *cursor, AnswerPiece *piece) {
    for (Line line;; cursor->offset = 0) {
        while (next_piece(cursor->line.text, &cursor->offset, piece))
            if (!is_passed_over(cursor, *piece)) {
                cursor->line.number++;
                return true;
            }
        if (ends_in_stray_number(cursor)) {
            *piece = (AnswerPiece){.kind = PIECE_NUMBER, .text = cursor->line.last_number};
            cursor->line.last_number.size = 0;
            return true;
        }
        cursor->has_column |= cursor->line.last_number.size > 0;
        if (!lines_next(&cursor->lines, &line))
            return false;
        bool is_one_move = line.text.size == MOVE_BYTES && byte_among(line.text.data[1], "+-") &&
                           is_letter((uint8_t)line.text.data[0]);
        cursor->line = is_one_move ? (LineOfMoves){.text = line.text} : moves_on_line(line.text);
    }
}

Flaw flaw_not_a_move(WayoutText word) {
    return (Flaw){word,
                  "is not a move; expected U, D, L or R, then + or -, then a digit, as in D+0"};
}

bool moves_read(WayoutArena *arena, WayoutText lines, MoveList *list) {
    *list = (MoveList){.moves = ARENA_RAW(arena, DesertMove, lines.size / SHORTEST_MOVE)};
    if (!list->moves)
        return false;
    MoveCursor cursor = {.lines = lines_of(lines)};
    for (AnswerPiece piece; !list->flaw.reason && next_move_piece(&cursor, &piece);) {
        if (piece.kind == PIECE_MOVE)
            list->moves[list->count++] = piece.move;
        else
            list->flaw = flaw_not_a_move(piece.text);
    }
    return true;
}

static WayoutText move_text_at(WayoutText lines, uint64_t index) {
    MoveCursor cursor = {.lines = lines_of(lines)};
    AnswerPiece piece = {.text = lines};
    while (next_move_piece(&cursor, &piece) && index > 0)
        index--;
    return piece.text;
}

ListFlaw list_flaw(WayoutText lines, const MoveList *list, const Journey *journey) {
    size_t made = (size_t)journey->steps;
    if (made == list->count)
        return (ListFlaw){list->flaw, made + 1};
    if (journey->fate == DIED && made > 0)
        return (ListFlaw){{move_text_at(lines, made - 1),
                           "is fatal: the traveller has no water left for the moves that follow"},
                          made};
    return (ListFlaw){{move_text_at(lines, made), journey_objection(journey, list->moves[made])},
                      made + 1};
}
