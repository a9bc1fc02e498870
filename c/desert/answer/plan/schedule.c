#include "desert/answer/plan/schedule.h"

// A site as the journey has left it so far.
typedef struct {
    int32_t water;        // with the traveller's own, while they are here
    int32_t ferry;        // the first leg that can still bring more
    int32_t fetching_for; // the ferry that the traveller came back along, to go forward on again
} SiteState;

static SiteState *site_states(Schedule *schedule) {
    return (SiteState *)(schedule->trips_left + schedule->plan->leg_count);
}

size_t schedule_size(const Plan *plan) {
    return sizeof(Schedule) + (size_t)plan->leg_count * sizeof(uint64_t) +
           (size_t)plan->site_count * sizeof(SiteState);
}

// The leg to go forward on from here, or NONE if there is none.
static int32_t leg_ahead(Schedule *schedule, const SiteState *here) {
    if (here->fetching_for != NONE)
        return here->fetching_for;
    const Plan *plan = schedule->plan;
    while (schedule->next_leg < plan->leg_count && !plan->legs[schedule->next_leg].is_walked)
        schedule->next_leg++;
    bool leads_on = schedule->next_leg < plan->leg_count &&
                    plan->legs[schedule->next_leg].from == schedule->site;
    return leads_on ? schedule->next_leg : NONE;
}

static int32_t ferry_with_trips_left(Schedule *schedule, SiteState *here) {
    while (here->ferry != NONE && !schedule->trips_left[here->ferry])
        here->ferry = schedule->plan->legs[here->ferry].next_ferry;
    return here->ferry < schedule->next_leg ? here->ferry : NONE;
}

static void cross(Schedule *schedule, SiteState *sites, int32_t to, DesertDirection direction,
                  int32_t load) {
    sites[schedule->site].water -= load;
    sites[to].water += load - 1;
    // S always has more than a load, so nothing is ever fetched for it.
    if (to == schedule->plan->start)
        sites[to].water = BOTTLE + 1;
    schedule->site = to;
    schedule->direction = (uint8_t)direction;
    schedule->load = load;
}

// Starts the next crossing. The very first has a load that was `given`; the others pass 0.
static void set_out(Schedule *schedule, int32_t given) {
    const Plan *plan = schedule->plan;
    SiteState *sites = site_states(schedule);
    SiteState *here = &sites[schedule->site];
    bool is_over = schedule->site == plan->goal || !here->water;
    int32_t ahead = is_over ? NONE : leg_ahead(schedule, here);
    schedule->load = 0;
    if (ahead == NONE)
        return;
    const Leg *leg = &plan->legs[ahead];
    int32_t load = leg_load(leg, schedule->trips_left[ahead]);
    int32_t ferry = here->water <= load && !given ? ferry_with_trips_left(schedule, here) : NONE;
    if (ferry != NONE && sites[plan->legs[ferry].from].fetching_for == NONE) {
        leg = &plan->legs[ferry];
        sites[leg->from].fetching_for = ferry;
        cross(schedule, sites, leg->from, direction_opposite(leg->direction), 1);
        return;
    }
    schedule->trips_left[ahead]--;
    schedule->next_leg += here->fetching_for == NONE;
    here->fetching_for = NONE;
    cross(schedule, sites, leg->to, leg->direction,
          given ? given : schedule_load(load, here->water));
}

void schedule_begin(Schedule *schedule, const Plan *plan) {
    *schedule = (Schedule){.plan = plan};
    for (int32_t i = 0; i < plan->leg_count; i++)
        schedule->trips_left[i] = plan->legs[i].trips;
    SiteState *sites = site_states(schedule);
    for (int32_t i = 0; i < plan->site_count; i++) {
        const Site *site = &plan->sites[i];
        sites[i] = (SiteState){desert_water(plan->desert, site->spot), site->first_ferry, NONE};
    }
    if (plan->desert->carried)
        set_out(schedule, plan->desert->carried);
}

// What a move picks up depends on the load of the move after it.
bool schedule_next(Schedule *schedule, DesertMove *move) {
    if (!schedule->load)
        return false;
    int32_t arrives_with = schedule->load - 1;
    int32_t at_hand = smaller(BOTTLE, site_states(schedule)[schedule->site].water);
    move->direction = schedule->direction;
    set_out(schedule, 0);
    move->amount = (int8_t)((schedule->load ? schedule->load : at_hand) - arrives_with);
    schedule->steps++;
    return true;
}
