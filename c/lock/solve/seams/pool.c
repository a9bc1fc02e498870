// The pools are so small that each is simply searched from end to end.
#include "lock/solve/seams/pool.h"

#include "base/random.h"

enum { SCORE_PER_VISIT = 6000 }; // in points of score

static int32_t priority_of(const ChainNode *node) {
    return node->rating.score + SCORE_PER_VISIT * node->visits;
}

static uint64_t key_of(Rating rating, int length) {
    return random_mix(rating.hash + (uint64_t)length);
}

static bool was_visited(const ChainPool *pool, uint64_t key) {
    return pool->seen[key % SEEN_SLOTS] == key >> 32;
}

bool pool_note_visit(ChainPool *pool, Rating rating, int length) {
    uint64_t key = key_of(rating, length);
    bool is_new = !was_visited(pool, key);
    pool->seen[key % SEEN_SLOTS] = (uint32_t)(key >> 32);
    return is_new;
}

void pool_offer(ChainPool *pool, const StepChain *chain, Rating rating) {
    if (was_visited(pool, key_of(rating, chain->length)))
        return;
    ChainNode *nodes = pool->nodes[chain->length];
    int *count = &pool->counts[chain->length];
    ChainNode *place = nodes;
    for (ChainNode *node = nodes; node < nodes + *count; node++) {
        if (node->rating.hash == rating.hash)
            return;
        if (priority_of(node) > priority_of(place))
            place = node;
    }
    if (*count < POOL_SIZE)
        place = &nodes[(*count)++];
    else if (priority_of(place) <= rating.score)
        return;
    *place = (ChainNode){.chain = *chain, .rating = rating};
}

ChainNode *pool_best(ChainPool *pool, int length) {
    ChainNode *best = NULL;
    for (int i = 0; i < pool->counts[length]; i++)
        if (!best || priority_of(&pool->nodes[length][i]) < priority_of(best))
            best = &pool->nodes[length][i];
    return best;
}

void pool_remove(ChainPool *pool, ChainNode *node) {
    int length = node->chain.length;
    *node = pool->nodes[length][--pool->counts[length]];
}
