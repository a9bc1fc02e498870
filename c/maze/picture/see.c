// A picture does not say what in it is wall. A sighting is one answer: a choice of walls, a
// threshold and a manner of looking. Its score is how unusual those choices are, plus the referee's
// penalty, and the lowest score wins.
//
// A penalty is never negative, so a sighting whose choices alone cost as much as the best score is
// not made. A clean picture therefore takes one look, and a hard one as many as the budget allows.
#include "maze/picture/see.h"

#include "base/job.h"
#include "maze/picture/referee/referee.h"

// The pixels that may be looked at in all, besides half the picture's.
enum { LEAST_BUDGET = 6 << 20 };

// With no more faults than this, a sighting has seen the maze, if not a way through it. One that
// scores far worse than the best is not worth refining.
enum { FEW_FAULTS = 12, FAR_WORSE = 30, HOPELESS = 100 };

typedef struct {
    WayoutJob *job;
    PictureSurvey survey;
    int32_t budget;
    int32_t reserve;          // what the present choice of walls must leave of it
    bool tinted[2];           // the drawing has other colours, with dark walls and with light ones
    bool has_table[2];        // and the photo shows more than paper
    int32_t plain_penalty[2]; // of the drawing's first sighting
    SightContest contest;
    size_t kept; // all that is in the arena past this is done with
} Seeing;

static bool is_worth_a_look(const Seeing *seeing, int32_t cost) {
    return cost < seeing->contest.best.score && seeing->budget > seeing->reserve;
}

// Its flags and its path last only if it is the best so far. Returns false when the arena is full.
static bool make_sighting(Seeing *seeing, const LookTask *task, int32_t cost, JudgedSight *seen) {
    WayoutArena *arena = seeing->job->arena;
    size_t mark = arena_mark(arena);
    if (!look_at(arena, task, &seen->sight) ||
        !referee_judge(arena, task, &seen->sight, &seen->ruling))
        return false;
    seen->score = cost + seen->ruling.penalty;
    seeing->budget -= (int32_t)seen->sight.raster.size;
    if (contest_enter(&seeing->contest, seen, task->ink))
        seeing->kept = mark = arena_mark(arena);
    arena_release(arena, mark);
    return true;
}

// Sets `score` to the least that any manner has. Returns false when the arena is full.
static bool try_manners(Seeing *seeing, LookTask task, int32_t cost, int32_t *score) {
    JudgedSight plain, other;
    if (!make_sighting(seeing, &task, cost, &plain))
        return false;
    *score = plain.score;
    while (++task.manner < MANNERS && is_worth_a_look(seeing, cost + cost_of_manner[task.manner]))
        if (manner_may_help(task.manner, &plain.sight, plain.ruling.leaves_edges)) {
            if (!make_sighting(seeing, &task, cost + cost_of_manner[task.manner], &other))
                return false;
            *score = smaller(*score, other.score);
        }
    return true;
}

// Whether any level lies between two thresholds. In a crisp drawing none does.
static bool has_levels_between(const Ink *ink, int32_t a, int32_t b) {
    uint8_t least = (uint8_t)smaller(a, b), below = (uint8_t)smaller(larger(a, b), UINT8_MAX);
    for (Pixel pixel = 0; pixel < ink->raster.size; pixel += LANES) {
        Vector levels = vector_load(ink->levels + pixel);
        if (vector_any((Vector)((levels >= least) & (levels < below))))
            return true;
    }
    return false;
}

static WayoutPlace tap_on(const Ink *ink, WayoutPlace end) {
    WayoutPlace place = place_on_page(&ink->page, end);
    return end.row ? (WayoutPlace){smaller(place.row, ink->raster.rows),
                                   smaller(place.column, ink->raster.columns)}
                   : NO_PLACE;
}

// A variant of the drawing that is judged as the drawing itself was has most likely changed
// nothing.
static bool repeats_plain_look(Seeing *seeing, WallChoice choice, int32_t penalty) {
    int32_t *plain = &seeing->plain_penalty[choice.light_walls];
    if (choice.colour_is_wall || choice.without_grid)
        return penalty == *plain;
    *plain = choice.photo ? *plain : penalty;
    return false;
}

static WayoutStatus try_walls(Seeing *seeing, ListedWalls walls) {
    enum { LEAST_LEVEL = 4 }; // Below this, a level is rounding.
    WayoutArena *arena = seeing->job->arena;
    WayoutPlace ends[] = {seeing->job->options.start, seeing->job->options.goal};
    bool light = walls.choice.light_walls, *has_table = &seeing->has_table[light];
    Page page = drawing_page(&seeing->survey);
    if (walls.choice.photo &&
        !frame_photo(arena, &seeing->survey, walls.choice, ends, &page, has_table))
        return WAYOUT_OUT_OF_MEMORY;
    bool is_first = seeing->contest.best.score == INT32_MAX;
    bool is_affordable = is_first || (int32_t)page_raster(&page).size <= seeing->budget;
    // Framing a photo, or making the ink, takes a few passes over the whole picture.
    if (is_affordable || walls.choice.photo)
        seeing->budget -= page.pixels.width * page.pixels.height / 8;
    if (!is_affordable)
        return WAYOUT_OK;
    Ink ink;
    if (!(walls.choice.photo ? ink_of_photo(arena, &page, walls.choice, &ink)
                             : ink_of_drawing(arena, &seeing->survey, walls.choice, &ink)))
        return WAYOUT_OUT_OF_MEMORY;
    seeing->tinted[light] |= ink.tinted && !walls.choice.photo;
    TRY(ink_mend(seeing->job, &ink));
    LookTask task = {.ink = &ink, .ends = {tap_on(&ink, ends[0]), tap_on(&ink, ends[1])}};
    const ListedThreshold *listed = choices_of_threshold(walls.choice);
    int32_t first = ink.split * listed->percent / 100, score = 0;
    do {
        task.threshold = larger(ink.split * listed->percent / 100, LEAST_LEVEL);
        if ((!listed->cost || has_levels_between(&ink, first, task.threshold)) &&
            !try_manners(seeing, task, walls.cost + listed->cost, &score))
            return WAYOUT_OUT_OF_MEMORY;
        if (!listed->cost && repeats_plain_look(seeing, walls.choice, score - walls.cost))
            break;
        listed++;
    } while (listed->percent && score < smaller(seeing->contest.best.score + FAR_WORSE, HOPELESS) &&
             is_worth_a_look(seeing, walls.cost + listed->cost));
    return WAYOUT_OK;
}

// Some choices need what an earlier one found. And once a maze is plainly seen, the paper's edge
// would only open a way round its outside, the other tone one along its walls, and flat colours
// would make a shadow wall. But "unsolvable" must stand against the other tone: any maze with a way
// is walled off when it is taken the wrong way round.
static bool may_help(const Seeing *seeing, WallChoice choice) {
    const Sight *best = &seeing->contest.best.sight;
    bool is_closed = !sight_is_leaky(best), has_table = seeing->has_table[choice.light_walls];
    if ((choice.colour_is_wall && !seeing->tinted[choice.light_walls]) ||
        (choice.bounds == PAST_PAPER && !has_table) ||
        (choice.bounds == AT_PAPERS_EDGE && !has_table && is_closed))
        return false;
    if (!is_closed || seeing->contest.best.ruling.faults > FEW_FAULTS)
        return true;
    bool is_other_tone = choice.light_walls != seeing->contest.best_ink.choice.light_walls;
    return !(best->photo && choice.bounds == AT_PAPERS_EDGE) &&
           !(best->outcome == SEEN_UNCLEAR && is_other_tone) &&
           (choice.photo || seeing->survey.flatness != SHADED);
}

static WayoutStatus check_end(WayoutJob *job, WayoutPixels pixels, const char *name,
                              WayoutPlace end) {
    if ((!end.row && !end.column) || box_holds(picture_box(pixels), end))
        return WAYOUT_OK;
    return JOB_REFUSE(job, "bad-option", NO_PLACE,
                      "The %s, at row %d, column %d, is off the picture, which has %d rows and %d "
                      "columns of pixels.",
                      name, end.row, end.column, pixels.height, pixels.width);
}

WayoutStatus see_maze(WayoutJob *job, WayoutPixels pixels, Sight *sight) {
    enum { THINNEST_MAZE = 3 }; // two walls and a corridor
    TRY(check_end(job, pixels, "start", job->options.start));
    TRY(check_end(job, pixels, "goal", job->options.goal));
    Seeing seeing = {
        .job = job,
        .survey = survey_picture(pixels),
        .contest = {.best.score = INT32_MAX, .best_without_ends = {INT32_MAX, INT32_MAX}},
        .kept = arena_mark(job->arena)};
    ListedWalls list[WALL_CHOICES];
    choices_of_walls(&seeing.survey, list);
    bool is_hopeless =
        seeing.survey.flatness == GRAINY || box_breadth(picture_box(pixels)) < THINNEST_MAZE;
    seeing.budget = is_hopeless ? 1 : LEAST_BUDGET + pixels.width * pixels.height / 2;
    for (int i = 0; i < WALL_CHOICES; i++) {
        seeing.reserve = larger(seeing.budget / 3, 0);
        if (is_worth_a_look(&seeing, list[i].cost) && may_help(&seeing, list[i].choice))
            TRY(try_walls(&seeing, list[i]));
        arena_release(job->arena, seeing.kept);
    }
    return contest_conclude(job->arena, &seeing.contest, sight) ? WAYOUT_OK : WAYOUT_OUT_OF_MEMORY;
}
