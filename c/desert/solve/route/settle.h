// What the two queues of a route search share: its order, its tree, and the settling of a label.
#ifndef WAYOUT_DESERT_SOLVE_ROUTE_SETTLE_H
#define WAYOUT_DESERT_SOLVE_ROUTE_SETTLE_H

#include "desert/solve/route/extend_label.h"

// Which labels the demand queue keeps.
typedef struct {
    int32_t limit;     // it takes those that demand less than this; with 0, all go to the beam
    int32_t foresight; // an oasis is just ahead of a label that can get there with this demand
} DemandBreadth;

// How much a search looks at.
typedef struct {
    int32_t width;  // labels that the beam settles on each ring
    int32_t rivals; // the beam drops a label once this many on its tile are as good
    DemandBreadth demands;
    bool detours; // try side trips, and steps in the wrong direction
    bool forks;   // try two lanes
} RouteBreadth;

typedef struct {
    RouteBreadth breadth;
    int32_t reach; // the goal is any tile this many steps along the way to E
    // For the demand queue: a plan of `below` moves is of no use, and after `careful_labels` it
    // does without foresight, to save time.
    int32_t below, careful_labels;
    int64_t budget; // of work; the search takes what it spends, and gives up below zero
} RouteOrder;

typedef struct {
    WayoutJob *job;
    RouteOrder *order;
    LabelTree tree;
    int32_t best; // the label that begins the shortest plan, or NO_LABEL
    int64_t best_moves;
} RouteSearch;

// An extender that offers a queue all that the search's order allows.
LabelExtender route_extender(const RouteSearch *search, void (*offer)(void *, const Label *),
                             void *queue);

// Adds a label to the end of the tree, notes the plan if it completes one, and offers its
// children. WAYOUT_NO once the budget is spent.
WayoutStatus route_settle(RouteSearch *search, const LabelExtender *extender, const Label *label);

#endif
