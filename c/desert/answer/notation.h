// Moves as text. The challenge lets a program list them "in any convenient format", so a line may
// have a label before its moves, a remark after them and any punctuation between them:
//
//     R-3 L+5 R+1        Step 4: R+0 (water 2)        [("right", -3), ("left", 5)]
#ifndef WAYOUT_DESERT_ANSWER_NOTATION_H
#define WAYOUT_DESERT_ANSWER_NOTATION_H

#include "desert/rules.h"

static inline const char *direction_word(DesertDirection direction) {
    static const char *const words[] = {
        [UP] = "up", [RIGHT] = "right", [DOWN] = "down", [LEFT] = "left"};
    return words[direction];
}

// What is wrong with a piece of an answer.
typedef struct {
    WayoutText piece;
    const char *reason; // the end of a sentence about the piece; NULL if nothing is wrong
} Flaw;

// The moves on one line.
typedef struct {
    WayoutText text;  // from the first to the last; empty if the line is prose
    size_t count;     // a misspelt move counts, and so does a word among the moves
    int64_t gain;     // what they add to the bottle, less the drinks
    bool is_labelled; // there are words before them
    bool is_numbered; // the last thing before them is a number, as in "7. R+0 8. R+0"
    uint64_t number;
    WayoutText last_number; // one that ends the line, straight after them
} LineOfMoves;

LineOfMoves moves_on_line(WayoutText line);

typedef struct {
    DesertMove *moves; // up to the first word that is not one
    size_t count;
    Flaw flaw;
} MoveList;

// Reads lines of moves. False if the arena is full.
bool moves_read(WayoutArena *arena, WayoutText lines, MoveList *list);

typedef struct {
    Flaw flaw;
    size_t number; // of the move at fault, from 1
} ListFlaw;

// What is wrong with the list that was read from `lines`, once a journey has followed it as far as
// it legally goes. If moves follow a death, the one at fault is the fatal one.
ListFlaw list_flaw(WayoutText lines, const MoveList *list, const Journey *journey);

// The flaw of a word that stands where a move should.
Flaw flaw_not_a_move(WayoutText word);

#endif
