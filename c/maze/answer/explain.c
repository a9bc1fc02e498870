#include "maze/answer/explain.h"

#include <string.h>

#include "base/answer/explanation.h"
#include "base/arena.h"
#include "base/text.h"
#include "maze/answer/walk.h"
#include "maze/rules.h"

#define MEASURE "steps left"

WayoutStatus maze_say(WayoutJob *job, void *replay, uint64_t step, Wording *words) {
    static const char *const ways[] = {
        [RIGHT] = "right", [DOWN] = "down", [LEFT] = "left", [UP] = "up"};
    const MazeWalk *walk = replay;
    (void)job;
    if (step >= walk->arrows.size)
        return WAYOUT_NO;
    *words = phrase("go %s", ways[arrow_direction(walk->arrows.data[step])]);
    return WAYOUT_OK;
}

// The cells in order of their distance from the first few.
typedef struct {
    const Maze *maze;
    int32_t *distances; // -1 where no way leads
    MazeCell *cells;
    size_t count;
} Flood;

static void flood_clear(Flood *flood) {
    memset(flood->distances, -1, maze_cell_count(flood->maze) * sizeof *flood->distances);
    flood->count = 0;
}

static void flood_add(Flood *flood, MazeCell cell, int32_t distance) {
    if (flood->distances[cell] >= 0 || flood->maze->cells[cell] & WAYOUT_MAZE_SOLID)
        return;
    flood->distances[cell] = distance;
    flood->cells[flood->count++] = cell;
}

static void flood_spread(Flood *flood, int32_t farthest) {
    Strides strides = maze_strides(flood->maze);
    for (size_t i = 0; i < flood->count && flood->distances[flood->cells[i]] < farthest; i++) {
        MazeCell cell = flood->cells[i];
        for (MazeDirection direction = 0; direction < DIRECTIONS; direction++)
            if (maze_is_open(flood->maze, cell, direction))
                flood_add(flood, cell + strides.by[direction], flood->distances[cell] + 1);
    }
}

// Adds each position's distance from the nearest goal, and returns that of the start.
static int32_t measure_walk(const MazeWalk *walk, Flood *flood, Profile *profile) {
    const Maze *maze = walk->maze;
    flood_clear(flood);
    for (MazeCell goal = maze_next_goal(maze, 0); goal < maze_cell_count(maze);
         goal = maze_next_goal(maze, goal + 1))
        flood_add(flood, goal, 0);
    flood_spread(flood, INT32_MAX);
    int32_t fewest = flood->distances[maze->start];
    MazeCell cell = maze->start;
    for (size_t step = 0; fewest >= 0 && step <= walk->arrows.size; step++) {
        profile_add(profile, flood->distances[cell]);
        if (step < walk->arrows.size)
            cell += maze_strides(maze).by[arrow_direction(walk->arrows.data[step])];
    }
    return fewest;
}

static void say_why(Builder *why, Flood *flood, int32_t fewest) {
    const Maze *maze = flood->maze;
    const char *exit = maze->goal_count > 1 ? "an exit" : "the exit";
    flood_clear(flood);
    flood_add(flood, maze->start, 0);
    flood_spread(flood, fewest < 0 ? INT32_MAX : fewest - 1);
    Wording cells = say_amount(flood->count, "cell");
    if (fewest < 0)
        builder_print(
            why,
            "The flood from the start covers %s and does not reach %s, so there is no way out.\n",
            cells.string, exit);
    else if (fewest <= 1)
        builder_print(why, "The start is %s%s.\n", fewest ? "next to " : "", exit);
    else
        builder_print(
            why,
            "All %s within %s of the start were tried, and none is %s, so %s are the fewest.\n",
            cells.string, say_amount((uint64_t)fewest - 1, "step").string, exit,
            say_amount((uint64_t)fewest, "step").string);
}

WayoutStatus maze_explain(WayoutJob *job, WayoutPuzzle puzzle, void *replay) {
    const MazeWalk *walk = replay;
    size_t cell_count = maze_cell_count(walk->maze);
    Explanation explanation = {.why.arena = job->arena, .measure = MEASURE};
    Flood flood = {walk->maze, ARENA_RAW(job->arena, int32_t, cell_count),
                   ARENA_RAW(job->arena, MazeCell, cell_count), 0};
    if (!flood.distances || !flood.cells)
        return WAYOUT_OUT_OF_MEMORY;
    profile_begin(&explanation.profile, walk->arrows.size);
    int32_t fewest = measure_walk(walk, &flood, &explanation.profile);
    say_why(&explanation.why, &flood, fewest);
    WayoutStatus status = WAYOUT_OK;
    if (walk_arrives(walk) && walk->arrows.size > (size_t)fewest) {
        Reply best;
        status = inquire(job, puzzle, TEXT(""), &best);
        if (status == WAYOUT_OK)
            status = detour_find(job, puzzle, replay, (uint32_t)walk->arrows.size, &best,
                                 &explanation.detour);
    }
    return status == WAYOUT_OK ? explanation_send(job, &explanation, NULL, 0) : status;
}

WayoutStatus maze_explain_walk(WayoutJob *job, WayoutPuzzle puzzle, void *replay) {
    const MazeWalk *walk = replay;
    (void)puzzle;
    Explanation explanation = {.why.arena = job->arena, .measure = MEASURE};
    profile_begin(&explanation.profile, walk->arrows.size);
    for (size_t left = walk->arrows.size + 1; left--;)
        profile_add(&explanation.profile, (int32_t)left);
    return explanation_send(job, &explanation, NULL, 0);
}
