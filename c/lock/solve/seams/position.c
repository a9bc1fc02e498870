// Keeping a chain, its two matrices and their census in step, and rating them.
#include "lock/solve/seams/position.h"

#include <assert.h>

#include "base/arena.h"
#include "lock/solve/seams/logarithm.h"

// What a position scores for each doubling of these. Undoing a step exactly leaves mismatches that
// fill few lines, in shapes with few corners. Making them fewer in any other way is what a wrong
// step does, so their count has a small negative weight. All are fitted to scrambled locks.
enum {
    UNSHARED_WEIGHT = 16,
    LINES_WEIGHT = 11,
    CORNERS_WEIGHT = 7,
    MISMATCHES_WEIGHT = -3,
    UNSHARED_FLOOR =
        12 * ONE_DOUBLING, // floors keep the last few of anything from counting for much
    COUNT_FLOOR = 4,
};

enum { LONGEST_PERIOD = 12, LEAST_PERIOD_SURPRISE = 36 };

enum { MOST_WORDS = (MOST_FRAMED_SIDE + WORD_BITS - 1) / WORD_BITS, WORK_PER_RATED_WORD = 4 };

ChainPosition *position_create(WayoutArena *arena, const Lock *lock) {
    int size = lock->sides[START].size;
    ChainPosition *position = ARENA_NEW(arena, ChainPosition, 1);
    if (!position)
        return NULL;
    for (LockSide side = START; side <= TARGET; side++) {
        Matrix *framed = &position->lock.sides[side];
        if (!matrix_create(arena, size + 2 * MARGIN, framed))
            return NULL;
        matrix_paste(*framed, MARGIN, MARGIN, lock->sides[side], (Rectangle){0, 0, size, size});
    }
    census_take(&position->census, &position->lock);
    return position;
}

// Counts the cells of `a` that differ from the cell of `b` so far down and across.
static int64_t count_unlike(Matrix a, Matrix b, int down, int across) {
    int end = a.size - MARGIN;
    int64_t count = 0;
    for (int row = MARGIN; row + down < end; row++)
        for (int column = MARGIN; column + across < end; column += CHUNK_BITS)
            count += __builtin_popcountll(
                (matrix_chunk(a, row, column) ^ matrix_chunk(b, row + down, column + across)) &
                low_bits(smaller(end - across - column, CHUNK_BITS)));
    return count;
}

// The square of how many standard deviations a count of unlike pairs lies from what chance gives.
static int64_t surprise_of(int64_t unlike, int64_t pairs, int64_t ones, int64_t cells) {
    int64_t expected = 2 * ones * (cells - ones) * pairs / (cells * cells);
    return (unlike - expected) * (unlike - expected) / (expected * expected / pairs + 2);
}

// How much more alike, or less, cells so far apart are than by chance.
static int64_t surprise_at_distance(const Matrix *sides, int64_t ones, int distance) {
    int64_t size = sides[START].size - 2 * MARGIN;
    int64_t surprise = 0;
    for (LockSide side = START; side <= TARGET; side++)
        for (int down = 0; down <= distance; down += distance)
            surprise += surprise_of(count_unlike(sides[side], sides[side], down, distance - down),
                                    size * (size - distance), ones, size * size);
    return surprise;
}

// Steps leave blocks whole, and some cells in place. One long seam can hide both, so it is enough
// that the lock is a drawing, which neighbours show, or a pattern, which some period shows clearly.
int64_t position_surprise(const ChainPosition *position) {
    const Matrix *sides = position->lock.sides;
    int size = sides[START].size - 2 * MARGIN;
    assert(size > 1);
    int64_t cells = (int64_t)size * size;
    int64_t ones = matrix_count_ones(sides[START]);
    int64_t surprise =
        census_surprise(&position->census) + surprise_at_distance(sides, ones, 1) +
        surprise_of(count_unlike(sides[START], sides[TARGET], 0, 0), cells, ones, cells);
    for (int period = 2; period <= smaller(LONGEST_PERIOD, size / 3); period++) {
        int64_t of_period = surprise_at_distance(sides, ones, period);
        surprise += of_period > LEAST_PERIOD_SURPRISE ? of_period : 0;
    }
    return surprise;
}

void chain_add(StepChain *chain, LockSide side, Step move) {
    Step *place = &chain->steps[chain->gap];
    memmove(place + 1, place, (size_t)(chain->length++ - chain->gap) * sizeof *place);
    *place = side == START ? move : step_inverse(move);
    chain->gap += side == START;
}

static uint64_t work_to_apply(Step step) {
    return (uint64_t)(step.height * (step.width + CHUNK_BITS) / 8);
}

static void make(ChainPosition *position, LockSide side, Step move) {
    position->work += census_make_step(&position->census, position->lock.sides[side], move);
    position->work += work_to_apply(move);
    census_keep_changes(&position->census, side);
}

void position_push(ChainPosition *position, LockSide side, Step move) {
    chain_add(&position->chain, side, move);
    make(position, side, move);
}

Step position_pop(ChainPosition *position, LockSide side) {
    StepChain *chain = &position->chain;
    chain->gap -= side == START;
    Step *place = &chain->steps[chain->gap];
    Step move = side == START ? *place : step_inverse(*place);
    memmove(place, place + 1, (size_t)(--chain->length - chain->gap) * sizeof *place);
    make(position, side, step_inverse(move));
    return move;
}

void position_move_gap(ChainPosition *position, int gap) {
    while (position->chain.gap != gap) {
        LockSide from = position->chain.gap > gap ? START : TARGET;
        position_push(position, (LockSide)!from, step_inverse(position_pop(position, from)));
    }
}

void position_load(ChainPosition *position, const StepChain *chain) {
    while (position->chain.length)
        position_pop(position, position->chain.gap ? START : TARGET);
    for (int i = 0; i < chain->gap; i++)
        position_push(position, START, chain->steps[i]);
    for (int i = chain->length - 1; i >= chain->gap; i--)
        position_push(position, TARGET, step_inverse(chain->steps[i]));
}

static Rating rate(ChainPosition *position, int32_t unshared) {
    const Matrix *sides = position->lock.sides;
    int words = (sides[START].size + WORD_BITS - 1) / WORD_BITS;
    uint64_t above[MOST_WORDS] = {0};
    uint64_t wrong_columns[MOST_WORDS] = {0};
    Rating rating = {.hash = (uint64_t)unshared};
    int corners = 0;
    int lines = 0;
    for (int row = 0; row < sides[START].size; row++) {
        uint64_t wrong_in_row = 0;
        uint64_t carry = 0;
        for (int word = 0; word < words; word++) {
            uint64_t wrong = matrix_chunk(sides[START], row, word * WORD_BITS) ^
                             matrix_chunk(sides[TARGET], row, word * WORD_BITS);
            uint64_t edges = wrong ^ above[word];
            corners += __builtin_popcountll(edges ^ (edges << 1 | carry));
            carry = edges >> (WORD_BITS - 1);
            above[word] = wrong;
            wrong_columns[word] |= wrong;
            wrong_in_row |= wrong;
            rating.mismatches += __builtin_popcountll(wrong);
            rating.hash = (rating.hash ^ rating.hash >> 29 ^ wrong) * 0x9E3779B97F4A7C15;
        }
        lines += wrong_in_row != 0;
    }
    for (int word = 0; word < words; word++)
        lines += __builtin_popcountll(wrong_columns[word]);
    position->work += (uint64_t)(WORK_PER_RATED_WORD * sides[START].size * words);
    rating.score = UNSHARED_WEIGHT * logarithm(unshared + UNSHARED_FLOOR) +
                   LINES_WEIGHT * logarithm(lines + COUNT_FLOOR) +
                   CORNERS_WEIGHT * logarithm(corners + COUNT_FLOOR) +
                   MISMATCHES_WEIGHT * logarithm(rating.mismatches + COUNT_FLOOR);
    return rating;
}

Rating position_rate(ChainPosition *position) {
    return rate(position, position->census.unshared);
}

Rating position_rate_move(ChainPosition *position, LockSide side, Step move) {
    Matrix matrix = position->lock.sides[side];
    position->work += census_make_step(&position->census, matrix, move) + 2 * work_to_apply(move);
    Rating rating = rate(position, census_drop_changes(&position->census, side));
    step_apply(step_inverse(move), matrix);
    return rating;
}
