// A person watching a search: a line of progress if standard error is a terminal, and Ctrl-C.
#ifndef WAYOUT_COMMAND_PRINT_WATCH_H
#define WAYOUT_COMMAND_PRINT_WATCH_H

#include <signal.h>

#include "hosts/command/print/output.h"

// Start one as (Watch){.remarks = standard_error}.
typedef struct {
    Output *remarks;
    bool catches_interrupt, had_progress, on_terminal, line_shown;
    int64_t next_update; // on the clock
    struct sigaction old_interrupt;
} Watch;

// From now on, the first Ctrl-C only sets what watch_interrupted tells.
void watch_catch_interrupt(Watch *watch);

void watch_progress(Watch *watch, const WayoutEvent *progress);

// Whether Ctrl-C was pressed. A second press ends the process.
bool watch_interrupted(void);

// Erases the line of progress, before something else is printed.
void watch_clear(Watch *watch);

// Erases the line, and lets Ctrl-C end the process again.
void watch_end(Watch *watch);

#endif
