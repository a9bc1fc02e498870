// A picture does not say what in it is wall. A sighting is one answer: a choice of walls, a
// threshold and a manner of looking. Its score is how unusual those choices are, plus the referee's
// penalty, and the lowest score wins.
//
// A penalty is never negative, so a sighting whose choices alone cost as much as the best score is
// not made. A clean picture therefore takes one look, and a hard one as many as the budget allows.
#include "maze/picture/see.h"

#include "base/arena.h"
#include "base/job.h"
#include "maze/picture/choices.h"
#include "maze/picture/framing.h"
#include "maze/picture/ink/drawing.h"
#include "maze/picture/ink/mend.h"
#include "maze/picture/ink/photo.h"
#include "maze/picture/referee/claims.h"
#include "maze/picture/referee/referee.h"
#include "maze/picture/trace/path.h"

// The pixels that may be looked at in all, if that is more than half the picture's.
enum { LEAST_BUDGET = 20 << 20, BUDGET_IF_GRAINY = 2 << 20 };

// A large photo needs as many thresholds as a small one, so a look at it counts no more than this.
enum { MOST_FOR_PHOTO = 1 << 20 };

// An answer that scores more than this won only because all the others were worse. It takes a
// surer one to say where the ends are, or that there is no way.
enum { MOST_SCORE = 56, MOST_SCORE_IF_ENDS_FOUND = 40, MOST_SCORE_IF_WALLED_OFF = 36 };

// With no more faults than this, a sighting has seen the maze, if not a way through it.
enum { FEW_FAULTS = 12 };

// A route that scores within this much of the best is its rival. Light walls are rare, and a
// route between them may run along dark ones, so they must win by more.
enum { CLOSE_SCORE = 4, CLOSE_SCORE_IF_LIGHT = 16, MOST_ROUTES = 32 };

// In the picture's own pixels.
typedef struct {
    WayoutPlace ends[2];
    int32_t score;
    bool light_walls;
} SeenRoute;

typedef struct {
    WayoutJob *job;
    PictureSurvey survey;
    int32_t budget;
    int32_t reserve;   // what the present choice of walls must leave of it
    bool tinted[2];    // the drawing has other colours, with dark walls and with light ones
    bool has_table[2]; // and the photo shows more than paper
    Sight best;
    int32_t best_score, best_faults;
    Ink best_ink;
    SeenRoute routes[MOST_ROUTES];
    int32_t route_count;
    size_t kept; // all that is in the arena past this is done with
} Seeing;

static int32_t budget_for(const PictureSurvey *survey) {
    enum { THINNEST_MAZE = 3 }; // Two walls and a corridor. Anything thinner gets a single look.
    WayoutPixels pixels = survey->page.pixels;
    if (smaller(pixels.width, pixels.height) < THINNEST_MAZE)
        return 1;
    return survey->flatness == GRAINY ? BUDGET_IF_GRAINY
                                      : larger(pixels.width * pixels.height / 2, LEAST_BUDGET);
}

static bool is_worth_a_look(const Seeing *seeing, int32_t cost) {
    return cost < seeing->best_score && seeing->budget > seeing->reserve;
}

// Keeps the sight if it is the best so far, and returns whether it is.
static bool consider(Seeing *seeing, const Sight *sight, const Ink *ink, int32_t score,
                     int32_t faults) {
    seeing->budget -= sight->photo ? smaller((int32_t)sight->raster.size, MOST_FOR_PHOTO)
                                   : (int32_t)sight->raster.size;
    if (sight->outcome == SEEN_ROUTE && seeing->route_count < MOST_ROUTES)
        seeing->routes[seeing->route_count++] =
            (SeenRoute){{sight_place(sight, sight->ends[0]), sight_place(sight, sight->ends[1])},
                        score,
                        ink->choice.light_walls};
    if (score >= seeing->best_score)
        return false;
    seeing->best = *sight;
    seeing->best_ink = *ink;
    seeing->best_score = score;
    seeing->best_faults = faults;
    seeing->kept = arena_mark(seeing->job->arena);
    return true;
}

static bool try_manners(Seeing *seeing, LookTask task, int32_t cost) {
    WayoutArena *arena = seeing->job->arena;
    Sight plain = {0};
    BodyExtras plain_extras = {0};
    for (size_t i = 0; i < MANNERS && is_worth_a_look(seeing, cost + choices_of_manner[i].cost);
         i++) {
        if (i > 0 && !manner_may_differ(choices_of_manner[i].manner, &plain, plain_extras))
            continue;
        size_t mark = arena_mark(arena);
        task.manner = choices_of_manner[i].manner;
        Sight sight;
        BodyExtras extras;
        Ruling ruling;
        if (!look_at(arena, &task, &sight, &extras) ||
            !referee_judge(arena, &sight, task.ends, task.ink->gaps, &ruling))
            return false;
        if (i == 0) {
            plain = sight;
            plain_extras = extras;
        }
        if (!consider(seeing, &sight, task.ink, cost + choices_of_manner[i].cost + ruling.penalty,
                      ruling.faults))
            arena_release(arena, mark);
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

static WayoutStatus try_walls(Seeing *seeing, ListedWalls walls) {
    enum { LEAST_LEVEL = 4 }; // Below this, a level is rounding.
    WayoutArena *arena = seeing->job->arena;
    const WayoutOptions *options = &seeing->job->options;
    WayoutPlace ends[] = {options->start, options->goal};
    Framing framing = {0};
    Ink ink;
    if (walls.choice.photo ? !frame_photo(arena, &seeing->survey, walls.choice, ends, &framing) ||
                                 !ink_of_photo(arena, &framing.page, walls.choice, &ink)
                           : !ink_of_drawing(arena, &seeing->survey, walls.choice, &ink))
        return WAYOUT_OUT_OF_MEMORY;
    seeing->tinted[walls.choice.light_walls] |= ink.tinted && !walls.choice.photo;
    seeing->has_table[walls.choice.light_walls] |= framing.has_table;
    WayoutStatus status = ink_mend(seeing->job, options->mend, &ink);
    LookTask task = {.ink = &ink,
                     .ends = {tap_on(&ink, ends[0]), tap_on(&ink, ends[1])},
                     .least_corridor = framing.corridor * 2 / 3};
    const ListedThreshold *first = choices_of_threshold(walls.choice);
    for (const ListedThreshold *listed = first; status == WAYOUT_OK && listed->percent &&
                                                is_worth_a_look(seeing, walls.cost + listed->cost);
         listed++) {
        task.threshold = larger(ink.split * listed->percent / 100, LEAST_LEVEL);
        bool is_new = listed == first ||
                      has_levels_between(&ink, ink.split * first->percent / 100, task.threshold);
        if (is_new && !try_manners(seeing, task, walls.cost + listed->cost))
            status = WAYOUT_OUT_OF_MEMORY;
    }
    return status;
}

// Some choices need what an earlier one found. And once a maze is plainly seen, the paper's edge
// would only open a way round its outside, and the other tone one along its walls.
static bool may_help(const Seeing *seeing, WallChoice choice) {
    if (choice.colour_is_wall && !seeing->tinted[choice.light_walls])
        return false;
    if (choice.bounds == PAST_PAPER && !seeing->has_table[choice.light_walls])
        return false;
    const Sight *best = &seeing->best;
    if (sight_is_leaky(best) || seeing->best_faults > FEW_FAULTS)
        return true;
    bool is_barred = best->outcome == SEEN_UNCLEAR || best->outcome == SEEN_WALLED_OFF;
    return !(best->photo && choice.bounds == AT_PAPERS_EDGE) &&
           !(is_barred && choice.light_walls != seeing->best_ink.choice.light_walls);
}

// Whether a route that scores nearly as well as the best has other ends.
static bool has_rival(const Seeing *seeing) {
    const Sight *best = &seeing->best;
    int32_t near = (2 * best->widest + box_span(best->box) / 16) * best->page.scale;
    for (int32_t i = 0; i < seeing->route_count; i++)
        for (int end = 0; end < 2 && seeing->routes[i].score <= seeing->best_score + CLOSE_SCORE;
             end++) {
            WayoutPlace place = seeing->routes[i].ends[end];
            if (!places_within(place, sight_place(best, best->ends[0]), near) &&
                !places_within(place, sight_place(best, best->ends[1]), near))
                return true;
        }
    return false;
}

static bool is_tone_contested(const Seeing *seeing) {
    for (int32_t i = 0; i < seeing->route_count; i++)
        if (seeing->best_ink.choice.light_walls && !seeing->routes[i].light_walls &&
            seeing->routes[i].score <= seeing->best_score + CLOSE_SCORE_IF_LIGHT)
            return true;
    return false;
}

// The best sight, with no more certainty than it has earned. Returns false when the arena is full.
static bool conclude(const Seeing *seeing, Sight *sight) {
    WayoutArena *arena = seeing->job->arena;
    *sight = seeing->best;
    int32_t score = seeing->best_score;
    bool holds = score <= (sight->outcome == SEEN_ROUTE ? MOST_SCORE : MOST_SCORE_IF_WALLED_OFF);
    if (sight->outcome == SEEN_WALLED_OFF && holds && !claims_check_barrier(arena, sight, &holds))
        return false;
    if (sight->outcome >= SEEN_WALLED_OFF && (!holds || is_tone_contested(seeing)))
        sight->outcome = SEEN_UNCLEAR;
    if (sight->outcome >= SEEN_WALLED_OFF && sight->origin != ENDS_GIVEN &&
        score + claims_doubt_of_ends(sight, &seeing->best_ink) > MOST_SCORE_IF_ENDS_FOUND)
        sight->outcome = SEEN_NO_ENDS;
    if (sight->outcome == SEEN_ROUTE && has_rival(seeing))
        sight->outcome = SEEN_NO_ENDS;
    if (sight->outcome == SEEN_UNCLEAR && !sight->doubt)
        sight->doubt = sight_weakest_barrier(arena, sight, seeing->best_ink.levels);
    return true;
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
    WayoutStatus status = check_end(job, pixels, "start", job->options.start);
    if (status == WAYOUT_OK)
        status = check_end(job, pixels, "goal", job->options.goal);
    if (status != WAYOUT_OK)
        return status;
    Seeing seeing = {.job = job, .best_score = INT32_MAX, .kept = arena_mark(job->arena)};
    ListedWalls list[WALL_CHOICES];
    if (!survey_picture(job->arena, pixels, &seeing.survey) ||
        !choices_of_walls(job->arena, &seeing.survey, list))
        return WAYOUT_OUT_OF_MEMORY;
    seeing.budget = budget_for(&seeing.survey);
    for (int i = 0; i < WALL_CHOICES && status == WAYOUT_OK; i++) {
        seeing.reserve = larger(seeing.budget / 2, 0);
        if (is_worth_a_look(&seeing, list[i].cost) && may_help(&seeing, list[i].choice))
            status = try_walls(&seeing, list[i]);
        arena_release(job->arena, seeing.kept);
    }
    return status == WAYOUT_OK && !conclude(&seeing, sight) ? WAYOUT_OUT_OF_MEMORY : status;
}
