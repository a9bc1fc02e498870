// A step as people say it.
#ifndef WAYOUT_LOCK_ANSWER_WORDS_H
#define WAYOUT_LOCK_ANSWER_WORDS_H

#include "base/answer/wording.h"
#include "lock/rules.h"

// What stands before and after the rectangle.
typedef struct {
    const char *verb, *manner;
} OperationWords;

OperationWords operation_words(Operation operation);

// As "flip rows 1–3, columns 2–4 left to right", on a lock of that size.
Wording say_step(Step step, int size);

#endif
