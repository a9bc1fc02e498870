#include "hosts/command/report.h"

#include "base/arena.h"
#include "base/job.h"
#include "base/kind.h"
#include "base/text.h"
#include "hosts/command/clock.h"
#include "hosts/command/drawing.h"
#include "hosts/command/print/json.h"
#include "hosts/command/print/remarks.h"

static WayoutStatus draw_generated(const Reporter *report, WayoutText text) {
    WayoutJob reading = {.arena = report->job->arena};
    size_t mark = arena_mark(reading.arena);
    WayoutPuzzle puzzle;
    WayoutStatus status = wayout_read(&reading, report->arguments->kind, text, &puzzle);
    if (status == WAYOUT_OK)
        status = drawing_write(report->job, report->arguments, puzzle, NULL);
    else
        report->job->error = reading.error;
    arena_release(reading.arena, mark);
    return status;
}

// The answer that a "verdict" or "result" is about, or NULL if there is none.
static const WayoutText *answer_of(const Reporter *report, const WayoutEvent *event,
                                   WayoutText *room) {
    if (report->arguments->action == ACTION_CHECK)
        return &report->checked;
    const WayoutField *found = given_field(event, is_journey(event) ? "plan" : "answer");
    *room = found ? text_of_field(found) : TEXT("");
    return found ? room : NULL;
}

// Draws what a "puzzle", "verdict" or "result" is about.
static WayoutStatus draw(const Reporter *report, const WayoutEvent *event) {
    if (report->arguments->action == ACTION_GENERATE)
        return draw_generated(report, text_of_field(wayout_field(event, "text")));
    if (report->picture.bytes && report->arguments->action == ACTION_SOLVE)
        return drawing_write_over(report->job, report->arguments, report->puzzle, report->picture,
                                  event);
    return drawing_write(report->job, report->arguments, report->puzzle,
                         answer_of(report, event, &(WayoutText){0}));
}

static bool on_explaining(void *context, const WayoutEvent *event) {
    const Reporter *report = context;
    if (!event_is(event, "explanation"))
        return true;
    if (report->arguments->json)
        json_add_event(report->answers, event, report->name);
    else
        remarks_add_explanation(report->remarks, event);
    return true;
}

static void explain(Reporter *report, const WayoutEvent *event) {
    WayoutText room;
    const WayoutText *answer = answer_of(report, event, &room);
    WayoutJob job = {report->job->arena, {on_explaining, report}, .options = report->job->options};
    size_t mark = arena_mark(job.arena);
    WayoutReplay replay;
    if (wayout_open(&job, report->puzzle, answer ? *answer : room, &replay) == WAYOUT_OK)
        wayout_explain(&job, report->puzzle, replay);
    arena_release(job.arena, mark);
    if (job.error.code)
        report->failure = job.error;
}

static void add_summary(Reporter *report, const WayoutEvent *result) {
    Circumstances circumstances = {
        .effort = report->job->options.effort,
        .abridged = report->journeys.abridged,
    };
    // Rounding up keeps the shortest of times from reading as no time at all.
    if (report->puzzle.kind->is_scored_by_time)
        circumstances.microseconds = clock_microseconds() - report->started + 1;
    if (report->name) {
        output_add_harmless(report->remarks, text_of(report->name));
        output_add_string(report->remarks, ": ");
    }
    remarks_add_summary(report->remarks, result, circumstances);
}

static void add_verdict(Output *output, const WayoutEvent *verdict) {
    output_add_string(output, wayout_field(verdict, "valid")->number ? "Valid" : "Invalid");
    if (given_field(verdict, "line"))
        output_print(output, " at line %s, column %s", digits_of(verdict, "line").string,
                     digits_of(verdict, "column").string);
    output_add_field_lines(output, ". ", verdict, "message");
}

// The text of a "death", "result" or "puzzle". False if there was no memory for it.
static bool add_answer(Reporter *report, const WayoutEvent *event) {
    report->journeys.puzzle = report->puzzle;
    if (is_journey(event))
        return !given_field(event, "steps") || journey_add(&report->journeys, event);
    output_add_field_lines(report->answers, "", event,
                           event_is(event, "puzzle") ? "text" : "answer");
    output_add_field_lines(report->answers, "", event, "drawn");
    return true;
}

static void print_plain(Reporter *report, const WayoutEvent *event) {
    const Arguments *arguments = report->arguments;
    // A drawing on standard output takes the place of the answer.
    bool is_drawn =
        is_standard_stream(arguments->svg_file) || is_standard_stream(arguments->png_file);
    if (event_is(event, "verdict")) {
        add_verdict(is_drawn ? report->remarks : report->answers, event);
    } else if (!is_drawn && !add_answer(report, event)) {
        job_set_out_of_memory(report->job);
        report->failure = report->job->error;
    } else if (event_is(event, "result")) {
        add_summary(report, event);
    } else if (event_is(event, "puzzle")) {
        remarks_add_generated(report->remarks, event, report->job->options.difficulty > 0);
    }
}

static bool goes_on(const Reporter *report) {
    return !report->failure.code && (report->must_finish || !watch_interrupted());
}

static bool on_event(void *context, const WayoutEvent *event) {
    Reporter *report = context;
    const Arguments *arguments = report->arguments;
    if (report->failure.code)
        return false;
    if (event_is(event, "progress")) {
        watch_progress(&report->watch, event);
        return goes_on(report);
    }
    bool is_last = !event_is(event, "death");
    if (is_last)
        watch_end(&report->watch);
    else
        watch_clear(&report->watch);
    if (arguments->explain && is_last && arguments->action != ACTION_GENERATE)
        explain(report, event);
    if (arguments->explain && !arguments->json)
        remarks_add_explanation(report->remarks, event);
    if (is_last && (arguments->svg_file || arguments->png_file) && draw(report, event) != WAYOUT_OK)
        report->failure = report->job->error;
    else if (arguments->json)
        json_add_event(report->answers, event, report->name);
    else
        print_plain(report, event);
    output_flush(report->answers);
    return goes_on(report);
}

void report_begin(Reporter *report) {
    report->job->observer = (WayoutObserver){on_event, report};
    report->watch = (Watch){.remarks = report->remarks};
    report->journeys = (JourneyLog){
        .output = report->answers, .job = report->job, .stream = report->arguments->stream};
    if (report->name && !report->arguments->json) {
        output_add_string(report->answers, "==> ");
        output_add_harmless(report->answers, text_of(report->name));
        output_add_string(report->answers, " <==\n");
    }
}

int report_end(Reporter *report, WayoutStatus status, const char *file) {
    watch_end(&report->watch);
    if (report->failure.code)
        report->job->error = report->failure;
    bool failed = report->failure.code || (status != WAYOUT_OK && status != WAYOUT_NO);
    if (failed && report->arguments->json)
        json_add_error(report->answers, report->job, file);
    else if (failed)
        remarks_add_error(report->remarks, report->job, file);
    output_flush(report->answers);
    output_flush(report->remarks);
    if (failed)
        return EXIT_TROUBLE;
    return status == WAYOUT_OK ? EXIT_YES : EXIT_NO;
}
