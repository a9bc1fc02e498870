// The command's observer: it sends each event where it belongs, in the form that was asked for.
#ifndef WAYOUT_COMMAND_REPORT_H
#define WAYOUT_COMMAND_REPORT_H

#include "hosts/command/arguments.h"
#include "hosts/command/print/journey.h"
#include "hosts/command/print/watch.h"

// About one puzzle.
typedef struct {
    const Arguments *arguments;
    WayoutJob *job;
    Output *answers, *remarks;
    const char *name; // of its file if there are several, and otherwise NULL
    WayoutPuzzle puzzle;
    WayoutPixels picture; // if the puzzle was read from one
    WayoutText checked;   // the answer being checked
    int64_t started;      // on the clock, once the puzzle's bytes were in hand
    bool must_finish;     // in spite of Ctrl-C
    Watch watch;
    JourneyLog journeys;
    WayoutError failure; // `code` is set if an event could not be printed or drawn
} Reporter;

// Becomes the job's observer. Set the first five fields, and leave the rest zero.
void report_begin(Reporter *report);

// Reports any error, which is in `file` unless that is NULL, and gives the exit status.
int report_end(Reporter *report, WayoutStatus status, const char *file);

#endif
