// Cutting a field out of a lock, and a window out of a field.
#include "lock/solve/staircase/field.h"

#include "lock/solve/bitboard/window.h"

bool field_load(LockField *field, const Lock *lock) {
    Rectangle square;
    if (!lock_square_around_mismatches(lock, FIELD_SIDE, &square))
        return false;
    *field = (LockField){.top = square.top, .left = square.left, .size = square.width};
    for (LockSide side = START; side <= TARGET; side++)
        matrix_paste(field_matrix(field->rows[side], field->size), 0, 0, lock->sides[side], square);
    return true;
}

void field_advance(void *state, LockMove move) {
    LockField *field = state;
    step_apply(step_shifted(move.step, -field->top, -field->left),
               field_matrix(field->rows[move.side], field->size));
}

bool field_to_window(void *window_state, const void *field_state) {
    Window *window = window_state;
    LockField field = *(const LockField *)field_state;
    Lock lock = {.sides = {field_matrix(field.rows[START], field.size),
                           field_matrix(field.rows[TARGET], field.size)}};
    if (!window_load(window, &lock))
        return false;
    window->top += field.top;
    window->left += field.left;
    return true;
}
