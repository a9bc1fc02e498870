// Values as JSON and programs write them: lists, objects, strings and bare words.
//
// A literal is a view of the text, so nothing is allocated. Lists, tuples and objects are all
// groups, whose items may have keys. Single quotes, bare keys, trailing commas and comments are
// accepted, and a program reads as the inside of one object: `maze = [[0, 1]]` is an item with the
// key `maze`.
#ifndef WAYOUT_BASE_READ_LITERAL_H
#define WAYOUT_BASE_READ_LITERAL_H

#include "base/read/token.h"

typedef enum { LITERAL_WORD, LITERAL_STRING, LITERAL_GROUP } LiteralKind;

typedef struct {
    LiteralKind kind;
    WayoutText key;  // empty if it has none
    WayoutText text; // without quotes or brackets
} Literal;

// Takes the next item off the inside of a group. False at its end. A group that never closes
// takes all the rest.
bool literal_next(WayoutText *rest, Literal *item);

// The first item of a group. False if there is none, or the literal is no group.
bool literal_first(Literal group, Literal *item);

// The first item whose key has a word of the vocabulary.
bool literal_find(WayoutText inside, const char *vocabulary, Literal *item);

// Reads a whole number that is small enough to be a size or a coordinate.
bool literal_number(Literal literal, int32_t *number);

#endif
