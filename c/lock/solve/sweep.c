// Fixes a column at a time, from the top, with the move that makes the longest run of cells right.
//
// All the columns to the left, and the cells above in this one, are right and are never touched
// again. A word holds a bit for each column that the cells could come from, and ANDing, row after
// row, the columns that hold the wanted cell tries a whole chunk of moves at once:
//
//     wanted    rows       columns that still serve
//     1         0 1 1 0    . x x .
//     0         1 1 0 1    . . x .
//     1         0 0 0 1    . . . .    so a cycle by two puts two cells right
//
// When the part that is left gets narrow, it is transposed.
#include "lock/solve/sweep.h"

#include "base/arena.h"
#include "base/job.h"

enum {
    LOPSIDED = 16,       // a lock is lopsided if fewer than one cell in so many has the rarer value
    PATIENT_MARGIN = 64, // added to the side, since a small lock is soon swept in any case
    RUN_PER_SKIPPED_ROW = 16, // so that the long runs of a pattern do not take quadratic time
    NO_RARE_VALUE = -1
};

typedef struct {
    Attempt *attempt;
    SweepPlan plan;
    Lock work;                   // what is left lies in its bottom right corner
    int size, top, left;         // of the work, and of what is left
    int row_shift, column_shift; // from the work, untransposed, to the lock
    bool is_transposed;
    int rare_value;
    uint64_t most_work;
} LockSweep;

typedef struct {
    int run;
    LockMove move;
} SweepChoice;

static bool play(LockSweep *sweep, LockMove move) {
    step_apply(move.step, sweep->work.sides[move.side]);
    Step step = sweep->is_transposed ? step_transposed(move.step) : move.step;
    move.step = step_shifted(step, sweep->row_shift, sweep->column_shift);
    return attempt_add(sweep->attempt, move);
}

// Counts the rows from `row` down, at most `most`, that one column of the chunk at `column` would
// make right, read from `source` on in the direction `down`. Narrows `columns` to those that do.
static inline int match_run(const LockSweep *sweep, LockSide side, int row, int source, int down,
                            int column, int most, uint64_t *columns) {
    Matrix moved = sweep->work.sides[side];
    Matrix wanted = sweep->work.sides[!side];
    uint64_t matching = *columns;
    int run = 0;
    for (; run < most; run++) {
        uint64_t zero_wanted = (uint64_t)matrix_cell(wanted, row + run, sweep->left) - 1;
        uint64_t still =
            matching & (matrix_chunk(moved, source + down * run, column) ^ zero_wanted);
        if (!still)
            break;
        matching = still;
    }
    *columns = matching;
    return run;
}

// Tries the cycles that bring the cells from the chunk at `column`.
static void try_cycles(const LockSweep *sweep, LockSide side, int row, int column,
                       SweepChoice *best) {
    uint64_t columns = low_bits(smaller(sweep->size - column, CHUNK_BITS));
    int run = match_run(sweep, side, row, row, 1, column, sweep->size - row, &columns);
    if (run > best->run) {
        int by = column + lowest_bit(columns) - sweep->left;
        int width = sweep->plan.keeps_order ? sweep->size - sweep->left : by + 1;
        Step step = step_of(CYCLE_LEFT, (Rectangle){row, sweep->left, run, width}, by);
        *best = (SweepChoice){.run = run, .move = {step, (uint16_t)side}};
    }
}

static void try_half_turns(LockSweep *sweep, LockSide side, int row, int reach, SweepChoice *best) {
    int end_row = smaller(sweep->size, row + reach);
    int end_column = smaller(sweep->size, sweep->left + reach / (end_row - row) * CHUNK_BITS);
    for (int column = sweep->left; column < end_column; column += CHUNK_BITS) {
        uint64_t chunk = low_bits(smaller(end_column - column, CHUNK_BITS));
        sweep->attempt->work += WORK_PER_SWEPT_ROW * (uint64_t)(end_row - row);
        // The tallest come first, since a pattern may match whole. A tie goes to the smaller.
        int least_run = best->run + 1;
        for (int bottom = end_row - 1; bottom >= row + least_run - 1; bottom--) {
            int height = bottom - row + 1;
            uint64_t columns = chunk;
            int run = match_run(sweep, side, row, bottom, -1, column, height, &columns);
            if (run >= least_run) {
                least_run = run;
                int width = column + lowest_bit(columns) - sweep->left + 1;
                Step step = step_of(ROTATE_180, (Rectangle){row, sweep->left, height, width}, 0);
                *best = (SweepChoice){.run = run, .move = {step, (uint16_t)side}};
            }
            bottom -= run / RUN_PER_SKIPPED_ROW;
        }
    }
}

// The best move for a mismatch, looking ever further if none is near. Its run is 0 if the wanted
// cell lies only in the rows above.
static SweepChoice choose(LockSweep *sweep, int row, LockSide first, LockSide last) {
    SweepChoice best = {0};
    for (int column = sweep->left; column < sweep->size && !best.run; column += CHUNK_BITS)
        for (LockSide side = first; side <= last; side++)
            try_cycles(sweep, side, row, column, &best);
    if (best.run && sweep->plan.keeps_order)
        return best;
    int all_rows = (sweep->size - row) * ((sweep->size - sweep->left) / CHUNK_BITS + 1);
    for (int reach = smaller(sweep->plan.reach, all_rows);; reach *= 2) {
        for (LockSide side = first; side <= last; side++)
            try_half_turns(sweep, side, row, reach, &best);
        if (best.run || reach >= all_rows)
            return best;
    }
}

// The move that brings the highest row with the wanted cell, and those under it, down to `row`.
static LockMove bring_down(const LockSweep *sweep, LockSide side, int row) {
    Rectangle rest = {sweep->top, sweep->left + 1, sweep->size - sweep->top,
                      sweep->size - sweep->left - 1};
    for (;; rest.top++, rest.height--)
        for (int column = rest.left; column < sweep->size; column += CHUNK_BITS) {
            uint64_t columns = low_bits(smaller(sweep->size - column, CHUNK_BITS));
            if (match_run(sweep, side, row, rest.top, 1, column, 1, &columns))
                return (LockMove){step_of(CYCLE_DOWN, rest, row - rest.top), (uint16_t)side};
        }
}

static bool fix_column(LockSweep *sweep) {
    for (int row = sweep->top; row < sweep->size;) {
        bool in_start = matrix_cell(sweep->work.sides[START], row, sweep->left);
        if (in_start == matrix_cell(sweep->work.sides[TARGET], row, sweep->left)) {
            row++;
            continue;
        }
        LockSide first = START;
        LockSide last = TARGET;
        if (sweep->plan.keeps_order)
            first = last = sweep->plan.side;
        else if (sweep->rare_value != NO_RARE_VALUE) // Pushing one aside would only put it off.
            first = last = in_start == sweep->rare_value ? TARGET : START;
        SweepChoice choice = choose(sweep, row, first, last);
        if (sweep->attempt->work > sweep->most_work ||
            !play(sweep, choice.run ? choice.move : bring_down(sweep, first, row)))
            return false;
        row += choice.run;
    }
    sweep->left++;
    return true;
}

static void transpose(LockSweep *sweep) {
    int corner = smaller(sweep->top, sweep->left);
    Rectangle square = {corner, corner, sweep->size - corner, sweep->size - corner};
    for (LockSide side = START; side <= TARGET; side++)
        step_apply(step_of(FLIP_DIAGONAL, square, 0), sweep->work.sides[side]);
    int top = sweep->top;
    sweep->top = sweep->left;
    sweep->left = top;
    sweep->is_transposed = !sweep->is_transposed;
}

// Copies the rectangle with the mismatches into the work.
static bool take_work(LockSweep *sweep, const Lock *lock, Rectangle box) {
    sweep->size = larger(box.height, box.width);
    sweep->top = sweep->size - box.height;
    sweep->left = sweep->size - box.width;
    sweep->row_shift = box.top - sweep->top;
    sweep->column_shift = box.left - sweep->left;
    for (LockSide side = START; side <= TARGET; side++) {
        Matrix *work = &sweep->work.sides[side];
        if (!matrix_create(sweep->attempt->job->arena, sweep->size, work)) {
            job_note_short_of_memory(sweep->attempt->job);
            return false;
        }
        matrix_paste(*work, sweep->top, sweep->left, lock->sides[side], box);
    }
    int area = box.height * box.width;
    int ones = matrix_count_ones(sweep->work.sides[START]);
    bool is_lopsided = smaller(ones, area - ones) * LOPSIDED < area;
    sweep->rare_value = is_lopsided ? ones < area - ones : NO_RARE_VALUE;
    return true;
}

static bool fix_columns(LockSweep *sweep) {
    if (sweep->plan.starts_with_rows)
        transpose(sweep);
    for (;;) {
        int height = sweep->size - sweep->top;
        int width = sweep->size - sweep->left;
        int leave = sweep->plan.leave;
        if (width == 0 || height == 0 || (width <= leave && height <= leave))
            return true;
        // Transposing at a fixed ratio keeps its total cost linear in the cells.
        if (width <= leave || (4 * width < 3 * height && !sweep->plan.keeps_order))
            transpose(sweep);
        int area = sweep->size * sweep->size;
        if (!fix_column(sweep))
            return false;
        // A sweep to the end is brief, and may be all that stands between a stop and no answer.
        if (leave && !attempt_report(sweep->attempt, "Sweeping", area - height * width, area))
            return false;
    }
}

bool lock_sweep(Attempt *attempt, SweepPlan plan) {
    const Lock *lock = attempt_position(attempt);
    Rectangle box = matrix_mismatches(lock->sides[START], lock->sides[TARGET]);
    if (larger(box.height, box.width) <= plan.leave)
        return true;
    WayoutArena *arena = attempt->job->arena;
    size_t mark = arena_mark(arena);
    int side = larger(box.height, box.width) + PATIENT_MARGIN;
    uint64_t work = WORK_PER_SWEPT_ROW * (uint64_t)(plan.patience * side * side);
    LockSweep sweep = {
        .attempt = attempt, .plan = plan, .most_work = work ? attempt->work + work : UINT64_MAX};
    bool is_done = take_work(&sweep, lock, box) && fix_columns(&sweep);
    arena_release(arena, mark);
    return is_done;
}
