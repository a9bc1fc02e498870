// Sharing the work among the sweep and the beams, and handing the lock from each to the next.
#include "lock/solve/shrink.h"

#include "lock/solve/bitboard/window.h"
#include "lock/solve/hull/hull.h"
#include "lock/solve/staircase/outline.h"
#include "lock/solve/staircase/staircase.h"
#include "lock/solve/sweep.h"

enum {
    SAMPLED_NODES = 16,
    CELLS_PER_MOVE = 15, // that a move puts right in a random lock
    LEAST_WORK_PART = 4, // the beams get what is left of the work, but at least one part in so many
};

static Rectangle mismatches_of(Attempt *attempt) {
    const Lock *lock = attempt_position(attempt);
    return matrix_mismatches(lock->sides[START], lock->sides[TARGET]);
}

// About how many moves a box of random cells takes.
static uint32_t moves_for(Rectangle box) {
    return (uint32_t)(box.height * box.width / CELLS_PER_MOVE + 2);
}

// How far a sweep of the whole lock can afford to look.
static int affordable_reach(const LockPortfolio *portfolio) {
    const Lock *lock = &portfolio->lock;
    uint32_t moves = moves_for(matrix_mismatches(lock->sides[START], lock->sides[TARGET]));
    uint64_t work = portfolio->work - portfolio->work / LEAST_WORK_PART;
    return (int)(work / moves / SIDE_COUNT / WORK_PER_SWEPT_ROW);
}

static void sweep_the_rest(LockPortfolio *portfolio) {
    if (lock_sweep(&portfolio->attempt, (SweepPlan){.reach = affordable_reach(portfolio)}))
        portfolio_keep(portfolio);
}

// Only the nodes that fit a window go on to the hull beam, so it waits until most of them do.
static bool suits_hull_beam(const BeamRounds *beam) {
    uint32_t stride = beam->count / SAMPLED_NODES + 1;
    int balance = 0;
    for (uint32_t rank = 0; rank < beam->count && balance >= 0; rank += stride) {
        Window window;
        balance += field_to_window(&window, beam->states + rank * sizeof(LockField)) ? 1 : -1;
    }
    return balance > 0;
}

// The levels that are sure to pass before then.
static uint32_t levels_to_hand_over(const BeamRounds *beam) {
    if (beam->strategy != &staircase_strategy)
        return INT32_MAX;
    Rectangle box = outline_of_field((const LockField *)beam->states).box;
    int area = larger(box.height, BITBOARD_SIDE) * larger(box.width, BITBOARD_SIDE);
    return (uint32_t)larger((area - BITBOARD_SIDE * BITBOARD_SIDE) / CELLS_PER_MOVE, 1);
}

// Deals the next round of whichever beam has the lock, or else finishes.
static void go_on(LockPortfolio *portfolio) {
    BeamRounds *beam = &portfolio->beam;
    if (beam->strategy == &staircase_strategy && !beam->is_finished &&
        (beam->has_ended || suits_hull_beam(beam)))
        beam_hand_over(beam, &hull_strategy, field_to_window);
    if (beam_deal(beam, &portfolio->round, levels_to_hand_over(beam)) || portfolio->job->stopped)
        return;
    beam_follow_best(beam);
    sweep_the_rest(portfolio);
}

static void begin(LockPortfolio *portfolio) {
    Attempt *attempt = &portfolio->attempt;
    if (!lock_sweep(attempt,
                    (SweepPlan){.reach = affordable_reach(portfolio), .leave = FIELD_SIDE}))
        return;
    uint64_t least = portfolio->work / LEAST_WORK_PART;
    uint64_t spent = portfolio->spent + attempt->work;
    uint64_t work = spent + least < portfolio->work ? portfolio->work - spent : least;
    uint32_t levels = moves_for(mismatches_of(attempt));
    BeamBudget budget = {.work_per_level = work / levels, .most_depth = 2 * levels};
    LockField root;
    if (field_load(&root, attempt_position(attempt)) &&
        beam_begin(&portfolio->beam, attempt, &staircase_strategy, &root, budget))
        go_on(portfolio);
    else
        sweep_the_rest(portfolio);
}

static void resume(LockPortfolio *portfolio, const WayoutText *outcomes) {
    beam_merge(&portfolio->beam, &portfolio->round, outcomes);
    go_on(portfolio);
}

const LockStage shrink_stage = {.begin = begin, .resume = resume};
