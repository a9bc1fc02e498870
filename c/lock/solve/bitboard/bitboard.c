// Cutting a board out of a matrix, and transposing it.
#include "lock/solve/bitboard/bitboard.h"

Bitboard bitboard_cut(Matrix matrix, int top, int left) {
    uint16_t rows[BITBOARD_SIDE] = {0};
    for (int row = 0; row < smaller(BITBOARD_SIDE, matrix.size - top); row++)
        rows[row] = (uint16_t)matrix_chunk(matrix, top + row, left);
    return bitboard_load(rows);
}

// Swaps the two off-diagonal quarters of each block of 2 * `half` rows and columns. `partners`
// holds, in each lane, the row that is `half` away within the block.
INLINE Bitboard swap_quarters(Bitboard board, Bitboard partners, uint16_t half,
                              uint16_t left_halves) {
    const Bitboard row = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    Bitboard in_lower_half = -((row & half) / half);
    Bitboard taken = bitboard_blend(in_lower_half, partners >> half & left_halves,
                                    (partners & left_halves) << half);
    return taken | (board & (in_lower_half ^ left_halves));
}

Bitboard bitboard_transposed(Bitboard board) {
    board = swap_quarters(board, (Bitboard)halves_swapped((WideWords)board), 8, 0x00FF);
    board = swap_quarters(board, SHUFFLE_HALVES(board, board, 4, 5, 6, 7, 0, 1, 2, 3), 4, 0x0F0F);
    board = swap_quarters(board, SHUFFLE_HALVES(board, board, 2, 3, 0, 1, 6, 7, 4, 5), 2, 0x3333);
    return swap_quarters(board, SHUFFLE_HALVES(board, board, 1, 0, 3, 2, 5, 4, 7, 6), 1, 0x5555);
}
