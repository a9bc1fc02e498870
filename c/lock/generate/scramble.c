#include "lock/generate/scramble.h"

#include <assert.h>

#include "base/arena.h"

enum { TRIES_PER_STEP = 32 }; // to find one that shows; on a blank picture none does

bool scramble_create(WayoutArena *arena, int size, uint32_t room, Scramble *scramble) {
    Step *steps = ARENA_RAW(arena, Step, room);
    *scramble = (Scramble){.way.items = steps ? steps + room : NULL, .room = room};
    return steps && matrix_create(arena, size, &scramble->lock.sides[START]) &&
           matrix_create(arena, size, &scramble->lock.sides[TARGET]) &&
           matrix_create(arena, size, &scramble->before);
}

void scramble_restart(Scramble *scramble) {
    matrix_copy(scramble->lock.sides[START], scramble->lock.sides[TARGET]);
    scramble->way = (Steps){scramble->way.items + scramble->way.count, 0};
}

// A step on a rectangle large enough to be seen.
static Step random_step(Random *random, int size) {
    Operation operation = random_below(random, OPERATION_COUNT);
    int least = larger(2, size / 4);
    Rectangle where = {.height = random_between(random, least, size)};
    where.width =
        operation_needs_square(operation) ? where.height : random_between(random, least, size);
    where.top = random_between(random, 0, size - where.height);
    where.left = random_between(random, 0, size - where.width);
    Step step = step_of(operation, where, 0);
    if (operation_is_cycle(operation))
        step.by = (uint16_t)random_between(random, 1, step_cycled_length(step) - 1);
    return step;
}

static bool is_placed(Step step, StepPlacing placing, Steps earlier) {
    for (uint32_t i = 0; i < earlier.count && placing != ANYWHERE; i++) {
        Step other = earlier.items[i];
        bool overlaps = step.top < other.top + other.height && other.top < step.top + step.height &&
                        step.left < other.left + other.width && other.left < step.left + step.width;
        if (overlaps != (placing == OVERLAPPING))
            return false;
    }
    return true;
}

void scramble_once(Scramble *scramble, StepPlacing placing, Random *random) {
    assert(scramble->way.count < scramble->room);
    Matrix start = scramble->lock.sides[START];
    matrix_copy(scramble->before, start);
    for (int tries = 0; tries < TRIES_PER_STEP && start.size > 1; tries++) {
        Step step = random_step(random, start.size);
        if (!is_placed(step, placing, scramble->way))
            continue;
        step_apply(step, start);
        if (!matrix_equals(start, scramble->before) &&
            !matrix_equals(start, scramble->lock.sides[TARGET])) {
            *--scramble->way.items = step_inverse(step);
            scramble->way.count++;
            return;
        }
        matrix_copy(start, scramble->before);
    }
}
