#include "trials.h"

#include <string.h>

#include "base/arena.h"
#include "base/text.h"
#include "expect.h"
#include "walks.h"

enum { MOST_RECITED = 4096 };

static bool read_puzzle(Probe *probe, const Sample *sample, WayoutPuzzle *puzzle) {
    WayoutText text = sample->parts[SAMPLE_PUZZLE];
    return probe_got(probe, wayout_read(&probe->job, sample->kind, text, puzzle), NULL);
}

// For a call on the library's own output: it may lack memory, but never finds fault.
static bool accepted(Probe *probe, WayoutStatus status, const char *event) {
    if (status == WAYOUT_BAD_INPUT)
        (void)fprintf(stderr, "refused: %s\n", probe->job.error.message);
    EXPECT(status != WAYOUT_BAD_INPUT);
    return probe_got(probe, status, event);
}

static WayoutPlace place_in(const WayoutEvent *event, const char *name) {
    const WayoutField *field = wayout_field(event, name);
    bool is_given = field && field->type == WAYOUT_FIELD_PLACE;
    return is_given ? *(const WayoutPlace *)field->data : (WayoutPlace){0, 0};
}

static WayoutBoard board_in(const WayoutEvent *event) {
    return (WayoutBoard){
        .rows = (int32_t)field_in(event, "rows")->number,
        .columns = (int32_t)field_in(event, "columns")->number,
        .cells = field_in(event, "cells")->data,
        .cell_count = field_in(event, "cells")->size,
        .start = place_in(event, "start"),
        .goal = place_in(event, "goal"),
    };
}

// Reads the "puzzle" event just sent, and compares it with the board that it came from, if any.
static void read_back(Probe *probe, const WayoutKind *kind, const WayoutBoard *board) {
    Record *written = probe_take(probe);
    WayoutText text = text_in(&written->event, "text");
    WayoutPuzzle puzzle;
    probe->job.options = (WayoutOptions){0};
    if (accepted(probe, wayout_read(&probe->job, kind, text, &puzzle), NULL) &&
        accepted(probe, wayout_describe(&probe->job, puzzle), "board") && board) {
        WayoutBoard again = board_in(&probe->last->event);
        EXPECT(again.rows == board->rows && again.columns == board->columns);
        EXPECT(again.cell_count == board->cell_count);
        EXPECT(memcmp(again.cells, board->cells, board->cell_count) == 0);
        EXPECT(memcmp(&again.start, &board->start, sizeof again.start) == 0);
        EXPECT(memcmp(&again.goal, &board->goal, sizeof again.goal) == 0);
    }
    record_free(written);
}

static void try_read(Probe *probe, const Sample *sample) {
    WayoutPuzzle puzzle;
    if (!read_puzzle(probe, sample, &puzzle) ||
        !accepted(probe, wayout_describe(&probe->job, puzzle), "board"))
        return;
    Record *described = probe_take(probe);
    WayoutBoard board = board_in(&described->event);
    if (probe_got(probe, wayout_compose(&probe->job, sample->kind, &board), "puzzle"))
        read_back(probe, sample->kind, &board);
    if (sample->kind == &wayout_maze)
        try_walks(probe, puzzle, &board);
    record_free(described);
}

static void try_generate(Probe *probe, const Sample *sample) {
    if (probe_got(probe, wayout_generate(&probe->job, sample->kind), "puzzle"))
        read_back(probe, sample->kind, NULL);
}

// The verdict on an answer, or NULL if a call failed.
static Record *judge(Probe *probe, WayoutPuzzle puzzle, WayoutText answer, WayoutReplay *replay) {
    if (!probe_got(probe, wayout_open(&probe->job, puzzle, answer, replay), NULL))
        return NULL;
    WayoutStatus status = wayout_judge(&probe->job, *replay);
    if (!accepted(probe, status, "verdict"))
        return NULL;
    bool won = text_is(text_in(&probe->last->event, "outcome"), "won");
    EXPECT(won == (status == WAYOUT_OK));
    EXPECT(won == (field_in(&probe->last->event, "valid")->number != 0));
    return probe_take(probe);
}

static void scrub(Probe *probe, WayoutReplay replay, uint64_t playable) {
    uint64_t far = playable < MOST_RECITED ? playable : MOST_RECITED;
    uint64_t steps[] = {far / 2, 0, far, far / 3, far + 1};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (accepted(probe, wayout_seek(&probe->job, replay, steps[i]), "frame"))
            EXPECT((uint64_t)field_in(&probe->last->event, "step")->number ==
                   (steps[i] < playable ? steps[i] : playable));
}

static void recite(Probe *probe, WayoutPuzzle puzzle, WayoutReplay replay, int64_t playable) {
    if (!accepted(probe, wayout_recite(&probe->job, replay, 0, MOST_RECITED), "steps"))
        return;
    Record *recited = probe_take(probe);
    int64_t count = field_in(&recited->event, "count")->number;
    EXPECT(count == (playable < MOST_RECITED ? playable : MOST_RECITED));
    Record *verdict = judge(probe, puzzle, text_in(&recited->event, "text"), &replay);
    if (verdict) {
        EXPECT(!text_is(text_in(&verdict->event, "outcome"), "illegal"));
        EXPECT(field_in(&verdict->event, "playable")->number == count);
    }
    record_free(verdict);
    record_free(recited);
}

static void try_answer(Probe *probe, const Sample *sample) {
    WayoutPuzzle puzzle;
    WayoutReplay replay;
    if (!read_puzzle(probe, sample, &puzzle))
        return;
    Record *verdict = judge(probe, puzzle, sample->parts[SAMPLE_ANSWER], &replay);
    if (!verdict)
        return;
    int64_t playable = field_in(&verdict->event, "playable")->number;
    scrub(probe, replay, (uint64_t)playable);
    recite(probe, puzzle, replay, playable);
    accepted(probe, wayout_illustrate(&probe->job, puzzle, &replay), "svg");
    accepted(probe, wayout_narrate(&probe->job, replay, 0, 3), "steps");
    accepted(probe, wayout_explain(&probe->job, puzzle, replay), "explanation");
    record_free(verdict);
}

// Under the sanitizers, walking millions of moves would take minutes.
static bool is_long_walk(const WayoutField *steps) {
    uint64_t count = (uint64_t)steps->number;
    if (steps->type == WAYOUT_FIELD_COUNT)
        text_next_number((WayoutText){steps->data, steps->size}, &(size_t){0}, &count);
    return count > WAYOUT_MAX_LISTED_MOVES && count <= WAYOUT_MAX_WALKED_MOVES;
}

// Replays a result, a better answer or a death, with a probe of its own in the memory left over.
static void referee(Probe *solver, const WayoutEvent *attempt) {
    bool is_death = strcmp(attempt->name, "death") == 0;
    const WayoutField *steps = field_in(attempt, "steps");
    EXPECT(is_death || compare_counts(field_in(attempt, "lowerBound"), steps) <= 0);
    if (solver->job.options.after.size)
        return; // These steps do not begin at the start.
    if (is_long_walk(steps))
        return;
    Probe probe;
    size_t used = (solver->arena.used + 15) / 16 * 16;
    probe_start(&probe,
                (WayoutArena){.base = solver->arena.base + used,
                              .capacity = solver->memory.capacity - used},
                (Mischief){0});
    probe.job.options.arrows = solver->job.options.arrows;
    WayoutText answer = text_in(attempt, wayout_field(attempt, "plan") ? "plan" : "answer");
    WayoutReplay replay;
    Record *verdict = judge(&probe, *(const WayoutPuzzle *)solver->context, answer, &replay);
    if (verdict) {
        EXPECT(text_is(text_in(&verdict->event, "outcome"), is_death ? "died" : "won"));
        EXPECT(compare_counts(field_in(&verdict->event, "steps"), steps) == 0);
    } else {
        EXPECT(strcmp(probe.job.error.code, "out-of-memory") == 0);
    }
    record_free(verdict);
    probe_end(&probe);
}

static void try_solve(Probe *probe, const Sample *sample) {
    WayoutPuzzle puzzle;
    if (!read_puzzle(probe, sample, &puzzle))
        return;
    probe->on_attempt = referee;
    probe->context = &puzzle;
    size_t mark = arena_mark(&probe->arena);
    WayoutStatus status = wayout_solve(&probe->job, puzzle);
    EXPECT(arena_mark(&probe->arena) == mark);
    if (probe_got(probe, status, "result")) {
        bool solved = text_is(text_in(&probe->last->event, "status"), "solved");
        EXPECT(solved == (status == WAYOUT_OK));
        if (solved)
            referee(probe, &probe->last->event);
    }
    probe->context = NULL;
}

const Trial trials[TRIAL_COUNT] = {
    {"read", try_read},
    {"answer", try_answer},
    {"solve", try_solve},
    {"generate", try_generate},
};

Probe trial_run(const Trial *trial, const Sample *sample, WayoutArena memory, Mischief mischief) {
    Probe probe;
    probe_start(&probe, memory, mischief);
    probe.job.options =
        (WayoutOptions){.effort = WAYOUT_QUICK, .deaths = true, .better = true, .picture = true};
    sample_set_options(sample, &probe.job);
    trial->run(&probe, sample);
    probe_end(&probe);
    return probe;
}
