#include "desert/solve/deaths.h"

#include "base/job.h"
#include "desert/answer/trail.h"

// What sets one attempt apart from another.
typedef struct {
    Count departures;
    int32_t caches;
    size_t oases;
} Tactics;

static WayoutStatus tactics_of(const DesertSolver *solver, RefereedPlan *attempt,
                               Tactics *tactics) {
    DesertTrail trail;
    WayoutStatus status = trail_trace(solver->job, attempt->replay, &attempt->ending, &trail);
    if (status == WAYOUT_OK)
        *tactics = (Tactics){trail.departures, trail.caches,
                             count_oases_drunk(solver->desert, &attempt->ending)};
    return status;
}

static Wording say_tactics(const Tactics *old, const Tactics *new) {
    Wording changes[3];
    size_t count = 0;
    if (count_compare(&old->departures, &new->departures))
        changes[count++] =
            phrase("sets out from S %s instead of %s", say_times(&new->departures).string,
                   say_times(&old->departures).string);
    if (old->caches != new->caches && old->caches != NONE &&new->caches != NONE)
        changes[count++] =
            old->caches
                ? phrase("caches water on %s instead of %d",
                         say_amount((uint64_t) new->caches, "tile").string, old->caches)
                : phrase("caches water on %s", say_amount((uint64_t) new->caches, "tile").string);
    if (old->oases != new->oases)
        changes[count++] = old->oases ? phrase("draws on %s instead of %zu",
                                               say_oases(new->oases).string, old->oases)
                                      : phrase("draws on %s", say_oases(new->oases).string);
    if (count == 3)
        return phrase("%s, %s, and %s", changes[0].string, changes[1].string, changes[2].string);
    if (count == 2)
        return phrase("%s, and %s", changes[0].string, changes[1].string);
    return count ? changes[0] : phrase("takes another route");
}

static WayoutStatus say_change(const DesertSolver *solver, RefereedPlan *death, RefereedPlan *next,
                               Wording *change) {
    Tactics old;
    Tactics new;
    WayoutStatus status = tactics_of(solver, death, &old);
    if (status == WAYOUT_OK)
        status = tactics_of(solver, next, &new);
    if (status != WAYOUT_OK)
        return status;
    Spot goal = solver->desert->goal;
    int32_t left = spot_distance(next->ending.desert.traveller, goal);
    int32_t gained = spot_distance(death->ending.desert.traveller, goal) - left;
    Wording outcome =
        left ? phrase("gets %s nearer to E", say_amount((uint64_t)gained, "tile").string)
             : phrase("reaches E");
    *change = phrase("The next attempt %s. It %s.", say_tactics(&old, &new).string, outcome.string);
    return WAYOUT_OK;
}

WayoutStatus death_send(const DesertSolver *solver, RefereedPlan *next) {
    if (!solver->plan.size || !solver->job->options.deaths)
        return WAYOUT_OK;
    WayoutJob *job = solver->job;
    RefereedPlan death;
    Wording change;
    WayoutStatus status = solver_referee(solver, solver->plan, &death);
    if (status == WAYOUT_OK && next)
        status = say_change(solver, &death, next, &change);
    if (status != WAYOUT_OK)
        return status;
    Report report = {.job = job};
    report_count(&report, "steps", &death.ending.steps);
    report_moves(&report, death.replay, &death.ending);
    report_map(&report, &death.ending.desert);
    report_add(&report, field_text("plan", death.plan));
    report_grave(&report, &death.ending);
    report_add(&report, field_string("change", next ? change.string : NULL));
    return report_send(&report, "death");
}
