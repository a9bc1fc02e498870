// A plan is proven by balancing each site's water, at a cost that does not grow with its moves.
//
// A site is followed exactly, as the schedule would, until a ferry opens from it. From then on it
// is tapped: it gives water at moments that nobody can list, so only its totals are kept. They are
// enough, because of what is asked of a tapped site:
//
// - It holds from 1 to 9 units when tapped. It fetches only when it has 5 or fewer and keeps one
//   unit while it can fetch, so it never overflows and is never dry while anything is due from it.
// - No new ferry and no walker brings it water. All that it will give is therefore there, or on
//   call, from the start: nothing is borrowed from the future, and ferries cannot form a circle.
// - It has enough for all that it gives, and would not have without its very last trip, so every
//   trip is made.
//
// For example, a site is tapped holding 4, with two round trips still to come in, which bring 3
// each, and two to go out, which take 5 each. It has 4 + 6 for the 10 that it gives, and would have
// only 7 without its last trip, so it balances and ends dry.
#include "desert/answer/plan/verify.h"

#include "base/arena.h"
#include "desert/answer/plan/schedule.h"

// With less, a round trip would bring nothing.
enum { LEAST_FERRY_LOAD = 3 };

enum { ROUND_TRIP_DRINKS = BOTTLE - TRIP_GAIN };

typedef struct {
    int32_t water;     // once tapped: as it was then, less what walkers have taken since
    int32_t ferry;     // the first leg that can still bring more
    int32_t last_draw; // the last leg with a ferry from here; NONE until tapped
} SiteAccount;

typedef struct {
    uint64_t trips_made;
    int32_t previous_draw;
} LegTally;

typedef struct {
    const Plan *plan;
    SiteAccount *accounts; // for each site
    LegTally *tallies;     // for each leg
} Verifier;

static const char RUNS_DRY[] = "needs water that is not there";
static const char TOO_MANY[] = "has more crossings than the traveller would make";
static const char UNPROVEN[] = "brings water to a tile that already feeds a ferry, which cannot "
                               "be checked in a plan this long";

static bool is_tapped(const Verifier *verifier, int32_t site) {
    return verifier->accounts[site].last_draw != NONE;
}

// Counts a crossing forward, and returns its planned load.
static int32_t make_trip(Verifier *verifier, int32_t index) {
    const Leg *leg = &verifier->plan->legs[index];
    return leg_load(leg, leg->trips - verifier->tallies[index].trips_made++);
}

// Fetches for a site that is followed exactly, on the ferries opened before leg `now`.
static void fetch(Verifier *verifier, SiteAccount *account, int32_t load, int32_t now) {
    while (account->water <= load && account->ferry != NONE && account->ferry < now) {
        const Leg *ferry = &verifier->plan->legs[account->ferry];
        account->water += make_trip(verifier, account->ferry) - ROUND_TRIP_DRINKS;
        if (verifier->tallies[account->ferry].trips_made == ferry->trips)
            account->ferry = ferry->next_ferry;
    }
}

// This and open_ferry return what is wrong with the leg, or NULL.
static const char *walk_leg(Verifier *verifier, int32_t index) {
    const Plan *plan = verifier->plan;
    Leg *leg = &plan->legs[index];
    SiteAccount *from = &verifier->accounts[leg->from];
    SiteAccount *to = &verifier->accounts[leg->to];
    int32_t planned = make_trip(verifier, index);
    int32_t load = planned;
    if (index == 0) {
        load = plan->desert->carried;
    } else if (leg->from != plan->start && !is_tapped(verifier, leg->from)) {
        if (!from->water)
            return RUNS_DRY;
        fetch(verifier, from, load, index);
        load = schedule_load(load, from->water);
    }
    if (!load)
        return RUNS_DRY;
    leg->surplus = (int8_t)(load - planned);
    from->water -= load;
    to->water += load - 1;
    return load > 1 && is_tapped(verifier, leg->to) ? UNPROVEN : NULL;
}

static const char *open_ferry(Verifier *verifier, int32_t index) {
    const Plan *plan = verifier->plan;
    const Leg *leg = &plan->legs[index];
    SiteAccount *from = &verifier->accounts[leg->from];
    if (leg->load < LEAST_FERRY_LOAD || leg->to == plan->start || leg->to == plan->goal ||
        (index == 0 && !leg->is_walked))
        return TOO_MANY;
    if (is_tapped(verifier, leg->to))
        return UNPROVEN;
    if (leg->from == plan->start)
        return NULL;
    if (!is_tapped(verifier, leg->from) && (from->water < 1 || from->water > TILE_CAPACITY))
        return from->water < 1 ? RUNS_DRY : UNPROVEN;
    verifier->tallies[index].previous_draw = from->last_draw;
    from->last_draw = index;
    return NULL;
}

// Adds the water of a leg's round trips, less the first `made`, at `each` for a full one.
static void add_trips(Count *total, const Leg *leg, uint64_t made, int32_t each) {
    Count trips;
    count_parse(&trips, leg->crossings);
    count_divide(&trips, 2);
    count_add_small(&trips, -(int64_t)made);
    count_add(total, &trips, each);
    count_add_small(total, leg->load - BOTTLE);
}

// Leaves in a site's account what will be there in the end.
static Flaw settle(Verifier *verifier, int32_t site) {
    const Leg *legs = verifier->plan->legs;
    SiteAccount *account = &verifier->accounts[site];
    if (!is_tapped(verifier, site))
        return account->ferry == NONE ? (Flaw){0} : (Flaw){legs[account->ferry].line, TOO_MANY};
    Count supply;
    Count demand;
    count_set(&supply, (uint64_t)larger(0, account->water));
    count_set(&demand, (uint64_t)larger(0, -account->water));
    for (int32_t i = account->ferry; i != NONE; i = legs[i].next_ferry)
        add_trips(&supply, &legs[i], verifier->tallies[i].trips_made - legs[i].is_walked,
                  TRIP_GAIN);
    for (int32_t i = account->last_draw; i != NONE; i = verifier->tallies[i].previous_draw)
        add_trips(&demand, &legs[i], 0, BOTTLE);
    if (count_compare(&supply, &demand) < 0)
        return (Flaw){legs[account->last_draw].line, RUNS_DRY};
    count_add(&supply, &demand, -1);
    account->water = (int32_t)count_at_most(&supply, TILE_CAPACITY);
    if (account->ferry == NONE)
        return (Flaw){0};
    const Leg *last = &legs[verifier->plan->sites[site].last_ferry];
    return (Flaw){last->line, account->water > last->load - ROUND_TRIP_DRINKS ? TOO_MANY : NULL};
}

static Flaw follow_legs(Verifier *verifier, int32_t *traveller) {
    const Plan *plan = verifier->plan;
    Flaw flaw = {0};
    for (int32_t i = 0; i < plan->leg_count && !flaw.reason; i++) {
        const Leg *leg = &plan->legs[i];
        flaw.piece = leg->line;
        if (*traveller == plan->goal || leg->from == plan->goal)
            flaw.reason = "comes after the traveller has reached E";
        else if (leg->is_walked)
            flaw.reason = walk_leg(verifier, i);
        if (!flaw.reason && leg_has_ferry(leg))
            flaw.reason = open_ferry(verifier, i);
        *traveller = leg->is_walked ? leg->to : *traveller;
    }
    for (int32_t site = 0; site < plan->site_count && !flaw.reason; site++)
        flaw = settle(verifier, site);
    return flaw;
}

bool plan_verify(WayoutArena *arena, const Plan *plan, Desert *end, Flaw *flaw) {
    Verifier verifier = {.plan = plan};
    verifier.accounts = ARENA_RAW(arena, SiteAccount, (size_t)plan->site_count);
    verifier.tallies = ARENA_NEW(arena, LegTally, (size_t)plan->leg_count);
    if (!verifier.accounts || !verifier.tallies || !desert_copy(arena, plan->desert, end))
        return false;
    for (int32_t i = 0; i < plan->site_count; i++) {
        const Site *site = &plan->sites[i];
        verifier.accounts[i] =
            (SiteAccount){desert_water(plan->desert, site->spot), site->first_ferry, NONE};
    }
    int32_t traveller = 0;
    *flaw = follow_legs(&verifier, &traveller);
    if (flaw->reason)
        return true;
    end->traveller = plan->sites[traveller].spot;
    end->carried =
        traveller == plan->start ? BOTTLE : smaller(BOTTLE, verifier.accounts[traveller].water);
    verifier.accounts[traveller].water -= end->carried;
    for (int32_t i = 0; i < plan->site_count; i++) {
        int32_t index = desert_index(end, plan->sites[i].spot);
        end->water[index] = (uint8_t)(i == plan->start ? 0 : verifier.accounts[i].water);
        end->trodden[index] = 1;
    }
    return true;
}
