// The queue for labels of small demand, which it follows wherever they lead.
#ifndef WAYOUT_DESERT_SOLVE_ROUTE_DEMAND_QUEUE_H
#define WAYOUT_DESERT_SOLVE_ROUTE_DEMAND_QUEUE_H

#include "desert/solve/route/settle.h"

typedef struct DemandQueue DemandQueue;

// NULL if the arena is full.
DemandQueue *demand_queue_new(RouteSearch *search);

// Offers a label to the queue in `context`.
void demand_queue_offer(void *context, const Label *child);

// Settles labels until none is left that could lead to a shorter plan.
WayoutStatus demand_queue_run(DemandQueue *queue);

#endif
