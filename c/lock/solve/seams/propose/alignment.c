// A cycle one way does not change the counts the other way, so the two are found independently.
#include "lock/solve/seams/propose/guesses.h"

#include <stdlib.h>

static void count_ones(Matrix matrix, bool by_rows, int16_t *ones) {
    for (int row = 0; row < matrix.size; row++)
        for (int column = 0; column < matrix.size; column += WORD_BITS)
            for (uint64_t cells = matrix_chunk(matrix, row, column); cells; cells &= cells - 1)
                ones[(by_rows ? row : column + lowest_bit(cells)) - MARGIN]++;
}

Step guess_alignment(const Lock *lock, Operation operation) {
    int size = lock->sides[START].size - 2 * MARGIN;
    int16_t ones[SIDE_COUNT][2 * WAYOUT_MAX_LOCK_SIDE] = {0};
    for (LockSide side = START; side <= TARGET; side++)
        count_ones(lock->sides[side], operation == CYCLE_UP, ones[side]);
    memcpy(ones[START] + size, ones[START], (size_t)size * sizeof ones[START][0]);
    int best = 0;
    int least = INT32_MAX;
    for (int by = 0; by < size; by++) {
        int distance = 0;
        for (int line = 0; line < size && distance < least; line++)
            distance += abs(ones[START][line + by] - ones[TARGET][line]);
        if (distance < least) {
            least = distance;
            best = by;
        }
    }
    return step_of(operation, (Rectangle){MARGIN, MARGIN, size, size}, best);
}
