#include "hosts/command/print/watch.h"

#include <stdatomic.h>
#include <unistd.h>

#include "hosts/command/clock.h"

enum { UPDATE_MICROSECONDS = 100000 };

// A signal handler has nowhere else to write.
static atomic_bool interrupted; // NOLINT(*-avoid-non-const-global-variables)

static void on_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = true;
}

void watch_catch_interrupt(Watch *watch) {
    watch->catches_interrupt = true;
    struct sigaction once = {.sa_handler = on_interrupt,
                             .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigaction(SIGINT, &once, &watch->old_interrupt);
    if (watch->old_interrupt.sa_handler == SIG_IGN) // as it is for a script's background jobs
        sigaction(SIGINT, &watch->old_interrupt, NULL);
}

void watch_progress(Watch *watch, const WayoutEvent *progress) {
    if (!watch->had_progress) {
        watch->had_progress = true;
        watch->on_terminal = isatty(watch->remarks->descriptor);
        watch->next_update = clock_microseconds() + UPDATE_MICROSECONDS;
    }
    if (!watch->on_terminal || clock_microseconds() < watch->next_update)
        return;
    watch->next_update = clock_microseconds() + UPDATE_MICROSECONDS;
    watch_clear(watch);
    output_add(watch->remarks, text_of_field(wayout_field(progress, "stage")));
    double done = (double)wayout_field(progress, "done")->number;
    double total = (double)wayout_field(progress, "total")->number;
    if (total > 0 && done <= total)
        output_print(watch->remarks, ": %d%%", (int)(100 * done / total));
    output_flush(watch->remarks);
    watch->line_shown = true;
}

bool watch_interrupted(void) {
    return interrupted;
}

void watch_clear(Watch *watch) {
    if (!watch->line_shown)
        return;
    output_add_string(watch->remarks, "\r\x1b[K");
    output_flush(watch->remarks);
    watch->line_shown = false;
}

void watch_end(Watch *watch) {
    watch_clear(watch);
    if (watch->catches_interrupt)
        sigaction(SIGINT, &watch->old_interrupt, NULL);
    watch->catches_interrupt = false;
}
