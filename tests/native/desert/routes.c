// Route searches on deserts with clumps of oases, where side trips and lanes get in each other's
// way. Every plan must win, and must be no shorter than the belt bound.
#include "../expect.h"
#include "base/arena.h"
#include "base/random.h"
#include "desert/answer/replay.h"
#include "desert/solve/bound/belt_bound.h"
#include "desert/solve/bound/ring_bound.h"
#include "desert/solve/route/route_search.h"
#include "suites.h"

enum { MAPS = 400, MOST_SIDE = 48, MOST_WALKED = 2000 };

static const RouteBreadth SEARCHES[] = {
    {.width = 64, .rivals = 2, .demands = {40, 13}, .detours = true},
    {.width = 128, .rivals = 1, .demands = {5, 5}, .detours = true, .forks = true},
};

static int32_t below(Random *random, int32_t bound) {
    return (int32_t)random_below(random, (uint32_t)bound);
}

static Spot any_spot(Random *random, const Desert *desert) {
    return desert_spot(desert, below(random, desert->rows * desert->columns));
}

static Desert clumpy_desert(Random *random, uint8_t *water) {
    Desert desert = {.rows = 1 + below(random, MOST_SIDE), .carried = BOTTLE, .water = water};
    desert.columns = MOST_SIDE - below(random, MOST_SIDE / 2);
    int32_t percent = below(random, 9);
    for (size_t tile = 0; tile < desert_area(&desert); tile++)
        water[tile] = (uint8_t)(below(random, 100) < percent ? 1 + below(random, 9) : 0);
    for (int32_t clumps = below(random, 12); clumps; clumps--) {
        Spot spot = any_spot(random, &desert);
        for (int32_t left = below(random, 16); left && desert_holds(&desert, spot); left--) {
            water[desert_index(&desert, spot)] = (uint8_t)below(random, TILE_CAPACITY + 1);
            spot = spot_beside(spot, (DesertDirection)below(random, DIRECTIONS));
        }
    }
    desert.traveller = desert.goal = desert.start = any_spot(random, &desert);
    while (spot_is(desert.goal, desert.start))
        desert.goal = any_spot(random, &desert);
    water[desert_index(&desert, desert.start)] = water[desert_index(&desert, desert.goal)] = 0;
    return desert;
}

static Count moves_of_route(WayoutJob *job, const Desert *desert, RouteBreadth breadth) {
    Terrain terrain;
    EXPECT(terrain_survey(job->arena, desert, &terrain));
    RouteOrder order = {breadth, spot_distance(desert->start, desert->goal), .below = INT32_MAX,
                        .careful_labels = INT32_MAX, .budget = INT64_MAX};
    Builder plan = {.arena = job->arena};
    EXPECT(route_search(job, &terrain, &order, &plan) == WAYOUT_OK);
    DesertReplay *replay = replay_open(job->arena, desert, builder_text(&plan), MOST_WALKED);
    Ending ending;
    EXPECT(replay && replay_end(job, replay, &ending) == WAYOUT_OK);
    EXPECT(!ending.flaw.reason && desert_fate(&ending.desert) == WON);
    return ending.steps;
}

void test_routes_and_belts(WayoutArena memory) {
    Random random = {1};
    int32_t belts = 0;
    for (int32_t map = 0; map < MAPS; map++) {
        WayoutJob job = {.arena = &memory};
        uint8_t water[MOST_SIDE * MOST_SIDE];
        Desert desert = clumpy_desert(&random, water);
        Count by_rings;
        Count by_belt = {0};
        EXPECT(ring_bound(job.arena, &desert, &by_rings));
        EXPECT(belt_bound(&job, &desert, INT64_MAX, &by_belt) == WAYOUT_OK);
        belts += count_compare(&by_belt, &by_rings) > 0;
        for (size_t i = 0; i < COUNT_OF(SEARCHES); i++) {
            Count moves = moves_of_route(&job, &desert, SEARCHES[i]);
            EXPECT(count_compare(&by_belt, &moves) <= 0 && count_compare(&by_rings, &moves) <= 0);
        }
        arena_release(job.arena, 0);
    }
    printf("Routes win on %d deserts, and a belt raises the bound on %d.\n", MAPS, belts);
    EXPECT(belts > MAPS / 4);
}
