#include "desert/answer/judge.h"

#include <stdio.h>

#include "base/arena.h"
#include "base/job.h"
#include "base/lines.h"
#include "base/smaller.h"
#include "base/text.h"
#include "desert/answer/claims.h"
#include "desert/answer/explain.h"
#include "desert/answer/report.h"

WayoutStatus desert_open(WayoutJob *job, const void *puzzle, WayoutText answer, void **opened) {
    Desert *position = ARENA_RAW(job->arena, Desert, 1);
    WayoutStatus status = position ? replay_after(job, puzzle, position) : WAYOUT_OUT_OF_MEMORY;
    if (status != WAYOUT_OK)
        return status;
    *opened = replay_open(job->arena, position, answer, WAYOUT_MAX_WALKED_MOVES);
    return *opened ? WAYOUT_OK : WAYOUT_OUT_OF_MEMORY;
}

static void explain_win(const Ending *ending, const Claims *claims, char *message, size_t size) {
    char checked[sizeof " Also checked: 2147483647 deaths and 2147483647 final maps."] = "";
    if (claims->deaths)
        (void)snprintf(checked, sizeof checked, " Also checked: %d death%s and %d final map%s.",
                       claims->deaths, claims->deaths == 1 ? "" : "s", claims->maps,
                       claims->maps == 1 ? "" : "s");
    (void)snprintf(message, size, "The traveller reaches E%s.%s",
                   ending->was_verified_by_edge ? "; the plan was checked edge by edge" : "",
                   checked);
}

static void explain(const DesertReplay *replay, const Ending *ending, const Claims *claims,
                    const char *cause, char *message, size_t size) {
    const Desert *desert = &ending->desert;
    const char *reason = ending->flaw.reason;
    Quoted piece = text_quote(ending->flaw.piece);
    int32_t distance = spot_distance(desert->traveller, desert->goal);
    if (claims->complaint[0])
        (void)snprintf(message, size, "%s", claims->complaint);
    else if (reason && replay->schedule)
        (void)snprintf(message, size, "In the plan, %s %s.", piece.string, reason);
    else if (reason)
        (void)snprintf(message, size, "Move %zu, %s, %s.", ending->flawed_move, piece.string,
                       reason);
    else if (desert_fate(desert) == ALIVE)
        (void)snprintf(message, size, "The traveller stops %d %s short of E, carrying %d.",
                       distance, distance == 1 ? "tile" : "tiles", desert->carried);
    else if (desert_fate(desert) == DIED)
        (void)snprintf(message, size, "%s", cause);
    else
        explain_win(ending, claims, message, size);
}

// The fields "edges" and "crossings", which stand in for the moves of a plan too long to walk.
static void report_edges(Report *report, const Plan *plan, WayoutField *fields) {
    size_t count = 2 * (size_t)plan->leg_count;
    int32_t *edges = ARENA_RAW(report->arena, int32_t, count);
    Builder crossings = {.arena = report->arena};
    for (int32_t i = 0; edges && i < plan->leg_count; i++) {
        const Leg *leg = &plan->legs[i];
        edges[2 * i] = desert_index(plan->desert, plan->sites[leg->from].spot);
        edges[2 * i + 1] = desert_index(plan->desert, plan->sites[leg->to].spot);
        builder_add(&crossings, leg->crossings);
        builder_add_byte(&crossings, '\n');
    }
    report->failed |= !edges || crossings.failed;
    fields[0] = field_numbers("edges", edges, count);
    fields[1] = field_lines("crossings", builder_text(&crossings));
}

// The field "attempts": where the text has each true death, and then the one at fault, if any.
static WayoutField report_attempts(Report *report, const DesertReplay *replay,
                                   const Claims *claims) {
    size_t count = 2 * (size_t)smaller(claims->deaths + 1, replay->earlier_attempts);
    int32_t *spans = ARENA_RAW(report->arena, int32_t, count);
    report->failed |= !spans;
    Transcript transcript = transcript_of(replay->journey.desert, replay->text);
    WrittenAttempt attempt;
    for (size_t i = 0; spans && i < count && transcript_next(&transcript, &attempt); i += 2) {
        spans[i] = (int32_t)(attempt.lines.data - replay->text.data);
        spans[i + 1] = (int32_t)attempt.lines.size;
    }
    return field_numbers("attempts", spans, count);
}

static const char *outcome_of(const Ending *ending, const Claims *claims) {
    static const char *const outcomes[] = {[ALIVE] = "unfinished", [WON] = "won", [DIED] = "died"};
    if (claims->complaint[0])
        return "rejected";
    return ending->flaw.reason ? "illegal" : outcomes[desert_fate(&ending->desert)];
}

// Where the first fault stands in the text, or NO_PLACE.
static WayoutPlace place_of_fault(WayoutText text, const Ending *ending, const Claims *claims) {
    if (!claims->complaint[0] && !ending->flaw.reason)
        return NO_PLACE;
    WayoutText piece = claims->complaint[0] ? claims->piece : ending->flaw.piece;
    return text_place(text, (size_t)(piece.data - text.data));
}

WayoutStatus desert_judge(WayoutJob *job, void *opened) {
    DesertReplay *replay = opened;
    Ending ending = {0};
    Claims claims;
    WayoutStatus status = replay_end(job, replay, &ending);
    if (status == WAYOUT_OK)
        status = claims_check(job, replay, &ending, &claims);
    if (status != WAYOUT_OK)
        return status;
    const char *outcome = outcome_of(&ending, &claims);
    bool is_valid = text_is(text_of(outcome), "won");
    WayoutPlace place = place_of_fault(replay->text, &ending, &claims);
    // A fatal move was made, and so is among the steps already.
    bool has_culprit = text_is(text_of(outcome), "illegal") && replay->journey.fate != DIED;
    Report report = {.arena = job->arena};
    WayoutField grave[GRAVE_FIELDS];
    report_grave(&report, &ending, job->options.picture, grave);
    WayoutField edges[] = {field_null("edges"), field_null("crossings")};
    if (ending.was_verified_by_edge && job->options.picture)
        report_edges(&report, &replay->plan, edges);
    char message[sizeof job->error.message];
    explain(replay, &ending, &claims, report.cause.string, message, sizeof message);
    WayoutField fields[] = {
        field_flag("valid", is_valid),
        field_string("outcome", outcome),
        report_count(&report, "steps", &ending.steps),
        field_number("playable", (int64_t)replay->journey.steps),
        field_string("message", message),
        field_if(place.row, field_number("line", place.row)),
        field_if(place.row, field_number("column", place.column)),
        field_if(has_culprit, field_text("culprit", ending.flaw.piece)),
        report_map(&report, &ending.desert),
        field_number("deaths", claims.deaths),
        job->options.picture ? report_attempts(&report, replay, &claims) : field_null("attempts"),
        grave[0],
        grave[1],
        grave[2],
        grave[3],
        grave[4],
        grave[5],
        edges[0],
        edges[1],
    };
    if (report.failed)
        return WAYOUT_OUT_OF_MEMORY;
    job_send(job, "verdict", fields, COUNT_OF(fields));
    return is_valid ? WAYOUT_OK : WAYOUT_NO;
}

WayoutStatus desert_seek(WayoutJob *job, void *opened, uint64_t step) {
    static const char *const outcomes[] = {[ALIVE] = "alive", [WON] = "won", [DIED] = "died"};
    DesertReplay *replay = opened;
    const Journey *journey = &replay->journey;
    if (!replay_walk(job, replay, step))
        return WAYOUT_STOPPED;
    DesertMove move = {0};
    bool goes_on = replay_peek(replay, &move);
    Wording said = say_move(journey, move);
    char next[MOVE_BYTES];
    move_write(move, next);
    WayoutPlace place = spot_place(journey->traveller);
    WayoutPlace next_place = spot_place(spot_beside(journey->traveller, move.direction));
    WayoutField fields[] = {
        field_number("step", (int64_t)journey->steps),
        field_if(goes_on, field_text("next", (WayoutText){next, sizeof next})),
        field_string("said", goes_on ? said.string : NULL),
        field_place("place", &place),
        field_number("carried", journey->carried),
        field_string("outcome", outcomes[journey->fate]),
        field_place("nextPlace", goes_on ? &next_place : NULL),
        field_if(goes_on, field_number("nextCarried", journey->carried - 1 + move.amount)),
        field_numbers("tiles", journey->footprints[0],
                      (size_t)journey->footprint_count * WAYOUT_DESERT_TILE_FIELDS),
    };
    job_send(job, "frame", fields, COUNT_OF(fields));
    return WAYOUT_OK;
}

WayoutStatus desert_recite(WayoutJob *job, void *opened, uint64_t first, uint32_t count) {
    DesertReplay *replay = opened;
    Builder text = {.arena = job->arena};
    uint32_t written = replay_write(job, replay, first, count, '\n', &text);
    if (job->stopped)
        return WAYOUT_STOPPED;
    if (text.failed)
        return WAYOUT_OUT_OF_MEMORY;
    WayoutField fields[] = {field_text("text", builder_text(&text)),
                            field_number("count", written)};
    job_send(job, "steps", fields, COUNT_OF(fields));
    return WAYOUT_OK;
}
