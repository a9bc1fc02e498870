// Ends that the text around a maze gives as numbers: "start: (1, 2)", {"goal": {"x": 3, "y": 4}},
// or, in their order, two pairs with other names or on bare lines.
#ifndef WAYOUT_MAZE_READ_REMARKS_STATEMENTS_H
#define WAYOUT_MAZE_READ_REMARKS_STATEMENTS_H

#include "base/text.h"

enum { MOST_STATED_GOALS = 16 };

typedef struct {
    int32_t numbers[2];
    int count;
    bool is_labelled; // so that the row is known to be the first number
} StatedPlace;

typedef struct {
    StatedPlace start, goals[MOST_STATED_GOALS]; // complete where `count` is 2
    int goal_count;
    StatedPlace size;    // if bare lines give one
    bool size_disagrees; // The only pair of numbers stands above the maze, and is not its size.
    bool is_named, is_in_code;
} Statement;

// Reads the text before and after a maze of that many rows and columns.
Statement read_statement(WayoutText before, WayoutText after, int32_t rows, int32_t columns);

#endif
