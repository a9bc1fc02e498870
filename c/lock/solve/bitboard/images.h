// What a step would make of a board, at a few vector instructions each.
//
// Any step but a cycle shows one of the board's eight mirror images, shifted, through its
// rectangle; a cycle shows two shifts of the board itself. This is only a fast way to look at
// steps: those that are chosen are made by the rules.
#ifndef WAYOUT_LOCK_SOLVE_BITBOARD_IMAGES_H
#define WAYOUT_LOCK_SOLVE_BITBOARD_IMAGES_H

#include "lock/solve/bitboard/bitboard.h"
#include "lock/solve/symmetry.h"

typedef struct {
    uint16_t rows[SYMMETRY_COUNT]
                 [2 * BITBOARD_SIDE]; // twice over, so that a load can start at any row
} Images;

void images_of(Bitboard board, Images *images);

// What each of some steps makes of the board. Of the cycles, it takes those to the left and up.
void images_after_steps(const Images *images, const Step *steps, int count, Bitboard *results);

#endif
