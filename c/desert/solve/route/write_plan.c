// The counts are worked out again, exactly, from the goal backwards; so the legs are drafted last
// first, and written the other way round.
#include "desert/solve/route/write_plan.h"

#include "base/arena.h"
#include "desert/answer/plan/plan.h"

typedef struct {
    Spot from, to;
    int32_t load;
    Count crossings;
} DraftLeg;

typedef struct {
    WayoutArena *arena;
    const Label **route; // from the goal to the origin
    DraftLeg *legs;
    size_t leg_count;
    bool failed;
} Draft;

static void add_leg(Draft *draft, Spot from, Spot to, const Count *crossings, int32_t load) {
    DraftLeg *legs = arena_extend(draft->arena, draft->legs, draft->leg_count, draft->leg_count + 1,
                                  sizeof *legs);
    draft->failed |= !legs;
    if (!legs)
        return;
    draft->legs = legs;
    legs[draft->leg_count++] = (DraftLeg){from, to, load, *crossings};
}

static void add_crossings(Draft *draft, Spot from, Spot to, uint32_t crossings, int32_t load) {
    add_leg(draft, from, to, &(Count){1, {crossings}}, load);
}

// Adds the leg that delivers `demand`, which becomes the demand on the tile before.
static void add_supply(Draft *draft, Spot from, Spot to, Count *demand, bool is_walked) {
    // t trips deliver from 3t - 1 to 3t + 1 on a leg that is walked, and one less on a mere ferry.
    Count trips = *demand;
    count_add_small(&trips, 2 - is_walked);
    int32_t load = TRIP_GAIN + (int32_t)count_divide(&trips, TRIP_GAIN);
    if (!trips.size) {
        count_set(&trips, 1);
        load -= TRIP_GAIN;
    }
    Count crossings = trips;
    count_add(&crossings, &trips, 1);
    count_add_small(&crossings, -(int64_t)is_walked);
    add_leg(draft, from, to, &crossings, load);
    count_add(demand, &crossings, 1);
}

static void add_side_trip(Draft *draft, const Label *label, Count *demand) {
    Spot stop = label->lanes[label->lane].spot;
    Spot by = side_trip_first(label);
    Spot oasis = side_trip_oasis(label);
    int32_t taken = label->taken[label->lane];
    size_t first = draft->leg_count;
    if (label->action == NEAR_FERRY) {
        add_crossings(draft, oasis, stop, 2, taken);
    } else if (label->action == NEAR_WALK) {
        add_crossings(draft, oasis, stop, 1, taken);
        add_crossings(draft, stop, oasis, 1, 1);
    } else {
        bool is_double = label->action == DOUBLE_WALK;
        add_crossings(draft, by, stop, 1, is_double ? BOTTLE : BOTTLE - 1);
        for (int32_t left = taken; left > 0;) {
            int32_t load = left > BOTTLE ? left - BOTTLE : left;
            add_crossings(draft, oasis, by, 1, load);
            add_crossings(draft, by, oasis, 1, 1);
            left -= load;
        }
        add_crossings(draft, stop, by, 1, 2);
    }
    int32_t moves = label->action == NEAR_FERRY ? 2 : (int32_t)(draft->leg_count - first);
    count_add_small(demand, moves - taken);
}

// Adds one lane of the labels from `first` to `last`. A side lane's demand here includes the unit
// that each of its tiles keeps for the walk back.
static void add_lane(Draft *draft, size_t first, size_t last, int32_t lane, Count *demand) {
    for (size_t i = first; i <= last; i++) {
        const Label *label = draft->route[i];
        if (label->action != STEP) {
            if (label->lane == lane)
                add_side_trip(draft, label, demand);
            continue;
        }
        add_supply(draft, label->lanes[lane].spot, draft->route[i - 1]->lanes[lane].spot, demand,
                   true);
        if (i < last)
            count_add_small(demand, lane - label->taken[lane]);
    }
}

// Adds the labels from `first` until the lanes are one again, and returns the last of them.
static size_t add_stretch(Draft *draft, size_t first, Count *demand) {
    const Label **route = draft->route;
    size_t last = first;
    while (label_is_forked(route[last]))
        last++;
    count_add_small(demand, -route[first]->share);
    add_lane(draft, first, last, MAIN, demand);
    if (last > first) {
        for (size_t i = last; i >= first; i--)
            if (route[i]->action == STEP)
                add_crossings(draft, route[i - 1]->lanes[SIDE].spot, route[i]->lanes[SIDE].spot, 1,
                              1);
        Count side;
        count_set(&side, (uint64_t)route[first]->share + 1);
        add_lane(draft, first, last, SIDE, &side);
        count_add(demand, &side, 1);
    }
    if (route[last]->action == STEP)
        count_add_small(demand, -route[last]->taken[MAIN]);
    return last;
}

static void add_chain(Draft *draft, const Terrain *terrain, Count *demand) {
    Spot to = terrain->origin;
    for (int32_t i = 0; i < terrain->chain_length && demand->size; to = terrain->chain[i++]) {
        add_supply(draft, terrain->chain[i], to, demand, false);
        uint64_t water = (uint64_t)desert_water(terrain->desert, terrain->chain[i]);
        count_add_small(demand, -(int64_t)count_at_most(demand, water));
    }
}

// The water at the origin that the plan has no use for. A later leg from there may need it all.
static int32_t spare_water(const Draft *draft, const Terrain *terrain) {
    if (spot_is(terrain->origin, terrain->desert->start))
        return BOTTLE;
    int32_t spare = 0;
    for (size_t i = 0; i < draft->leg_count; i++) {
        const DraftLeg *leg = &draft->legs[i];
        if (!spot_is(leg->from, terrain->origin))
            continue;
        if (i + 1 < draft->leg_count)
            return 0;
        spare = desert_water(terrain->desert, terrain->origin) - leg->load;
    }
    return larger(spare, 0);
}

// What is not needed is carried on, not poured out at the first step.
static void carry_spare_water(Draft *draft, int32_t spare) {
    for (size_t i = draft->leg_count; i-- && count_at_most(&draft->legs[i].crossings, 2) == 1;) {
        spare = smaller(spare, BOTTLE - draft->legs[i].load);
        draft->legs[i].load += spare;
    }
}

void route_write_plan(const LabelTree *tree, int32_t index, Builder *text) {
    const Terrain *terrain = tree->terrain;
    const Label *labels = tree->labels;
    size_t length = 0;
    for (int32_t i = index; i != NO_LABEL; i = labels[i].parent)
        length++;
    Draft draft = {text->arena, .route = ARENA_RAW(text->arena, const Label *, length)};
    text->failed |= !draft.route;
    if (!draft.route)
        return;
    for (size_t i = length; i--; index = labels[index].parent)
        draft.route[i] = &labels[index];

    Count demand = {0};
    for (size_t i = 1; i < length; i++)
        i = add_stretch(&draft, i, &demand);
    add_chain(&draft, terrain, &demand);
    carry_spare_water(&draft, spare_water(&draft, terrain));
    text->failed |= draft.failed;
    for (size_t i = draft.leg_count; i--;) {
        const DraftLeg *leg = &draft.legs[i];
        plan_write_leg(text, leg->from, leg->to, &leg->crossings, leg->load);
    }
}
