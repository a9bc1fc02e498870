// Every child stands for moves that the plan's schedule really makes. Two things could go wrong
// with a plan that only adds up, and each extension guards against them:
//
// - Water is never counted twice. A child takes from a tile only what its ancestors leave there.
// - A tile never overflows, and nobody walks over a tile while it feeds a ferry, since the check
//   of a long plan (answer/plan/verify.c) could not tell how much lies there at that moment.
//
// For example, a label on x that demands 5 has these children on the map below. A step back to the
// left takes 2 trips, so 3 moves, and demands 8. A side trip to the 9 takes 2 moves and brings
// home 5, of which it drank 2, so it demands 2; from there a step to the left takes 1 move.
//
//     . . 9 . . . . .
//     S . x . . . . E
#include "desert/solve/route/extend_label.h"

#include "base/random.h"

enum {
    FULL_ARRIVAL = BOTTLE - 1, // what is left of a full bottle after a step
    SIGNATURE_FADE_BITS = 4,
    MOST_SHARE = 48,
    MOST_DEMAND_TO_FORK = 4096, // further back, an oasis changes a plan by very little
    DOUBLE_MOVES = FAR_MOVES + NEAR_MOVES
};

// A tile that a lane may step back to.
typedef struct {
    Spot spot;
    TileUse use;
    bool is_inward; // nearer to the origin
} LaneStep;

// The water on a lane's tile.
typedef struct {
    int32_t own;     // what lay there at first
    int32_t drunk;   // by the lane, of that
    int32_t fetched; // by side trips so far
    int32_t room;    // for what one more side trip, walked before those, may add
} TileStock;

// The water on a tile, or -1 if the route may not use it.
INLINE int32_t open_water(const LabelExtender *extender, Spot spot) {
    const Terrain *terrain = extender->tree->terrain;
    int32_t water = terrain_water(terrain, spot);
    return water == BLOCKED || spot_distance(spot, terrain->origin) > extender->outermost ? -1
                                                                                          : water;
}

// What a tile could still take, if the traveller comes with a full bottle to so much water and
// leaves with only `load`. Negative if it overflows.
static int32_t room_left(int32_t water, int32_t load) {
    return TILE_CAPACITY - (water + FULL_ARRIVAL - load);
}

static Label child_of(const LabelTree *tree, int32_t index, LabelAction action) {
    const Label *parent = &tree->labels[index];
    return (Label){
        .lanes = {parent->lanes[MAIN], parent->lanes[SIDE]},
        .moves = parent->moves,
        .parent = index,
        .signature = (uint16_t)(parent->signature << (action == STEP ? SIGNATURE_FADE_BITS : 0)),
        .action = (uint8_t)action,
    };
}

static void take_water(Label *label, int32_t lane, Spot spot, int32_t amount) {
    label->taken[lane] = (uint8_t)amount;
    uint64_t tile = (uint64_t)spot_row(spot) * WAYOUT_MAX_DESERT_SIDE + (uint64_t)spot_column(spot);
    if (amount)
        label->signature += (uint16_t)((uint64_t)amount * random_mix(tile + 1));
}

// Looking up a tile's use is the costly part of an extension, so a child is first judged as if all
// the water were free.
INLINE bool is_wanted(const LabelExtender *extender, Spot spot, int32_t demand) {
    const uint8_t *limits = extender->demand_limits;
    return !limits ||
           larger(0, demand) < limits[desert_index(extender->tree->terrain->desert, spot)];
}

static int32_t find_steps(const LabelExtender *extender, int32_t index, Lane lane,
                          LaneStep *steps) {
    const Terrain *terrain = extender->tree->terrain;
    int32_t ring = spot_distance(lane.spot, terrain->origin);
    int32_t crossings = lane_crossings(MAIN, lane.demand);
    int32_t count = 0;
    for (DesertDirection direction = 0; direction < DIRECTIONS; direction++) {
        Spot spot = spot_beside(lane.spot, direction);
        int32_t water = open_water(extender, spot);
        bool is_inward = spot_distance(spot, terrain->origin) < ring;
        if (water < 0 || !(is_inward || extender->detours) ||
            !is_wanted(extender, spot, lane.demand + crossings - water))
            continue;
        // To a lone walker on dry sand, it is all the same who else comes by.
        bool use_matters = water || crossings > 1 || extender->forks;
        TileUse use = use_matters ? label_tree_use(extender->tree, index, spot) : (TileUse){0};
        steps[count++] = (LaneStep){spot, use, is_inward};
    }
    return count;
}

static int32_t cross(Label *label, int32_t lane, Spot to) {
    int32_t crossings = lane_crossings(lane, label->lanes[lane].demand);
    label->lanes[lane] = (Lane){to, label->lanes[lane].demand + crossings};
    label->moves += crossings;
    return crossings;
}

// A side lane can also take the unit for its own way back.
static void drink(Label *label, int32_t lane, const LaneStep *step) {
    int32_t amount = smaller(step->use.water, label->lanes[lane].demand + (lane == SIDE));
    take_water(label, lane, step->spot, amount);
    label->lanes[lane].demand -= amount;
}

static void step_alone(const LabelExtender *extender, int32_t index, const LaneStep *step) {
    Label child = child_of(extender->tree, index, STEP);
    bool feeds_ferry = cross(&child, MAIN, step->spot) > 1;
    if (feeds_ferry && step->use.is_stood_on)
        return;
    child.lanes[SIDE].spot = step->spot;
    drink(&child, MAIN, step);
    extender->offer(extender->queue, &child);
}

// Lanes keep abreast, on tiles that nothing else uses.
static bool suit_lanes(const LaneStep *main, const LaneStep *side) {
    return main->is_inward == side->is_inward && !main->use.is_stood_on &&
           !main->use.is_drunk_from && !side->use.is_stood_on && !side->use.is_drunk_from;
}

// Steps back on both lanes. If they come to the same tile, that is where the side lane begins.
static void step_abreast(const LabelExtender *extender, Label child, const LaneStep *main,
                         const LaneStep *side) {
    cross(&child, MAIN, main->spot);
    cross(&child, SIDE, side->spot);
    if (label_is_forked(&child)) {
        drink(&child, SIDE, side);
    } else {
        int32_t first_load = smaller(BOTTLE, child.lanes[SIDE].demand);
        if (room_left(main->use.water, first_load) < 0)
            return;
        child.lanes[MAIN].demand = label_demand(&child);
        child.lanes[SIDE].demand = 0;
    }
    drink(&child, MAIN, main);
    extender->offer(extender->queue, &child);
}

// A label's side trips are made in the order of its ancestors, and each walk sets out from the
// water that the ones before it have piled up.
static TileStock stock_of(const LabelTree *tree, int32_t index, int32_t lane) {
    const Label *label = &tree->labels[index];
    TileStock stock = {terrain_water(tree->terrain, label->lanes[lane].spot), .room = BOTTLE};
    for (int32_t piled = stock.own; label_is_side_trip(label);
         label = &tree->labels[label->parent]) {
        int32_t gain = tree->labels[label->parent].lanes[lane].demand - label->lanes[lane].demand;
        stock.fetched += gain;
        if (label->lane != lane || label->action == NEAR_FERRY)
            continue;
        int32_t load = label->action == NEAR_WALK ? 1 : LONGEST_SIDE_TRIP;
        stock.room = smaller(stock.room, room_left(piled, load));
        piled += gain;
    }
    stock.drunk = label->taken[lane];
    return stock;
}

static bool may_walk(TileStock stock, int32_t length, int32_t gain) {
    return room_left(stock.own, length) >= 0 && gain <= stock.room;
}

// Tries the ways to share a label's demand between two lanes that end on its tile.
static void fork_lanes(const LabelExtender *extender, int32_t index, const LaneStep *main,
                       const LaneStep *side) {
    int32_t demand = extender->tree->labels[index].lanes[MAIN].demand;
    for (int32_t share = 1; share <= smaller(demand, MOST_SHARE); share++) {
        bool fills_a_lane = share % TRIP_GAIN == 0 || (demand - share) % TRIP_GAIN == 1;
        if (!fills_a_lane)
            continue;
        Label child = child_of(extender->tree, index, STEP);
        child.share = (uint8_t)share;
        child.lanes[SIDE].demand = share;
        child.lanes[MAIN].demand -= share;
        step_abreast(extender, child, main, side);
    }
}

static void step_one_lane(const LabelExtender *extender, int32_t index) {
    const Label *label = &extender->tree->labels[index];
    bool may_fork = extender->forks && label_demand(label) <= MOST_DEMAND_TO_FORK;
    if (may_fork) {
        TileStock stock = stock_of(extender->tree, index, MAIN);
        may_fork = room_left(stock.own + stock.fetched, 1) >= 0;
    }
    LaneStep steps[DIRECTIONS];
    int32_t count = find_steps(extender, index, label->lanes[MAIN], steps);
    for (int32_t main = 0; main < count; main++) {
        step_alone(extender, index, &steps[main]);
        for (int32_t side = 0; side < count && may_fork; side++)
            if (side != main && suit_lanes(&steps[main], &steps[side]))
                fork_lanes(extender, index, &steps[main], &steps[side]);
    }
}

static void step_two_lanes(const LabelExtender *extender, int32_t index) {
    const Label *label = &extender->tree->labels[index];
    LaneStep mains[DIRECTIONS];
    LaneStep sides[DIRECTIONS];
    int32_t main_count = find_steps(extender, index, label->lanes[MAIN], mains);
    int32_t side_count = find_steps(extender, index, label->lanes[SIDE], sides);
    for (int32_t main = 0; main < main_count; main++)
        for (int32_t side = 0; side < side_count; side++)
            if (suit_lanes(&mains[main], &sides[side]))
                step_abreast(extender, child_of(extender->tree, index, STEP), &mains[main],
                             &sides[side]);
}

// A side trip sets out with a unit for each tile of its `length`, so it can meet all of a lane's
// demand only if the tile has that much of its own.
static int32_t most_gain(const Label *trip, TileStock stock, int32_t length) {
    return trip->lanes[trip->lane].demand - larger(0, length - stock.drunk);
}

static void offer_side_trip(const LabelExtender *extender, Label trip, int32_t moves,
                            int32_t gain) {
    take_water(&trip, trip.lane, side_trip_oasis(&trip), moves + gain);
    trip.moves += moves;
    trip.lanes[trip.lane].demand -= gain;
    extender->offer(extender->queue, &trip);
}

static void fetch_from_near(const LabelExtender *extender, Label trip, TileStock stock) {
    TileUse use = label_tree_use(extender->tree, trip.parent, side_trip_first(&trip));
    int32_t gain = smaller(smaller(use.water, BOTTLE) - NEAR_MOVES, most_gain(&trip, stock, 1));
    trip.action = may_walk(stock, 1, gain) ? NEAR_WALK : NEAR_FERRY;
    if (gain > 0 && (trip.action == NEAR_WALK || !use.is_stood_on))
        offer_side_trip(extender, trip, NEAR_MOVES, gain);
}

// A bottle filled two tiles away gains 1. Filling it twice, with a cache on the tile between, takes
// 8 from the oasis and gains 2.
static void fetch_from_far(const LabelExtender *extender, Label trip, TileStock stock) {
    const LabelTree *tree = extender->tree;
    Spot between = side_trip_first(&trip);
    int32_t wanted = most_gain(&trip, stock, LONGEST_SIDE_TRIP);
    if (wanted <= 0 || !may_walk(stock, LONGEST_SIDE_TRIP, 1) ||
        (label_is_forked(&trip) && label_tree_use(tree, trip.parent, between).is_stood_on))
        return;
    trip.action = FAR_WALK;
    int32_t water = label_tree_use(tree, trip.parent, side_trip_oasis(&trip)).water;
    if (water > FAR_MOVES)
        offer_side_trip(extender, trip, FAR_MOVES, 1);
    trip.action = DOUBLE_WALK;
    if (water >= DOUBLE_MOVES + 2 && wanted >= 2 && may_walk(stock, LONGEST_SIDE_TRIP, 2) &&
        room_left(terrain_water(tree->terrain, between), 1) >= 0)
        offer_side_trip(extender, trip, DOUBLE_MOVES, 2);
}

static void make_side_trips(const LabelExtender *extender, int32_t index, int32_t lane) {
    const LabelTree *tree = extender->tree;
    Lane stop = tree->labels[index].lanes[lane];
    uint32_t directions = tree->terrain->side_trips[desert_index(tree->terrain->desert, stop.spot)];
    if (stop.demand <= 0 || !directions)
        return;
    Label trip = child_of(tree, index, NEAR_WALK);
    trip.lane = (uint8_t)lane;
    TileStock stock = stock_of(tree, index, lane);
    for (; directions; directions &= directions - 1) {
        trip.outward[0] = (uint8_t)__builtin_ctz(directions);
        Spot first = side_trip_first(&trip);
        int32_t water = open_water(extender, first);
        if (water > NEAR_MOVES &&
            is_wanted(extender, stop.spot, stop.demand - (smaller(water, BOTTLE) - NEAR_MOVES)))
            fetch_from_near(extender, trip, stock);
        for (trip.outward[1] = 0; water >= 0 && trip.outward[1] < DIRECTIONS; trip.outward[1]++) {
            Spot oasis = spot_beside(first, trip.outward[1]);
            int32_t far_water = open_water(extender, oasis);
            if (far_water > FAR_MOVES && !spot_is(oasis, stop.spot) &&
                is_wanted(extender, stop.spot, stop.demand - 1 - (far_water >= DOUBLE_MOVES + 2)))
                fetch_from_far(extender, trip, stock);
        }
    }
}

void label_extend(const LabelExtender *extender, int32_t index) {
    if (label_is_forked(&extender->tree->labels[index]))
        step_two_lanes(extender, index);
    else
        step_one_lane(extender, index);
    for (int32_t lane = 0; lane < ROUTE_LANES && extender->detours; lane++)
        make_side_trips(extender, index, lane);
}
