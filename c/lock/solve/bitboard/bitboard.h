// Up to 16x16 cells in one vector, a row a lane. As a set of cells it takes the operators for bits,
// and a shift to the right moves its cells to the left.
#ifndef WAYOUT_LOCK_SOLVE_BITBOARD_BITBOARD_H
#define WAYOUT_LOCK_SOLVE_BITBOARD_BITBOARD_H

#include "lock/solve/bitboard/vectors.h"

enum { BITBOARD_SIDE = 16 };

typedef WideRows Bitboard;

INLINE Bitboard bitboard_load(const uint16_t *rows) {
    return (Bitboard)wide_load(rows);
}

INLINE void bitboard_store(uint16_t *rows, Bitboard board) {
    memcpy(rows, &board, sizeof board);
}

// The cells of `inside` within the mask, and of `outside` elsewhere.
INLINE Bitboard bitboard_blend(Bitboard mask, Bitboard inside, Bitboard outside) {
    return outside ^ (mask & (inside ^ outside));
}

INLINE bool bitboard_any(Bitboard board) {
    return any_word((WideWords)board);
}

INLINE int bitboard_count(Bitboard board) {
    WideWords words = (WideWords)board;
    return __builtin_popcountll(words[0]) + __builtin_popcountll(words[1]) +
           __builtin_popcountll(words[2]) + __builtin_popcountll(words[3]);
}

INLINE Bitboard bitboard_half_down(Bitboard board) {
    return (Bitboard)halves_joined((Words){0}, first_half((WideWords)board));
}

INLINE Bitboard bitboard_half_up(Bitboard board) {
    return (Bitboard)halves_joined(second_half((WideWords)board), (Words){0});
}

INLINE Bitboard bitboard_down(Bitboard board) {
    return SHUFFLE_HALVES(bitboard_half_down(board), board, 7, 8, 9, 10, 11, 12, 13, 14);
}

INLINE Bitboard bitboard_up(Bitboard board) {
    return SHUFFLE_HALVES(board, bitboard_half_up(board), 1, 2, 3, 4, 5, 6, 7, 8);
}

// A bit for each column that has a cell.
INLINE unsigned bitboard_columns(Bitboard board) {
    uint64_t rows = any_word((WideWords)board);
    rows |= rows >> 2 * BITBOARD_SIDE;
    return (uint16_t)(rows | rows >> BITBOARD_SIDE);
}

// A bit for each row that has a cell.
INLINE unsigned bitboard_rows(Bitboard board) {
    const Bitboard bits = {1,   2,   4,    8,    16,   32,   64,    128,
                           256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    return bitboard_columns(-((board | -board) >> (BITBOARD_SIDE - 1)) & bits);
}

// The smallest rectangle around the cells, of which there is at least one.
INLINE Rectangle bitboard_bounds(Bitboard board) {
    unsigned rows = bitboard_rows(board);
    unsigned columns = bitboard_columns(board);
    int top = lowest_bit(rows);
    int left = lowest_bit(columns);
    return (Rectangle){top, left, highest_bit(rows) - top + 1, highest_bit(columns) - left + 1};
}

// Every cell of the first `count` rows.
INLINE Bitboard bitboard_first_rows(int count) {
    enum { ALL = UINT16_MAX };
    static const uint16_t full_then_empty[2 * BITBOARD_SIDE] = {
        ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL};
    return bitboard_load(full_then_empty + BITBOARD_SIDE - count);
}

INLINE Bitboard bitboard_rectangle(Rectangle where) {
    uint16_t columns = (uint16_t)(((1U << where.width) - 1) << where.left);
    return (bitboard_first_rows(where.top) ^ bitboard_first_rows(where.top + where.height)) &
           columns;
}

// Each cell, and all below it.
INLINE Bitboard bitboard_smear_down(Bitboard board) {
    WideWords fours = (WideWords)board;
    fours |= fours << BITBOARD_SIDE;
    board = (Bitboard)(fours | fours << 2 * BITBOARD_SIDE);
    board |= SHUFFLE_HALVES(board, board, 0, 1, 2, 3, 3, 3, 3, 3);
    return board | bitboard_half_down(SHUFFLE_HALVES(board, board, 7, 7, 7, 7, 7, 7, 7, 7));
}

// Each cell, and all above it.
INLINE Bitboard bitboard_smear_up(Bitboard board) {
    WideWords fours = (WideWords)board;
    fours |= fours >> BITBOARD_SIDE;
    board = (Bitboard)(fours | fours >> 2 * BITBOARD_SIDE);
    board |= SHUFFLE_HALVES(board, board, 4, 4, 4, 4, 4, 5, 6, 7);
    return board | bitboard_half_up(SHUFFLE_HALVES(board, board, 0, 0, 0, 0, 0, 0, 0, 0));
}

// In each row, the cells from its first to its last.
INLINE Bitboard bitboard_span(Bitboard board) {
    Bitboard to_last = board | board >> 1;
    to_last |= to_last >> 2;
    to_last |= to_last >> 4;
    to_last |= to_last >> 8;
    return to_last & (board | -board);
}

// The orthogonal hull: the cells that have a cell in each of their four closed quadrants.
INLINE Bitboard bitboard_hull(Bitboard board) {
    return bitboard_span(bitboard_smear_down(board)) & bitboard_span(bitboard_smear_up(board));
}

// The cells and their neighbours.
INLINE Bitboard bitboard_grown(Bitboard board) {
    return board | board >> 1 | board << 1 | bitboard_up(board) | bitboard_down(board);
}

// The cells that lack a neighbour both in their row and in their column.
INLINE Bitboard bitboard_corners(Bitboard board) {
    return board & ~((board >> 1 & board << 1) | (bitboard_up(board) & bitboard_down(board)));
}

INLINE uint64_t bitboard_hash(Bitboard board, uint64_t seed) {
    const uint64_t odd[] = {0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9};
    WideWords words = (WideWords)board;
    uint64_t first = (words[0] ^ seed) * odd[0];
    uint64_t second = words[1] * odd[1];
    first = (first ^ first >> 32 ^ words[2]) * odd[1];
    second = (second ^ second >> 32 ^ words[3]) * odd[0];
    first += second ^ second >> 29;
    return (first ^ first >> 32) * odd[0];
}

// The 16x16 cells from a corner on; those outside the matrix are 0.
Bitboard bitboard_cut(Matrix matrix, int top, int left);

Bitboard bitboard_transposed(Bitboard board);

#endif
