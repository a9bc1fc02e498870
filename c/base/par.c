#include "base/par.h"

#include <assert.h>
#include <stdio.h>

#include "base/arena.h"
#include "base/job.h"
#include "base/text.h"

static uint64_t count_in(const WayoutField *field) {
    uint64_t count = (uint64_t)field->number;
    size_t end = 0;
    if (field->type == WAYOUT_FIELD_COUNT)
        text_next_number((WayoutText){field->data, field->size}, &end, &count);
    return count;
}

static bool take_result(void *context, const WayoutEvent *event) {
    if (!text_is(text_of(event->name), "result"))
        return true;
    Par *par = context;
    uint64_t steps = count_in(wayout_field(event, "steps"));
    const WayoutField *answer = wayout_field(event, "answer");
    if (answer->type == WAYOUT_FIELD_TEXT && steps == count_in(wayout_field(event, "lowerBound"))) {
        par->steps = (int32_t)steps;
        (void)snprintf(par->answer, sizeof par->answer, "%.*s", (int)answer->size,
                       (const char *)answer->data);
    }
    return true;
}

WayoutStatus par_find(WayoutJob *job, const WayoutKind *kind, WayoutText text, WayoutEffort effort,
                      Par *par) {
    *par = (Par){0};
    WayoutJob trial = {
        .arena = job->arena, .observer = {take_result, par}, .options.effort = effort};
    size_t mark = arena_mark(job->arena);
    WayoutPuzzle puzzle;
    WayoutStatus status = wayout_read(&trial, kind, text, &puzzle);
    trial.notes_size = 0;
    if (status == WAYOUT_OK)
        status = wayout_solve(&trial, puzzle);
    arena_release(job->arena, mark);
    // A search notes only that it lacked memory. With more, the seed might give another puzzle.
    if (status == WAYOUT_OK && trial.notes_size && !par->steps)
        return WAYOUT_OUT_OF_MEMORY;
    if (status != WAYOUT_OK)
        job->error = trial.error;
    return status;
}

void par_send_puzzle(WayoutJob *job, WayoutText text, int32_t par, const WayoutField *more,
                     size_t more_count) {
    enum { OWN_FIELDS = 2, MOST_MORE = 2 };
    assert(more_count <= MOST_MORE);
    WayoutField fields[OWN_FIELDS + MOST_MORE] = {field_text("text", text),
                                                  field_if(par > 0, field_number("par", par))};
    for (size_t i = 0; i < more_count; i++)
        fields[OWN_FIELDS + i] = more[i];
    job_send(job, "puzzle", fields, OWN_FIELDS + more_count);
}
