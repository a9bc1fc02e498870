// A lock is as hard as its steps are many and entangled. Steps that lie apart can be seen one by
// one; a step that overlaps a later one is hidden until that is undone.
#include "lock/generate/graded.h"

#include <stdlib.h>

#include "base/generate/grading.h"
#include "base/generate/par.h"
#include "base/job.h"
#include "lock/board.h"
#include "lock/generate/picture.h"

enum {
    MOST_SIDE = 64, // `normal` proves no par of two steps beyond this
    TRIES = 200,
    MOST_UNPROVEN = 4, // each costs a whole search
    SHUFFLE_STEPS = 10
};

typedef struct {
    int least_side, most_side;
    int32_t par;
    StepPlacing placing;
} LockGrade;

// Even seeds take the first of each pair, and odd seeds the second.
static const LockGrade LOCK_GRADES[GRADES][2] = {
    {{5, 6, 1, ANYWHERE}, {7, 9, 1, ANYWHERE}}, {{6, 7, 2, APART}, {8, 9, 2, APART}},
    {{5, 8, 2, OVERLAPPING}, {7, 9, 3, APART}}, {{5, 6, 3, OVERLAPPING}, {7, 8, 3, OVERLAPPING}},
    {{5, 5, 4, ANYWHERE}, {5, 5, 4, ANYWHERE}},
};

typedef struct {
    const WayoutKind *kind;
    Scramble *scramble;
    bool has_own_target;
    int32_t par;
    StepPlacing placing;
    int32_t unproven;
} LockCandidate;

static void make(void *context, Random *random) {
    const LockCandidate *candidate = context;
    Matrix target = candidate->scramble->lock.sides[TARGET];
    if (!candidate->has_own_target)
        picture_invent(target, random);
    scramble_restart(candidate->scramble);
    // So small a square forgets its past: four steps can nearly always be undone in three.
    int32_t steps = candidate->par > 3 ? SHUFFLE_STEPS : candidate->par;
    for (int32_t made = 0; made < steps; made++)
        scramble_once(candidate->scramble, candidate->placing, random);
}

static WayoutStatus grade_candidate(WayoutJob *job, void *context, Grading *grading) {
    LockCandidate *candidate = context;
    if (candidate->unproven == MOST_UNPROVEN || !candidate->scramble->way.count)
        return WAYOUT_OK;
    WayoutText text;
    if (!lock_write(job->arena, &candidate->scramble->lock, &text))
        return WAYOUT_OUT_OF_MEMORY;
    Par par;
    WayoutStatus status = par_find(job, candidate->kind, text, WAYOUT_NORMAL, &par);
    if (par.steps)
        *grading = (Grading){abs(par.steps - candidate->par), par.steps};
    candidate->unproven += !par.steps;
    return status;
}

// The longest par that `normal` proves at a size.
static int32_t most_par(int size) {
    return size <= 5 ? 4 : size <= 16 ? 3 : 2;
}

WayoutStatus lock_make_graded(WayoutJob *job, const WayoutKind *kind, const Matrix *target,
                              Scramble *scramble, int32_t *par) {
    const LockGrade *grade = &LOCK_GRADES[job->options.difficulty - 1][job->options.seed % 2];
    Random random = grading_random(job);
    int size = random_between(&random, grade->least_side, grade->most_side);
    size = target ? target->size : job->options.size ? job->options.size : size;
    if (size > MOST_SIDE)
        return JOB_REFUSE(job, "too-large", NO_PLACE,
                          "The size is %d, but a lock with a difficulty has at most %d cells a "
                          "side.",
                          size, MOST_SIDE);
    if (!scramble_create(job->arena, size, SHUFFLE_STEPS, scramble))
        return WAYOUT_OUT_OF_MEMORY;
    if (target)
        matrix_copy(scramble->lock.sides[TARGET], *target);
    LockCandidate candidate = {.kind = kind,
                               .scramble = scramble,
                               .has_own_target = target != NULL,
                               .par = smaller(grade->par, most_par(size)),
                               .placing = grade->placing};
    return grading_choose(job, (Contest){&candidate, TRIES, make, grade_candidate}, &random, par);
}
