// What a puzzle provides to plug into the library. Each function is the public call of the same
// name, less what that call does for every puzzle: texts arrive as valid UTF-8 within the limit,
// WAYOUT_OUT_OF_MEMORY needs no message, and only what reading, opening and searching take from
// the arena outlives the call.
#ifndef WAYOUT_BASE_KIND_H
#define WAYOUT_BASE_KIND_H

#include "base/answer/wording.h"

struct WayoutKind {
    const char *name;
    const char *unit;               // what a step is called
    const char *const *own_options; // beside those that every puzzle takes; ended by NULL
    bool is_scored_by_time;         // its challenge multiplies the steps by the time taken
    WayoutStatus (*read)(WayoutJob *job, WayoutText text, const void **puzzle);
    // Optional. The text is from cells_as_rows, so all of it is the grid.
    WayoutStatus (*read_rows)(WayoutJob *job, WayoutText rows, const void **puzzle);
    // Optional. The size is within the limit. It may give the puzzle another kind.
    WayoutStatus (*read_pixels)(WayoutJob *job, WayoutPixels pixels, WayoutPuzzle *puzzle);
    WayoutStatus (*describe)(WayoutJob *job, const void *puzzle);

    // Either `solve`, or the three that follow it.
    WayoutStatus (*solve)(WayoutJob *job, const void *puzzle);
    // `begin` and `resume` find `part_count` at 0. They either set it and `parts` and return
    // WAYOUT_OK, or send "result" and end the search, as they must once the job is stopped.
    // Outcomes may lie in the arena above the search's own memory: `resume` takes what it needs
    // from them, and then releases a mark of its own, so that rounds do not pile up.
    WayoutStatus (*begin)(WayoutJob *job, const void *puzzle, WayoutSearch *search);
    WayoutStatus (*resume)(WayoutJob *job, WayoutSearch *search, const WayoutText *outcomes);
    // Sees nothing but `part`, not even the options. Its outcome is in the arena, and not empty.
    // Parts and outcomes reach their readers aligned to 16 bytes.
    WayoutStatus (*run_part)(WayoutJob *job, WayoutText part, WayoutText *outcome);

    WayoutStatus (*open)(WayoutJob *job, const void *puzzle, WayoutText answer, void **replay);
    WayoutStatus (*judge)(WayoutJob *job, void *replay);
    WayoutStatus (*seek)(WayoutJob *job, void *replay, uint64_t step);
    // Adds up to `*count` steps to the text, each ended by a newline, and sets it to how many.
    WayoutStatus (*recite)(WayoutJob *job, void *replay, uint64_t first, uint32_t *count,
                           Builder *text);
    // The step that follows so many, in words. WAYOUT_NO if there is none.
    WayoutStatus (*say)(WayoutJob *job, void *replay, uint64_t step, Wording *words);
    WayoutStatus (*explain)(WayoutJob *job, WayoutPuzzle puzzle, void *replay);
    // `replay` is NULL for the puzzle alone.
    WayoutStatus (*illustrate)(WayoutJob *job, const void *puzzle, void *replay);
    WayoutStatus (*generate)(WayoutJob *job, const WayoutKind *kind);
    WayoutStatus (*compose)(WayoutJob *job, const WayoutBoard *board);
};

#endif
