// The names that a text gives its two matrices. They decide which is the start, whatever the order.
#ifndef WAYOUT_LOCK_READ_NAMES_H
#define WAYOUT_LOCK_READ_NAMES_H

#include "base/read/lines.h"

typedef enum { NAMES_NEITHER, NAMES_START, NAMES_TARGET } NamedSide;

// Which cells a phrase speaks of, as far as its own form tells.
typedef enum {
    POINTS_EITHER_WAY, // a line of its own: a heading or a caption
    POINTS_AHEAD,      // a key, a variable, or a comment before a row's cells
    POINTS_BACK,       // a comment at the end of a row, or words after an arrow such as "^"
} Pointing;

// Some words, and their place among the cells.
typedef struct {
    WayoutText text;
    WayoutPlace place;
    int cells_before;
    Pointing pointing;
    bool is_code;     // the name of a key or a variable
    bool follows_row; // on the very next line, and not in the form of a heading
} Phrase;

// What a phrase says of its matrix.
typedef struct {
    Phrase phrase;
    NamedSide side;
    bool names_both; // and `side` is the first of them, as in the heading "Target   Start"
    bool is_sure;    // a name, and not just a word in a sentence
} Naming;

typedef struct {
    Naming *items; // in the order of the text
    int count, capacity;
    int back_arrow; // the cells before an arrow such as "<-", which points at the target; or 0
} LockNames;

// How the cells make two matrices.
typedef struct {
    int size;
    bool is_side_by_side; // or else all of one matrix comes before the other
    int32_t middle;       // side by side: the column of the text that parts them
    int32_t second_line;  // otherwise: the line on which the second begins
} LockLayout;

// False if the arena is full.
bool names_begin(WayoutArena *arena, int most_cells, LockNames *names);

void names_add(LockNames *names, Phrase phrase);

// Whether it is sure to name a matrix, as "the target" is and "final round" is not.
bool phrase_is_name(WayoutText phrase);

// The side that a key such as "goal" or "startState" is sure to name.
NamedSide side_of_key(WayoutText key);

// Whether the matrix that comes first, above or on the left, is the target. Notes any doubt.
bool names_put_target_first(WayoutJob *job, const LockNames *names, LockLayout layout);

#endif
