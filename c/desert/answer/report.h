// The fields that tell how a journey ended, gathered for a verdict, a death or a result.
#ifndef WAYOUT_DESERT_ANSWER_REPORT_H
#define WAYOUT_DESERT_ANSWER_REPORT_H

#include "base/answer/wording.h"
#include "desert/answer/replay.h"

enum { MOST_REPORTED_FIELDS = 16 };

// Start one as (Report){.job = job}. Like a builder, one that runs out of memory ignores the rest.
typedef struct {
    WayoutJob *job;
    WayoutField fields[MOST_REPORTED_FIELDS];
    size_t count;
    WayoutPlace grave;
    bool failed;
} Report;

void report_add(Report *report, WayoutField field);
void report_wording(Report *report, const char *name, Wording wording);
void report_count(Report *report, const char *name, const Count *count);

// The field "map".
void report_map(Report *report, const Desert *desert);

// The field "answer": the moves of a plan, or null if it was too long to walk.
void report_moves(Report *report, DesertReplay *replay, const Ending *ending);

// The fields that tell of a death, which are null unless the traveller died.
void report_grave(Report *report, const Ending *ending);

// Why a traveller who stands on their grave died.
Wording say_cause(const Desert *desert);

// WAYOUT_STOPPED if the observer asks for that.
WayoutStatus report_send(Report *report, const char *event);

#endif
