#include "maze/read/readings.h"

#include "base/arena.h"

bool have_same_grid(const Reading *a, const Reading *b) {
    return !a->fault && !b->fault && a->signature == b->signature &&
           a->proposal->maze.rows == b->proposal->maze.rows &&
           a->proposal->maze.columns == b->proposal->maze.columns;
}

static bool are_same_maze(const Reading *a, const Reading *b) {
    MazeCell start = a->ends.start.cell;
    MazeCell goal = a->ends.goal.cell;
    return have_same_grid(a, b) && ((start == b->ends.start.cell && goal == b->ends.goal.cell) ||
                                    (start == b->ends.goal.cell && goal == b->ends.start.cell));
}

void add_reading(Readings *readings, const Reading *reading) {
    Reading *items = readings->items;
    if (!is_within_reach(readings, reading->bill))
        return;
    int slot = 0; // the item that makes way
    while (slot < readings->count && !are_same_maze(&items[slot], reading))
        slot++;
    slot -= slot == MOST_READINGS;
    if (slot == readings->count)
        readings->count++;
    else if (items[slot].bill.cost <= reading->bill.cost)
        return;
    for (; slot > 0 && items[slot - 1].bill.cost > reading->bill.cost; slot--)
        items[slot] = items[slot - 1];
    items[slot] = *reading;
    readings->kept++;
    while (!is_within_reach(readings, items[readings->count - 1].bill))
        readings->count--;
}

WayoutStatus add_fault(WayoutJob *job, Readings *readings, Bill bill) {
    WayoutError *fault = ARENA_RAW(job->arena, WayoutError, 1);
    if (!fault)
        return WAYOUT_OUT_OF_MEMORY;
    *fault = job->error;
    job->error.code = NULL;
    add_reading(readings, &(Reading){.bill = bill, .fault = fault});
    return WAYOUT_OK;
}
