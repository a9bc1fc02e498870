// A partial flow, and the ways to extend it by one tile.
//
// Every edge joins two rings of equal distance from S, so each tile has one or two edges that lead
// inwards. Tile by tile, from the outermost ring in, a partial flow decides those edges. The
// invariant is that every decided tile balances: it is left as often as it is entered, and gives no
// more water than it has and gets. What does not balance yet is on undecided tiles, as loose ends,
// and nothing else about a partial flow matters to its future.
#ifndef WAYOUT_DESERT_SOLVE_FLOW_EXTEND_H
#define WAYOUT_DESERT_SOLVE_FLOW_EXTEND_H

#include "desert/solve/flow/schedule_flow.h"

enum { MOST_ENDS = 5, INWARD_EDGES = 2 };

// What the decided edges ask of an undecided tile. "Out" and "back" are as seen from S.
typedef struct {
    Spot spot;
    int16_t demand;   // the water that leaves by those edges, less what arrives
    int8_t net_trips; // crossings out by them, less crossings back; 1 on the traveller's way
    // Totals hide the order of things. These two keep just enough of it that water is seldom spent
    // before it has been fetched.
    int8_t outlay;     // what the traveller must set out with, before any water comes back
    int8_t brought_in; // what they bring, if they first come here from further out
} LooseEnd;

// What an edge does for its outer tile.
typedef struct {
    int16_t delivery;  // of water, net; negative if it is carried back
    int8_t net_trips;  // crossings out, less crossings back
    int8_t first_load; // that gets the traveller to an oasis whose water comes back; or 0
} EdgeSupply;

// The edges of one tile, in a partial flow's history.
typedef struct {
    int32_t previous; // -1 for the first
    Spot spot;
    EdgeSupply supplies[INWARD_EDGES];
} TileDecision;

typedef struct {
    LooseEnd ends[MOST_ENDS];
    int32_t end_count;
    int32_t moves;
    // Edges used, and unusual ones twice. Simple flows are the easiest to schedule.
    int32_t complexity;
    int32_t history;       // the last decision, or -1
    TileDecision decision; // made at the present tile, if `has_decision`
    bool has_decision;
} PartialFlow;

// What a search offers to the functions that extend its partial flows.
typedef struct FlowExtender {
    const Desert *desert;
    void (*offer)(struct FlowExtender *extender, const PartialFlow *partial);
} FlowExtender;

// Offers every way to decide the edges from `spot` inwards.
void partial_flow_extend(FlowExtender *extender, PartialFlow partial, Spot spot);

// Adds the crossings of a decision to a flow.
void decision_apply(const TileDecision *decision, const Flow *flow);

#endif
