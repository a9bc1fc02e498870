// A demand of more than a bottle or two grows by 5/3 a step, and soon no oasis can bring it back.
// So a route that keeps its demand small beats every route that does not, however far round it
// goes, and no beam may cut it. This queue holds the labels whose demand is still small, and drops
// one only for others on the same tile.
//
// Labels leave it in order of their moves, as in Dijkstra's search, so a label is worth settling
// only if it demands less than those before it on its tile. For example, if a tile is first reached
// with demand 7 after 20 moves, then (demand 8, 22 moves) is dropped and (demand 3, 90 moves) is
// kept. A tile seldom sees more than a few such records, so the work is linear in the tiles that
// can be reached.
//
// But a label that demands less may have got there by drinking the very oasis that another is
// making for, as when two meet head on along a chain of oases. So a label is also spared if all
// that beat it have drunk from some oasis just ahead, and it has not.
#include "desert/solve/route/demand_queue.h"

#include <string.h>

#include "base/arena.h"
#include "base/job.h"
#include "desert/solve/route/label_buckets.h"

enum {
    MOST_LABELS = 3 << 20, // 168 MiB
    WAITING_PER_TILE = 16,
    MOST_WAITING = 1 << 16
};

struct DemandQueue {
    RouteSearch *search;
    int32_t *last_settled;  // on each tile, counted from 1; the others follow by `sibling`
    uint8_t *least_demands; // of those
    uint8_t *demand_limits; // on each tile, a label that demands this much is beaten for sure
    NearbySet ahead[BUCKET_DEMANDS];    // the tiles that count as just ahead, for each demand
    NearbySet still_near[NEARBY_TILES]; // after a step to the tile with that bit
    LabelBuckets waiting;
};

static void list_nearby_sets(DemandQueue *queue) {
    const RouteBreadth *breadth = &queue->search->order->breadth;
    Spot centre = spot_at(NEARBY_RADIUS, NEARBY_RADIUS);
    for (int32_t demand = 0; demand < breadth->demands.limit; demand++) {
        int32_t steps = 0;
        for (int32_t grown = demand;
             (grown += lane_crossings(MAIN, grown)) <= breadth->demands.foresight;)
            steps++;
        queue->ahead[demand] = nearby_within(centre, centre, steps) & ~nearby_tile(centre, centre);
    }
    for (DesertDirection direction = 0; direction < DIRECTIONS; direction++) {
        Spot next = spot_beside(centre, direction);
        queue->still_near[nearby_bit(centre, next)] = nearby_within(centre, next, NEARBY_RADIUS);
    }
}

DemandQueue *demand_queue_new(RouteSearch *search) {
    WayoutArena *arena = search->job->arena;
    size_t area = desert_area(search->tree.terrain->desert);
    int32_t capacity = smaller(WAITING_PER_TILE * (int32_t)area, MOST_WAITING);
    DemandQueue *queue = ARENA_RAW(arena, DemandQueue, 1);
    if (!queue)
        return NULL;
    *queue = (DemandQueue){.search = search};
    queue->last_settled = ARENA_NEW(arena, int32_t, area);
    queue->least_demands = ARENA_RAW(arena, uint8_t, area);
    queue->demand_limits = ARENA_RAW(arena, uint8_t, area);
    if (!queue->last_settled || !queue->least_demands || !queue->demand_limits ||
        !label_buckets_begin(&queue->waiting, arena, capacity))
        return NULL;
    memset(queue->demand_limits, search->order->breadth.demands.limit, area);
    memset(queue->least_demands, UINT8_MAX, area);
    list_nearby_sets(queue);
    return queue;
}

static int32_t tile_of(const DemandQueue *queue, const Label *label) {
    return desert_index(queue->search->tree.terrain->desert, label->lanes[MAIN].spot);
}

static NearbySet oases_drunk(const DemandQueue *queue, const Label *label) {
    if (label->action == ARRIVAL)
        return 0;
    const Label *parent = &queue->search->tree.labels[label->parent];
    Spot spot = label->lanes[MAIN].spot;
    if (label_is_side_trip(label))
        return parent->drunk | nearby_tile(spot, side_trip_oasis(label));
    Spot from = parent->lanes[MAIN].spot;
    NearbySet kept = parent->drunk & queue->still_near[nearby_bit(from, spot)];
    return nearby_recentre(kept, from, spot) | (label->taken[MAIN] ? nearby_tile(spot, spot) : 0);
}

// The oases that were drunk by all the labels on a label's tile that demand no more than it does.
// With no such label, that is every bit.
static NearbySet drunk_by_rivals(const DemandQueue *queue, const Label *label) {
    const Label *labels = queue->search->tree.labels;
    NearbySet drunk = UINT64_MAX;
    if (label_demand(label) < queue->least_demands[tile_of(queue, label)])
        return drunk;
    for (int32_t at = queue->last_settled[tile_of(queue, label)] - 1; at != NO_LABEL;
         at = labels[at].sibling)
        if (label_demand(&labels[at]) <= label_demand(label))
            drunk &= labels[at].drunk;
    return drunk;
}

static bool is_beaten(const DemandQueue *queue, const Label *label) {
    if (label_demand(label) >= queue->demand_limits[tile_of(queue, label)])
        return true;
    NearbySet drunk = drunk_by_rivals(queue, label);
    return drunk != UINT64_MAX && !(drunk & ~label->drunk & queue->ahead[label_demand(label)]);
}

// Makes a label that is about to be settled a rival of later ones.
static void remember(DemandQueue *queue, Label *label) {
    int32_t tile = tile_of(queue, label);
    NearbySet drunk = drunk_by_rivals(queue, label) & label->drunk;
    int32_t limit = label_demand(label);
    while (limit < queue->demand_limits[tile] && drunk & queue->ahead[limit])
        limit++;
    queue->demand_limits[tile] = (uint8_t)limit;
    queue->least_demands[tile] = (uint8_t)smaller(queue->least_demands[tile], label_demand(label));
    label->sibling = queue->last_settled[tile] - 1;
    queue->last_settled[tile] = queue->search->tree.count + 1;
}

static bool could_be_shorter(const RouteSearch *search, const Label *label) {
    int32_t estimate =
        label->moves + spot_distance(label->lanes[MAIN].spot, search->tree.terrain->origin);
    return estimate < search->order->below &&
           (search->best == NO_LABEL || estimate < search->best_moves);
}

void demand_queue_offer(void *context, const Label *child) {
    DemandQueue *queue = context;
    Label label = *child;
    label.drunk = oases_drunk(queue, child);
    queue->search->order->budget--;
    if (could_be_shorter(queue->search, &label) && !is_beaten(queue, &label))
        label_buckets_push(&queue->waiting, &label);
}

WayoutStatus demand_queue_run(DemandQueue *queue) {
    RouteSearch *search = queue->search;
    LabelExtender extender = route_extender(search, demand_queue_offer, queue);
    extender.forks = false;
    extender.demand_limits = queue->demand_limits;
    WayoutStatus status = WAYOUT_OK;
    for (Label label; status == WAYOUT_OK && search->tree.count < MOST_LABELS &&
                      label_buckets_pop(&queue->waiting, &label);) {
        if (!could_be_shorter(search, &label) || is_beaten(queue, &label))
            continue;
        if (search->tree.count == search->order->careful_labels)
            memset(queue->ahead, 0, sizeof queue->ahead);
        remember(queue, &label);
        status = route_settle(search, &extender, &label);
    }
    if (search->tree.count == MOST_LABELS)
        job_note_short_of_memory(search->job);
    return status;
}
