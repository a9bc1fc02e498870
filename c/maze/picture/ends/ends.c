// Ends are ranked as pairs: by their weights, and higher if they are of one kind, or one is green
// and the other red. A tie for the
// first place is a question for the person, and not a guess.
#include "maze/picture/ends/ends.h"

enum { WEIGHT_OF_LIKENESS = 2, WEIGHT_OF_SIGNALS = 3 };

static void set_end(Sight *sight, int end, const Landmark *landmark) {
    sight->ends[end] = landmark->pixel;
    sight->marks[end] = landmark->box;
    sight->doors[end] = landmark->pixel == landmark->door ? landmark->door : 0;
}

static EndsOrigin origin_of(const Landmark pair[2]) {
    bool in_order = pair[0].kind < pair[1].kind;
    LandmarkKind first = pair[!in_order].kind, last = pair[in_order].kind;
    if (first == LANDMARK_DOOR)
        return last == LANDMARK_DOOR     ? ENDS_OPEN
               : last == LANDMARK_CENTRE ? ENDS_OPEN_AND_CENTRE
                                         : ENDS_OPEN_AND_MARKED;
    return last == LANDMARK_COLOUR ? ENDS_MARKED : ENDS_DRAWN;
}

static int32_t weight_of(const Landmark *a, const Landmark *b) {
    return a->weight + b->weight + (a->kind == b->kind ? WEIGHT_OF_LIKENESS : 0) +
           (a->signal * b->signal < 0 ? WEIGHT_OF_SIGNALS : 0);
}

// Colour tells the start from the goal only between two of a kind.
static bool is_reversed(const Landmark pair[2]) {
    int32_t signal = pair[0].kind == pair[1].kind ? pair[1].signal - pair[0].signal : 0;
    return pair[1].lead - pair[0].lead + 2 * signal > 0;
}

static bool choose_pair(Sight *sight, const Landmarks *landmarks) {
    Landmark pair[2] = {0};
    int32_t best = 0, second = 0;
    for (int32_t j = 1; j < landmarks->count; j++)
        for (int32_t i = 0; i < j; i++) {
            const Landmark *a = &landmarks->items[i], *b = &landmarks->items[j];
            int32_t weight = weight_of(a, b);
            second = larger(second, smaller(weight, best));
            if (weight > best) {
                best = weight;
                pair[0] = *a;
                pair[1] = *b;
            }
        }
    if (best == second)
        return false;
    sight->origin = origin_of(pair);
    bool reversed = is_reversed(pair);
    set_end(sight, reversed, &pair[0]);
    set_end(sight, !reversed, &pair[1]);
    return true;
}

static int64_t distance_to(const Sight *sight, const Landmark *landmark, WayoutPlace place) {
    return square_distance(raster_place(sight->raster, landmark->pixel), place);
}

// The given end stands for the nearer of the evident pair. Failing a pair, the other end is the
// heaviest landmark that is somewhere else.
static bool choose_partner(Sight *sight, const Landmarks *landmarks, WayoutPlace given, int end) {
    if (choose_pair(sight, landmarks)) {
        bool swapped = square_distance(raster_place(sight->raster, sight->ends[end]), given) <
                       square_distance(raster_place(sight->raster, sight->ends[!end]), given);
        sight->ends[end] = sight->ends[end ^ swapped];
        sight->doors[end] = sight->doors[end ^ swapped];
        sight->marks[end] = sight->marks[end ^ swapped];
        return true;
    }
    bool outside =
        sight->flags[raster_pixel(sight->raster, given.row, given.column)] & PIXEL_OUTSIDE;
    int32_t best = 0, second = 0;
    for (int32_t i = 0; i < landmarks->count; i++) {
        const Landmark *landmark = &landmarks->items[i];
        int64_t near =
            (outside && landmark->door ? 6 : 1) * sight->corridor + box_span(landmark->box);
        if (distance_to(sight, landmark, given) <= near * near)
            continue;
        second = larger(second, smaller(landmark->weight, best));
        if (landmark->weight > best)
            set_end(sight, end, landmark);
        best = larger(best, landmark->weight);
    }
    return best > second;
}

// A tap on a ring or a letter takes it for the end's mark.
static void set_given_end(Sight *sight, const Landmarks *landmarks, WayoutPlace given, int end) {
    Landmark tap = {.pixel = raster_pixel(sight->raster, given.row, given.column),
                    .box = box_of(given)};
    for (int32_t i = 0; i < landmarks->count; i++)
        if (box_holds(box_grown(landmarks->items[i].box, 1), given))
            tap.box = landmarks->items[i].box;
    set_end(sight, end, &tap);
}

bool sight_choose_ends(Sight *sight, const Landmarks *landmarks, const WayoutPlace given[2]) {
    if (!given[0].row && !given[1].row) {
        if (landmarks->count == 1 && landmarks->items[0].door) {
            sight->ends[0] = landmarks->items[0].door;
            sight->outcome = SEEN_NO_GOAL;
        }
        return choose_pair(sight, landmarks);
    }
    for (int end = 0; end < 2; end++)
        if (!given[end].row && !choose_partner(sight, landmarks, given[!end], end))
            return false;
    for (int end = 0; end < 2; end++)
        if (given[end].row)
            set_given_end(sight, landmarks, given[end], end);
    sight->origin = ENDS_GIVEN;
    return true;
}
