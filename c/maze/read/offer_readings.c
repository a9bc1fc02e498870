#include "maze/read/offer_readings.h"

#include "base/arena.h"
#include "base/job.h"
#include "maze/read/remarks/legend.h"
#include "maze/read/tiles/tile_cells.h"

// Reads the legend and the statement in the text near the grid. NULL if memory runs out.
static const Statement *read_remarks(WayoutArena *arena, Proposal *proposal) {
    enum { NEAR = 1 << 14 };
    WayoutText scope = proposal->scope;
    size_t from = (size_t)(proposal->span.data - scope.data);
    size_t to = from + proposal->span.size;
    size_t first = from > NEAR ? from - NEAR : 0;
    size_t last = scope.size - to > NEAR ? to + NEAR : scope.size;
    while (first < from && (scope.data[first] & 0xC0) == 0x80) // inside a character
        first++;
    while (last < scope.size && (scope.data[last] & 0xC0) == 0x80)
        last++;
    WayoutText before = text_slice(scope, first, from);
    WayoutText after = text_slice(scope, to, last);
    if (proposal->marks.at) {
        read_legend(before, &proposal->marks);
        read_legend(after, &proposal->marks);
    }
    Statement *statement = ARENA_RAW(arena, Statement, 1);
    if (statement)
        *statement = read_statement(before, after, proposal->maze.rows, proposal->maze.columns);
    return statement;
}

// Leaves `*end` as it is if the option was not given.
static WayoutStatus take_option(WayoutJob *job, const Maze *maze, const char *name,
                                WayoutPlace place, MazeCell *end) {
    if (place.row == 0 && place.column == 0)
        return WAYOUT_OK;
    if (!maze_contains(maze, place))
        return JOB_REFUSE(job, "bad-option", NO_PLACE,
                          "The %s option is %d,%d; expected a place within %d rows and %d columns.",
                          name, place.row, place.column, maze->rows, maze->columns);
    *end = maze_cell(maze, place.row, place.column);
    if (maze->cells[*end] & WAYOUT_MAZE_SOLID)
        return JOB_REFUSE(
            job, "bad-option", NO_PLACE,
            "The %s option is %d,%d, which is a wall; expected floor. If it is floor, "
            "name the walls with the wall option.",
            name, place.row, place.column);
    return WAYOUT_OK;
}

// Ends that the text names, and that fit in no way, are not replaced by corners.
static bool loses_named_ends(const EndClues *clues, const EndCandidates *starts) {
    const Statement *statement = clues->statement;
    return statement->is_named && statement->start.count == 2 && statement->goal_count > 0 &&
           !end_is_written(starts->ends[0]) && !clues->options[1] && clues->border.door_count != 2;
}

static void offer_pairs(Readings *readings, const Reading *model, const EndClues *clues,
                        const Shape *shape, const EndCandidates candidates[2]) {
    for (int i = 0; i < candidates[0].count; i++)
        for (int j = 0; j < candidates[1].count; j++) {
            MazeEnd start = candidates[0].ends[i];
            MazeEnd goal = candidates[1].ends[j];
            Bill bill =
                bill_sum(model->bill, bill_sum(candidates[0].bills[i], candidates[1].bills[j]));
            if (!is_within_reach(readings, bill) || !charge_pair(clues, start, goal, &bill) ||
                !is_within_reach(readings, bill))
                continue;
            Reading reading = *model;
            reading.ends = charge_route(clues, shape, start, goal, &bill);
            reading.bill = bill;
            add_reading(readings, &reading);
        }
}

// For a grid that has its walls.
static WayoutStatus offer_ends(WayoutJob *job, Readings *readings, Reading model) {
    const Maze *maze = &model.proposal->maze;
    int32_t steps;
    if (!find_corner(maze, false, false, &steps)) {
        job_set_error(job, "no-floor", NO_PLACE,
                      "Found only walls; expected some floor. If some of these characters are "
                      "floor, name the others with the wall option.");
        charge(&model.bill, TERM_FAULT);
        return add_fault(job, readings, model.bill);
    }
    EndClues clues = {.proposal = model.proposal, .statement = model.statement};
    bool fits =
        take_option(job, maze, "start", job->options.start, &clues.options[0]) == WAYOUT_OK &&
        take_option(job, maze, "goal", job->options.goal, &clues.options[1]) == WAYOUT_OK;
    charge_if(&model.bill, TERM_BAD_END, !fits);
    if (!fits && !is_within_reach(readings, model.bill))
        return add_fault(job, readings, model.bill);
    gather_clues(&clues, &model.walls);
    Shape shape;
    measure_shape(maze, &shape);
    if (!model.walls.are_sure)
        charge_shape(&shape, &clues.border, &model.bill);
    model.signature = shape.signature;
    if (!fits)
        return add_fault(job, readings, model.bill);
    if (!is_within_reach(readings, model.bill))
        return WAYOUT_OK;
    EndCandidates candidates[2];
    list_candidates(&clues, false, &candidates[0]);
    list_candidates(&clues, true, &candidates[1]);
    if (loses_named_ends(&clues, &candidates[0])) {
        job_set_error(job, "no-ends", NO_PLACE,
                      "The start or the goal that the text gives is off the maze or in a wall, "
                      "however it is counted; expected floor. Set the start and goal options.");
        charge(&model.bill, TERM_BAD_END);
        return add_fault(job, readings, model.bill);
    }
    offer_pairs(readings, &model, &clues, &shape, candidates);
    return WAYOUT_OK;
}

// The cheapest walls go first, so that the dear ones need never be raised.
static WayoutStatus offer_walls(WayoutJob *job, Readings *readings, Reading model) {
    WallsOffer choices[MOST_WALLS_OFFERS];
    Bill bill = model.bill;
    WayoutStatus status = WAYOUT_OK;
    for (int count = list_walls(job, model.proposal, choices); count > 0 && status == WAYOUT_OK;) {
        WallsOffer *cheapest = choices;
        for (WallsOffer *choice = choices; choice < choices + count; choice++)
            cheapest = choice->bill.cost < cheapest->bill.cost ? choice : cheapest;
        model.walls = cheapest->walls;
        model.bill = bill_sum(bill, cheapest->bill);
        *cheapest = choices[--count];
        if (!is_within_reach(readings, model.bill))
            break;
        raise_walls(model.proposal, &model.walls.kinds);
        status = offer_ends(job, readings, model);
    }
    return status;
}

WayoutStatus offer_readings(WayoutJob *job, Readings *readings, Reading model) {
    model.statement = read_remarks(job->arena, model.proposal);
    if (!model.statement)
        return WAYOUT_OUT_OF_MEMORY;
    charge_if(&model.bill, TERM_SIZE_DISAGREES, model.statement->size_disagrees);
    return model.proposal->lacks_walls ? offer_walls(job, readings, model)
                                       : offer_ends(job, readings, model);
}
