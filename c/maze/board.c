#include "maze/board.h"

#include "base/arena.h"
#include "base/builder.h"
#include "base/job.h"
#include "base/text.h"
#include "maze/compose.h"

static size_t skip_white_space(WayoutText text, size_t at) {
    while (at < text.size && (uint8_t)text.data[at] <= ' ')
        at++;
    return at;
}

static bool differ_in_white_space_alone(WayoutText a, WayoutText b) {
    size_t i = skip_white_space(a, 0);
    size_t j = skip_white_space(b, 0);
    while (i < a.size && j < b.size && a.data[i] == b.data[j]) {
        i = skip_white_space(a, i + 1);
        j = skip_white_space(b, j + 1);
    }
    return i == a.size && j == b.size;
}

// Found by writing the board, so that it is true of whatever the writer does. A board that cannot
// be written counts as changed.
static bool writing_changes_text(const WayoutJob *job, const WayoutBoard *board, WayoutText text) {
    WayoutJob trial = {.arena = job->arena};
    size_t mark = arena_mark(job->arena);
    WayoutText written;
    bool is_same = maze_board_text(&trial, board, &written) == WAYOUT_OK &&
                   differ_in_white_space_alone(written, text);
    arena_release(job->arena, mark);
    return !is_same;
}

// The two markers, each followed by `ending`.
static bool list_markers(WayoutArena *arena, const Maze *maze, WayoutText ending,
                         WayoutText *list) {
    const WayoutText usual[] = {TEXT("S"), TEXT("E")};
    Builder builder = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        builder_add(&builder, maze->markers[i].size > 0 ? maze->markers[i] : usual[i]);
        builder_add(&builder, ending);
    }
    *list = builder_text(&builder);
    return !builder.failed;
}

bool maze_board(WayoutArena *arena, const Maze *maze, WayoutBoard *board) {
    size_t count = (size_t)maze->rows * (size_t)maze->columns;
    WayoutPlace *goals = ARENA_RAW(arena, WayoutPlace, maze->goal_count);
    uint8_t *cells = ARENA_RAW(arena, uint8_t, count);
    if (!goals || !cells)
        return false;
    MazeCell goal = maze->goal;
    for (size_t i = 0; i < maze->goal_count; i++, goal = maze_next_goal(maze, goal + 1))
        goals[i] = maze_place(maze, goal);
    maze_drop_ring(maze, cells, maze->cells, 1);
    for (size_t i = 0; i < count; i++)
        cells[i] &= (uint8_t)~CELL_GOAL;
    *board = (WayoutBoard){
        .rows = maze->rows,
        .columns = maze->columns,
        .cells = cells,
        .cell_count = count,
        .start = maze_place(maze, maze->start),
        .goal = maze_place(maze, maze->goal),
        .goals = goals,
        .goal_count = maze->goal_count,
    };
    return list_markers(arena, maze, TEXT(""), &board->markers);
}

WayoutStatus maze_describe(WayoutJob *job, const void *puzzle) {
    static const int32_t open_bits[] = {WAYOUT_MAZE_OPEN_RIGHT, WAYOUT_MAZE_OPEN_DOWN,
                                        WAYOUT_MAZE_OPEN_LEFT, WAYOUT_MAZE_OPEN_UP};
    const Maze *maze = puzzle;
    WayoutBoard board;
    WayoutText markers;
    if (!maze_board(job->arena, maze, &board) ||
        !list_markers(job->arena, maze, TEXT("\n"), &markers))
        return WAYOUT_OUT_OF_MEMORY;
    WayoutField fields[] = {
        field_number("rows", board.rows),
        field_number("columns", board.columns),
        field_bytes("cells", board.cells, board.cell_count),
        field_numbers("openBits", open_bits, COUNT_OF(open_bits)),
        field_number("solidBit", WAYOUT_MAZE_SOLID),
        field_place("start", &board.start),
        field_place("goal", &board.goal),
        field_numbers("goals", (const int32_t *)board.goals, 2 * board.goal_count),
        field_lines("markers", markers),
        field_string("style", maze->tiles ? "tiles" : "lines"),
        field_flag("rewrites", writing_changes_text(job, &board, maze->text)),
        field_string("reading", maze->reading),
        field_notes(job),
    };
    job_send(job, "board", fields, COUNT_OF(fields));
    return WAYOUT_OK;
}
