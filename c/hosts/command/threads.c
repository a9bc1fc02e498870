// In each round, every thread takes the next part until none is left. An outcome is filed under its
// part's number, so the search cannot tell how many threads there were.
//
// A round may last only a millisecond or two, so the workers stay for the whole search.
#define _GNU_SOURCE // NOLINT: the C library's own name, for the calls about affinity
#include "hosts/command/threads.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include "base/arena.h"
#include "hosts/command/input.h"

enum { STACK_BYTES = 4 << 20 }; // Some systems give a thread far less than a search needs.

typedef struct Crew Crew;

typedef struct {
    Crew *crew;
    WayoutArena arena;
    pthread_t thread;
} Worker;

// The mutex guards the counts and flags, and the observer.
struct Crew {
    WayoutJob *job;
    const WayoutSearch *search;
    pthread_mutex_t mutex;
    pthread_cond_t has_parts, has_finished;
    size_t dealt, taken, running; // parts of this round
    bool is_stopped, is_dismissed;
    size_t worker_count;
    Worker workers[WAYOUT_MAX_PARTS];
    WayoutText outcomes[WAYOUT_MAX_PARTS];
};

static bool notify_in_turn(void *context, const WayoutEvent *event) {
    Crew *crew = context;
    WayoutObserver observer = crew->job->observer;
    pthread_mutex_lock(&crew->mutex);
    crew->is_stopped |= !observer.notify(observer.context, event);
    bool goes_on = !crew->is_stopped;
    pthread_mutex_unlock(&crew->mutex);
    return goes_on;
}

static void run_part(Crew *crew, WayoutArena *arena, size_t part) {
    WayoutJob job = {.arena = arena, .observer = {notify_in_turn, crew}};
    wayout_run_part(&job, crew->search->kind, crew->search->parts[part], &crew->outcomes[part]);
}

// Is called with the mutex held, and lets go of it while a part runs.
static void run_parts(Crew *crew, WayoutArena *arena) {
    while (!crew->is_stopped && crew->taken < crew->dealt) {
        size_t part = crew->taken++;
        crew->running++;
        pthread_mutex_unlock(&crew->mutex);
        run_part(crew, arena, part);
        pthread_mutex_lock(&crew->mutex);
        crew->running--;
    }
}

static void *work(void *context) {
    Worker *worker = context;
    Crew *crew = worker->crew;
    pthread_mutex_lock(&crew->mutex);
    while (!crew->is_dismissed) {
        run_parts(crew, &worker->arena);
        pthread_cond_signal(&crew->has_finished);
        pthread_cond_wait(&crew->has_parts, &crew->mutex);
    }
    pthread_mutex_unlock(&crew->mutex);
    return NULL;
}

// Unless a core is quite idle, Linux wakes a thread on the core of the one that woke it, and rounds
// are over before it sees the mistake. So the workers keep off the core that this thread is on.
static void steer_workers(Crew *crew) {
#ifdef __linux__
    int core = sched_getcpu();
    cpu_set_t others;
    if (core < 0 || sched_getaffinity(0, sizeof others, &others) != 0)
        return;
    CPU_CLR((size_t)core, &others);
    for (size_t i = 0; i < crew->worker_count && CPU_COUNT(&others); i++)
        pthread_setaffinity_np(crew->workers[i].thread, sizeof others, &others);
#else
    (void)crew;
#endif
}

// False if the system refuses a thread or memory, which leaves the parts to the others.
static bool start_worker(Crew *crew) {
    Worker *worker = &crew->workers[crew->worker_count];
    *worker = (Worker){.crew = crew, .arena = input_reserve_arena()};
    pthread_attr_t attributes;
    bool is_running = worker->arena.base && pthread_attr_init(&attributes) == 0;
    if (is_running) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        is_running = pthread_create(&worker->thread, &attributes, work, worker) == 0;
        pthread_attr_destroy(&attributes);
    }
    if (!is_running)
        input_free_arena(&worker->arena);
    crew->worker_count += is_running;
    return is_running;
}

static void run_round(Crew *crew, size_t threads) {
    size_t count = crew->search->part_count;
    pthread_mutex_lock(&crew->mutex);
    for (size_t i = 0; i < crew->worker_count; i++)
        arena_release(&crew->workers[i].arena, 0);
    for (size_t part = 0; part < count; part++)
        crew->outcomes[part] = (WayoutText){0};
    crew->dealt = count;
    crew->taken = 0;
    // This thread works too.
    while (crew->worker_count + 1 < (threads < count ? threads : count) && start_worker(crew))
        continue;
    steer_workers(crew);
    pthread_cond_broadcast(&crew->has_parts);
    run_parts(crew, crew->job->arena);
    while (crew->running)
        pthread_cond_wait(&crew->has_finished, &crew->mutex);
    pthread_mutex_unlock(&crew->mutex);
    // Under a cap on memory a worker may have less than this thread, which must not show.
    for (size_t part = 0; crew->worker_count && part < count && !crew->is_stopped; part++)
        if (!crew->outcomes[part].size)
            run_part(crew, crew->job->arena, part);
}

static void dismiss(Crew *crew) {
    pthread_mutex_lock(&crew->mutex);
    crew->is_dismissed = true;
    pthread_cond_broadcast(&crew->has_parts);
    pthread_mutex_unlock(&crew->mutex);
    for (Worker *worker = crew->workers; worker < crew->workers + crew->worker_count; worker++) {
        pthread_join(worker->thread, NULL);
        input_free_arena(&worker->arena);
    }
}

static size_t core_count(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : (size_t)cores;
}

static WayoutStatus run_rounds(WayoutJob *job, WayoutSearch *search, size_t threads) {
    Crew crew = {.job = job,
                 .search = search,
                 .mutex = PTHREAD_MUTEX_INITIALIZER,
                 .has_parts = PTHREAD_COND_INITIALIZER,
                 .has_finished = PTHREAD_COND_INITIALIZER};
    WayoutStatus status = WAYOUT_OK;
    while (search->part_count) {
        run_round(&crew, threads);
        job->stopped |= crew.is_stopped;
        status = wayout_resume(job, search, crew.outcomes);
    }
    dismiss(&crew);
    return status;
}

WayoutStatus threads_solve(WayoutJob *job, WayoutPuzzle puzzle, size_t threads) {
    WayoutSearch search;
    WayoutStatus status = wayout_begin(job, puzzle, &search);
    return search.part_count ? run_rounds(job, &search, threads ? threads : core_count()) : status;
}
