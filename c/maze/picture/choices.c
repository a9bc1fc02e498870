// The ways to see a picture, and what each costs: referee/referee.c has what that weighs against.
#include "maze/picture/see.h"

enum {
    COST_OF_COLOURED_WALLS = 4,
    COST_PAST_PAPER = 5,
    COST_AT_PAPERS_EDGE = 8,
    COST_OF_GRID = 14,
    COST_OF_LIGHT_WALLS = 14,
    COST_OF_THICK_WALLS = 14, // for each corridor by which they are wider than one
    MOST_COST_OF_THICKNESS = 40,
    COST_OF_CHALK = 14,
    COST_OF_FLAT_PHOTO = 20,
};

static const int32_t cost_of_drawing[] = {
    [GRAINY] = 1000, [SHADED] = 25, [NEARLY_FLAT] = 10, [FLAT] = 0};

static int32_t cost_of_tone(const PictureSurvey *survey, bool light_walls) {
    int32_t widths[] = {survey->figure_width, survey->ground_width};
    bool ground = ground_is_wall(survey, light_walls);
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

void choices_of_walls(const PictureSurvey *survey, ListedWalls list[WALL_CHOICES]) {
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

        int32_t cost = survey->flatness == FLAT ? COST_OF_FLAT_PHOTO + tone : COST_OF_CHALK * light;
        WallChoice photo = {.photo = true, .light_walls = light};
        insert(list, &count, photo, cost);
        photo.bounds = PAST_PAPER;
        insert(list, &count, photo, cost + COST_PAST_PAPER);
        photo.bounds = AT_PAPERS_EDGE;
        insert(list, &count, photo, cost + COST_AT_PAPERS_EDGE);
    }
}

// A lower threshold sees every wall that a higher one does, and more dirt. So in a photo, a route
// is safest at the lowest that leaves one.
const ListedThreshold *choices_of_threshold(WallChoice choice) {
    static const ListedThreshold photo[] = {{20, 0}, {30, 4}, {44, 8}, {62, 12}, {82, 16}, {0, 0}};
    static const ListedThreshold drawing[] = {{100, 0}, {50, 3}, {142, 6}, {190, 12}, {0, 0}};
    return choice.photo ? photo : drawing;
}

const int32_t cost_of_manner[MANNERS] = {
    [LOOK_WITH_LINES] = 1, [LOOK_WITHOUT_LABELS] = 3, [LOOK_AT_FIELD] = 12, [LOOK_WITH_FRAME] = 18};

bool manner_may_help(LookManner manner, const Sight *plain, bool leaves_edges) {
    bool leaky = sight_is_leaky(plain);
    switch (manner) {
    case LOOK_WITH_LINES:
        return plain->has_lines && (leaky || leaves_edges || plain->outcome != SEEN_ROUTE);
    case LOOK_WITHOUT_LABELS:
        return plain->has_labels &&
               (plain->outcome != SEEN_ROUTE || plain->squeeze > 0 || plain->origin > ENDS_OPEN);
    case LOOK_AT_FIELD:
        return leaky && !plain->photo;
    default:
        return plain->has_frame && (leaky || plain->outcome == SEEN_END_OUTSIDE ||
                                    (leaves_edges && plain->outcome != SEEN_ROUTE));
    }
}
