// To decide a tile is to settle its loose end. The tile's own water comes off the demand, and the
// rest, with the net trips, is shared between its inward edges in every way worth trying. Each
// edge then gets the fewest crossings that deliver its share, and its inner tile gets a loose end
// for the share and for what those crossings drink.
//
//     S . .
//     . . b
//     . d c
//
// Say that c is on the traveller's way and demands 7. One edge can bring it all, in 3 crossings,
// which leaves one loose end that demands 10. Or the edge from b brings 4 in 1 crossing, and a
// round trip from d brings 3, which leaves two loose ends that demand 5 each.
// The second way costs no more, and its two lanes may each find an oasis.
#include "desert/solve/flow/extend.h"

// The edges that are tried.
enum {
    LEAST_NET_TRIPS = -1,
    MOST_NET_TRIPS = 2,
    LEAST_SHARE = -2, // of water, on the lesser of a tile's two edges
    MOST_SHARE = 9
};

// The one or two directions that lead towards S.
static int32_t ways_in(const Desert *desert, Spot spot, DesertDirection *ways) {
    int32_t count = 0;
    for (DesertDirection direction = 0; direction < DIRECTIONS; direction++)
        if (spot_distance(spot_beside(spot, direction), desert->start) <
            spot_distance(spot, desert->start))
            ways[count++] = direction;
    return count;
}

// The least that the crossings back must carry, if the first load out is to be paid back.
static int32_t taken_back(EdgeSupply supply) {
    return larger(0, supply.first_load - 1) - supply.delivery;
}

// A crossing out delivers 4 at most; one back takes from 1 to 5 away.
static int32_t crossings_back(EdgeSupply supply) {
    int32_t to_deliver =
        (supply.delivery - (BOTTLE - 1) * supply.net_trips + TRIP_GAIN - 1) / TRIP_GAIN;
    int32_t to_take = (BOTTLE - 1 + taken_back(supply)) / BOTTLE;
    return larger(larger(0, (supply.first_load > 0) - supply.net_trips),
                  larger(to_deliver, to_take));
}

// Passes an edge's supply on to its inner tile. False if there would be too many loose ends.
static bool add_end(PartialFlow *partial, Spot spot, EdgeSupply supply) {
    int32_t crossings = 2 * crossings_back(supply) + supply.net_trips;
    if (!crossings)
        return true;
    LooseEnd *end = partial->ends;
    while (end < partial->ends + partial->end_count && !spot_is(end->spot, spot))
        end++;
    if (end == partial->ends + MOST_ENDS)
        return false;
    if (end == partial->ends + partial->end_count)
        partial->ends[partial->end_count++] = (LooseEnd){.spot = spot};
    end->demand = (int16_t)(end->demand + supply.delivery + crossings);
    end->net_trips = (int8_t)(end->net_trips + supply.net_trips);
    end->outlay = (int8_t)larger(end->outlay, supply.first_load);
    if (supply.net_trips < 0)
        end->brought_in =
            (int8_t)larger(end->brought_in, smaller(BOTTLE, -supply.delivery - crossings));
    partial->moves += crossings;
    partial->complexity += 1 + (supply.net_trips < 0 || supply.net_trips > 1);
    return true;
}

// Offers the partial flow with these supplies on its tile's inward edges. E is never left again.
static void offer_decision(FlowExtender *extender, PartialFlow partial, const DesertDirection *ways,
                           EdgeSupply first, EdgeSupply second) {
    Spot spot = partial.decision.spot;
    bool is_goal = spot_is(spot, extender->desert->goal);
    partial.has_decision = true;
    partial.decision.supplies[0] = first;
    partial.decision.supplies[1] = second;
    for (int32_t i = 0; i < INWARD_EDGES; i++) {
        EdgeSupply supply = partial.decision.supplies[i];
        Spot inner = spot_beside(spot, ways[i]);
        bool is_used = supply.delivery || supply.net_trips || supply.first_load;
        if (supply.net_trips < LEAST_NET_TRIPS || supply.net_trips > MOST_NET_TRIPS ||
            (is_goal && crossings_back(supply)) ||
            (is_used && spot_is(inner, extender->desert->goal)) ||
            !add_end(&partial, inner, supply))
            return;
    }
    extender->offer(extender, &partial);
}

// Tries the ways to share a tile's supply between its edges.
static void share_out(FlowExtender *extender, const PartialFlow *partial, EdgeSupply total) {
    DesertDirection ways[INWARD_EDGES] = {0};
    bool has_choice = ways_in(extender->desert, partial->decision.spot, ways) == INWARD_EDGES;
    if (!has_choice)
        offer_decision(extender, *partial, ways, total, (EdgeSupply){0});
    int32_t most_share =
        smaller(MOST_SHARE, larger(larger(0, total.first_load - 1), total.delivery / 2));
    for (int32_t net_trips = LEAST_NET_TRIPS; has_choice && net_trips <= MOST_NET_TRIPS;
         net_trips++)
        for (int32_t share = LEAST_SHARE; share <= most_share; share++) {
            EdgeSupply lesser = {(int16_t)share, (int8_t)net_trips, 0};
            EdgeSupply rest = {(int16_t)(total.delivery - share),
                               (int8_t)(total.net_trips - net_trips), 0};
            (lesser.net_trips > rest.net_trips ? &lesser : &rest)->first_load = total.first_load;
            offer_decision(extender, *partial, ways, lesser, rest);
            offer_decision(extender, *partial, ways, rest, lesser);
        }
}

// Takes the loose end on a tile out of a partial flow. False if there is none.
static bool take_end(PartialFlow *partial, Spot spot, LooseEnd *end) {
    for (int32_t i = 0; i < partial->end_count; i++)
        if (spot_is(partial->ends[i].spot, spot)) {
            *end = partial->ends[i];
            partial->ends[i] = partial->ends[--partial->end_count];
            return true;
        }
    return false;
}

void partial_flow_extend(FlowExtender *extender, PartialFlow partial, Spot spot) {
    LooseEnd end = {0};
    bool is_used = take_end(&partial, spot, &end);
    partial.decision = (TileDecision){.previous = partial.history, .spot = spot};
    int32_t water = desert_water(extender->desert, spot);
    int32_t lack = end.demand - water;

    // To leave the tile for the first time takes a unit at least, which may have to be brought.
    bool comes_from_outside = end.net_trips < 0;
    int32_t at_hand = water + (comes_from_outside ? end.brought_in : 0);
    int32_t outlay = larger(0, larger(1, end.outlay) - at_hand);
    int8_t first_load = (int8_t)(comes_from_outside && !outlay ? 0 : outlay + 1);

    // The tile is supplied with what it lacks.
    bool needs_nothing =
        spot_is(spot, extender->desert->goal) || (lack <= 0 && end.net_trips <= 0 && !outlay);
    // While a lane is asked for nothing but an outlay, it is only the way to an oasis.
    bool only_leads_to_oasis = end.outlay == end.demand && first_load <= BOTTLE;
    EdgeSupply supply = {.net_trips = end.net_trips};
    if (!needs_nothing) {
        supply.delivery = (int16_t)larger(lack, outlay);
        supply.first_load = (int8_t)(only_leads_to_oasis ? first_load : 0);
    }
    if (is_used)
        share_out(extender, &partial, supply);
    else
        extender->offer(extender, &partial);

    // Or its spare water is carried back: all of it, or a bottleful.
    if (lack >= 0 || first_load > BOTTLE)
        return;
    share_out(extender, &partial, (EdgeSupply){(int16_t)lack, end.net_trips, first_load});
    if (lack < outlay - BOTTLE)
        share_out(extender, &partial,
                  (EdgeSupply){(int16_t)(outlay - BOTTLE), end.net_trips, first_load});
}

void decision_apply(const TileDecision *decision, const Flow *flow) {
    DesertDirection ways[INWARD_EDGES];
    for (int32_t i = ways_in(flow->desert, decision->spot, ways); i--;) {
        EdgeSupply supply = decision->supplies[i];
        int32_t back = crossings_back(supply);
        int32_t out = back + supply.net_trips;
        int32_t taken = larger(back, taken_back(supply));
        *flow_arc(flow, decision->spot, ways[i]) = (FlowArc){back, taken};
        *flow_arc(flow, spot_beside(decision->spot, ways[i]), direction_opposite(ways[i])) =
            (FlowArc){out, supply.delivery + taken + out};
    }
}
