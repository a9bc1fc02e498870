// The desert as a kind of puzzle, and its map as a board.
#include "wayout/desert.h"

#include <stdio.h>

#include "base/arena.h"
#include "base/job.h"
#include "base/kind.h"
#include "desert/answer/illustrate.h"
#include "desert/answer/judge.h"
#include "desert/compose.h"
#include "desert/map.h"
#include "desert/read/read.h"
#include "desert/solve/generate.h"
#include "desert/solve/solve.h"

// Says which part of the challenge's rule for non-trivial maps fails, if one does.
static bool explain_triviality(const Desert *desert, char *reason, size_t size) {
    int32_t distance = spot_distance(desert->start, desert->goal);
    if (distance < NONTRIVIAL_DISTANCE) {
        (void)snprintf(reason, size, "S and E are %d %s apart, fewer than %d.", distance,
                       distance == 1 ? "move" : "moves", NONTRIVIAL_DISTANCE);
        return true;
    }
    for (int32_t index = 0; index < desert->rows * desert->columns; index++) {
        int32_t water = desert->water[index];
        Spot neighbour;
        if (!water || !desert_find_neighbour(desert, desert_spot(desert, index), water, &neighbour))
            continue;
        WayoutPlace oasis = spot_place(desert_spot(desert, index));
        (void)snprintf(reason, size,
                       "The %d at %d,%d needs a border of sand %d wide, and %d,%d is not sand.",
                       water, oasis.row, oasis.column, water, spot_row(neighbour) + 1,
                       spot_column(neighbour) + 1);
        return true;
    }
    return false;
}

static WayoutStatus describe(WayoutJob *job, const void *puzzle) {
    const Desert *desert = puzzle;
    char reason[sizeof job->error.message];
    bool trivial = explain_triviality(desert, reason, sizeof reason);
    WayoutPlace start = spot_place(desert->start);
    WayoutPlace goal = spot_place(desert->goal);
    WayoutField fields[] = {
        field_number("rows", desert->rows),
        field_number("columns", desert->columns),
        field_bytes("cells", desert->water, desert_area(desert)),
        field_place("start", &start),
        field_place("goal", &goal),
        field_flag("nontrivial", !trivial),
        field_string("triviality", trivial ? reason : NULL),
        field_notes(job),
    };
    job_send(job, "board", fields, COUNT_OF(fields));
    return WAYOUT_OK;
}

const WayoutKind wayout_desert = {
    .name = "desert",
    .own_options = (const char *const[]){"heading", NULL},
    .read = desert_read,
    .describe = describe,
    .solve = desert_solve,
    .open = desert_open,
    .judge = desert_judge,
    .seek = desert_seek,
    .recite = desert_recite,
    .illustrate = desert_illustrate,
    .generate = desert_generate,
    .compose = desert_compose,
};
