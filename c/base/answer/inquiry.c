#include "base/answer/inquiry.h"

#include "base/job.h"
#include "base/text.h"

enum { OPENING_BYTES = 64 };

typedef struct {
    WayoutJob *asker;
    Reply *reply;
} Inquiry;

static void read_count(const WayoutField *field, Count *count) {
    if (field->type == WAYOUT_FIELD_COUNT)
        count_parse(count, text_of_field(field));
    else
        count_set(count, (uint64_t)field->number);
}

static bool on_solving(void *context, const WayoutEvent *event) {
    const Inquiry *inquiry = context;
    Reply *reply = inquiry->reply;
    if (!event_is(event, "result"))
        return job_send(inquiry->asker, event->name, event->fields, event->field_count);
    reply->is_solved = wayout_field(event, "steps")->type != WAYOUT_FIELD_NULL;
    read_count(wayout_field(event, "steps"), &reply->steps);
    read_count(wayout_field(event, "lowerBound"), &reply->bound);
    const WayoutField *first = wayout_field(event, "first");
    WayoutText answer = text_of_field(wayout_field(event, "answer"));
    // An answer that is too long to list still has its first step.
    answer = answer.size || !first ? answer : text_of_field(first);
    answer.size = answer.size < OPENING_BYTES ? answer.size : OPENING_BYTES;
    reply->opening =
        phrase("%.*s", (int)text_first_invalid(answer), answer.size ? answer.data : "");
    return true;
}

WayoutStatus inquire(WayoutJob *job, WayoutPuzzle puzzle, WayoutText after, Reply *reply) {
    const WayoutOptions *options = &job->options;
    Inquiry inquiry = {job, reply};
    WayoutJob inner = {
        .arena = job->arena,
        .observer = {on_solving, &inquiry},
        .options = {.effort = options->effort, .after = after, .arrows = options->arrows},
    };
    *reply = (Reply){0};
    WayoutStatus status = wayout_solve(&inner, puzzle);
    reply->lacked_memory = inner.notes_size > 0; // A solver notes nothing else.
    if (job->stopped)
        return WAYOUT_STOPPED;
    return status == WAYOUT_OUT_OF_MEMORY ? status : WAYOUT_OK;
}
