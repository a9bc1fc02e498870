#include "lock/answer/words.h"

OperationWords operation_words(Operation operation) {
    static const OperationWords words[] = {
        [ROTATE_RIGHT] = {"rotate", "a quarter right"},
        [ROTATE_LEFT] = {"rotate", "a quarter left"},
        [ROTATE_180] = {"rotate", "half round"},
        [CYCLE_RIGHT] = {"cycle", "right"},
        [CYCLE_LEFT] = {"cycle", "left"},
        [CYCLE_DOWN] = {"cycle", "down"},
        [CYCLE_UP] = {"cycle", "up"},
        [FLIP_HORIZONTAL] = {"flip", "left to right"},
        [FLIP_VERTICAL] = {"flip", "top to bottom"},
        [FLIP_DIAGONAL] = {"flip", "on the diagonal"},
        [FLIP_ANTIDIAGONAL] = {"flip", "on the antidiagonal"},
    };
    return words[operation];
}

static Wording say_lines(const char *line, int first, int count) {
    return count == 1 ? phrase("%s %d", line, first + 1)
                      : phrase("%ss %d–%d", line, first + 1, first + count);
}

static Wording say_rectangle(Step step, int size) {
    Wording rows = say_lines("row", step.top, step.height);
    Wording columns = say_lines("column", step.left, step.width);
    if (step.width == size)
        return step.height == size ? phrase("the whole grid") : rows;
    return step.height == size ? columns : phrase("%s, %s", rows.string, columns.string);
}

Wording say_step(Step step, int size) {
    OperationWords words = operation_words(step.operation);
    Wording said = phrase("%s %s %s", words.verb, say_rectangle(step, size).string, words.manner);
    return operation_is_cycle(step.operation) ? phrase("%s by %d", said.string, step.by) : said;
}
