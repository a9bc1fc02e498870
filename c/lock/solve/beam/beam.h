// Beam search over moves: of all the children of one level, only the best scores make the next.
//
// This is one part's share of a few levels. rounds.h deals the nodes and merges the outcomes. A
// strategy says what a node is, how it scores and which of its children are worth a look.
#ifndef WAYOUT_LOCK_SOLVE_BEAM_BEAM_H
#define WAYOUT_LOCK_SOLVE_BEAM_BEAM_H

#include "base/heap.h"
#include "lock/solve/attempt.h"
#include "lock/solve/round.h"

enum { BEAM_NO_CUT = INT32_MAX / 2 }; // above any score, with room to add to it

typedef struct {
    uint64_t key;    // of the position
    int32_t score;   // lower is better
    uint32_t parent; // its rank in the level before; in an outcome, its ancestor's in the part
} BeamChild;

typedef struct {
    BeamChild child;
    LockMove move;
} BeamOffer;

// The keys that were seen lately. Each has the one slot that its top bits name.
typedef struct {
    uint64_t *slots;
    int bits;
} RecentKeys;

// The level that is being gathered.
typedef struct {
    // For the strategy, while it expands a node
    int32_t cut;   // a child has to score below this
    bool is_stuck; // the level came out empty, so try moves that are usually a waste of time
    uint32_t width;
    uint64_t work; // to add to

    uint32_t rank; // of the node that is being expanded; the best has 0
    uint64_t most_work;
    Heap worst_first; // of indexes into the offers
    BeamOffer *offers;
    RecentKeys keys;
    bool is_finished; // The one offer that is left solves its parent.
} LockBeam;

// A node's state is plain bytes, so that it can travel in a part.
typedef struct {
    LockPartKind part_kind;
    const char *stage;   // shown to people
    size_t state_size;   // a multiple of 16
    size_t scratch_size; // for expanding a node
    int32_t least_drop;  // by which the worst score of a level usually beats that of the last
    void (*advance)(void *state, LockMove move);
    int32_t (*score)(const void *state);
    uint32_t (*usual_work)(const void *state); // of expanding it
    // Offers the state's children.
    void (*expand)(LockBeam *beam, void *scratch, const void *state);
} BeamStrategy;

typedef struct {
    LockPartKind kind;
    uint32_t count; // of the states, which come best first
    uint32_t levels, width;
    uint32_t last_width;        // with room to spare, in case this part's nodes are lucky
    int32_t worst_score;        // of the level that the states come from
    bool is_thin;               // That level was far from full,
    bool is_stuck;              // or had no children at the first try.
    uint32_t moves_left;        // to the longest answer that is of use
    uint32_t depth, most_depth; // of the whole search, for reports of progress
    uint64_t work;              // for each level
    _Alignas(16) char states[];
} BeamPart;

// The best nodes of the last level, best first; or else the first that is solved.
typedef struct {
    uint64_t work;
    uint32_t expanded; // nodes
    uint32_t count;
    uint32_t levels; // fewer than the part's only if it has finished, or has no nodes
    bool is_finished;
    _Alignas(16) BeamChild children[]; // followed by their states, and then by their moves
} BeamOutcome;

_Static_assert(sizeof(BeamChild) % 16 == 0, "the states that follow have to be aligned");

static inline char *outcome_state(const BeamOutcome *outcome, size_t state_size, uint32_t rank) {
    return (char *)(outcome->children + outcome->count) + rank * state_size;
}

// The moves that lead from a node's ancestor to it, one for each level.
static inline LockMove *outcome_moves(const BeamOutcome *outcome, size_t state_size,
                                      uint32_t rank) {
    return (LockMove *)outcome_state(outcome, state_size, outcome->count) +
           (size_t)rank * outcome->levels;
}

// Whether a level has filled less than a quarter of the width.
static inline bool beam_is_thin(uint32_t count, uint32_t width) {
    return 4 * count < width;
}

// Makes room for the keys of a beam of this width; false without the memory.
bool recent_keys_create(WayoutArena *arena, uint32_t width, RecentKeys *keys);

// Records a key, and tells whether it is new.
static inline bool recent_keys_add(RecentKeys keys, uint64_t key) {
    uint64_t *slot = &keys.slots[key >> (WORD_BITS - keys.bits)];
    bool is_new = *slot != key;
    *slot = key;
    return is_new;
}

// Offers a child that scores below the cut. Children with one key count as the same.
void beam_offer(LockBeam *beam, int32_t score, LockMove move, uint64_t key);

// Ends the search: this move solves the node that is being expanded.
void beam_finish(LockBeam *beam, LockMove move);

// Whether the level has children, and has spent far more than its allowance, as one node can.
static inline bool beam_has_overspent(const LockBeam *beam) {
    return beam->worst_first.size && beam->work > beam->most_work;
}

// The bytes are those of a BeamOutcome.
WayoutStatus beam_run_part(WayoutJob *job, const BeamStrategy *strategy, const BeamPart *part,
                           WayoutText *bytes);

#endif
