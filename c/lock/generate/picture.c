// Each stock picture is a few shapes, inked or erased in order, so that it can be drawn at any
// size.
#include "lock/generate/picture.h"

#include "base/arena.h"

enum { CANVAS = 64, MOST_SHAPES = 6, LEAST_STOCK_SIZE = 8 };

typedef enum { NO_SHAPE, DISC, BOX, TRIANGLE } ShapeKind;
enum { ERASE, INK };

// Points are x then y, from 0 to CANVAS. A disc has its centre and radius, a box two opposite
// corners, and a triangle its three corners, clockwise.
typedef struct {
    uint8_t kind, ink;
    uint8_t at[6];
} PictureShape;

static const PictureShape pictures[][MOST_SHAPES] = {
    // A padlock
    {{DISC, INK, {32, 21, 18}},
     {DISC, ERASE, {32, 21, 10}},
     {BOX, INK, {8, 28, 56, 60}},
     {DISC, ERASE, {32, 40, 7}},
     {BOX, ERASE, {28, 40, 36, 56}}},
    // A heart
    {{DISC, INK, {18, 22, 15}},
     {DISC, INK, {46, 22, 15}},
     {TRIANGLE, INK, {4, 29, 60, 29, 32, 61}}},
    // A star
    {{TRIANGLE, INK, {0, 24, 64, 24, 32, 49}},
     {TRIANGLE, INK, {32, 0, 44, 39, 11, 63}},
     {TRIANGLE, INK, {32, 0, 53, 63, 20, 39}}},
    // A key
    {{DISC, INK, {16, 28, 15}},
     {BOX, INK, {16, 24, 64, 32}},
     {DISC, ERASE, {14, 28, 7}},
     {BOX, INK, {44, 32, 48, 44}},
     {BOX, INK, {52, 32, 60, 48}}},
    // A fir tree
    {{TRIANGLE, INK, {32, 0, 48, 20, 16, 20}},
     {TRIANGLE, INK, {32, 10, 56, 36, 8, 36}},
     {TRIANGLE, INK, {32, 22, 64, 52, 0, 52}},
     {BOX, INK, {24, 52, 40, 64}}},
    // A smiling face
    {{DISC, INK, {32, 32, 31}},
     {DISC, ERASE, {32, 32, 21}},
     {BOX, INK, {8, 10, 56, 40}},
     {BOX, ERASE, {16, 16, 28, 28}},
     {BOX, ERASE, {36, 16, 48, 28}}},
    // A house
    {{TRIANGLE, INK, {32, 1, 63, 32, 1, 32}},
     {BOX, INK, {8, 32, 56, 60}},
     {BOX, INK, {44, 8, 52, 28}},
     {BOX, ERASE, {16, 40, 28, 60}},
     {BOX, ERASE, {36, 36, 48, 48}}},
    // A crescent moon
    {{DISC, INK, {32, 32, 29}}, {DISC, ERASE, {46, 24, 23}}},
};

// Whether a shape, enlarged `scale` times, covers a point.
static bool covers(const PictureShape *shape, int scale, int64_t x, int64_t y) {
    int64_t at[COUNT_OF(shape->at)];
    for (size_t i = 0; i < COUNT_OF(at); i++)
        at[i] = shape->at[i] * scale;
    if (shape->kind == DISC)
        return (x - at[0]) * (x - at[0]) + (y - at[1]) * (y - at[1]) <= at[2] * at[2];
    if (shape->kind == BOX)
        return x >= at[0] && y >= at[1] && x <= at[2] && y <= at[3];
    for (size_t from = 0; from < COUNT_OF(at); from += 2) {
        size_t to = (from + 2) % COUNT_OF(at);
        if ((at[to] - at[from]) * (y - at[from + 1]) < (at[to + 1] - at[from + 1]) * (x - at[from]))
            return false;
    }
    return true;
}

void picture_draw(Matrix matrix, uint32_t number) {
    const PictureShape *shapes = pictures[number % COUNT_OF(pictures)];
    for (int row = 0; row < matrix.size; row++)
        for (int column = 0; column < matrix.size; column++)
            for (int i = 0; i < MOST_SHAPES && shapes[i].kind != NO_SHAPE; i++)
                if (covers(&shapes[i], matrix.size, column * CANVAS + CANVAS / 2,
                           row * CANVAS + CANVAS / 2))
                    matrix_put(matrix, row, column, 1, shapes[i].ink);
}

// The 1s among a cell's eight neighbours.
static int count_neighbours(Matrix matrix, int row, int column) {
    int count = 0;
    for (int down = larger(row - 1, 0); down <= smaller(row + 1, matrix.size - 1); down++)
        for (int right = larger(column - 1, 0); right <= smaller(column + 1, matrix.size - 1);
             right++)
            count += matrix_cell(matrix, down, right);
    return count;
}

// A creature grows from the middle until it fills half the matrix. It is in one piece and has a
// mirror line, so that a cell out of place shows.
static void grow_creature(Matrix matrix, Random *random) {
    int last = matrix.size - 1;
    int row = last / 2;
    int column = last / 2;
    for (int ones = 0; ones < matrix.size * matrix.size / 2;) {
        // Thin limbs are likelier than a blob.
        int crowd = count_neighbours(matrix, row, column);
        if (!matrix_cell(matrix, row, column) &&
            (!ones || (crowd && random_between(random, 1, crowd) == 1))) {
            matrix_put(matrix, row, column, 1, 1);
            matrix_put(matrix, row, last - column, 1, 1);
            ones += column == last - column ? 1 : 2;
        }
        row = random_between(random, 0, last);
        column = random_between(random, 0, last / 2);
    }
}

void picture_invent(Matrix matrix, Random *random) {
    memset(matrix.bytes, 0, (size_t)matrix.size * (size_t)matrix.pitch);
    if (matrix.size >= LEAST_STOCK_SIZE && random_below(random, 3) == 0)
        picture_draw(matrix, (uint32_t)random_next(random));
    else
        grow_creature(matrix, random);
}
