// Keeping an answer, which first has to open the lock by the rules.
#include "lock/solve/portfolio.h"

#include <assert.h>

#include "base/answer/wording.h"
#include "base/arena.h"
#include "base/job.h"
#include "lock/answer/notation.h"

static Wording word_proof(const LockPortfolio *portfolio) {
    Count steps;
    Count bound;
    count_set(&steps, portfolio->best.count);
    count_set(&bound, portfolio->lower_bound);
    return say_proof(&steps, &bound, "step");
}

bool portfolio_send_best(const LockPortfolio *portfolio, const char *event) {
    WayoutJob *job = portfolio->job;
    size_t mark = arena_mark(job->arena);
    Builder answer = {.arena = job->arena};
    steps_write(&answer, portfolio->best);
    Wording proof = job->options.picture ? word_proof(portfolio) : (Wording){""};
    WayoutField fields[] = {
        field_string("status", "solved"),
        field_number("steps", portfolio->best.count),
        field_number("lowerBound", portfolio->lower_bound),
        field_text("answer", builder_text(&answer)),
        field_notes(job),
        field_string("proof", proof.string),
    };
    if (!answer.failed)
        job_send(job, event, fields, COUNT_OF(fields) - !job->options.picture);
    arena_release(job->arena, mark);
    return !answer.failed;
}

// Replays the steps on `matrix`, from the start.
static bool opens(const Lock *lock, Steps steps, Matrix matrix) {
    matrix_copy(matrix, lock->sides[START]);
    for (uint32_t i = 0; i < steps.count; i++) {
        if (!step_is_legal(steps.items[i], matrix.size))
            return false;
        step_apply(steps.items[i], matrix);
    }
    return matrix_equals(matrix, lock->sides[TARGET]);
}

bool portfolio_keep(LockPortfolio *portfolio) {
    WayoutJob *job = portfolio->job;
    Attempt *attempt = &portfolio->attempt;
    if (!portfolio->best.items) // The first answer is the longest.
        portfolio->best.items = ARENA_RAW(job->arena, Step, attempt->count);
    size_t mark = arena_mark(job->arena);
    Steps steps = {ARENA_RAW(job->arena, Step, attempt->count), attempt->count};
    Matrix matrix;
    if (!portfolio->best.items || !steps.items ||
        !matrix_create(job->arena, portfolio->lock.sides[START].size, &matrix)) {
        arena_release(job->arena, mark);
        job_note_short_of_memory(job);
        return false;
    }
    attempt_write_steps(attempt, steps.items);
    bool is_right = opens(&portfolio->lock, steps, matrix);
    assert(is_right && "a strategy's answer has to open the lock");
    if (is_right) {
        memcpy(portfolio->best.items, steps.items, steps.count * sizeof *steps.items);
        portfolio->best.count = steps.count;
        attempt->capacity = steps.count - 1;
    }
    arena_release(job->arena, mark);
    if (is_right && job->options.better)
        portfolio_send_best(portfolio, "better");
    return is_right;
}
