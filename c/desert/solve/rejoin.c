// The known answer is read backwards, keeping the water that each tile must hold for the rest of
// it. It can be joined wherever it stands on the traveller's tile and no tile holds less than that.
// More never hurts, since what a tile cannot hold is carried on.
//
// For example, "R-3 L+3 R+3 R+0 R+0 R+0 R+0 R+0" crosses S.....E. Its last five moves need only 5
// on the tile beside S, so anyone who stands there with 5 at hand can join it, however they came.
#include "desert/solve/rejoin.h"

#include <string.h>

#include "base/arena.h"

// Where a move of the known answer sets out from, and with how much.
typedef struct {
    Spot spot;
    int32_t load;
} Departure;

typedef struct {
    const Desert *desert;
    uint8_t *needs;
    int32_t lacking; // tiles that hold less than they need
} Needs;

static void add_need(Needs *needs, Spot spot, int32_t amount) {
    if (spot_is(spot, needs->desert->start))
        return;
    uint8_t *need = &needs->needs[desert_index(needs->desert, spot)];
    int32_t water = desert_water(needs->desert, spot);
    needs->lacking -= *need > water;
    *need = (uint8_t)larger(0, *need + amount);
    needs->lacking += *need > water;
}

// The last move before `end` from which the rest can be walked in this desert, or NULL.
static const Departure *last_junction(const Departure *route, const Departure *end, Needs needs) {
    memset(needs.needs, 0, desert_area(needs.desert));
    for (const Departure *next = end; next > route; next--) {
        const Departure *move = next - 1;
        add_need(&needs, next->spot, 1 - move->load);
        add_need(&needs, move->spot, move->load);
        if (!needs.lacking && spot_is(move->spot, needs.desert->traveller))
            return move;
    }
    return NULL;
}

const Opening *rejoin(DesertReplay *known, const OpeningList *openings, Builder *plan) {
    const Journey *journey = &known->journey;
    Departure *route = ARENA_RAW(plan->arena, Departure, WAYOUT_MAX_LISTED_MOVES + 1);
    uint8_t *needs = ARENA_RAW(plan->arena, uint8_t, desert_area(journey->desert));
    plan->failed |= !route || !needs;
    if (!route || !needs)
        return NULL;
    replay_rewind(known);
    do
        route[journey->steps] = (Departure){journey->traveller, journey->carried};
    while (replay_step(known));

    const Departure *end = route + journey->steps;
    const Departure *move = end;
    const Opening *best = NULL;
    for (const Opening *each = openings->items; each < openings->items + openings->count; each++) {
        const Departure *junction = last_junction(route, end, (Needs){&each->desert, needs, 0});
        if (junction && (!best || junction - move > each->moves - best->moves)) {
            best = each;
            move = junction;
        }
    }
    for (; move < end; move++)
        plan_write_leg(plan, move->spot, move[1].spot, NULL, move->load);
    return best;
}
