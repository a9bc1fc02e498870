// A flow has no water to spare, so carrying water on whenever the tile can afford it is seldom
// wrong, provided that the rest of the flow stays within reach. What is left to choose is settled
// by trying random preferences among the arcs.
//
// The invariant is that every crossing still to make can be reached from where the traveller
// stands. With two crossings from S to a, one back, and one from a to E, they may not go on to E at
// the first visit to a: the other two would be cut off.
#include "desert/solve/flow/schedule_flow.h"

#include <string.h>

#include "base/arena.h"
#include "base/random.h"
#include "desert/answer/plan/plan.h"

enum {
    TRIES = 32,
    JITTER = 16 // the range of a random preference
};

typedef struct {
    Flow flow;     // what is left of it
    Desert desert; // the traveller's water is counted on their tile
    Spot *queue;
    uint32_t *marks; // the last search to have queued each tile
    uint32_t searches;
    uint64_t seed;
} FlowWalk;

static int32_t heaviest_load(const FlowArc *arc) {
    return smaller(BOTTLE, arc->load - (arc->crossings - 1));
}

static int32_t lightest_load(const FlowArc *arc) {
    return larger(1, arc->load - BOTTLE * (arc->crossings - 1));
}

static bool survives(const Desert *desert, Spot spot, int32_t load) {
    return load > 1 || desert->water[desert_index(desert, spot)] || spot_is(spot, desert->start) ||
           spot_is(spot, desert->goal);
}

// Whether the traveller can still get to every crossing that is left, without a dry arrival.
static bool is_connected(FlowWalk *walk) {
    const Desert *desert = &walk->desert;
    int32_t reached = 0;
    walk->queue[0] = desert->traveller;
    walk->marks[desert_index(desert, desert->traveller)] = ++walk->searches;
    for (int32_t head = 0, tail = 1; head < tail; head++)
        for (DesertDirection direction = 0; direction < DIRECTIONS; direction++) {
            const FlowArc *arc = flow_arc(&walk->flow, walk->queue[head], direction);
            Spot next = spot_beside(walk->queue[head], direction);
            reached += arc->crossings;
            if (!arc->crossings || !survives(desert, next, heaviest_load(arc)))
                continue;
            uint32_t *mark = &walk->marks[desert_index(desert, next)];
            if (*mark != walk->searches)
                walk->queue[tail++] = next;
            *mark = walk->searches;
        }
    return reached == walk->flow.moves;
}

// `sign` is 1 to make the crossing, and -1 to take it back.
static void cross(FlowWalk *walk, Spot from, DesertDirection direction, int32_t load,
                  int32_t sign) {
    Desert *desert = &walk->desert;
    Spot to = spot_beside(from, direction);
    FlowArc *arc = flow_arc(&walk->flow, from, direction);
    arc->crossings -= sign;
    arc->load -= sign * load;
    walk->flow.moves -= sign;
    desert->water[desert_index(desert, from)] -= (uint8_t)(sign * load);
    desert->water[desert_index(desert, to)] += (uint8_t)(sign * (load - 1));
    desert->traveller = sign > 0 ? to : from;
}

// How good an idea it is to leave that way, with `*load`; 0 if it is out of the question.
static int32_t preference(FlowWalk *walk, DesertDirection direction, int32_t *load) {
    const Desert *desert = &walk->desert;
    Spot here = desert->traveller;
    const FlowArc *arc = flow_arc(&walk->flow, here, direction);
    if (!arc->crossings)
        return 0;
    int32_t departures = 0;
    for (DesertDirection way = 0; way < DIRECTIONS; way++)
        departures += flow_arc(&walk->flow, here, way)->crossings;
    bool comes_back = departures > 1;
    int32_t water = spot_is(here, desert->start) ? TILE_CAPACITY : desert_water(desert, here);
    *load = water - comes_back >= heaviest_load(arc) ? heaviest_load(arc) : lightest_load(arc);
    if (*load > water || water - *load > TILE_CAPACITY ||
        !survives(desert, spot_beside(here, direction), *load))
        return 0;
    cross(walk, here, direction, *load, 1);
    bool is_safe = is_connected(walk);
    cross(walk, here, direction, *load, -1);
    uint64_t arc_number = (uint64_t)desert_index(desert, here) * DIRECTIONS + direction;
    int32_t jitter =
        (int32_t)(random_mix(walk->seed + (arc_number << 32 | (uint64_t)arc->crossings)) % JITTER);
    // Best is to carry water on; then to go for more; worst is to leave a tile dry too soon.
    bool leaves_dry = comes_back && *load == water && *load > 1;
    return is_safe ? 1 + jitter + JITTER * (leaves_dry ? 0 : *load > 1 ? 2 : 1) : 0;
}

static bool walk_flow(FlowWalk *walk, Builder *plan) {
    while (walk->flow.moves) {
        DesertDirection best = 0;
        int32_t best_score = 0;
        int32_t loads[DIRECTIONS] = {0};
        for (DesertDirection direction = 0; direction < DIRECTIONS; direction++) {
            int32_t score = preference(walk, direction, &loads[direction]);
            best = score > best_score ? direction : best;
            best_score = larger(best_score, score);
        }
        if (!best_score)
            return false;
        Spot here = walk->desert.traveller;
        Spot real = spot_at(spot_row(here) + spot_row(walk->flow.corner),
                            spot_column(here) + spot_column(walk->flow.corner));
        plan_write_leg(plan, real, spot_beside(real, best), NULL, loads[best]);
        cross(walk, here, best, loads[best], 1);
    }
    return true;
}

WayoutStatus flow_schedule(const Flow *flow, Builder *plan) {
    const Desert *desert = flow->desert;
    size_t area = desert_area(desert);
    FlowWalk walk = {.flow = *flow};
    walk.flow.exits = ARENA_RAW(plan->arena, TileExits, area);
    walk.queue = ARENA_RAW(plan->arena, Spot, area);
    walk.marks = ARENA_NEW(plan->arena, uint32_t, area);
    if (!walk.flow.exits || !walk.queue || !walk.marks ||
        !desert_copy(plan->arena, desert, &walk.desert))
        return WAYOUT_OUT_OF_MEMORY;
    walk.desert.carried = 0;
    for (uint64_t attempt = 1; attempt <= TRIES; attempt++) {
        memcpy(walk.flow.exits, flow->exits, area * sizeof(TileExits));
        memcpy(walk.desert.water, desert->water, area);
        walk.flow.moves = flow->moves;
        walk.desert.water[desert_index(desert, desert->traveller)] += (uint8_t)desert->carried;
        walk.desert.traveller = desert->traveller;
        walk.seed = random_mix(attempt);
        plan->size = 0;
        if (walk_flow(&walk, plan))
            return WAYOUT_OK;
    }
    return WAYOUT_NO;
}
