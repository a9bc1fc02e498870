// The fields that tell how a journey ended, for verdicts, deaths and results alike.
#ifndef WAYOUT_DESERT_ANSWER_REPORT_H
#define WAYOUT_DESERT_ANSWER_REPORT_H

#include "base/wording.h"
#include "desert/answer/replay.h"

// Writes fields into an arena. Start one as (Report){.arena = arena}, and check `failed` before
// sending them.
typedef struct {
    WayoutArena *arena;
    bool failed;
    WayoutPlace grave;
    Wording cause, lesson;
} Report;

WayoutField report_count(Report *report, const char *name, const Count *count);
WayoutField report_map(Report *report, const Desert *desert);

// The field "answer": the moves of a plan, or null if it was too long to walk.
WayoutField report_moves(Report *report, WayoutJob *job, DesertReplay *replay,
                         const Ending *ending);

// The fields that tell of a death, which are null unless the traveller died.
enum { GRAVE_FIELDS = 6 };
void report_grave(Report *report, const Ending *ending, bool picture, WayoutField *fields);

#endif
