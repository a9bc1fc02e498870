// Shrinks the region that still holds mismatches, rather than their number: matches scattered
// inside it are worth little, since keeping them would rule out the large moves.
//
// The region is the hull, the cells that have a mismatch in each of their four quadrants. All that
// lies outside it is solved, and stays so unless a step gains more than it breaks. A step that
// puts the top left mismatch x right, and leaves the rest no worse, takes three cells off this one:
//
//     x . x x        # # # #        . . # #
//     . x . x        # # # #        . # # #
//     x x . .        # # . .        # # . .
//
// A step passes three tests, each dearer than the last: the prefilter, the area of its hull, and
// its score.
#include "lock/solve/hull/hull.h"

#include "lock/solve/bitboard/images.h"
#include "lock/solve/bitboard/window.h"
#include "lock/solve/hull/prefilter.h"

// What a position scores for each of these. tests/bench/lock/tune.mjs tunes them.
enum {
    SCORE_PER_HULL_CELL = 100,
    SCORE_PER_HULL_CORNER = 40,
    SCORE_PER_BOX_CELL = 45, // the box is the rectangle around the mismatches
    SCORE_PER_BOX_LINE = 240,
    SCORE_PER_SPANNED_CELL = 18, // between two mismatches of its row, and again of its column
    SCORE_PER_NEAR_CELL = 24,    // of the hull, on or beside a mismatch
    SAVING_PER_IMBALANCE = 50,   // a hull with more of one value has fewer arrangements
};

// Which steps are tried.
enum {
    SCORE_PER_PRICE = 120,      // that a step is expected to gain for a unit of price saved
    MOST_SOLVED_CELLS = 10,     // under a step's rectangle
    MOST_AREA_WITH_MARGIN = 24, // around so small a hull, steps may reach a cell past the box
    SCORE_OFFSET = 1280,        // score and area are roughly in proportion once these are added
    AREA_OFFSET = 8,
    SPARE_HALF_CELLS = 2, // by which a hull may exceed that proportion
};

// The work that is counted for each, and what the beam may expect of a level.
enum {
    WORK_PER_PRICE_TABLE = 1200,
    WORK_PER_BAND_CELL = 2,
    WORK_PER_HULL = 38,
    WORK_PER_SCORE = 30,
    WORK_PER_KEY = 30,
    USUAL_WORK_PER_CELL = 120, // of the window, in expanding a node
    LEAST_DROP = 2350,
};

enum { BATCH = 64 };

// One side of a node, upright or transposed.
typedef struct {
    LockBeam *beam;
    const Window *window;
    int area, score; // of the node
    LockSide side;
    bool is_transposed;
    Bitboard other_side;
} HullNode;

// `cells` is either side: within the hull, both hold as many 1s.
INLINE int score_of(Bitboard mismatches, Bitboard hull, Bitboard cells, int area) {
    Rectangle box = bitboard_bounds(mismatches);
    Bitboard near = bitboard_grown(mismatches);
    int spanned = bitboard_count(bitboard_span(mismatches)) +
                  bitboard_count(bitboard_smear_down(mismatches) & bitboard_smear_up(mismatches));
    int imbalance = 2 * bitboard_count(cells & hull) - area;
    return SCORE_PER_HULL_CELL * area +
           SCORE_PER_HULL_CORNER * bitboard_count(bitboard_corners(hull)) +
           SCORE_PER_BOX_CELL * box.height * box.width +
           SCORE_PER_BOX_LINE * (box.height + box.width) + SCORE_PER_SPANNED_CELL * spanned +
           SCORE_PER_NEAR_CELL * bitboard_count(near & hull) -
           SAVING_PER_IMBALANCE * imbalance * imbalance / area;
}

// The largest hull that is likely to score below the cut, going by the node's own area and score.
static int most_area(const HullNode *node) {
    int64_t halves = ((int64_t)node->beam->cut + SCORE_OFFSET) * (node->area + AREA_OFFSET) * 2 /
                     (node->score + SCORE_OFFSET);
    return larger((int)(halves + SPARE_HALF_CELLS) / 2 - AREA_OFFSET, 0);
}

// A step that may be good, and what it leaves.
typedef struct {
    Bitboard mismatches, hull;
    const Step *step;
    int area, score;
} HullChild;

static void offer(const HullNode *node, const HullChild *child) {
    LockBeam *beam = node->beam;
    Step step = node->is_transposed ? step_transposed(*child->step) : *child->step;
    LockMove move = window_move(node->window, step, node->side);
    if (child->area == 0) {
        beam_finish(beam, move);
        return;
    }
    beam->work += WORK_PER_KEY;
    Bitboard mismatches = child->mismatches;
    Bitboard start = node->side == TARGET ? node->other_side : node->other_side ^ mismatches;
    Bitboard inside = start & child->hull;
    if (node->is_transposed) {
        mismatches = bitboard_transposed(mismatches);
        inside = bitboard_transposed(inside);
    }
    beam_offer(beam, child->score, move, bitboard_hash(mismatches, bitboard_hash(inside, 0)));
}

// Each test takes the whole batch before the next, so that no branch has to wait for its result.
static void look_at_batch(const HullNode *node, const Images *images, const Step *steps,
                          int count) {
    Bitboard results[BATCH];
    HullChild children[BATCH];
    images_after_steps(images, steps, count, results);
    int most = most_area(node);
    int small = 0;
    for (int i = 0; i < count; i++) {
        Bitboard mismatches = results[i] ^ node->other_side;
        Bitboard hull = bitboard_hull(mismatches);
        int area = bitboard_count(hull);
        children[small] = (HullChild){mismatches, hull, &steps[i], area, 0};
        small += area <= most;
    }
    for (HullChild *child = children; child < children + small; child++)
        child->score = child->area
                           ? score_of(child->mismatches, child->hull, node->other_side, child->area)
                           : 0;
    for (const HullChild *child = children; child < children + small; child++)
        if (child->score < node->beam->cut || child->area == 0)
            offer(node, child);
    node->beam->work += (uint64_t)(WORK_PER_HULL * count + WORK_PER_SCORE * small);
}

static void look_at_steps(const HullNode *node, Bitboard cells, Steps steps) {
    Images images;
    images_of(cells, &images);
    for (uint32_t done = 0; done < steps.count && !beam_has_overspent(node->beam); done += BATCH)
        look_at_batch(node, &images, steps.items + done, smaller(BATCH, (int)(steps.count - done)));
}

// The rectangle within which the node's steps lie.
static Rectangle reach_of(const HullNode *node, Bitboard mismatches) {
    Rectangle box = bitboard_bounds(mismatches);
    if (node->area > MOST_AREA_WITH_MARGIN)
        return box;
    int size = node->window->size;
    Bitboard window = bitboard_rectangle((Rectangle){.height = size, .width = size});
    return bitboard_bounds(bitboard_grown(bitboard_rectangle(box)) & window);
}

// Looks at the steps along the rows of a table of prices, on either side.
static void expand_rows(HullNode *node, const PriceTable *prices, const PriceTable *transposed,
                        Step *steps) {
    LockBeam *beam = node->beam;
    Rectangle box = prices->box;
    beam->work +=
        (uint64_t)(WORK_PER_PRICE_TABLE + WORK_PER_BAND_CELL * box.height * box.height * box.width);
    Bitboard sides[SIDE_COUNT] = {node->window->sides[START], node->window->sides[TARGET]};
    for (LockSide side = START; side <= TARGET && node->is_transposed; side++)
        sides[side] = bitboard_transposed(sides[side]);
    FilterTerms terms = {.least_saving = (node->score - beam->cut) / SCORE_PER_PRICE,
                         .most_solved = beam->is_stuck ? UINT8_MAX : MOST_SOLVED_CELLS,
                         .with_turns = !node->is_transposed};
    Steps lists[SIDE_COUNT] = {{.items = steps}, {.items = steps + MOST_FILTERED_STEPS}};
    prefilter_steps(prices, transposed, sides, terms, lists);
    for (node->side = START; node->side <= TARGET && !beam->is_finished; node->side++) {
        node->other_side = sides[!node->side];
        look_at_steps(node, sides[node->side], lists[node->side]);
    }
}

static void expand(LockBeam *beam, void *scratch, const void *state) {
    const Window *window = state;
    Bitboard mismatches = window_mismatches(window);
    Bitboard hull = bitboard_hull(mismatches);
    HullNode node = {.beam = beam, .window = window, .area = bitboard_count(hull)};
    node.score = score_of(mismatches, hull, window->sides[START], node.area);
    Rectangle box = reach_of(&node, mismatches);
    PriceTable upright;
    PriceTable transposed;
    price_table_make(&upright, mismatches, hull, box);
    price_table_make(&transposed, bitboard_transposed(mismatches), bitboard_transposed(hull),
                     rectangle_transposed(box));
    expand_rows(&node, &upright, &transposed, scratch);
    node.is_transposed = true;
    expand_rows(&node, &transposed, &upright, scratch);
}

static int32_t score(const void *state) {
    const Window *window = state;
    Bitboard mismatches = window_mismatches(window);
    Bitboard hull = bitboard_hull(mismatches);
    return score_of(mismatches, hull, window->sides[START], bitboard_count(hull));
}

static uint32_t usual_work(const void *state) {
    const Window *window = state;
    return (uint32_t)(USUAL_WORK_PER_CELL * window->size * window->size);
}

const BeamStrategy hull_strategy = {
    .part_kind = HULL_PART,
    .stage = "Searching",
    .state_size = sizeof(Window),
    .scratch_size = SIDE_COUNT * MOST_FILTERED_STEPS * sizeof(Step),
    .least_drop = LEAST_DROP,
    .advance = window_advance,
    .score = score,
    .usual_work = usual_work,
    .expand = expand,
};
