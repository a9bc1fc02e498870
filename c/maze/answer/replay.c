// An answer beside its maze: the verdict, the position after any step, and the steps as text.
#include "maze/answer/replay.h"

#include "base/answer/verdict.h"
#include "base/arena.h"
#include "base/job.h"
#include "base/text.h"
#include "maze/answer/explain.h"
#include "maze/rules.h"

WayoutStatus maze_open(WayoutJob *job, const void *puzzle, WayoutText answer, void **replay) {
    MazeWalk *walk = *replay = ARENA_RAW(job->arena, MazeWalk, 1);
    return walk ? maze_walk(job, puzzle, answer, walk) : WAYOUT_OUT_OF_MEMORY;
}

// The cell after a legal number of steps. Steps can be taken back, so it costs only the distance
// from the last one asked for.
static MazeCell cell_after(MazeWalk *walk, size_t steps) {
    Strides strides = maze_strides(walk->maze);
    const char *arrows = walk->arrows.data;
    while (walk->sought_step < steps)
        walk->sought_cell += strides.by[arrow_direction(arrows[walk->sought_step++])];
    while (walk->sought_step > steps)
        walk->sought_cell -= strides.by[arrow_direction(arrows[--walk->sought_step])];
    return walk->sought_cell;
}

static size_t legal_steps(const MazeWalk *walk, uint64_t steps) {
    return steps < walk->arrows.size ? (size_t)steps : walk->arrows.size;
}

static Outcome outcome_of(const MazeWalk *walk, size_t fewest, bool strict) {
    if (!walk_arrives(walk))
        return walk->fault.row ? OUTCOME_ILLEGAL : OUTCOME_UNFINISHED;
    return strict && walk->arrows.size > fewest ? OUTCOME_REJECTED : OUTCOME_WON;
}

static Wording say_ending(const MazeWalk *walk, size_t fewest, bool strict) {
    size_t steps = walk->arrows.size;
    Wording length = phrase("%zu step%s", steps, plural_of(steps));
    WayoutPlace end = maze_place(walk->maze, walk->end);
    if (walk->fault.row)
        return walk->complaint;
    if (!walk_arrives(walk))
        return phrase("After %s the walk is at row %d, column %d, not at the goal.", length.string,
                      end.row, end.column);
    if (steps == fewest)
        return phrase("The goal is reached in %s, the fewest possible.", length.string);
    return phrase("The goal is reached in %s, but %zu %s enough%s.", length.string, fewest,
                  fewest == 1 ? "is" : "are",
                  strict ? ", and the challenge takes only a shortest route" : "");
}

WayoutStatus maze_judge(WayoutJob *job, MazeWalk *walk, size_t fewest) {
    size_t steps = walk->arrows.size;
    size_t trail_size = job->options.picture ? steps + 1 : 0;
    WayoutPlace *trail = ARENA_RAW(job->arena, WayoutPlace, trail_size);
    if (!trail)
        return WAYOUT_OUT_OF_MEMORY;
    for (size_t step = 0; step < trail_size; step++)
        trail[step] = maze_place(walk->maze, cell_after(walk, step));

    Verdict verdict = {
        .outcome = outcome_of(walk, fewest, job->options.strict),
        .playable = steps,
        .message = say_ending(walk, fewest, job->options.strict),
        .fault = walk->fault,
        .culprit = walk->culprit,
    };
    WayoutField fields[] = {
        field_if(walk_arrives(walk), field_number("fewest", (int64_t)fewest)),
        field_numbers("trail", (const int32_t *)trail, 2 * trail_size),
    };
    return verdict_send(job, &verdict, fields, COUNT_OF(fields) - !job->options.picture);
}

WayoutStatus maze_seek(WayoutJob *job, void *replay, uint64_t step) {
    MazeWalk *walk = replay;
    size_t taken = legal_steps(walk, step);
    bool goes_on = taken < walk->arrows.size;
    WayoutPlace place = maze_place(walk->maze, cell_after(walk, taken));
    WayoutPlace next = maze_place(walk->maze, cell_after(walk, taken + goes_on));
    Builder text = {.arena = job->arena};
    alphabet_spell(&walk->spelling, text_slice(walk->arrows, taken, taken + goes_on), TEXT(""),
                   &text);
    if (text.failed)
        return WAYOUT_OUT_OF_MEMORY;
    Wording said;
    WayoutField fields[] = {
        field_number("step", (int64_t)taken),
        field_if(goes_on, field_text("next", builder_text(&text))),
        field_string("said", maze_say(job, walk, taken, &said) == WAYOUT_OK ? said.string : NULL),
        field_place("place", &place),
        field_if(goes_on, field_place("nextPlace", &next)),
    };
    job_send(job, "frame", fields, COUNT_OF(fields));
    return WAYOUT_OK;
}

WayoutStatus maze_recite(WayoutJob *job, void *replay, uint64_t first, uint32_t *count,
                         Builder *text) {
    const MazeWalk *walk = replay;
    (void)job;
    size_t from = legal_steps(walk, first);
    size_t to = legal_steps(walk, (uint64_t)from + *count);
    alphabet_spell(&walk->spelling, text_slice(walk->arrows, from, to), TEXT("\n"), text);
    *count = (uint32_t)(to - from);
    return WAYOUT_OK;
}
