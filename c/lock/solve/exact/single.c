// A single step has to cover the box around the mismatches, which leaves few to try.
//
// A flip or half turn exchanges cells in pairs, so its mismatches are symmetric and it does the
// same on their box alone. A cycle can be trimmed to the box's lines, but may reach past their
// ends. A quarter turn may be of any square around the box.
//
// Each step is first tried on the witnesses: cells at which earlier steps turned out wrong. A
// witness only ever rejects a step that really gets that cell wrong, so none that works is missed.
#include "lock/solve/exact/single.h"

#include "base/arena.h"
#include "base/job.h"

enum { WITNESS_COUNT = 64, WORK_PER_WITNESS = 5, CELLS_PER_WORK = 4 };

typedef struct {
    int row, column;
} MatrixCell;

typedef struct {
    Lock lock;
    Matrix trial;
    MatrixCell witnesses[WITNESS_COUNT];
    int trials;
    int64_t work_left;
    Step step; // the last that was tried
    Finding finding;
} SingleSearch;

// Where a cycle left or up, or a quarter turn, takes a cell from. Only a filter relies on this.
static MatrixCell source_of(Step step, MatrixCell cell) {
    int down = cell.row - step.top;
    int across = cell.column - step.left;
    if (down < 0 || down >= step.height || across < 0 || across >= step.width)
        return cell;
    if (step.operation == CYCLE_LEFT)
        return (MatrixCell){cell.row, step.left + (across + step.by) % step.width};
    if (step.operation == CYCLE_UP)
        return (MatrixCell){step.top + (down + step.by) % step.height, cell.column};
    if (step.operation == ROTATE_RIGHT)
        return (MatrixCell){step.top + step.height - 1 - across, step.left + down};
    return (MatrixCell){step.top + across, step.left + step.width - 1 - down};
}

// Makes the step by the rules. True if that ends the search.
static bool try_in_full(SingleSearch *search, Step step) {
    Matrix target = search->lock.sides[TARGET];
    matrix_copy(search->trial, search->lock.sides[START]);
    step_apply(step, search->trial);
    search->step = step;
    search->work_left -= target.size * target.size / CELLS_PER_WORK;
    Rectangle wrong = matrix_mismatches(search->trial, target);
    if (wrong.height == 0) {
        search->finding = FOUND;
        return true;
    }
    MatrixCell cell = {search->trials % 2 ? wrong.top : wrong.top + wrong.height - 1, wrong.left};
    while (matrix_cell(search->trial, cell.row, cell.column) ==
           matrix_cell(target, cell.row, cell.column))
        cell.column++;
    search->witnesses[search->trials++ % WITNESS_COUNT] = cell;
    return false;
}

// True if the search is over.
static bool try_step(SingleSearch *search, Step step) {
    if (search->work_left < 0) {
        search->finding = UNDECIDED;
        return true;
    }
    for (int i = 0; i < smaller(search->trials, WITNESS_COUNT); i++) {
        MatrixCell cell = search->witnesses[i];
        MatrixCell source = source_of(step, cell);
        search->work_left -= WORK_PER_WITNESS;
        if (matrix_cell(search->lock.sides[START], source.row, source.column) !=
            matrix_cell(search->lock.sides[TARGET], cell.row, cell.column))
            return false;
    }
    return try_in_full(search, step);
}

static bool try_exchanges(SingleSearch *search, Rectangle box) {
    Operation last = box.height == box.width ? FLIP_ANTIDIAGONAL : FLIP_VERTICAL;
    for (Operation operation = FLIP_HORIZONTAL; operation <= last; operation++)
        if (try_in_full(search, step_of(operation, box, 0)))
            return true;
    return try_in_full(search, step_of(ROTATE_180, box, 0));
}

// Tries the cycles of one length along the rows of a box, which may be the transposed one.
static bool try_cycles(SingleSearch *search, Rectangle box, bool is_transposed, int length) {
    int last = smaller(box.left, search->trial.size - length);
    for (int left = larger(box.left + box.width - length, 0); left <= last; left++)
        for (int by = 1; by < length; by++) {
            Step step = step_of(CYCLE_LEFT, (Rectangle){box.top, left, box.height, length}, by);
            if (try_step(search, is_transposed ? step_transposed(step) : step))
                return true;
        }
    return false;
}

static bool try_quarter_turns(SingleSearch *search, Rectangle box, int side) {
    int last = search->trial.size - side;
    for (int top = larger(box.top + box.height - side, 0); top <= smaller(box.top, last); top++)
        for (int left = larger(box.left + box.width - side, 0); left <= smaller(box.left, last);
             left++)
            for (Operation operation = ROTATE_RIGHT; operation <= ROTATE_LEFT; operation++)
                if (try_step(search, step_of(operation, (Rectangle){top, left, side, side}, 0)))
                    return true;
    return false;
}

// The steps that fit the box most closely come first, in case the work runs out.
static void try_all(SingleSearch *search) {
    Rectangle box = matrix_mismatches(search->lock.sides[START], search->lock.sides[TARGET]);
    bool is_over = try_exchanges(search, box);
    for (int excess = 0; excess < search->trial.size && !is_over; excess++)
        is_over = try_cycles(search, box, false, box.width + excess) ||
                  try_cycles(search, rectangle_transposed(box), true, box.height + excess) ||
                  try_quarter_turns(search, box, larger(box.height, box.width) + excess);
}

Finding lock_find_single(Attempt *attempt, int64_t work) {
    SingleSearch search = {
        .lock = *attempt_position(attempt), .work_left = work, .finding = RULED_OUT};
    if (!matrix_create(attempt->job->arena, search.lock.sides[START].size, &search.trial)) {
        job_note_short_of_memory(attempt->job);
        return UNDECIDED;
    }
    try_all(&search);
    if (search.finding == FOUND)
        attempt_add(attempt, (LockMove){search.step, START});
    return search.finding;
}
