#include "walks.h"

#include "base/text.h"
#include "expect.h"

void try_walks(Probe *probe, WayoutPuzzle puzzle, const WayoutBoard *board) {
    enum { WALKS = 4 };
    WayoutJob *job = &probe->job;
    WayoutMaze *maze;
    WayoutDistances distances;
    if (!probe_got(probe, wayout_maze_keep(job, puzzle, &maze), NULL) ||
        !probe_got(probe, wayout_maze_distances(job, maze, board->start, &distances), NULL))
        return;
    for (size_t walk = 0; walk < WALKS; walk++) {
        int32_t cell = (int32_t)((board->cell_count - 1) * walk / (WALKS - 1));
        WayoutPlace goal = {1 + cell / board->columns, 1 + cell % board->columns};
        WayoutRoute route;
        WayoutStatus status = wayout_maze_route(job, maze, board->start, &goal, 1, &route);
        if (!probe_got(probe, status, NULL))
            continue;
        EXPECT(distances.steps[cell] == (status == WAYOUT_OK ? (int32_t)route.steps : -1));
        EXPECT(status == WAYOUT_NO || (route.path[route.steps].row == goal.row &&
                                       route.path[route.steps].column == goal.column));
    }
}

static bool is_solved_by(Probe *probe, WayoutPuzzle puzzle, const char *answer) {
    return wayout_solve(&probe->job, puzzle) == WAYOUT_OK &&
           text_is(text_in(&probe->last->event, "answer"), answer);
}

void test_new_options(WayoutArena memory) {
    static const int16_t values[] = {0, 0, 0, 1, 1, 0, 0, 0, 0};
    Probe probe;
    probe_start(&probe, memory, (Mischief){0});
    WayoutOptions *options = &probe.job.options;
    WayoutPuzzle puzzles[2];
    *options = (WayoutOptions){.wall = TEXT("1"), .start = {1, 1}, .goal = {3, 1}};
    EXPECT(wayout_read(&probe.job, &wayout_maze, TEXT("000\n110\n000\n"), &puzzles[0]) ==
           WAYOUT_OK);
    EXPECT(wayout_read_cells(&probe.job, &wayout_maze, (WayoutCells){3, 3, values}, &puzzles[1]) ==
           WAYOUT_OK);
    for (size_t i = 0; i < 2; i++) {
        *options = (WayoutOptions){.goal = {2, 3}};
        EXPECT(is_solved_by(&probe, puzzles[i], ">>v"));
        WayoutReplay replay;
        EXPECT(wayout_open(&probe.job, puzzles[i], TEXT(">>v"), &replay) == WAYOUT_OK);
        EXPECT(wayout_judge(&probe.job, replay) == WAYOUT_OK);
        *options = (WayoutOptions){.start = {3, 3}};
        EXPECT(is_solved_by(&probe, puzzles[i], "<<"));
        *options = (WayoutOptions){.goal = {2, 1}};
        EXPECT(wayout_solve(&probe.job, puzzles[i]) == WAYOUT_BAD_INPUT);
        *options = (WayoutOptions){.wall = TEXT("2")};
        EXPECT(is_solved_by(&probe, puzzles[i], "vv"));
        *options = (WayoutOptions){0};
        EXPECT(is_solved_by(&probe, puzzles[i], ">>vv<<"));
    }
    probe_end(&probe);
}
