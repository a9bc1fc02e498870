#include "hosts/command/print/journey.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/answer/wording.h"
#include "base/arena.h"
#include "base/text.h"

enum {
    CHUNK_MOVES = 1 << 14,  // 64 KiB, which is what a pipe holds
    MOST_MOVES_SHOWN = 300, // on a terminal; enough for the answers to the challenge's tests
};

typedef struct {
    Output *output;
    int64_t last_count;
} MovePrinter;

// The event's steps, or the largest number if they are more.
static uint64_t steps_of(const WayoutEvent *event) {
    const WayoutField *steps = wayout_field(event, "steps");
    uint64_t count = (uint64_t)steps->number;
    if (steps->type == WAYOUT_FIELD_COUNT)
        text_next_number(text_of_field(steps), &(size_t){0}, &count);
    return count;
}

Digits length_of(const WayoutEvent *event) {
    Digits length = digits_of(event, "steps");
    size_t size = strlen(length.string);
    (void)snprintf(length.string + size, sizeof length.string - size, " %s%s",
                   is_journey(event) ? "move" : "step", plural_of(steps_of(event)));
    return length;
}

static void add_listed_moves(Output *output, WayoutText answer) {
    for (size_t from = 0, to = 0; from < answer.size; from = ++to) {
        while (to < answer.size && answer.data[to] != ' ')
            to++;
        output_add(output, text_slice(answer, from, to));
        output_add_string(output, "\n");
    }
}

static bool on_steps(void *context, const WayoutEvent *event) {
    MovePrinter *printer = context;
    if (!event_is(event, "steps"))
        return true;
    printer->last_count = wayout_field(event, "count")->number;
    output_add(printer->output, text_of_field(wayout_field(event, "text")));
    return true;
}

// A chunk at a time, in memory that is given back.
static bool add_planned_moves(const JourneyLog *log, WayoutText plan) {
    WayoutArena *arena = log->job->arena;
    size_t mark = arena_mark(arena);
    MovePrinter printer = {.output = log->output, .last_count = CHUNK_MOVES};
    WayoutJob job = {
        .arena = arena, .observer = {on_steps, &printer}, .options.after = log->job->options.after};
    WayoutReplay replay;
    WayoutStatus status = wayout_open(&job, log->puzzle, plan, &replay);
    for (uint64_t done = 0; status == WAYOUT_OK && printer.last_count;
         done += (uint64_t)printer.last_count)
        status = wayout_recite(&job, replay, done, CHUNK_MOVES);
    arena_release(arena, mark);
    return !job.error.code;
}

static Abridgement abridgement_of(const JourneyLog *log, uint64_t moves) {
    if (log->stream || moves <= MOST_MOVES_SHOWN)
        return ABRIDGED_NEVER;
    if (moves > WAYOUT_MAX_WALKED_MOVES)
        return ABRIDGED_FOR_SIZE;
    return isatty(log->output->descriptor) ? ABRIDGED_FOR_TERMINAL : ABRIDGED_NEVER;
}

static bool add_moves_and_map(JourneyLog *log, const WayoutEvent *journey) {
    const WayoutField *listed = given_field(journey, "answer");
    WayoutText plan = text_of_field(wayout_field(journey, "plan"));
    Abridgement abridged = abridgement_of(log, steps_of(journey));
    if (abridged > log->abridged)
        log->abridged = abridged;
    if (abridged) {
        output_print(log->output, "%s\n", length_of(journey).string);
        output_add_lines(log->output, "", plan);
    } else if (listed) {
        add_listed_moves(log->output, text_of_field(listed));
    } else if (!add_planned_moves(log, plan)) {
        return false;
    }
    output_add_field_lines(log->output, "", journey, "map");
    return true;
}

bool journey_add(JourneyLog *log, const WayoutEvent *event) {
    bool is_death = event_is(event, "death");
    if (is_death)
        output_print(log->output, "Death %d, after %s\n", ++log->deaths, length_of(event).string);
    else if (log->deaths)
        output_print(log->output, "Win, in %s\n", length_of(event).string);
    bool is_whole = add_moves_and_map(log, event);
    output_add_string(log->output, is_death ? "\n" : "");
    return is_whole;
}
