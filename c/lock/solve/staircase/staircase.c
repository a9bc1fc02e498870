// Shrinks the hull of the mismatches, as the hull beam does. A 64x64 lock has too many steps to
// price them all, so this only looks for those that push one corner of the hull in.
//
// A step goes through three tests, each dearer than the last: a probe (probes.h), its gain at the
// anchor (anchor.h), and the score of the position once it is made.
#include "lock/solve/staircase/staircase.h"

#include "base/random.h"
#include "lock/solve/staircase/anchor.h"
#include "lock/solve/staircase/outline.h"

// What a position scores for each of these, beside its hull's cells and jogs.
// tests/bench/lock/tune.mjs tunes them.
enum {
    SCORE_PER_BOX_CELL = 4,
    SCORE_PER_BOX_LINE = 150,
    SCORE_PER_CUT_CORNER =
        30, // a cell of the box outside the hull, times the share of the box that they are
    FREE_CORNER_PART = 10, // of the box, one part in so many is cut off for nothing
    LEAST_BOX_SIDE = 16,   // a narrower box scores no better, since the hull beam takes this one
    SCORE_PER_GAP = 3000,  // no rectangle within the hull reaches across one
};

enum {
    LEAST_DROP = 950,
    WORK_PER_VIEWED_ROW = 85,
    WORK_PER_SCORED_ROW = 15,
    USUAL_WORK_PER_ROW = 330,
};

typedef struct {
    BoxViews views;
    PairIndex indexes[SYMMETRY_COUNT];
} StaircaseScratch;

// A node that is being expanded, at one corner.
typedef struct {
    LockBeam *beam;
    const LockField *field;
    BoxCorner corner;
} StaircaseNode;

// A hull that has lost much of its box has few large rectangles, and ends as a thin diagonal band.
static int score_of_box(int height, int width, int hull_area) {
    int area = height * width;
    int cut_off = larger(area - hull_area - area / FREE_CORNER_PART, 0);
    height = larger(height, LEAST_BOX_SIDE);
    width = larger(width, LEAST_BOX_SIDE);
    return SCORE_PER_BOX_CELL * height * width + SCORE_PER_BOX_LINE * (height + width) +
           SCORE_PER_CUT_CORNER * cut_off * cut_off / (area + 1);
}

static int score_of(Outline outline) {
    return SCORE_PER_FIELD_CELL * outline.area + SCORE_PER_JOG * outline.jogs +
           SCORE_PER_GAP * outline.gaps +
           score_of_box(outline.box.height, outline.box.width, outline.area);
}

// Makes a move of the view, and offers the child if it scores well enough.
static void consider(const void *context, LockMove move) {
    const StaircaseNode *node = context;
    const LockField *field = node->field;
    Rectangle box = node->corner.views->box;
    Step step = views_step_on_field(node->corner.views, node->corner.image, move.step);
    uint64_t rows[FIELD_SIDE + 1];
    memcpy(rows, field->rows[move.side], sizeof rows);
    step_apply(step, field_matrix(rows, field->size));
    uint64_t *mismatches = rows + box.top;
    for (int row = 0; row < box.height; row++)
        mismatches[row] ^= field->rows[!move.side][box.top + row];
    Outline outline = outline_of(mismatches, box.height);
    node->beam->work += WORK_PER_SCORED_ROW * (uint64_t)box.height;

    move.step = step_shifted(step, field->top, field->left);
    if (outline.area == 0)
        beam_finish(node->beam, move);
    int score = score_of(outline);
    if (score >= node->beam->cut)
        return;
    uint64_t key = 0;
    for (int row = outline.box.top; row < outline.box.top + outline.box.height; row++)
        key = (key << 23 | key >> 41) + random_mix(mismatches[row]);
    beam_offer(node->beam, score, move, key);
}

static void expand(LockBeam *beam, void *memory, const void *state) {
    StaircaseScratch *scratch = memory;
    Outline outline = outline_of_field(state);
    StaircaseNode node = {.beam = beam, .field = state};
    views_make(&scratch->views, state, outline.box, !beam->is_stuck);
    beam->work += WORK_PER_VIEWED_ROW * (uint64_t)larger(outline.box.height, outline.box.width);
    for (int image = 0; image < SYMMETRY_COUNT; image++)
        pair_index_make(&scratch->indexes[image], &scratch->views.of[image]);
    for (int image = 0; image < SYMMETRY_COUNT; image++) {
        const BoxView *view = &scratch->views.of[image];
        int box_score = score_of_box(view->height, view->width, outline.area);
        node.corner = (BoxCorner){
            .views = &scratch->views,
            .image = image,
            .indexes = scratch->indexes,
            .row_worth = box_score - score_of_box(view->height - 1, view->width, outline.area),
            .column_worth = box_score - score_of_box(view->height, view->width - 1, outline.area),
        };
        anchors_search(&node.corner, beam, score_of(outline), consider, &node);
    }
}

static int32_t score(const void *state) {
    return score_of(outline_of_field(state));
}

static uint32_t usual_work(const void *state) {
    Rectangle box = outline_of_field(state).box;
    return (uint32_t)(USUAL_WORK_PER_ROW * larger(box.height, box.width));
}

const BeamStrategy staircase_strategy = {
    .part_kind = STAIRCASE_PART,
    .stage = "Searching",
    .state_size = sizeof(LockField),
    .scratch_size = sizeof(StaircaseScratch),
    .least_drop = LEAST_DROP,
    .advance = field_advance,
    .score = score,
    .usual_work = usual_work,
    .expand = expand,
};
