// A sight's penalty is the sum of what speaks against it. Erasing walls always yields a route, so
// having one is worth less than any plain fault.
#include "maze/picture/referee/referee.h"

#include "maze/picture/lattice.h"

// With more faults than this, neither a route nor the lack of one is believed.
enum { MOST_FAULTS = 30, MOST_FAULTS_IF_WALLED_OFF = 12 };

enum { MOST_GRID_PERCENT = 85 }; // of the edges

enum {
    FAULT_OF_OPENING = 3, // each beyond two, as with the next
    FAULT_OF_LEAK = 2,
    FAULT_OF_COLOURED_LINE = 8,
    FAULT_OF_RULED_PAPER = 6,
    FAULT_OF_WEAK_ENDS = 9,
    MOST_FAULT_OF_PIECES = 8,
    MOST_FAULT_OF_TAP = 10,
};

static const int32_t penalty_of_outcome[] = {
    [SEEN_NOTHING] = 200, [SEEN_NO_ENDS] = 20,    [SEEN_NO_GOAL] = 19, [SEEN_END_OUTSIDE] = 50,
    [SEEN_UNCLEAR] = 40,  [SEEN_WALLED_OFF] = 20, [SEEN_ROUTE] = 0,
};

void ruling_charge(Ruling *ruling, int32_t points, Pixel pixel) {
    ruling->faults += larger(points, 0);
    if (pixel && points > ruling->heaviest.amount)
        ruling->heaviest = (Symptom){points, pixel};
}

// Nothing up to `allowed`, and then `rate` percent of the excess.
static void charge_beyond(Ruling *ruling, Symptom finding, int32_t allowed, int32_t rate) {
    ruling_charge(ruling, (finding.amount - allowed) * rate / 100, finding.pixel);
}

// Taken the wrong way round, a maze has a floor that does not hang together, very thick walls, and
// an opening at every wall that meets its border. In a photo, walls in many pieces have lost their
// faint parts.
static void judge_shape(const Sight *sight, Ruling *ruling) {
    RoomSizes rooms = sight->rooms;
    int32_t joined = rooms.largest + (sight->outcome == SEEN_WALLED_OFF ? rooms.second : 0);
    charge_beyond(ruling, (Symptom){100 - (int32_t)percent(joined, rooms.all), 0}, 12, 30);
    ruling_charge(ruling, FAULT_OF_OPENING * (sight->opening_count - 2),
                  sight_spare_opening(sight));
    charge_beyond(ruling, (Symptom){(int32_t)percent(sight->thickness, sight->corridor), 0}, 600,
                  5);
    ruling_charge(ruling, FAULT_OF_LEAK * (sight->leak_count - 2), 0);
    if (sight->photo)
        ruling_charge(ruling, smaller(sight->piece_count - 2, MOST_FAULT_OF_PIECES), 0);
}

static void judge_lines(const Sight *sight, Symptom bare_edges, const PathCrossings *crossings,
                        Ruling *ruling) {
    // A ruled grid may be most of the picture's edges, and every route crosses it. A route that had
    // to squeeze is not on tiles, and its lines came evenly by chance.
    if (crossings->ruled && sight->squeeze == 0 && bare_edges.amount <= MOST_GRID_PERCENT)
        return;
    ruling->leaves_edges = bare_edges.amount > 0;
    charge_beyond(ruling, bare_edges, 2, 80);
    ruling_charge(ruling, FAULT_OF_COLOURED_LINE * smaller(crossings->coloured.amount, 3),
                  crossings->coloured.pixel);
    if (crossings->paper_lines > 0 && crossings->strongest.amount <= crossings->paper_lines)
        ruling_charge(ruling, FAULT_OF_RULED_PAPER, crossings->strongest.pixel);
    else
        charge_beyond(ruling, crossings->strongest, 10, 120);
}

// The smaller a maze is, the more of it is rim.
static void judge_course(const Sight *sight, Ruling *ruling) {
    PathSides sides = path_sides(sight);
    charge_beyond(ruling, sides.rim, 40 + 500 * sight->corridor / box_breadth(sight->box), 60);
    charge_beyond(ruling, sides.hall, 50, 70);
}

// A stray blot passes for an end as easily as a second door goes unseen. A route from door to door
// is nearly as long as the maze is wide, though marks may be closer.
static void judge_found_ends(const Sight *sight, Ruling *ruling) {
    int32_t length = (int32_t)percent(sight->path.count, box_breadth(sight->box));
    ruling_charge(ruling, sight->origin > ENDS_OPEN ? FAULT_OF_WEAK_ENDS : 0, 0);
    ruling_charge(ruling, (sight->origin == ENDS_OPEN ? 80 : 30) - length, 0);
}

// A tap is a few pixels off, so it counts by how deep in a wall it lies.
static void judge_taps(const Sight *sight, const WayoutPlace taps[2], Ruling *ruling) {
    for (int end = 0; end < 2 && sight->outcome >= SEEN_UNCLEAR; end++) {
        WayoutPlace place = sight_end(sight, end);
        int32_t moved =
            larger(abs(place.row - taps[end].row), abs(place.column - taps[end].column));
        if (taps[end].row)
            ruling_charge(ruling, smaller(16 * moved / sight->corridor, MOST_FAULT_OF_TAP),
                          sight->ends[end]);
    }
}

// An end that is shut in a small pocket is more likely inside a letter, or in a bay of the border,
// than in a maze with no way through. In a lattice, every side of every cell is known, unless a
// mark's own outline may have shut it.
static bool proves_walled_off(WayoutArena *arena, const Sight *sight, bool *proven) {
    size_t mark = arena_mark(arena);
    PictureLattice lattice;
    PixelFlood flood;
    if (!sight_find_lattice(arena, sight, &lattice) || !flood_create(arena, sight->raster, &flood))
        return false;
    flood_reset(&flood, sight->flags, PIXEL_WALKABLE, 0);
    int32_t areas[2];
    for (int end = 0; end < 2; end++) {
        uint32_t before = flood.tail;
        flood_add_source(&flood, sight->ends[end]);
        flood_spread(&flood, sight->flags, 0, INT32_MAX);
        areas[end] = (int32_t)(flood.tail - before);
    }
    int32_t pocket = larger(8 * sight->corridor * sight->corridor, larger(areas[0], areas[1]) / 20);
    bool has_sure_ends = sight->origin == ENDS_GIVEN || sight->origin == ENDS_OPEN;
    bool is_marked = box_span(sight->marks[areas[1] < areas[0]]) > 1;
    *proven = sight->opening_count <= 2 && (smaller(areas[0], areas[1]) > pocket ||
                                            (lattice.board.cells && has_sure_ends && !is_marked));
    arena_release(arena, mark);
    return true;
}

bool referee_judge(WayoutArena *arena, const LookTask *task, Sight *sight, Ruling *ruling) {
    *ruling = (Ruling){.penalty = penalty_of_outcome[sight->outcome]};
    if (sight->outcome == SEEN_NOTHING)
        return true;
    SightTones tones = sight_tones(sight);
    PathCrossings crossings = {0};
    bool has_route = sight->outcome == SEEN_ROUTE, proven = true;
    if ((has_route && !path_crossings(arena, sight, &tones, task->ink->gaps, &crossings)) ||
        (sight->outcome == SEEN_WALLED_OFF && !proves_walled_off(arena, sight, &proven)))
        return false;
    judge_shape(sight, ruling);
    judge_lines(sight, sight_bare_edges(sight, &tones, task->ink->gaps), &crossings, ruling);
    charge_beyond(ruling, crossings.on_wall, 30, 150);
    ruling_charge(ruling, sight->squeeze * (sight->squeeze + 1), 0);
    if (has_route)
        judge_course(sight, ruling);
    if (has_route && sight->origin != ENDS_GIVEN)
        judge_found_ends(sight, ruling);
    if (sight->outcome >= SEEN_WALLED_OFF &&
        (!proven || ruling->faults > (has_route ? MOST_FAULTS : MOST_FAULTS_IF_WALLED_OFF)))
        sight->outcome = SEEN_UNCLEAR;
    int32_t before_taps = ruling->faults;
    judge_taps(sight, task->ends, ruling);
    // An end that was deep in a wall may have come out on the wrong side of it.
    if (sight->outcome == SEEN_WALLED_OFF && ruling->faults - before_taps > MOST_FAULT_OF_TAP / 2)
        sight->outcome = SEEN_UNCLEAR;
    ruling->penalty = penalty_of_outcome[sight->outcome] + ruling->faults;
    return true;
}
