// Running an answer, listed or planned, through the rules. Checkpoints make any move quick to
// reach.
#ifndef WAYOUT_DESERT_ANSWER_REPLAY_H
#define WAYOUT_DESERT_ANSWER_REPLAY_H

#include "desert/answer/plan/schedule.h"
#include "desert/answer/transcript.h"

enum { MOVES_PER_PROGRESS = 1 << 21 };

typedef struct Checkpoint Checkpoint;

typedef struct {
    WayoutText text;       // as given
    WrittenAttempt answer; // the last attempt in it
    int32_t earlier_attempts;
    MoveList list;
    Plan plan;
    Schedule *schedule;  // in step with the journey; NULL for a list
    Schedule *recital;   // where the last recital ended
    Schedule *lookahead; // scratch, for the move after the journey's last
    Journey journey;
    size_t most_tiles; // that it can stand on
    uint64_t reach;    // the most moves that are ever walked
    // Checkpoints lie end to end in `store`, earliest first.
    char *store;
    size_t store_size, store_used;
    Checkpoint *latest;
} DesertReplay;

// How an answer ends.
typedef struct {
    Count steps;   // the legal ones
    Desert desert; // after them
    Flaw flaw;
    size_t flawed_move; // its number, if the answer is a list
    bool was_verified_by_edge;
} Ending;

static inline bool ending_wins(const Ending *ending) {
    return !ending->flaw.reason && desert_fate(&ending->desert) == WON;
}

// NULL if the arena is full. A plan with more than `most_walked` moves is verified edge by edge
// instead.
DesertReplay *replay_open(WayoutArena *arena, const Desert *desert, WayoutText text,
                          uint64_t most_walked);

// Takes the journey to that move, or as near as it legally gets. False if the job was stopped.
bool replay_walk(WayoutJob *job, DesertReplay *replay, uint64_t step);

// Takes the journey back to its beginning.
void replay_rewind(DesertReplay *replay);

// Makes the next move. False if there is none, it is illegal, or it is past the replay's reach.
bool replay_step(DesertReplay *replay);

// The legal move that comes next in the journey. False if there is none.
bool replay_peek(const DesertReplay *replay, DesertMove *move);

WayoutStatus replay_end(WayoutJob *job, DesertReplay *replay, Ending *ending);

// Writes up to `count` moves after the `first`, each followed by `separator`, and returns how many.
uint32_t replay_write(WayoutJob *job, DesertReplay *replay, uint64_t first, uint32_t count,
                      char separator, Builder *text);

// The position that the job's `after` option leads to.
WayoutStatus replay_after(WayoutJob *job, const Desert *desert, Desert *position);

#endif
