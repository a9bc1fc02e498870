// Scrambling a lock's start, and remembering the way back.
#ifndef WAYOUT_LOCK_GENERATE_SCRAMBLE_H
#define WAYOUT_LOCK_GENERATE_SCRAMBLE_H

#include "base/random.h"
#include "lock/rules.h"

// Where a step lies, against those before it.
typedef enum { ANYWHERE, APART, OVERLAPPING } StepPlacing;

typedef struct {
    Lock lock;
    Matrix before; // scratch
    Steps way;     // from the start back to the target
    uint32_t room; // for steps, which fill it from its end
} Scramble;

// Makes room for a lock of that size and so many steps; false without the memory.
bool scramble_create(WayoutArena *arena, int size, uint32_t room, Scramble *scramble);

// Makes the start equal to the target, and forgets the steps.
void scramble_restart(Scramble *scramble);

// Makes a step that changes the start and does not put the target back, if one turns up.
void scramble_once(Scramble *scramble, StepPlacing placing, Random *random);

#endif
