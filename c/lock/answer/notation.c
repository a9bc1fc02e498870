// Writing and parsing steps. Parsing is where a step from outside is held to the rules. It takes
// steps in words too, as in "3. Cycle rows 1–4, column 2 up by 1".
#include "lock/answer/notation.h"

#include <string.h>

#include "base/text.h"
#include "lock/answer/words.h"

// Each of these writes just before `end`, and returns where its text begins.
static char *put_text(char *end, WayoutText text) {
    return memcpy(end - text.size, text.data, text.size);
}

static char *put_number(char *end, WayoutText before, int number) {
    return put_text(end - text_put_number(end, (uint64_t)number).size, before);
}

// Writing counts towards the challenge's score, so each line is put together on the stack.
void steps_write(Builder *builder, Steps steps) {
    char line[sizeof "\nflip-antidiagonal 1024,1024 1024,1024 by 1023"];
    char *end = line + sizeof line;
    for (uint32_t i = 0; i < steps.count; i++) {
        Step step = steps.items[i];
        char *first =
            operation_is_cycle(step.operation) ? put_number(end, TEXT(" by "), step.by) : end;
        first = put_number(first, TEXT(","), step.left + step.width);
        first = put_number(first, TEXT(" "), step.top + step.height);
        first = put_number(first, TEXT(","), step.left + 1);
        first = put_number(first, TEXT(" "), step.top + 1);
        first = put_text(first, text_of(operation_name(step.operation)));
        if (i > 0)
            *--first = '\n';
        builder_add(builder, (WayoutText){first, (size_t)(end - first)});
    }
}

typedef struct {
    Line line;
    size_t at;
    StepFault *fault;
} StepParser;

// Returns false, which ends the parsing.
static bool blame(StepParser *parser, size_t offset, Wording reason) {
    *parser->fault = (StepFault){reason, line_place(parser->line, offset)};
    return false;
}

static void skip_blanks(StepParser *parser) {
    WayoutText text = parser->line.text;
    for (size_t next = parser->at; next < text.size; parser->at = next) {
        uint32_t character = text_next_character(text, &next);
        if (!character_is_spacing(character))
            return;
    }
}

static WayoutText rest_of(const StepParser *parser) {
    return text_slice(parser->line.text, parser->at, parser->line.text.size);
}

static bool expected(StepParser *parser, const char *what) {
    WayoutText rest = rest_of(parser);
    return blame(parser, parser->at,
                 rest.size ? phrase("has %s where %s was expected", text_quote(rest).string, what)
                           : phrase("ends where %s was expected", what));
}

// Takes a word, given in lower case and written in either. A hyphen in it may also be written as a
// space or an underscore, or left out.
static bool take(StepParser *parser, const char *word) {
    skip_blanks(parser);
    WayoutText text = parser->line.text;
    size_t at = parser->at;
    for (; *word; word++) {
        char found = at < text.size ? text.data[at] : 0;
        if (*word == '-')
            at += byte_among(found, "- _");
        else if ((found >= 'A' && found <= 'Z' ? found - 'A' + 'a' : found) == *word)
            at++;
        else
            return false;
    }
    parser->at = at;
    return true;
}

// Passes over blanks, and over any of these marks.
static void skip_marks(StepParser *parser, const char *marks) {
    for (skip_blanks(parser); rest_of(parser).size && byte_among(rest_of(parser).data[0], marks);
         skip_blanks(parser))
        parser->at++;
}

// Passes over what lists and the page put before a step, such as "3.", "Step 3:" or "Hint:".
static void skip_label(StepParser *parser) {
    skip_marks(parser, "-*[\"'`");
    (void)(take(parser, "step") || take(parser, "hint") || take(parser, "next"));
    skip_blanks(parser);
    // The page writes a thousand as 1,000.
    while (text_next_number(parser->line.text, &parser->at, &(uint64_t){0}) && take(parser, ","))
        continue;
    skip_marks(parser, ".):-");
}

static bool take_operation(StepParser *parser, Operation *operation) {
    for (*operation = 0; *operation < OPERATION_COUNT; ++*operation)
        if (take(parser, operation_name(*operation)))
            return true;
    return expected(parser, "an operation such as rotate-180 or cycle-up");
}

// Takes a number from `first` to `last`.
static bool take_number(StepParser *parser, const char *what, int first, int last, int *value) {
    skip_blanks(parser);
    size_t start = parser->at;
    uint64_t number;
    if (!text_next_number(parser->line.text, &parser->at, &number))
        return expected(parser, what);
    WayoutText digits = text_slice(parser->line.text, start, parser->at);
    if (number < (uint64_t)first || number > (uint64_t)last)
        return blame(parser, start,
                     phrase("has %s as %s, which must be from %d to %d", text_quote(digits).string,
                            what, first, last));
    *value = (int)number;
    return true;
}

static bool take_comma(StepParser *parser) {
    return take(parser, ",") || expected(parser, "a comma");
}

// Passes over the punctuation and the word, if any, before a corner.
static void skip_to_corner(StepParser *parser, const char *word) {
    skip_marks(parser, "),:");
    (void)take(parser, word);
    skip_marks(parser, "(");
}

static bool take_rectangle(StepParser *parser, int size, Rectangle *where) {
    int top;
    int left;
    int bottom;
    int right;
    skip_to_corner(parser, "from");
    if (!take_number(parser, "the top row", 1, size, &top) || !take_comma(parser) ||
        !take_number(parser, "the left column", 1, size, &left))
        return false;
    skip_to_corner(parser, "to");
    if (!take_number(parser, "the bottom row", top, size, &bottom) || !take_comma(parser) ||
        !take_number(parser, "the right column", left, size, &right))
        return false;
    skip_marks(parser, "),");
    *where = (Rectangle){top - 1, left - 1, bottom - top + 1, right - left + 1};
    return true;
}

// Takes "row 2" or "rows 1–3". Lines that are not named are all of them.
static bool take_lines(StepParser *parser, const char *line, int size, int *first, int *count) {
    int from = 1;
    int to = size;
    if (take(parser, line)) {
        (void)take(parser, "s");
        if (!take_number(parser, phrase("the first %s", line).string, 1, size, &from))
            return false;
        to = from;
        skip_blanks(parser);
        bool is_range =
            take(parser, "–") || (text_starts_with(rest_of(parser), "-") && take(parser, "-"));
        if (is_range && !take_number(parser, phrase("the last %s", line).string, from, size, &to))
            return false;
        skip_marks(parser, ",");
    }
    *first = from - 1;
    *count = to - from + 1;
    return true;
}

// Takes a verb that its rectangle follows, as say_step has it, and returns it; or else NULL.
static const char *take_verb(StepParser *parser) {
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++) {
        StepParser ahead = *parser;
        const char *verb = operation_words(operation).verb;
        if (!take(&ahead, verb))
            continue;
        size_t end = ahead.at;
        if (!take(&ahead, "row") && !take(&ahead, "column") && !take(&ahead, "the"))
            return NULL;
        parser->at = end;
        return verb;
    }
    return NULL;
}

static bool take_worded(StepParser *parser, const char *verb, int size, Operation *operation,
                        Rectangle *where) {
    (void)take(parser, "the whole grid");
    if (!take_lines(parser, "row", size, &where->top, &where->height) ||
        !take_lines(parser, "column", size, &where->left, &where->width))
        return false;
    for (*operation = 0; *operation < OPERATION_COUNT; ++*operation) {
        OperationWords words = operation_words(*operation);
        if (strcmp(words.verb, verb) == 0 && take(parser, words.manner))
            return true;
    }
    return expected(parser, phrase("the way to %s it", verb).string);
}

static bool take_amount(StepParser *parser, Step *step) {
    if (!take(parser, "by"))
        return expected(parser, "\"by\" and an amount");
    int amount;
    if (!take_number(parser, "the amount", 0, INT32_MAX, &amount))
        return false;
    step->by = (uint16_t)(amount % step_cycled_length(*step));
    return true;
}

bool step_parse(Line line, int size, Step *step, StepFault *fault) {
    StepParser parser = {.line = line, .fault = fault};
    skip_label(&parser);
    size_t start = parser.at;
    Operation operation;
    Rectangle where;
    const char *verb = take_verb(&parser);
    if (verb ? !take_worded(&parser, verb, size, &operation, &where)
             : !take_operation(&parser, &operation) || !take_rectangle(&parser, size, &where))
        return false;
    if (operation_needs_square(operation) && where.height != where.width)
        return blame(&parser, start,
                     phrase("has a rectangle of %dx%d, but %s needs a square", where.height,
                            where.width, operation_name(operation)));
    *step = step_of(operation, where, 0);
    if (operation_is_cycle(operation) && !take_amount(&parser, step))
        return false;
    skip_marks(&parser, ".,;]\"'`");
    return parser.at == line.text.size || expected(&parser, "the end of the line");
}
