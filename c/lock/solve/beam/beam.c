// Gathering children. Parents are expanded best first, until the part's work is spent.
//
// The children so far lie in a heap with the worst on top. Once the heap is full, the score of that
// child is the cut, which only ever falls, and lets a strategy pass over most moves unseen. Only
// the children that remain at the end are given a state.
#include "lock/solve/beam/beam.h"

#include "base/arena.h"
#include "base/job.h"

enum {
    LEAST_KEY_BITS = 10,
    KEYS_PER_NODE_BITS = 4,
    WORK_PER_OFFER_PER_KEY_BIT = 5, // A wider beam has a deeper heap, and misses the cache more.
    STATE_BYTES_PER_WORK = 2,
    WORK_PER_ADVANCE = 100
};

bool recent_keys_create(WayoutArena *arena, uint32_t width, RecentKeys *keys) {
    keys->bits = larger(highest_bit(width) + KEYS_PER_NODE_BITS, LEAST_KEY_BITS);
    keys->slots = ARENA_NEW(arena, uint64_t, (size_t)1 << keys->bits);
    return keys->slots;
}

// The heap has its least key on top, so the highest score gets the least.
static uint64_t heap_key(int32_t score, uint32_t index) {
    return (uint64_t)(BEAM_NO_CUT - score) << 32 | index;
}

void beam_offer(LockBeam *beam, int32_t score, LockMove move, uint64_t key) {
    Heap *heap = &beam->worst_first;
    beam->work += (uint64_t)(WORK_PER_OFFER_PER_KEY_BIT * beam->keys.bits);
    if (!recent_keys_add(beam->keys, key))
        return;
    uint32_t index = (uint32_t)heap->size;
    if (index < beam->width) {
        heap_push(heap, heap_key(score, index));
    } else {
        index = (uint32_t)heap->keys[0];
        heap_replace_least(heap, heap_key(score, index));
    }
    beam->offers[index] = (BeamOffer){{.key = key, .score = score, .parent = beam->rank}, move};
    if ((uint32_t)heap->size == beam->width)
        beam->cut = beam->offers[(uint32_t)heap->keys[0]].child.score;
}

void beam_finish(LockBeam *beam, LockMove move) {
    if (beam->is_finished)
        return;
    beam->is_finished = true;
    beam->cut = -BEAM_NO_CUT;
    beam->offers[0] = (BeamOffer){{.parent = beam->rank}, move};
    beam->worst_first.size = 0;
    heap_push(&beam->worst_first, heap_key(0, 0));
}

// A part while it runs.
typedef struct {
    WayoutJob *job;
    const BeamStrategy *strategy;
    const BeamPart *part;
    void *scratch;
    LockBeam beam;
    const BeamOutcome *last; // the level before, which at first has only its count
    const char *states;      // of that level
} PartRun;

// A guess at the cut, which saves looking closely at poor children until a level is full of them.
static int32_t first_cut(const PartRun *run) {
    const BeamPart *part = run->part;
    const BeamOutcome *last = run->last;
    if (part->moves_left - last->levels == 1)
        return 1; // Only a child that finishes is of use.
    if (part->is_stuck)
        return BEAM_NO_CUT;
    int32_t worst_score = last->levels ? last->children[last->count - 1].score : part->worst_score;
    // A thin level has room for any child that gains, and would stay thin if more were asked.
    bool is_thin = last->levels ? beam_is_thin(last->count, part->width) : part->is_thin;
    return worst_score - (is_thin ? 0 : run->strategy->least_drop);
}

// Leaves the beam's rank one past the last node that was expanded.
static void expand_nodes(PartRun *run) {
    const BeamPart *part = run->part;
    LockBeam *beam = &run->beam;
    uint32_t level = run->last->levels + 1;
    uint64_t reported_work = beam->work;
    beam->cut = first_cut(run);
    beam->width = level == part->levels ? part->last_width : part->width;
    beam->most_work = beam->work + 2 * part->work;
    for (beam->rank = 0; beam->rank < run->last->count && !beam->is_finished && !run->job->stopped;
         beam->rank++) {
        if (beam->work >= level * part->work && beam->rank)
            return;
        run->strategy->expand(beam, run->scratch,
                              run->states + beam->rank * run->strategy->state_size);
        if (beam->work - reported_work >= WORK_PER_PROGRESS) {
            reported_work = beam->work;
            job_progress(run->job, run->strategy->stage, part->depth, part->most_depth);
        }
    }
}

// Empties the heap into the next level, and gives its nodes their states. Returns its size in
// bytes, or 0 without the memory.
static size_t write_level(PartRun *run) {
    LockBeam *beam = &run->beam;
    const BeamOutcome *last = run->last;
    size_t state_size = run->strategy->state_size;
    uint32_t count = (uint32_t)beam->worst_first.size;
    size_t size = sizeof(BeamOutcome) +
                  count * (sizeof(BeamChild) + state_size + (last->levels + 1) * sizeof(LockMove));
    BeamOutcome *next = arena_take(run->job->arena, 1, size);
    if (!next)
        return 0;
    beam->work += count * (WORK_PER_ADVANCE + state_size / STATE_BYTES_PER_WORK);
    *next = (BeamOutcome){.work = beam->work,
                          .expanded = last->expanded + beam->rank,
                          .count = count,
                          .levels = last->levels + 1,
                          .is_finished = beam->is_finished};
    for (uint32_t rank = count; rank-- > 0;) {
        BeamOffer offer = beam->offers[(uint32_t)heap_pop(&beam->worst_first)];
        uint32_t parent = offer.child.parent;
        LockMove *moves = outcome_moves(next, state_size, rank);
        if (last->levels) {
            memcpy(moves, outcome_moves(last, state_size, parent), last->levels * sizeof *moves);
            offer.child.parent = last->children[parent].parent;
        }
        moves[last->levels] = offer.move;
        next->children[rank] = offer.child;
        char *state = outcome_state(next, state_size, rank);
        run->strategy->advance(memcpy(state, run->states + parent * state_size, state_size),
                               offer.move);
    }
    run->last = next;
    run->states = outcome_state(next, state_size, 0);
    return size;
}

WayoutStatus beam_run_part(WayoutJob *job, const BeamStrategy *strategy, const BeamPart *part,
                           WayoutText *bytes) {
    PartRun run = {.job = job,
                   .strategy = strategy,
                   .part = part,
                   .scratch = arena_take(job->arena, 1, strategy->scratch_size),
                   .beam.is_stuck = part->is_stuck,
                   .last = &(BeamOutcome){.count = part->count},
                   .states = part->states};
    LockBeam *beam = &run.beam;
    beam->worst_first.keys = ARENA_RAW(job->arena, uint64_t, part->last_width);
    beam->offers = ARENA_RAW(job->arena, BeamOffer, part->last_width);
    if (!run.scratch || !beam->worst_first.keys || !beam->offers ||
        !recent_keys_create(job->arena, part->last_width, &beam->keys))
        return WAYOUT_OUT_OF_MEMORY;
    size_t size = 0;
    while (run.last->levels < part->levels && run.last->count && !beam->is_finished) {
        expand_nodes(&run);
        if (job->stopped)
            return WAYOUT_STOPPED;
        size = write_level(&run);
        if (!size)
            return WAYOUT_OUT_OF_MEMORY;
    }
    *bytes = (WayoutText){(const char *)run.last, size};
    return WAYOUT_OK;
}
