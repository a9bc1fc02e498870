// The public calls: what is the same for every puzzle, around the puzzle's own function.
#include <assert.h>
#include <string.h>

#include "base/arena.h"
#include "base/job.h"
#include "base/kind.h"
#include "base/lines.h"
#include "base/text.h"

static WayoutStatus admit(WayoutJob *job, const char *what, WayoutText text) {
    if (text.size > WAYOUT_MAX_TEXT_BYTES)
        return JOB_REFUSE(job, "too-large", NO_PLACE, "The %s is longer than the limit of %d MiB.",
                          what, WAYOUT_MAX_TEXT_BYTES >> 20);
    size_t invalid = text_first_invalid(text);
    if (invalid < text.size)
        return JOB_REFUSE(job, "not-utf8", text_place(text_slice(text, 0, invalid), invalid),
                          "The %s is not UTF-8: found the byte 0x%02X. Save it as UTF-8 text.",
                          what, (unsigned)(uint8_t)text.data[invalid]);
    return WAYOUT_OK;
}

static WayoutStatus admit_options(WayoutJob *job) {
    const WayoutOptions *options = &job->options;
    const struct {
        const char *what;
        WayoutText text;
    } texts[] = {
        {"wall option", options->wall}, {"after option", options->after},
        {"from option", options->from}, {"arrows option", options->arrows},
        {"form option", options->form}, {"ends option", options->ends},
        {"mend option", options->mend}, {"heading option", options->heading},
    };
    WayoutStatus status = WAYOUT_OK;
    for (size_t i = 0; i < COUNT_OF(texts) && status == WAYOUT_OK; i++)
        status = admit(job, texts[i].what, texts[i].text);
    return status;
}

// Starts a call, and returns the mark to give to `finish`.
static size_t begin(WayoutJob *job) {
    job->stopped = false;
    return arena_mark(job->arena);
}

static WayoutStatus finish(WayoutJob *job, size_t mark, WayoutStatus status) {
    arena_release(job->arena, mark);
    if (status == WAYOUT_OUT_OF_MEMORY)
        job_set_out_of_memory(job);
    if (status == WAYOUT_STOPPED)
        job_set_error(job, "stopped", NO_PLACE, "Stopped before an answer was found.");
    return status;
}

static size_t begin_reading(WayoutJob *job, const WayoutKind *kind, WayoutPuzzle *puzzle) {
    job->notes_size = 0;
    job->choice_count = 0;
    *puzzle = (WayoutPuzzle){.kind = kind};
    return begin(job);
}

WayoutStatus wayout_read(WayoutJob *job, const WayoutKind *kind, WayoutText text,
                         WayoutPuzzle *puzzle) {
    size_t mark = begin_reading(job, kind, puzzle);
    WayoutStatus status = admit(job, "puzzle", text);
    if (status == WAYOUT_OK)
        status = admit_options(job);
    if (status == WAYOUT_OK)
        status = kind->read(job, text, &puzzle->state);
    return status == WAYOUT_OK ? status : finish(job, mark, status);
}

WayoutStatus wayout_read_pixels(WayoutJob *job, const WayoutKind *kind, WayoutPixels pixels,
                                WayoutPuzzle *puzzle) {
    size_t mark = begin_reading(job, kind, puzzle);
    if (!kind->read_pixels)
        return JOB_REFUSE(job, "not-text", NO_PLACE, "Found a picture; a %s is read from text.",
                          kind->name);
    WayoutStatus status = job_admit_picture(job, pixels.width, pixels.height);
    if (status == WAYOUT_OK)
        status = admit_options(job);
    if (status == WAYOUT_OK)
        status = kind->read_pixels(job, pixels, puzzle);
    return status == WAYOUT_OK ? status : finish(job, mark, status);
}

WayoutStatus wayout_describe(WayoutJob *job, WayoutPuzzle puzzle) {
    size_t mark = begin(job);
    return finish(job, mark, puzzle.kind->describe(job, puzzle.state));
}

// A search keeps its memory for as long as it has parts to run.
static WayoutStatus finish_round(WayoutJob *job, WayoutSearch *search, WayoutStatus status) {
    assert(search->part_count <= WAYOUT_MAX_PARTS);
    if (status != WAYOUT_OK)
        search->part_count = 0;
    return search->part_count ? status : finish(job, search->mark, status);
}

WayoutStatus wayout_begin(WayoutJob *job, WayoutPuzzle puzzle, WayoutSearch *search) {
    const WayoutKind *kind = puzzle.kind;
    *search = (WayoutSearch){.kind = kind, .mark = begin(job)};
    WayoutStatus status = admit_options(job);
    if (status == WAYOUT_OK)
        status =
            kind->solve ? kind->solve(job, puzzle.state) : kind->begin(job, puzzle.state, search);
    return finish_round(job, search, status);
}

WayoutStatus wayout_run_part(WayoutJob *job, const WayoutKind *kind, WayoutText part,
                             WayoutText *outcome) {
    size_t mark = begin(job);
    *outcome = (WayoutText){0};
    // The copy is aligned, wherever the host kept the bytes.
    char *aligned = ARENA_RAW(job->arena, char, part.size);
    if (!aligned)
        return finish(job, mark, WAYOUT_OUT_OF_MEMORY);
    memcpy(aligned, part.data, part.size);
    WayoutText found = {0};
    WayoutStatus status = kind->run_part(job, (WayoutText){aligned, part.size}, &found);
    if (status != WAYOUT_OK)
        return finish(job, mark, status);
    *outcome =
        (WayoutText){arena_release_keeping(job->arena, mark, found.data, found.size), found.size};
    return WAYOUT_OK;
}

WayoutStatus wayout_resume(WayoutJob *job, WayoutSearch *search, const WayoutText *outcomes) {
    search->part_count = 0;
    return finish_round(job, search, search->kind->resume(job, search, outcomes));
}

WayoutStatus wayout_solve(WayoutJob *job, WayoutPuzzle puzzle) {
    WayoutSearch search;
    WayoutStatus status = wayout_begin(job, puzzle, &search);
    while (search.part_count) {
        WayoutText outcomes[WAYOUT_MAX_PARTS] = {0};
        for (size_t i = 0; i < search.part_count && !job->stopped; i++)
            wayout_run_part(job, search.kind, search.parts[i], &outcomes[i]);
        status = wayout_resume(job, &search, outcomes);
    }
    return status;
}

WayoutStatus wayout_open(WayoutJob *job, WayoutPuzzle puzzle, WayoutText answer,
                         WayoutReplay *replay) {
    size_t mark = arena_mark(job->arena);
    *replay = (WayoutReplay){.kind = puzzle.kind};
    WayoutStatus status = admit(job, "answer", answer);
    if (status == WAYOUT_OK)
        status = admit_options(job);
    if (status == WAYOUT_OK)
        status = puzzle.kind->open(job, puzzle.state, answer, &replay->state);
    return status == WAYOUT_OK ? status : finish(job, mark, status);
}

WayoutStatus wayout_judge(WayoutJob *job, WayoutReplay replay) {
    size_t mark = begin(job);
    return finish(job, mark, replay.kind->judge(job, replay.state));
}

WayoutStatus wayout_seek(WayoutJob *job, WayoutReplay replay, uint64_t step) {
    size_t mark = begin(job);
    return finish(job, mark, replay.kind->seek(job, replay.state, step));
}

WayoutStatus wayout_recite(WayoutJob *job, WayoutReplay replay, uint64_t first, uint32_t count) {
    size_t mark = begin(job);
    return finish(job, mark, replay.kind->recite(job, replay.state, first, count));
}

WayoutStatus wayout_narrate(WayoutJob *job, WayoutReplay replay, uint64_t first, uint32_t count) {
    size_t mark = begin(job);
    Builder text = {.arena = job->arena};
    uint32_t said = 0;
    for (Wording words; said < count && !text.failed; said++) {
        WayoutStatus status = replay.kind->say(job, replay.state, first + said, &words);
        if (status == WAYOUT_NO)
            break;
        if (status != WAYOUT_OK)
            return finish(job, mark, status);
        builder_print(&text, "%s\n", words.string);
    }
    WayoutField fields[] = {field_text("text", builder_text(&text)), field_number("count", said)};
    if (!text.failed)
        job_send(job, "steps", fields, COUNT_OF(fields));
    return finish(job, mark, text.failed ? WAYOUT_OUT_OF_MEMORY : WAYOUT_OK);
}

WayoutStatus wayout_explain(WayoutJob *job, WayoutPuzzle puzzle, WayoutReplay replay) {
    size_t mark = begin(job);
    return finish(job, mark, puzzle.kind->explain(job, puzzle, replay.state));
}

WayoutStatus wayout_illustrate(WayoutJob *job, WayoutPuzzle puzzle, const WayoutReplay *replay) {
    size_t mark = begin(job);
    void *answer = replay ? replay->state : NULL;
    return finish(job, mark, puzzle.kind->illustrate(job, puzzle.state, answer));
}

WayoutStatus wayout_generate(WayoutJob *job, const WayoutKind *kind) {
    int32_t difficulty = job->options.difficulty;
    if (difficulty < 0 || difficulty > WAYOUT_MAX_DIFFICULTY)
        return JOB_REFUSE(job, "bad-option", NO_PLACE,
                          "The difficulty is %d; expected from 1 to %d.", difficulty,
                          WAYOUT_MAX_DIFFICULTY);
    size_t mark = begin(job);
    WayoutStatus status = admit_options(job);
    return finish(job, mark, status == WAYOUT_OK ? kind->generate(job, kind) : status);
}

WayoutStatus wayout_compose(WayoutJob *job, const WayoutKind *kind, const WayoutBoard *board) {
    size_t mark = begin(job);
    return finish(job, mark, kind->compose(job, board));
}
