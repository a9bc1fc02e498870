// New mazes: the options, and the text of what is carved.
#include "maze/generate/generate.h"

#include "base/arena.h"
#include "base/generate/grading.h"
#include "base/generate/par.h"
#include "base/job.h"
#include "base/smaller.h"
#include "base/text.h"
#include "maze/compose.h"
#include "maze/generate/graded.h"

enum {
    DEFAULT_SIZE = 15,
    LARGEST_SIZE = 3000, // its text is within the limit
    STEPS_PER_BRANCH = 24,
    MOST_LOOPS = 100
};

static WayoutStatus take_ends(WayoutJob *job, EndsChoice *ends) {
    static const char *const names[] = {
        [ENDS_DOORS] = "doors",       [ENDS_CORNERS] = "corners", [ENDS_CENTRE] = "centre",
        [ENDS_FARTHEST] = "farthest", [ENDS_RANDOM] = "random",   [ENDS_SIDES] = "sides",
    };
    WayoutText name = text_is(job->options.ends, "center") ? TEXT("centre") : job->options.ends;
    for (*ends = 0; *ends < ENDS_CHOICES; ++*ends)
        if (text_is(name, names[*ends]))
            return WAYOUT_OK;
    return JOB_REFUSE(job, "bad-option", NO_PLACE,
                      "The ends option is %s; expected doors, sides, corners, centre, farthest or "
                      "random.",
                      text_quote(name).string);
}

// Changes whatever the options give of the shape.
static WayoutStatus take_options(WayoutJob *job, MazeShape *shape) {
    const WayoutOptions *options = &job->options;
    if (options->size > 0)
        shape->rows = shape->columns = options->size;
    shape->rows = options->rows > 0 ? options->rows : shape->rows;
    shape->columns = options->columns > 0 ? options->columns : shape->columns;
    int32_t side = larger(shape->rows, shape->columns);
    if (side > LARGEST_SIZE)
        return JOB_REFUSE(job, "too-large", NO_PLACE,
                          "The size is %d; a generated maze has at most %d cells a side.", side,
                          LARGEST_SIZE);
    if (options->loops < 0 || options->loops > MOST_LOOPS)
        return JOB_REFUSE(job, "bad-option", NO_PLACE,
                          "The loops option is %d; expected a percentage from 0 to 100.",
                          options->loops);
    WayoutStatus status = options->ends.size ? take_ends(job, &shape->ends) : WAYOUT_OK;
    bool are_both_inside =
        shape->ends == ENDS_CORNERS || shape->ends == ENDS_FARTHEST || shape->ends == ENDS_RANDOM;
    if (status == WAYOUT_OK && side == 1 && are_both_inside)
        return JOB_REFUSE(job, "bad-option", NO_PLACE,
                          "A maze of one cell has no room for two ends inside it.");
    return status;
}

static WayoutStatus write_text(WayoutJob *job, Maze *maze, WayoutText *text) {
    WayoutBoard board = {.rows = maze->rows,
                         .columns = maze->columns,
                         .cells = maze->cells,
                         .cell_count = (size_t)maze->rows * (size_t)maze->columns,
                         .start = maze_place(maze, maze->start),
                         .goal = maze_place(maze, maze->goal)};
    maze_drop_ring(maze, maze->cells, maze->cells, 1);
    return maze_board_text(job, &board, text);
}

static WayoutStatus make_text(WayoutJob *job, WayoutText *text) {
    bool is_graded = job->options.difficulty;
    Random random = is_graded ? grading_random(job) : (Random){job->options.seed};
    MazeShape shape = is_graded ? maze_graded_shape(job, &random)
                                : (MazeShape){DEFAULT_SIZE, DEFAULT_SIZE, ENDS_DOORS};
    WayoutStatus status = take_options(job, &shape);
    if (status != WAYOUT_OK)
        return status;
    Carving carving = {
        .ends = shape.ends, .loops = job->options.loops, .steps_per_branch = STEPS_PER_BRANCH};
    // Two doors lead to cells of the ring.
    carving.list = ARENA_RAW(job->arena, MazeCell, (size_t)shape.rows * (size_t)shape.columns + 2);
    if (!carving.list || maze_create(job, &carving.maze, shape.rows, shape.columns) != WAYOUT_OK)
        return WAYOUT_OUT_OF_MEMORY;
    if (is_graded)
        status = maze_carve_graded(job, &carving, &random);
    else
        carve_maze(&carving, &random);
    return status == WAYOUT_OK ? write_text(job, &carving.maze, text) : status;
}

WayoutStatus maze_generate(WayoutJob *job, const WayoutKind *kind) {
    size_t mark = arena_mark(job->arena);
    WayoutText text;
    WayoutStatus status = make_text(job, &text);
    if (status != WAYOUT_OK)
        return status;
    text.data = arena_release_keeping(job->arena, mark, text.data, text.size);
    Par par;
    status = par_find(job, kind, text, WAYOUT_QUICK, &par);
    if (status == WAYOUT_OK)
        par_send_puzzle(job, text, par.steps, NULL, 0);
    return status;
}
