// Cutting a window out of a lock, and moving within it.
#include "lock/solve/bitboard/window.h"

bool window_load(Window *window, const Lock *lock) {
    Rectangle square;
    if (!lock_square_around_mismatches(lock, BITBOARD_SIDE, &square))
        return false;
    *window = (Window){.top = square.top, .left = square.left, .size = square.width};
    for (LockSide side = START; side <= TARGET; side++)
        window->sides[side] = bitboard_cut(lock->sides[side], window->top, window->left);
    return true;
}

void window_advance(void *state, LockMove move) {
    Window *window = state;
    uint16_t rows[BITBOARD_SIDE + sizeof(uint64_t) / sizeof(uint16_t)] = {0};
    bitboard_store(rows, window->sides[move.side]);
    step_apply(step_shifted(move.step, -window->top, -window->left),
               (Matrix){.bytes = (uint8_t *)rows, .size = BITBOARD_SIDE, .pitch = sizeof rows[0]});
    window->sides[move.side] = bitboard_load(rows);
}
