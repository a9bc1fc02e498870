// So few of them cover any one mismatch that all can be tried.
#include "lock/solve/seams/propose/patches.h"

enum {
    WIDEST_PATCH = 6,
    MOST_MISMATCHES = 64, // any more are not the work of a few patches
    PICKS = 2,
    KEPT_PER_PICK = 10,
    SCORE_PER_CELL_GAINED = 16, // against one for each cell that a patch covers
};

static void try_patch(Gauge *gauge, Rectangle where, Shortlist *best) {
    if (smaller(where.top, where.left) < MARGIN ||
        larger(where.top + where.height, where.left + where.width) > gauge->size - MARGIN)
        return;
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++) {
        if (operation_is_cycle(operation) ||
            (where.height != where.width && operation_needs_square(operation)))
            continue;
        Step step = step_of(operation, where, 0);
        int value = SCORE_PER_CELL_GAINED * gauge_gain(gauge, step, 1) - where.height * where.width;
        if (shortlist_wants(best, value))
            shortlist_add(best, value, step);
    }
}

void guess_from_patches(Candidates *candidates) {
    Gauge *gauge = candidates->gauge;
    for (int pick = 0; pick < PICKS && gauge->mismatches <= MOST_MISMATCHES; pick++) {
        Rectangle cell = gauge_pick_mismatch(gauge, candidates->random);
        Shortlist best = {.capacity = KEPT_PER_PICK};
        for (int height = 2; height <= WIDEST_PATCH; height++)
            for (int width = 2; width <= WIDEST_PATCH; width++)
                for (int top = cell.top - height + 1; top <= cell.top; top++)
                    for (int left = cell.left - width + 1; left <= cell.left; left++)
                        try_patch(gauge, (Rectangle){top, left, height, width}, &best);
        for (int i = 0; i < best.count; i++)
            candidates_propose(candidates, best.steps[i]);
    }
}
