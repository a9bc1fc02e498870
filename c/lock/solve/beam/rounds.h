// A whole beam search, in rounds that several cores can share.
//
// A round deals the last level out like cards, so that every part gets as many good nodes as poor
// ones: with three parts, the first has the ranks 0, 3, 6 and so on. The best of all the children
// that come back are the next level, which is nearly the one that a single part would have made.
// Where a level is little work, the parts go on alone for a few, so that rounds stay few.
//
// Each level has a budget of counted work, and the beam is as wide as that turns out to pay for.
#ifndef WAYOUT_LOCK_SOLVE_BEAM_ROUNDS_H
#define WAYOUT_LOCK_SOLVE_BEAM_ROUNDS_H

#include "lock/solve/beam/beam.h"

typedef struct {
    uint64_t work_per_level;
    uint32_t most_depth;
} BeamBudget;

typedef struct BeamLevel BeamLevel;

typedef struct {
    Attempt *attempt;
    const BeamStrategy *strategy;
    BeamBudget budget;
    uint64_t work; // so far
    uint32_t width, most_width;
    RecentKeys keys;
    BeamLevel *next; // for the round that is out to fill

    // The last level, best first
    const BeamLevel *last;
    char *states;
    uint32_t count, depth;
    int32_t worst_score;
    bool is_wary;     // Its parts all died out, so the next round is of one level.
    bool is_stuck;    // It had no children at the first try,
    bool has_ended;   // nor at the second.
    bool is_finished; // Its one node is solved.
} BeamRounds;

// Begins with a state of the attempt's position; false without the memory. The memory that the
// rounds take is the caller's to release.
bool beam_begin(BeamRounds *rounds, Attempt *attempt, const BeamStrategy *strategy,
                const void *root, BeamBudget budget);

// Deals the next round, of at most so many levels. False if the search is over: it has finished,
// has stuck, was stopped or has grown too long.
bool beam_deal(BeamRounds *rounds, LockRound *round, uint32_t most_levels);

// Makes the next level of a round's outcomes, and ends the round.
void beam_merge(BeamRounds *rounds, LockRound *round, const WayoutText *bytes);

// Leaves the search to another strategy, with those nodes that `convert` makes a state of. False,
// and nothing changes, if there are none.
bool beam_hand_over(BeamRounds *rounds, const BeamStrategy *strategy,
                    bool (*convert)(void *to, const void *from));

// Adds to the attempt the moves that solve the lock, or else those that lead to the best node.
void beam_follow_best(const BeamRounds *rounds);

#endif
