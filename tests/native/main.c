// The native tests: c/base and the desert's searches, then every trial on each sample named in the
// arguments, with memory refused at each allocation in turn and a stop at each event. A sample's
// folder names its puzzle.
#include <libgen.h>
#include <string.h>

#include "base.h"
#include "base/arena.h"
#include "base/text.h"
#include "desert/suites.h"
#include "expect.h"
#include "trials.h"
#include "walks.h"

enum { MOST_SAMPLE_BYTES = 1 << 16 };

static Sample load_sample(char *path) {
    FILE *file = fopen(path, "rb");
    EXPECT(file);
    char bytes[MOST_SAMPLE_BYTES];
    size_t size = fread(bytes, 1, sizeof bytes, file);
    EXPECT(size < sizeof bytes && fclose(file) == 0);
    const WayoutKind *kind = wayout_kind(text_of(basename(dirname(path))));
    EXPECT(kind);
    return sample_of(kind, (WayoutText){bytes, size});
}

static void fill(WayoutArena memory, size_t size, int byte) {
    void *bytes = arena_take(&memory, size, 1);
    EXPECT(bytes);
    memset(bytes, byte, size);
    arena_release(&memory, 0);
}

// What memory held before must make no difference.
static void try_dirty_memory(const Trial *trial, const Sample *sample, WayoutArena memory,
                             const Probe *whole) {
    const int bytes[] = {0x00, 0xFF};
    for (size_t i = 0; i < COUNT_OF(bytes); i++) {
        fill(memory, whole->high_water, bytes[i]);
        EXPECT(trial_run(trial, sample, memory, (Mischief){0}).digest == whole->digest);
    }
}

static void try_sample(const Sample *sample, WayoutArena memory) {
    for (const Trial *trial = trials; trial < trials + TRIAL_COUNT; trial++) {
        Probe whole = trial_run(trial, sample, memory, (Mischief){0});
        printf(" %s %zu+%zu", trial->name, whole.allocations, whole.events);
        try_dirty_memory(trial, sample, memory, &whole);
        for (size_t n = 1; n <= whole.allocations; n++)
            trial_run(trial, sample, memory, (Mischief){.refused_allocation = n});
        for (size_t n = 1; n <= whole.events; n++)
            trial_run(trial, sample, memory, (Mischief){.stopping_event = n});
    }
}

int main(int count, char **paths) {
    EXPECT(setvbuf(stdout, NULL, _IONBF, 0) == 0);
    test_base();
    WayoutArena memory = probe_memory(WAYOUT_MAX_MEMORY_BYTES);
    test_new_options(memory);
    test_traffic_bound();
    test_routes_and_belts(memory);
    puts("c/base passed. Allocations refused + stops, by sample and trial:");
    for (int i = 1; i < count; i++) {
        printf("%s:", paths[i]);
        Sample sample = load_sample(paths[i]);
        try_sample(&sample, memory);
        sample_free(&sample);
        puts("");
    }
    free(memory.base);
    return 0;
}
