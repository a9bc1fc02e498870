// What stands on a line of a pasted lock: cells, separators, brackets, labels or a size.
#ifndef WAYOUT_LOCK_READ_SYMBOLS_H
#define WAYOUT_LOCK_READ_SYMBOLS_H

#include "base/read/lines.h"

enum { MOST_LOCK_CELLS = 2 * WAYOUT_MAX_LOCK_SIDE * WAYOUT_MAX_LOCK_SIDE };

typedef enum {
    CELL,
    SEPARATOR,
    ARROW,      // right or down
    BACK_ARROW, // left or up
    OPENING,
    CLOSING,
    LABEL,
    COMMENT,
    FOREIGN
} LockSymbol;

// Start one as (LockCursor){.line = line}.
typedef struct {
    Line line;
    size_t at;
    size_t word_end;              // each character of a word is a symbol
    size_t string_end, quote_end; // within a string: where its contents end, and where it does
    size_t labels_resume;         // no label starts before this offset
} LockCursor;

// Takes the symbol at the cursor, which is not at the end of its line.
LockSymbol lock_next_symbol(LockCursor *cursor);

// Moves to the next symbol that is a cell or foreign; false at the end of the line.
bool lock_skip_punctuation(LockCursor *cursor);

// Takes "16", "16 16" or "16x16", alone on its line, or "16" with cells after it. Returns the
// size, or 0.
int lock_take_size(LockCursor *cursor);

#endif
