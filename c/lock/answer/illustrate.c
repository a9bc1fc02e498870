// A short answer is drawn step by step, each frame with the rectangle that moves next. A long one
// is drawn at a few moments, so the drawing grows with the lock and not with the answer too.
#include "lock/answer/illustrate.h"

#include "base/answer/svg.h"
#include "base/answer/wording.h"
#include "lock/answer/replay.h"

#define INK_COLOUR "\"#262c57\""
#define PIN_COLOUR "\"#3644ad\""

enum {
    MATRIX = 960, // units a side
    RIM = 24,
    GAP = 200,     // between frames, and around them
    HEADING = 200, // above each frame
    LARGEST_WITH_ROUND_PINS = 32,
    LARGEST_WITH_NUMBERS = 16,
    MOST_STEP_FRAMES = 36,
    MOMENTS = 6
};

// Frames in rows, read like the lines of a page.
typedef struct {
    Svg svg;
    int32_t columns;
} Strip;

static Strip strip_begin(WayoutArena *arena, int32_t frames, const char *title) {
    int32_t columns = frames <= 3 ? frames : 2;
    while (columns * columns < frames)
        columns++;
    int32_t rows = (frames + columns - 1) / columns;
    return (Strip){svg_begin(arena, (int64_t)columns * (MATRIX + GAP),
                             (int64_t)rows * (HEADING + MATRIX + GAP / 2) + GAP / 4, title),
                   columns};
}

static void draw_pins(Svg *svg, Matrix matrix, bool value, const char *style) {
    svg_begin_strokes(svg, style);
    for (int row = 0; row < matrix.size; row++)
        for (int column = 0; column < matrix.size; column++)
            if (matrix_cell(matrix, row, column) == value)
                svg_stroke(svg, (SvgPoint){column, row}, (SvgPoint){column, row});
    svg_end_strokes(svg);
}

static void draw_runs_of_ones(Svg *svg, Matrix matrix) {
    svg_begin_strokes(svg, "stroke=" PIN_COLOUR " stroke-linecap=\"butt\" "
                           "transform=\"translate(-.5 0)\"");
    for (int row = 0; row < matrix.size; row++)
        for (int column = 0, run = 0; column <= matrix.size; column++) {
            bool is_one = column < matrix.size && matrix_cell(matrix, row, column);
            if (run && !is_one)
                svg_stroke(svg, (SvgPoint){column - run, row}, (SvgPoint){column, row});
            run = is_one ? run + 1 : 0;
        }
    svg_end_strokes(svg);
}

static void draw_matrix(Svg *svg, Matrix matrix) {
    svg_print(svg, "<svg width=\"%d\" height=\"%d\" viewBox=\"-.5 -.5 %d %d\">\n", MATRIX, MATRIX,
              matrix.size, matrix.size);
    if (matrix.size <= LARGEST_WITH_ROUND_PINS) {
        draw_pins(svg, matrix, false, "stroke=\"#c5cbe6\" stroke-width=\".26\"");
        draw_pins(svg, matrix, true, "stroke=" PIN_COLOUR " stroke-width=\".78\"");
    } else {
        draw_runs_of_ones(svg, matrix);
    }
    svg_print(svg, "</svg>\n");
}

static void draw_rectangle(Svg *svg, Step step, int size) {
    svg_print(svg,
              "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"16\" fill=\"#ffedc2\" "
              "stroke=\"#b8690a\" stroke-width=\"10\"/>\n",
              step.left * MATRIX / size, step.top * MATRIX / size, step.width * MATRIX / size,
              step.height * MATRIX / size);
}

// Steps name their rows and columns.
static void number_lines(Svg *svg, int size) {
    svg_print(svg, "<g font-size=\"44\" fill=\"#5a6394\">\n");
    for (int line = 1; line <= size; line++) {
        int middle = (2 * line - 1) * MATRIX / (2 * size);
        svg_print(svg, "<text x=\"%d\" y=\"-40\">%d</text><text x=\"-58\" y=\"%d\">%d</text>\n",
                  middle, line, middle + 16, line);
    }
    svg_print(svg, "</g>\n");
}

// `next` holds the step to be made on this matrix, or none.
static void draw_frame(Strip *strip, int32_t index, const char *heading, Matrix matrix,
                       Steps next) {
    Svg *svg = &strip->svg;
    svg_print(svg,
              "<g transform=\"translate(%d %d)\">\n"
              "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"40\" fill=\"#fafbff\" "
              "stroke=\"#b7bfe0\" stroke-width=\"8\"/>\n"
              "<text x=\"%d\" y=\"-104\" font-size=\"60\" fill=" INK_COLOUR ">"
              "<tspan font-weight=\"bold\">%s</tspan>",
              GAP / 2 + index % strip->columns * (MATRIX + GAP),
              HEADING + index / strip->columns * (HEADING + MATRIX + GAP / 2), -RIM, -RIM,
              MATRIX + 2 * RIM, MATRIX + 2 * RIM, MATRIX / 2, heading);
    steps_write(&svg->text, next);
    svg_print(svg, "</text>\n");
    if (matrix.size <= LARGEST_WITH_NUMBERS)
        number_lines(svg, matrix.size);
    if (next.count)
        draw_rectangle(svg, next.items[0], matrix.size);
    draw_matrix(svg, matrix);
    if (index % strip->columns)
        svg_print(svg,
                  "<path d=\"M%d %dl36 44-36 44\" fill=\"none\" stroke=\"#8d97c6\" "
                  "stroke-width=\"16\"/>\n",
                  -GAP / 2 - 42, MATRIX / 2 - 44);
    svg_print(svg, "</g>\n");
}

static WayoutStatus illustrate_answer(WayoutJob *job, const Lock *lock, Steps steps) {
    Matrix matrix;
    if (!matrix_clone(job->arena, lock->sides[START], &matrix))
        return WAYOUT_OUT_OF_MEMORY;
    uint32_t most_frames = matrix.size <= LARGEST_WITH_ROUND_PINS ? MOST_STEP_FRAMES : MOMENTS;
    bool shows_steps = steps.count < most_frames;
    int32_t frames = shows_steps ? (int32_t)steps.count + 1 : MOMENTS;
    Wording title = phrase("Lock, %d × %d, with an answer of %s", matrix.size, matrix.size,
                           say_amount(steps.count, "step").string);
    Strip strip = strip_begin(job->arena, frames, title.string);
    uint32_t made = 0;
    for (int32_t frame = 0; frame < frames; frame++) {
        uint64_t moment = (uint64_t)steps.count * (uint32_t)frame / (uint32_t)larger(frames - 1, 1);
        while (made < moment)
            step_apply(steps.items[made++], matrix);
        Steps next = {steps.items + made, shows_steps && made < steps.count};
        bool is_open = made == steps.count && matrix_equals(matrix, lock->sides[TARGET]);
        Wording heading = next.count ? phrase("%u. ", made + 1)
                                     : phrase("%s %s", is_open ? "Open after" : "After",
                                              say_amount(made, "step").string);
        draw_frame(&strip, frame, made || next.count ? heading.string : "Start", matrix, next);
    }
    return svg_send(job, &strip.svg);
}

WayoutStatus lock_illustrate(WayoutJob *job, const void *puzzle, void *opened) {
    const Lock *lock = puzzle;
    const LockReplay *replay = opened;
    if (replay)
        return illustrate_answer(job, lock, replay->steps);
    int size = lock->sides[START].size;
    Strip strip = strip_begin(job->arena, SIDE_COUNT, phrase("Lock, %d × %d", size, size).string);
    draw_frame(&strip, START, "Start", lock->sides[START], (Steps){0});
    draw_frame(&strip, TARGET, "Target", lock->sides[TARGET], (Steps){0});
    return svg_send(job, &strip.svg);
}
