// A picture does not say what in it is wall. A sighting is one answer: a choice of walls, a
// threshold and a manner of looking. Its score is how unusual those choices are, plus the referee's
// penalty, and the lowest score wins.
//
// A penalty is never negative, so a sighting whose choices alone cost as much as the best score is
// not made. A clean picture therefore takes one look, and a hard one as many as the budget allows.
#include "maze/picture/see.h"

#include "base/arena.h"
#include "base/job.h"
#include "maze/picture/framing.h"
#include "maze/picture/ink/drawing.h"
#include "maze/picture/ink/mend.h"
#include "maze/picture/ink/photo.h"
#include "maze/picture/referee/referee.h"
#include "maze/picture/trace/look.h"
#include "maze/picture/trace/path.h"

// The pixels that may be looked at in all, if that is more than the picture has.
enum { LEAST_BUDGET = 24 << 20 };

// An answer that scores more than this won only because all the others were worse.
enum { MOST_SCORE = 56, MOST_SCORE_IF_WALLED_OFF = 36 };

// A refusal scores less than this if it is sure of the walls.
enum { POOR_SCORE = 45 };

typedef struct {
    WallChoice choice;
    int32_t cost;
} ListedWalls;

typedef struct {
    int32_t percent; // of the ink's split
    int32_t cost;
} ListedThreshold;

typedef struct {
    LookManner manner;
    int32_t cost;
} ListedManner;

// A lower threshold sees every wall that a higher one does, and more dirt. So in a photo, a route
// is safest at the lowest that leaves one.
static const ListedThreshold photo_thresholds[] = {{20, 0},  {27, 3},  {36, 6},   {47, 9},
                                                   {61, 12}, {78, 15}, {100, 18}, {0, 0}};
static const ListedThreshold drawing_thresholds[] = {
    {100, 0}, {50, 3}, {142, 6}, {190, 12}, {0, 0}};

static const ListedManner manners[] = {
    {{.least_kinship = PIECE_OWN}, 0},
    {{.least_kinship = PIECE_LINE}, 1},
    {{.least_kinship = PIECE_OWN, .without_labels = true}, 3},
    {{.least_kinship = PIECE_LINE, .without_labels = true}, 4},
    {{.least_kinship = PIECE_OWN, .wide_doors = true}, 4},
    {{.least_kinship = PIECE_LINE, .wide_doors = true}, 5},
    {{.least_kinship = PIECE_FRAME}, 9},
    {{.least_kinship = PIECE_FOREIGN}, 12},
};

typedef struct {
    WayoutJob *job;
    PictureSurvey survey;
    int64_t budget;
    bool tinted[2]; // the drawing has other colours, with dark walls and with light ones
    Sight best;
    int32_t best_score;
    const uint8_t *best_levels;
    size_t kept; // all that is in the arena past this is done with
} Seeing;

static bool is_worth_a_look(const Seeing *seeing, int32_t cost) {
    return cost < seeing->best_score && seeing->budget > 0;
}

static bool is_leaky(const Sight *sight) {
    return sight->leak_count > 2 || sight->outcome == SEEN_NOTHING;
}

// Whether a manner could see anything that the plain one did not.
static bool may_differ(LookManner manner, const Sight *plain, BodyExtras extras) {
    bool leaky = is_leaky(plain);
    return (manner.least_kinship != PIECE_LINE || extras.lines) &&
           (manner.least_kinship != PIECE_FRAME || (extras.frame && leaky)) &&
           (manner.least_kinship != PIECE_FOREIGN || (leaky && !plain->photo)) &&
           (!manner.without_labels || extras.labels) &&
           (!manner.wide_doors || (leaky && plain->outcome != SEEN_NOTHING));
}

static bool try_manners(Seeing *seeing, LookTask task, int32_t cost) {
    WayoutArena *arena = seeing->job->arena;
    Sight plain = {0};
    BodyExtras plain_extras = {0};
    for (size_t i = 0; i < COUNT_OF(manners) && is_worth_a_look(seeing, cost + manners[i].cost);
         i++) {
        if (i > 0 && !may_differ(manners[i].manner, &plain, plain_extras))
            continue;
        size_t mark = arena_mark(arena);
        task.manner = manners[i].manner;
        Sight sight;
        BodyExtras extras;
        int32_t penalty;
        if (!look_at(arena, &task, &sight, &extras) ||
            !referee_judge(arena, &sight, task.ends, task.ink->gaps, &penalty))
            return false;
        seeing->budget -= sight.raster.size;
        if (i == 0) {
            plain = sight;
            plain_extras = extras;
        }
        int32_t score = cost + manners[i].cost + penalty;
        if (score < seeing->best_score) {
            seeing->best = sight;
            seeing->best_score = score;
            seeing->best_levels = task.ink->levels;
            seeing->kept = arena_mark(arena);
        } else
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
    WayoutStatus status = ink_mend(seeing->job, options->mend, &ink);
    LookTask task = {.ink = &ink,
                     .ends = {tap_on(&ink, ends[0]), tap_on(&ink, ends[1])},
                     .least_corridor = framing.corridor * 2 / 3};
    const ListedThreshold *first = walls.choice.photo ? photo_thresholds : drawing_thresholds;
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

enum { COST_OF_LIGHT = 14 };

// Walls are seldom thicker than the corridors, and more often dark than light.
static int32_t cost_of_tone(const PictureSurvey *survey, bool light_walls) {
    int32_t widths[] = {survey->figure_width, survey->ground_width};
    bool ground = ground_is_wall(survey, (WallChoice){.light_walls = light_walls});
    return smaller(larger(14 * (widths[ground] - widths[!ground]) / widths[!ground], 0), 40) +
           COST_OF_LIGHT * light_walls;
}

enum { WALL_CHOICES = 10 };

// Lists the choices of walls, the cheapest first.
static void list_walls(const PictureSurvey *survey, bool light_in_photo,
                       ListedWalls list[WALL_CHOICES]) {
    static const int32_t cost_of_drawing[] = {
        [GRAINY] = 1000, [SHADED] = 25, [NEARLY_FLAT] = 10, [FLAT] = 0};
    int32_t tones[] = {cost_of_tone(survey, false), cost_of_tone(survey, true)}, count = 0;
    for (int light = 0; light < 2; light++) {
        int32_t tone = tones[light] - smaller(tones[0], tones[1]);
        int32_t drawing = cost_of_drawing[survey->flatness] + tone;
        int32_t photo = survey->flatness == FLAT ? 18 + tone : light == light_in_photo ? 0 : 16;
        list[count++] = (ListedWalls){{.light_walls = light}, drawing};
        list[count++] = (ListedWalls){{.light_walls = light, .colour_is_wall = true}, drawing + 4};
        list[count++] =
            (ListedWalls){{.light_walls = light, .without_grid = true},
                          cost_of_drawing[survey->flatness] + COST_OF_LIGHT * light + 14};
        list[count++] = (ListedWalls){{.light_walls = light, .photo = true}, photo};
        list[count++] =
            (ListedWalls){{.light_walls = light, .photo = true, .edge_is_wall = true}, photo + 10};
    }
    for (int32_t i = 1; i < count; i++)
        for (int32_t j = i; j > 0 && list[j].cost < list[j - 1].cost; j--) {
            ListedWalls moved = list[j];
            list[j] = list[j - 1];
            list[j - 1] = moved;
        }
}

// Colours can be walls only if there are any. The paper's edge is taken for the outer wall only if
// the maze has none, since it would otherwise open a way round the outside.
static bool may_help(const Seeing *seeing, WallChoice choice) {
    return (!choice.colour_is_wall || seeing->tinted[choice.light_walls]) &&
           (!choice.edge_is_wall || is_leaky(&seeing->best) || seeing->best_score > POOR_SCORE);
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
    seeing.budget = larger(pixels.width * pixels.height, LEAST_BUDGET);
    if (!survey_picture(job->arena, pixels, &seeing.survey))
        return WAYOUT_OUT_OF_MEMORY;
    bool light_in_photo = false;
    Page small = page_at_a_glance(&seeing.survey);
    if (seeing.survey.flatness != FLAT && !photo_guess_tone(job->arena, &small, &light_in_photo))
        return WAYOUT_OUT_OF_MEMORY;
    ListedWalls list[WALL_CHOICES];
    list_walls(&seeing.survey, light_in_photo, list);
    for (int i = 0;
         i < WALL_CHOICES && status == WAYOUT_OK && is_worth_a_look(&seeing, list[i].cost); i++) {
        if (!may_help(&seeing, list[i].choice))
            continue;
        status = try_walls(&seeing, list[i]);
        arena_release(job->arena, seeing.kept);
    }
    *sight = seeing.best;
    if (sight->outcome >= SEEN_WALLED_OFF &&
        seeing.best_score > (sight->outcome == SEEN_ROUTE ? MOST_SCORE : MOST_SCORE_IF_WALLED_OFF))
        sight->outcome = SEEN_UNCLEAR;
    if (status == WAYOUT_OK && sight->outcome == SEEN_UNCLEAR && !sight->doubt)
        sight->doubt = sight_weakest_barrier(job->arena, sight, seeing.best_levels);
    return status;
}
