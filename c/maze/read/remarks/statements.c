#include "maze/read/remarks/statements.h"

#include <string.h>

#include "base/read/lines.h"
#include "maze/read/text/names.h"

// Words that may stand between the name of an end and its numbers.
#define FILLER_WORDS                                                                               \
    "pos position positions point points cell cells node coord coords coordinate coordinates "     \
    "location loc square state tile is at on of the new list tuple int"

// What the words so far have said about the numbers to come.
typedef struct {
    Statement *statement;
    StatedPlace *place; // or NULL
    int axis;           // 0 for the row, 1 for the column, or -1
    bool is_plural, goal_follows;
} StatementReader;

#define START_AXES "sx sy sr sc"
#define GOAL_AXES "ex ey er ec gx gy gr gc tx ty tr tc fx fy"

static void take_word(StatementReader *reader, WayoutText word, bool is_key) {
    Statement *statement = reader->statement;
    bool follows_start = statement->start.count == 2 && !reader->place;
    bool is_abbreviated = is_key && word_is_among(word, START_AXES " " GOAL_AXES);
    if (word_is_among(word, START_WORDS " from") ||
        (is_abbreviated && word_is_among(word, START_AXES))) {
        reader->place = statement->start.count < 2 ? &statement->start : NULL;
        reader->is_plural = false;
    } else if (word_is_among(word, GOAL_WORDS) || is_abbreviated ||
               ((is_key || follows_start) && word_is_among(word, "to"))) {
        reader->place = statement->goal_count == 0 ? &statement->goals[0] : NULL;
        reader->is_plural = (word.data[word.size - 1] | ' ') == 's';
    } else if (word_is_among(word, "row y r") || word_is_among(word, "col column x c")) {
        reader->axis = !word_is_among(word, "row y r");
        return;
    } else if (!word_is_among(word, FILLER_WORDS)) {
        reader->place = NULL;
        reader->axis = -1;
    }
    if (is_abbreviated)
        reader->axis = byte_among(word.data[1], "xXcC");
    if (reader->place && !reader->place->is_labelled)
        reader->place->count = 0; // A single number, as in "start: 5", is no place.
}

static void take_number(StatementReader *reader, int32_t number) {
    Statement *statement = reader->statement;
    StatedPlace *place = reader->place;
    int axis = reader->axis;
    reader->axis = -1;
    if (!place)
        return;
    place->is_labelled |= axis >= 0;
    place->numbers[axis >= 0 ? axis : place->count] = number;
    if (++place->count < 2)
        return;
    statement->goal_count += place != &statement->start;
    bool goes_on =
        statement->goal_count < (reader->is_plural ? MOST_STATED_GOALS : reader->goal_follows);
    reader->place = goes_on ? &statement->goals[statement->goal_count] : NULL;
}

static bool is_digit_at(WayoutText text, size_t at) {
    return at < text.size && text.data[at] >= '0' && text.data[at] <= '9';
}

// Whether the number at `at` is a term of a sum, as in "rows - 1".
static bool is_in_sum(WayoutText text, size_t at) {
    size_t sign = at - (at > 0 && text.data[at - 1] == ' ');
    bool is_spaced_alike = sign > 1 && (sign < at) == (text.data[sign - 2] == ' ');
    size_t term = sign - 2 - (sign < at);
    return is_spaced_alike && byte_among(text.data[sign - 1], "+-") && term < text.size &&
           byte_is_letter(text.data[term]);
}

// One that is negative, as in (-1, -1), or too large becomes a number that no maze has room for.
static int32_t next_number(WayoutText text, size_t *at) {
    bool is_negative =
        *at > 1 && text.data[*at - 1] == '-' && byte_among(text.data[*at - 2], "([,: ");
    uint64_t number = 0;
    text_next_number(text, at, &number);
    return number < WAYOUT_MAX_MAZE_AREA && !is_negative ? (int32_t)number : WAYOUT_MAX_MAZE_AREA;
}

// Where the value begins if a key ends at `at`, and otherwise 0.
static size_t find_value(WayoutText text, size_t at) {
    bool is_assigned = false;
    for (; at < text.size && byte_among(text.data[at], "\"' :="); at++)
        is_assigned |= text.data[at] == ':' || text.data[at] == '=';
    return is_assigned && at < text.size ? at : 0;
}

static void read_named(WayoutText text, Statement *statement) {
    StatementReader reader = {.statement = statement, .axis = -1};
    for (size_t at = 0; at < text.size;) {
        WayoutText rest = text_slice(text, at, text.size);
        WayoutText word;
        if (byte_is_letter(text.data[at]) && name_next_word(&rest, &word)) {
            at += word.size;
            size_t value = find_value(text, at);
            // In "start, goal = (0, 0), (3, 4)" both names come before their places.
            bool is_second_name = reader.place == &statement->start &&
                                  statement->start.count == 0 && at > word.size + 2 &&
                                  text.data[at - word.size - 2] == ',' && value > 0 &&
                                  word_is_among(word, GOAL_WORDS);
            reader.goal_follows |= is_second_name;
            if (!is_second_name)
                take_word(&reader, word, value > 0);
            statement->is_in_code |=
                reader.place && value > 0 && memchr(text.data + at, '=', value - at);
        } else if (is_digit_at(text, at)) {
            reader.place = reader.axis >= 0 && is_in_sum(text, at) ? NULL : reader.place;
            take_number(&reader, next_number(text, &at));
        } else if (text.data[at++] == '.' && at > 1 && is_digit_at(text, at - 2) &&
                   is_digit_at(text, at)) {
            next_number(text, &at); // The fraction of 1.0 is not a second number.
        }
    }
}

enum { MOST_BARE_NUMBERS = 6 };

typedef struct {
    int32_t numbers[MOST_BARE_NUMBERS];
    int count; // may be more than are kept
} BareNumbers;

// Takes the pairs in brackets that have any name, as in "knight": [0, 2].
static void read_keyed(WayoutText text, BareNumbers *bare) {
    for (size_t at = 1; at < text.size && bare->count <= MOST_BARE_NUMBERS; at++) {
        size_t value = byte_is_letter(text.data[at - 1]) ? find_value(text, at) : 0;
        if (value == 0 || !byte_among(text.data[value], "([{"))
            continue;
        BareNumbers more = *bare;
        size_t end = value + 1;
        while (end < text.size && !byte_among(text.data[end], "()[]{}") &&
               more.count <= bare->count + 2)
            if (is_digit_at(text, end))
                more.numbers[more.count++ % MOST_BARE_NUMBERS] = next_number(text, &end);
            else
                end++;
        if (more.count == bare->count + 2 && end < text.size && byte_among(text.data[end], ")]}"))
            *bare = more;
    }
}

// Takes those, and the numbers of the lines that hold pairs of them and nothing else.
static void read_bare(WayoutText text, BareNumbers *bare) {
    read_keyed(text, bare);
    Lines lines = lines_of(text);
    for (Line line; bare->count <= MOST_BARE_NUMBERS && lines_next(&lines, &line);) {
        BareNumbers more = *bare;
        size_t at = 0;
        while (at < line.text.size &&
               (is_digit_at(line.text, at) || byte_among(line.text.data[at], " \t,;()[]"))) {
            if (!is_digit_at(line.text, at))
                at++;
            else
                more.numbers[more.count++ % MOST_BARE_NUMBERS] = next_number(line.text, &at);
        }
        if (at == line.text.size && more.count % 2 == 0)
            *bare = more;
    }
}

static StatedPlace pair_at(const BareNumbers *bare, int first) {
    if (first >= bare->count)
        return (StatedPlace){0};
    return (StatedPlace){.numbers = {bare->numbers[first], bare->numbers[first + 1]}, .count = 2};
}

Statement read_statement(WayoutText before, WayoutText after, int32_t rows, int32_t columns) {
    Statement statement = {.is_named = true};
    read_named(before, &statement);
    read_named(after, &statement);
    if (statement.start.count == 2 || statement.goal_count > 0)
        return statement;

    statement = (Statement){0};
    BareNumbers bare = {0};
    read_bare(before, &bare);
    bool has_size = (bare.numbers[0] == rows && bare.numbers[1] == columns) ||
                    (bare.numbers[0] == columns && bare.numbers[1] == rows);
    bool size_disagrees = bare.count == 2 && !has_size;
    read_bare(after, &bare);
    statement.size_disagrees = size_disagrees && bare.count == 2;
    int first = has_size ? 2 : 0;
    if (bare.count > first + 4 || (!has_size && bare.count < 4))
        return statement;
    statement.size = has_size ? pair_at(&bare, 0) : (StatedPlace){0};
    statement.start = pair_at(&bare, first);
    statement.goals[0] = pair_at(&bare, first + 2);
    statement.goal_count = statement.goals[0].count == 2;
    return statement;
}
