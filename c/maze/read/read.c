// A text goes one way, and is judged once:
//
//     offer_sources.c    its values, and the blocks of its rows under each separator
//     offer_grids.c      the grid that each form finds in each of those
//     offer_readings.c   each grid with each choice of walls and each pair of ends
//     read.c             an answer, a question or a refusal
//     settle.c           the maze of the answer
//
// The first three only list, and charge each reading for the terms of score/terms.h. In
//
//     1 1 0
//     0 1 0
//     0 1 1
//
// custom makes 1 the cheaper wall, but then both corners are walls and the floor is in two pieces
// that no route joins. That costs more than custom saves, so 0 is the wall.
#include "maze/read/read.h"

#include <string.h>

#include "base/arena.h"
#include "base/job.h"
#include "base/read/lines.h"
#include "maze/read/describe.h"
#include "maze/read/offer_sources.h"
#include "maze/read/settle.h"

// By how much the cheapest reading must lead a rival to be the answer.
enum { CLEAR_LEAD = 5 * BIT / 2, BOLD_LEAD = 5 * BIT };

static WayoutStatus refuse_no_maze(WayoutJob *job, WayoutText text) {
    Lines lines = lines_of(text);
    for (Line line; lines_next(&lines, &line);) {
        WayoutText words = text_trim(line.text);
        if (words.size > 0 && !line_is_fence(line))
            return JOB_REFUSE(job, "no-maze",
                              line_place(line, (size_t)(words.data - line.text.data)),
                              "Found %s and no maze; expected lines such as +--+, tiles such as # "
                              "and spaces, or cells that list their walls. If these are tiles, "
                              "name the walls with the wall option.",
                              text_quote(words).string);
    }
    return JOB_REFUSE(job, "empty", NO_PLACE, "The text is empty; expected a maze.");
}

// A rival has another answer, and options that select it. No option picks a part of the text.
static bool is_rival(const Reading *best, const Reading *other) {
    if (other->fault || !(best->ends.has_route || other->ends.has_route))
        return false;
    WayoutText span = best->proposal->span;
    WayoutText other_span = other->proposal->span;
    bool is_same_place =
        span.data < other_span.data + other_span.size && other_span.data < span.data + span.size;
    return other->proposal == best->proposal ||
           (is_same_place && (other->form != best->form ||
                              strcmp(other->proposal->wall, best->proposal->wall) != 0));
}

static bool has_written_ends(const Reading *reading) {
    return end_is_written(reading->ends.start) && end_is_written(reading->ends.goal);
}

// To say that guessed ends have no route, or to open a maze whose written ends have none, takes
// more.
static bool is_too_close(const Reading *best, const Reading *rival) {
    bool is_bold = best->ends.has_route ? !rival->ends.has_route && has_written_ends(rival) &&
                                              rival->walls.wall != best->walls.wall
                                        : !has_written_ends(best);
    return rival->bill.cost - best->bill.cost < (is_bold ? BOLD_LEAD : CLEAR_LEAD);
}

// A choice names only the options that tell it from the other readings.
static void offer_choice(WayoutJob *job, const Readings *readings, const Reading *reading) {
    bool names_walls = job->options.wall.size > 0;
    bool names_ends = false;
    for (const Reading *other = readings->items; other < readings->items + readings->count;
         other++) {
        bool is_same = have_same_grid(reading, other);
        names_walls |= !is_same && other->proposal == reading->proposal;
        names_ends |=
            is_same && other != reading && other->bill.cost - reading->bill.cost < BOLD_LEAD;
    }
    WayoutChoice choice = choice_for(job, reading, names_walls, names_ends);
    job_offer_choice(job, &choice);
}

// Offers the rivals that are too close to the cheapest reading or, if none is, those with a route.
static WayoutStatus ask_if_close(WayoutJob *job, const Readings *readings) {
    const Reading *best = readings->items;
    const Reading *end = best + readings->count;
    int close = 0;
    for (const Reading *other = best + 1; other < end; other++)
        close += is_rival(best, other) && is_too_close(best, other);
    if (close > 0)
        offer_choice(job, readings, best);
    for (const Reading *other = best + 1; other < end; other++)
        if (is_rival(best, other) &&
            (close > 0 ? is_too_close(best, other) : other->ends.has_route))
            offer_choice(job, readings, other);
    return close == 0 ? WAYOUT_OK
                      : JOB_REFUSE(job, "ambiguous", NO_PLACE,
                                   "The text can be read as %d mazes with different answers; "
                                   "expected one. Choose a reading, or say which is meant with the "
                                   "wall, start and goal options.",
                                   close + 1);
}

static WayoutStatus read_text(WayoutJob *job, WayoutText text, bool is_rows, const void **puzzle) {
    Readings readings;
    WayoutStatus status = list_readings(job, text, is_rows, &readings);
    if (status != WAYOUT_OK)
        return status;
    const Reading *best = readings.items;
    if (readings.count == 0 || best->bill.cost > readings.ceiling - (best->fault ? 0 : CLEAR_LEAD))
        return refuse_no_maze(job, text);
    if (best->fault) {
        job->error = *best->fault;
        return WAYOUT_BAD_INPUT;
    }
    status = ask_if_close(job, &readings);
    if (status == WAYOUT_OK)
        status = settle_reading(job, best);
    arena_release(job->arena, best->proposal->scratch);
    *puzzle = &best->proposal->maze;
    return status;
}

WayoutStatus maze_read(WayoutJob *job, WayoutText text, const void **puzzle) {
    return read_text(job, text, false, puzzle);
}

WayoutStatus maze_read_rows(WayoutJob *job, WayoutText text, const void **puzzle) {
    return read_text(job, text, true, puzzle);
}
