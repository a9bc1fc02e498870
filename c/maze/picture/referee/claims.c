// The best sight still answers for what it claims: that its ends are the maze's, that its course is
// the only one, or that there is no way. These doubts take no part in the choice of a sight, where
// they would only let a worse one win. They turn an answer into a question, so they may be strict.
#include "maze/picture/referee/referee.h"

// An answer that scores more than this won only because all the others were worse. It takes a
// surer one to say that there is no way.
enum { MOST_SCORE = 40, MOST_SCORE_IF_WALLED_OFF = 32 };

// A route that scores within this much of the best is its rival. Light walls must win by more, and
// so must the lack of any route.
enum { RIVAL_MARGIN = 6, RIVAL_MARGIN_OF_NO_WAY = 10, RIVAL_MARGIN_OF_TONE = 16 };

enum { HARDLY_ANY_FAULTS = 8 };

enum {
    DOUBT_OF_LEAK = 5,
    DOUBT_OF_SPARE_MARK = 14,
    DOUBT_OF_NO_DETOUR = 16,
    DOUBT_OF_PLAIN_VIEW = 22,
    DOUBT_OF_OPEN_SPACE = 24,
    DOUBT_OF_STRAY_DOT = 38,
    DECISIVE_DOUBT = MOST_SCORE + 1,
};

static SeenRoute route_of(const JudgedSight *seen, const Ink *ink) {
    const Sight *sight = &seen->sight;
    return (SeenRoute){{sight_place(sight, sight->ends[0]), sight_place(sight, sight->ends[1])},
                       (int64_t)sight->path.count * sight->page.scale,
                       seen->score,
                       ink->choice.light_walls};
}

static int32_t cost_of(const JudgedSight *seen) {
    return seen->score - seen->ruling.penalty;
}

bool contest_enter(SightContest *contest, const JudgedSight *seen, const Ink *ink) {
    if (seen->sight.outcome == SEEN_ROUTE && contest->route_count < MOST_SEEN_ROUTES)
        contest->routes[contest->route_count++] = route_of(seen, ink);
    bool has_no_ends = seen->sight.outcome == SEEN_NO_ENDS || seen->sight.outcome == SEEN_NO_GOAL;
    int32_t *without_ends = &contest->best_without_ends[ink->choice.light_walls];
    if (has_no_ends && seen->ruling.faults <= HARDLY_ANY_FAULTS)
        *without_ends = smaller(*without_ends, cost_of(seen) + seen->ruling.faults);
    if (seen->score >= contest->best.score)
        return false;
    contest->best = *seen;
    contest->best_ink = *ink;
    return true;
}

// Whoever put a coloured dot in the maze, or a red or a green one on its border, meant something by
// it, and the route should say what.
static Pixel stray_dot(const Sight *sight, const Ink *ink) {
    for (const Mark *mark = ink->marks; mark < ink->marks + ink->mark_count; mark++) {
        WayoutPlace centre = box_centre(mark->box);
        PixelBox near = box_grown(mark->box, sight->corridor + sight->thickness);
        bool is_meant =
            !lies_outside(sight, mark->box) ||
            (boxes_meet(sight->box, mark->box) && colour_signal(page_colour(&sight->page, centre)));
        int32_t span = box_span(mark->box);
        bool fits = span >= sight->corridor / 4 && span <= LABEL_CORRIDORS * sight->corridor;
        if (is_meant && fits && mark_is_lone_dot(ink, *mark) &&
            !box_holds(near, sight_end(sight, 0)) && !box_holds(near, sight_end(sight, 1)))
            return raster_at(sight->raster, centre);
    }
    return 0;
}

// The end of the best route that a rival does not share, or 0.
static Pixel contested_end(const SightContest *contest) {
    const Sight *best = &contest->best.sight;
    int32_t near = (2 * best->widest + box_span(best->box) / 16) * best->page.scale;
    // A plain route with hardly a fault need not win by much.
    int32_t margin = smaller(contest->best.score + 1, RIVAL_MARGIN);
    for (int32_t i = 0; i < contest->route_count; i++) {
        SeenRoute rival = contest->routes[i];
        for (int end = 0; end < 2 && rival.score <= contest->best.score + margin; end++) {
            WayoutPlace place = sight_place(best, best->ends[end]);
            if (!places_within(place, rival.ends[0], near) &&
                !places_within(place, rival.ends[1], near))
                return best->ends[end];
        }
    }
    return 0;
}

// Any picture has two blots with a way between them, but a maze's way is long, and it winds. It may
// be shorter from a door to the only other landmark, which is often in the middle. Where the
// outside has eaten into the maze, it leaves false doors and a floor in parts. Two sealed parts may
// be the insides of hollow walls.
static void doubt_route(const Sight *sight, Ruling *doubts) {
    enum { FEW_CORRIDORS = 6, LEAST_JOINED_PERCENT = 80, LEAST_DETOUR_PERCENT = 106 };
    WayoutPlace start = sight_end(sight, 0), goal = sight_end(sight, 1);
    int32_t side = (box_height(sight->box) + box_width(sight->box)) / 2;
    int32_t direct = abs(start.row - goal.row) + abs(start.column - goal.column);
    RoomSizes rooms = sight->rooms;
    int32_t joined =
        smaller((int32_t)percent(rooms.largest, rooms.open),
                (int32_t)percent(rooms.largest + rooms.second + rooms.third, rooms.all));
    bool is_from_door = (sight->doors[0] || sight->doors[1]) && sight->landmark_count == 2;
    ruling_charge(doubts, (is_from_door ? 60 : 100) - (int32_t)percent(sight->path.count, side), 0);
    if (percent(sight->path.count, direct) < LEAST_DETOUR_PERCENT)
        ruling_charge(doubts, DOUBT_OF_NO_DETOUR, 0);
    if (!line_meets(sight->raster, sight->flags, PIXEL_WALL, start, goal))
        ruling_charge(doubts, DOUBT_OF_PLAIN_VIEW, 0);
    if (sight->origin > ENDS_OPEN && side < FEW_CORRIDORS * sight->corridor)
        ruling_charge(doubts, DOUBT_OF_OPEN_SPACE, 0);
    if (sight->doors[0] || sight->doors[1])
        ruling_charge(doubts, LEAST_JOINED_PERCENT - joined, 0);
}

// Where the outside reaches into one wide doorway, it meets a corridor on either side. Two doors
// that really are side by side are both flush with the border.
static bool share_doorway(const Sight *sight) {
    enum { DOORWAY_CELLS = 4 };
    WayoutPlace start = sight_end(sight, 0), goal = sight_end(sight, 1);
    PixelBox inset = box_grown(sight->box, -sight->thickness - sight->corridor / 4);
    int32_t doorway =
        smaller(DOORWAY_CELLS * (sight->corridor + sight->thickness), box_breadth(sight->box) / 2);
    return sight->origin == ENDS_OPEN && places_within(start, goal, doorway) &&
           (box_holds(inset, start) || box_holds(inset, goal));
}

// An unusual way of seeing is the likeliest to make up a door or a blot. So it counts against the
// ends if a plainer one of the same tone, with hardly a fault, saw none. A figure is easier to miss
// than a door, and only a thin wall fades enough to pass for one.
static int32_t doubt_of_sighting(const SightContest *contest) {
    const Sight *sight = &contest->best.sight;
    int32_t lead = larger(
        contest->best.score - contest->best_without_ends[contest->best_ink.choice.light_walls], 0);
    if (sight->origin > ENDS_OPEN)
        return larger(2 * cost_of(&contest->best), 7 * lead / 5);
    return percent(sight->thickness, sight->corridor) < 75 ? 5 * lead / 2 : 0;
}

// What speaks most against ends that were found and not given, or 0 if they are sure enough.
static Pixel doubt_of_ends(const SightContest *contest) {
    const JudgedSight *best = &contest->best;
    const Sight *sight = &best->sight;
    Ruling doubts = {.faults = best->score, .heaviest.pixel = sight->ends[1]};
    Pixel dot = stray_dot(sight, &contest->best_ink), contested = contested_end(contest);
    // Between two doors, many marks are only decoration.
    int32_t marks = sight->landmark_count - larger(sight->opening_count, 2);
    bool has_spare_mark = marks == 1 || (marks > 1 && sight->origin > ENDS_OPEN);
    ruling_charge(&doubts, dot ? DOUBT_OF_STRAY_DOT : has_spare_mark * DOUBT_OF_SPARE_MARK, dot);
    ruling_charge(&doubts, contested ? DECISIVE_DOUBT : 0, contested);
    ruling_charge(&doubts, share_doorway(sight) ? DECISIVE_DOUBT : 0, 0);
    int32_t spare = sight->opening_count ? sight->opening_count + sight->leak_count - 4 : 0;
    ruling_charge(&doubts, DOUBT_OF_LEAK * spare, sight_spare_opening(sight));
    ruling_charge(&doubts, doubt_of_sighting(contest), 0);
    // Nearly every maze has a way, so the lack of one tells against any ends but the plainest.
    if (sight->outcome == SEEN_ROUTE)
        doubt_route(sight, &doubts);
    else if (sight->origin > ENDS_OPEN || sight->landmark_count > 2 || sight->leak_count > 2)
        ruling_charge(&doubts, DECISIVE_DOUBT, 0);
    return doubts.faults > MOST_SCORE ? doubts.heaviest.pixel : 0;
}

// A route between walls of one tone may run along those of the other. Between the same ends, one
// that is much shorter than its rival may go round the outside.
static bool contests_course(SeenRoute rival, SeenRoute best, bool has_given_ends) {
    if (best.length == 0 && rival.score <= best.score + RIVAL_MARGIN_OF_NO_WAY)
        return true;
    if (rival.light_walls != best.light_walls)
        return rival.score <= best.score + (best.light_walls ? RIVAL_MARGIN_OF_TONE : RIVAL_MARGIN);
    return has_given_ends && rival.score <= best.score + RIVAL_MARGIN &&
           percent(best.length, rival.length) < 80;
}

// A wall in the floor's colour is one that a person drew in. Any third colour may be a drawn route,
// a shaded tile or a mark.
static bool is_firm(const SightTones *tones, PixelColour colour) {
    int64_t depth = percent(colour_difference(colour, tones->floor), tones->contrast);
    return depth < 10 || (depth >= 80 && is_like_wall(tones, tones->floor, colour));
}

// Whether the ends are still parted when only the walls' own colour bars the way.
static bool check_barrier(WayoutArena *arena, const Sight *sight, bool *holds) {
    enum { SHUT = PIXEL_WALL, GOAL = PIXEL_PICKED };
    size_t mark = arena_mark(arena);
    Raster raster = sight->raster;
    uint8_t *flags = raster_plane(arena, raster, 1);
    PixelFlood flood;
    if (!flags || !flood_create(arena, raster, &flood))
        return false;
    SightTones tones = sight_tones(sight);
    raster_fill_ring(raster, flags, PIXEL_RING);
    FOR_PLACES (at, raster_box(raster)) {
        uint8_t seen = sight_flags(sight, at);
        bool shut = seen & PIXEL_WALL ? is_firm(&tones, page_colour(&sight->page, at))
                                      : seen & PIXEL_OUTSIDE && !(seen & PIXEL_TAGGED);
        flags[raster_at(raster, at)] = shut ? SHUT : 0;
    }
    flags[sight->ends[1]] = GOAL;
    flood_reset(&flood, flags, 0, SHUT);
    flood_add_source(&flood, sight->ends[0]);
    *holds = !flood_spread(&flood, flags, GOAL, INT32_MAX);
    arena_release(arena, mark);
    return true;
}

static Pixel doubt_of_walls(WayoutArena *arena, const SightContest *contest) {
    const Sight *sight = &contest->best.sight;
    Pixel fault = contest->best.ruling.heaviest.pixel;
    if (sight->path.count > 0)
        return fault ? fault : sight->path.pixels[sight->path.count / 2];
    Pixel barrier = sight_weakest_barrier(arena, sight, contest->best_ink.levels);
    return barrier ? barrier : sight->ends[1];
}

bool contest_conclude(WayoutArena *arena, const SightContest *contest, Sight *sight) {
    *sight = contest->best.sight;
    SeenRoute best = route_of(&contest->best, &contest->best_ink);
    bool holds =
        best.score <= (sight->outcome == SEEN_ROUTE ? MOST_SCORE : MOST_SCORE_IF_WALLED_OFF);
    if (sight->outcome == SEEN_WALLED_OFF && holds && !check_barrier(arena, sight, &holds))
        return false;
    for (int32_t i = 0; i < contest->route_count; i++)
        holds &= !contests_course(contest->routes[i], best, sight->origin == ENDS_GIVEN);
    if (sight->outcome >= SEEN_WALLED_OFF && !holds)
        sight->outcome = SEEN_UNCLEAR;
    if (sight->outcome == SEEN_UNCLEAR)
        sight->doubt = doubt_of_walls(arena, contest);
    else if (sight->outcome >= SEEN_WALLED_OFF && sight->origin != ENDS_GIVEN) {
        sight->doubt = doubt_of_ends(contest);
        sight->outcome = sight->doubt ? SEEN_NO_ENDS : sight->outcome;
    }
    return true;
}
