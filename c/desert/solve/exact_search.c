// Iterative deepening, backwards from E. A step back picks the tile that the traveller came from
// and what they brought, which that tile then needs, with a drink on top. Going backwards settles
// first the moves near E, where a mistake costs most, and leaves the ferrying near S to the bound.
//
// More water never hurts, since what a tile cannot hold is carried on. So only needs are tracked,
// S always fills the bottle, and bringing what a tile had anyway is a promise of an earlier visit.
//
// The invariant is that the moves chosen so far lead to E, if the tiles hold their needs when the
// first of them is made. A journey is whole once it begins where the traveller stands and no tile
// needs more than it had at first. On "S.a.E", say, two steps back leave a need of 2 on a. A step
// that brings only 1 of those leaves a need of 1 there, for a cache that was laid earlier.
#include "desert/solve/exact_search.h"

#include "base/arena.h"
#include "base/job.h"
#include "base/random.h"
#include "desert/answer/plan/plan.h"
#include "desert/solve/bound/traffic_bound.h"

enum {
    CHOICES = DIRECTIONS * BOTTLE,
    MOST_LEVELS = 1000,
    WORK_PER_ENTRY = 512,
    MOST_ENTRIES = 1 << 22,
    WORK_PER_PROGRESS = 1 << 24,
    WORK_PER_STEP = 16, // besides that of the bound
    // A wide gap is closed by this share at a time, for at most this share of the budget.
    LEAP_SHARE = 4
};

// A position from which so many moves are known to be too few.
typedef struct {
    uint64_t check;
    int32_t moves;
} RefutedEntry;

typedef enum { FOUND, REFUTED, GAVE_UP } ExactOutcome;

// Two independent hashes of all needs and promises: one finds an entry, and the other checks it.
typedef struct {
    uint64_t slot, check;
} NeedsHash;

// A tile that the traveller stands on, and the step back from it that is being tried.
typedef struct {
    TileNeed *tile;
    TileNeed before; // the tile before the traveller was put there
    TileNeed arrived;
    NeedsHash hash;
    int32_t tile_count; // before that
    int32_t choice;     // the next to try
    int32_t brought;
} ExactLevel;

typedef struct {
    WayoutJob *job;
    const Desert *desert;
    NeedList needs;
    int32_t *positions; // of each tile in the list of needs, counted from 1
    NeedsHash hash;
    int32_t lacking; // tiles that need more than they had at first
    ExactLevel *levels;
    RefutedEntry *refuted;
    uint32_t refuted_mask;
    int64_t reported_work;
    ExactOrder *order;
} ExactSearch;

static NeedsHash hash_of(const TileNeed *tile, uint32_t salt) {
    uint64_t word = (uint64_t)(uint16_t)spot_row(tile->spot) << 48 |
                    (uint64_t)(uint16_t)spot_column(tile->spot) << 32 | salt;
    uint64_t slot = random_mix(word);
    return (NeedsHash){slot, random_mix(slot + word)};
}

static void toggle(ExactSearch *search, const TileNeed *tile, int32_t sign) {
    if (!tile->need && !tile->is_promised)
        return;
    NeedsHash hash = hash_of(tile, (uint32_t)(2 * tile->need + tile->is_promised));
    search->hash.slot ^= hash.slot;
    search->hash.check ^= hash.check;
    search->lacking += sign * (tile->need > tile->water);
}

static void set_need(ExactSearch *search, TileNeed *tile, int32_t need, bool is_promised) {
    if (spot_is(tile->spot, search->desert->start))
        return;
    toggle(search, tile, -1);
    tile->need = (int8_t)need;
    tile->is_promised = is_promised;
    toggle(search, tile, 1);
}

static TileNeed *need_at(ExactSearch *search, Spot spot) {
    int32_t *position = &search->positions[desert_index(search->desert, spot)];
    if (!*position) {
        int32_t water =
            spot_is(spot, search->desert->start) ? 0 : desert_water(search->desert, spot);
        search->needs.tiles[search->needs.count++] = (TileNeed){spot, (int8_t)water, 0, false};
        *position = search->needs.count;
    }
    return &search->needs.tiles[*position - 1];
}

static void enter(ExactSearch *search, ExactLevel *level, Spot spot, int32_t load) {
    *level = (ExactLevel){.tile_count = search->needs.count};
    level->tile = need_at(search, spot);
    level->before = *level->tile;
    set_need(search, level->tile, level->tile->need + load, false);
    level->arrived = *level->tile;
    NeedsHash place = hash_of(level->tile, UINT32_MAX);
    level->hash = (NeedsHash){search->hash.slot ^ place.slot, search->hash.check ^ place.check};
}

static void leave(ExactSearch *search, const ExactLevel *level) {
    set_need(search, level->tile, level->before.need, level->before.is_promised);
    if (search->needs.count > level->tile_count)
        search->positions[desert_index(search->desert, level->tile->spot)] = 0;
    search->needs.count = level->tile_count;
}

// Makes the level's next choice, if it is worth making.
static bool step_back(ExactSearch *search, ExactLevel *level, int32_t moves) {
    const Desert *desert = search->desert;
    const TileNeed *here = &level->arrived;
    Spot from = spot_beside(here->spot, (DesertDirection)(level->choice / BOTTLE));
    int32_t brought = BOTTLE - 1 - level->choice++ % BOTTLE;
    int32_t most_useful = smaller(BOTTLE - 1, here->need);
    bool is_free = spot_is(from, desert->start);
    if (brought > most_useful || (is_free && brought < most_useful) ||
        here->need - brought > TILE_CAPACITY || !desert_holds(desert, from) ||
        spot_is(from, desert->goal) || spot_distance(from, desert->traveller) >= moves)
        return false;
    level->brought = brought;
    set_need(search, level->tile, here->need - brought,
             !is_free && brought > larger(0, here->need - here->water));
    enter(search, level + 1, from, brought + 1);
    return true;
}

static RefutedEntry *entry_of(const ExactSearch *search, const ExactLevel *level) {
    return &search->refuted[level->hash.slot & search->refuted_mask];
}

static bool is_hopeless(ExactSearch *search, const ExactLevel *level, int32_t moves) {
    const RefutedEntry *entry = entry_of(search, level);
    search->needs.work += WORK_PER_STEP;
    return (entry->check == level->hash.check && entry->moves >= moves) ||
           !traffic_allows(&search->needs, level->tile->spot, moves);
}

static bool may_go_on(ExactSearch *search, int64_t most_work) {
    int64_t work = search->needs.work;
    if (work - search->reported_work > WORK_PER_PROGRESS) {
        search->reported_work = work;
        job_progress(search->job, "Proving", (uint64_t)work, (uint64_t)search->order->budget);
    }
    return work < most_work && !search->job->stopped;
}

// Looks for a journey of at most `moves`, and writes its plan.
static ExactOutcome deepen(ExactSearch *search, int32_t moves, int64_t most_work, Builder *plan) {
    ExactLevel *levels = search->levels;
    int32_t depth = 0;
    enter(search, levels, search->desert->goal, 0);
    while (depth >= 0 && depth < MOST_LEVELS && may_go_on(search, most_work)) {
        ExactLevel *level = &levels[depth];
        if (level->choice == CHOICES) {
            *entry_of(search, level) = (RefutedEntry){level->hash.check, moves - depth};
            leave(search, &levels[depth--]);
        } else if (!step_back(search, level, moves - depth)) {
            continue;
        } else if (!search->lacking && spot_is(level[1].tile->spot, search->desert->traveller)) {
            for (; depth >= 0; depth--)
                plan_write_leg(plan, levels[depth + 1].tile->spot, levels[depth].tile->spot, NULL,
                               levels[depth].brought + 1);
            return FOUND;
        } else if (is_hopeless(search, level + 1, moves - depth - 1)) {
            leave(search, level + 1);
        } else {
            depth++;
        }
    }
    ExactOutcome outcome = depth < 0 ? REFUTED : GAVE_UP;
    while (depth >= 0)
        leave(search, &levels[depth--]);
    return outcome;
}

static bool prepare(ExactSearch *search) {
    WayoutArena *arena = search->job->arena;
    const Desert *desert = search->desert;
    size_t entries = 1;
    while (entries < MOST_ENTRIES && (int64_t)entries * WORK_PER_ENTRY < search->order->budget)
        entries *= 2;
    search->refuted_mask = (uint32_t)entries - 1;
    search->refuted = ARENA_NEW(arena, RefutedEntry, entries);
    search->positions = ARENA_NEW(arena, int32_t, desert_area(desert));
    search->levels = ARENA_RAW(arena, ExactLevel, MOST_LEVELS + 1);
    search->needs.tiles = ARENA_RAW(arena, TileNeed, desert_area(desert));
    search->needs.balances = ARENA_RAW(arena, TileBalance, desert_area(desert));
    search->needs.ring_lack =
        ARENA_RAW(arena, int32_t, 2 * (size_t)(desert->rows + desert->columns));
    if (!search->refuted || !search->positions || !search->levels || !search->needs.tiles ||
        !search->needs.balances || !search->needs.ring_lack)
        return false;
    for (int32_t index = 0; index < desert->rows * desert->columns; index++) {
        Spot spot = desert_spot(desert, index);
        int32_t length = spot_distance(desert->traveller, spot) + spot_distance(spot, desert->goal);
        if (desert_water(desert, spot) && length < search->order->below)
            need_at(search, spot);
    }
    return true;
}

WayoutStatus exact_search(WayoutJob *job, const Desert *desert, ExactOrder *order, Builder *plan) {
    ExactSearch search = {.job = job, .desert = desert, .needs.desert = desert, .order = order};
    if (!prepare(&search))
        return WAYOUT_OUT_OF_MEMORY;
    int32_t too_hard = order->below;
    ExactOutcome outcome = REFUTED;
    while (outcome != FOUND && order->bound < too_hard && may_go_on(&search, order->budget)) {
        int32_t leap = (too_hard - order->bound) / LEAP_SHARE / 2 * 2;
        int64_t allowance = (order->budget - search.needs.work) / (leap ? LEAP_SHARE : 1);
        outcome = deepen(&search, order->bound + leap, search.needs.work + allowance, plan);
        if (outcome == REFUTED)
            order->bound += leap + 2;
        else
            too_hard = order->bound + leap;
    }
    order->budget -= search.needs.work;
    return outcome == FOUND ? WAYOUT_OK : job->stopped ? WAYOUT_STOPPED : WAYOUT_NO;
}
