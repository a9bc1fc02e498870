// Costs are in the referee's points: see referee/referee.c for what they weigh against.
#include "maze/picture/choices.h"

#include "maze/picture/framing.h"
#include "maze/picture/ink/drawing.h"
#include "maze/picture/ink/photo.h"

enum {
    COST_OF_COLOURED_WALLS = 4,
    COST_PAST_PAPER = 5,
    COST_AT_PAPERS_EDGE = 8,
    COST_OF_GRID = 14,
    COST_OF_LIGHT_WALLS = 14,
    COST_OF_THICK_WALLS = 14, // for each corridor by which they are wider than one
    MOST_COST_OF_THICKNESS = 40,
    COST_OF_OTHER_TONE_IN_PHOTO = 16,
    COST_OF_FLAT_PHOTO = 18,
};

static const int32_t cost_of_drawing[] = {
    [GRAINY] = 1000, [SHADED] = 25, [NEARLY_FLAT] = 10, [FLAT] = 0};

static int32_t cost_of_tone(const PictureSurvey *survey, bool light_walls) {
    int32_t widths[] = {survey->figure_width, survey->ground_width};
    bool ground = ground_is_wall(survey, (WallChoice){.light_walls = light_walls});
    int32_t thickness = COST_OF_THICK_WALLS * (widths[ground] - widths[!ground]) / widths[!ground];
    return smaller(larger(thickness, 0), MOST_COST_OF_THICKNESS) +
           COST_OF_LIGHT_WALLS * light_walls;
}

static void insert(ListedWalls *list, int32_t *count, WallChoice choice, int32_t cost) {
    int32_t at = (*count)++;
    for (; at > 0 && cost < list[at - 1].cost; at--)
        list[at] = list[at - 1];
    list[at] = (ListedWalls){choice, cost};
}

bool choices_of_walls(WayoutArena *arena, const PictureSurvey *survey,
                      ListedWalls list[WALL_CHOICES]) {
    bool flat = survey->flatness == FLAT, light_in_photo = false;
    Page small = page_at_a_glance(survey);
    if (!flat && !photo_guess_tone(arena, &small, &light_in_photo))
        return false;
    int32_t tones[] = {cost_of_tone(survey, false), cost_of_tone(survey, true)}, count = 0;
    for (int light = 0; light < 2; light++) {
        int32_t tone = tones[light] - smaller(tones[0], tones[1]),
                drawing = cost_of_drawing[survey->flatness];
        insert(list, &count, (WallChoice){.light_walls = light}, drawing + tone);
        insert(list, &count, (WallChoice){.light_walls = light, .colour_is_wall = true},
               drawing + tone + COST_OF_COLOURED_WALLS);
        // A grid's lines spoil the widths, which then say nothing of the tone.
        insert(list, &count, (WallChoice){.light_walls = light, .without_grid = true},
               drawing + COST_OF_LIGHT_WALLS * light + COST_OF_GRID);

        int32_t cost = flat ? COST_OF_FLAT_PHOTO + tone
                            : COST_OF_OTHER_TONE_IN_PHOTO * (light != light_in_photo);
        WallChoice photo = {.photo = true, .light_walls = light};
        insert(list, &count, photo, cost);
        photo.bounds = PAST_PAPER;
        insert(list, &count, photo, cost + COST_PAST_PAPER);
        photo.bounds = AT_PAPERS_EDGE;
        insert(list, &count, photo, cost + COST_AT_PAPERS_EDGE);
    }
    return true;
}

// A lower threshold sees every wall that a higher one does, and more dirt. So in a photo, a route
// is safest at the lowest that leaves one.
const ListedThreshold *choices_of_threshold(WallChoice choice) {
    static const ListedThreshold photo[] = {{20, 0},  {27, 3},  {36, 6},   {47, 9},
                                            {61, 12}, {78, 15}, {100, 18}, {0, 0}};
    static const ListedThreshold drawing[] = {{100, 0}, {50, 3}, {142, 6}, {190, 12}, {0, 0}};
    return choice.photo ? photo : drawing;
}

const ListedManner choices_of_manner[MANNERS] = {
    {{.least_kinship = PIECE_OWN}, 0},
    {{.least_kinship = PIECE_LINE}, 1},
    {{.least_kinship = PIECE_OWN, .without_labels = true}, 3},
    {{.least_kinship = PIECE_LINE, .without_labels = true}, 4},
    {{.least_kinship = PIECE_OWN, .wide_doors = true}, 4},
    {{.least_kinship = PIECE_LINE, .wide_doors = true}, 5},
    {{.least_kinship = PIECE_FOREIGN}, 12},
    {{.least_kinship = PIECE_FRAME}, 18},
};

bool manner_may_differ(LookManner manner, const Sight *plain, BodyExtras extras) {
    bool leaky = sight_is_leaky(plain);
    return (manner.least_kinship != PIECE_LINE || extras.lines) &&
           (manner.least_kinship != PIECE_FRAME || (extras.frame && leaky)) &&
           (manner.least_kinship != PIECE_FOREIGN || (leaky && !plain->photo)) &&
           (!manner.without_labels || extras.labels) &&
           (!manner.wide_doors || (leaky && plain->outcome != SEEN_NOTHING));
}
