// Doors are listed first. Whatever is drawn beside a door, or just inside it, is that door's label
// and adds to its weight. What is drawn elsewhere inside is a landmark of its own.
#include "maze/picture/ends/landmarks.h"

enum {
    WEIGHT_OF_CENTRE = 2,
    WEIGHT_OF_FIGURE = 3,
    WEIGHT_OF_DOOR = 4,
    WEIGHT_OF_COLOUR = 5,
    WEIGHT_OF_LABELLED_DOOR = 7,
};

enum { LEAD_OF_DOOR = 1, LEAD_OF_ARROW = 6 };

// The door that something drawn belongs to, or NULL. A label outside may stand well back, and a
// large one farther. One inside is in the doorway.
static Landmark *door_beside(const Sight *sight, Landmarks *landmarks, PixelBox box) {
    bool outside = lies_outside(sight, box);
    int32_t reach =
        outside ? 3 * sight->widest + box_span(box) / 2 : sight->corridor + sight->thickness;
    Landmark *nearest = NULL;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < sight->opening_count; i++) {
        WayoutPlace door = raster_place(sight->raster, sight->openings[i]);
        int64_t distance = square_distance(door, box_centre(box));
        if (distance < least && box_holds(box_grown(box, reach), door) &&
            (outside ||
             !line_meets(sight->raster, sight->flags, PIXEL_BODY, door, box_centre(box)))) {
            least = distance;
            nearest = &landmarks->items[i];
        }
    }
    return nearest;
}

// A ring or a letter may be hollow, so the colour is the strongest along its middle row.
static int32_t signal_of(const Sight *sight, PixelBox box) {
    PixelColour strongest = {0};
    for (WayoutPlace at = {box_centre(box).row, box.left}; at.column <= box.right; at.column++) {
        PixelColour colour = page_colour(&sight->page, at);
        strongest = colour_chroma(colour) > colour_chroma(strongest) ? colour : strongest;
    }
    return colour_signal(strongest);
}

// The way that an arrow points if it leads in at a door: at the door from well outside, and else
// away from the outside that lies round the door.
static WayoutPlace way_in(const Sight *sight, WayoutPlace door, PixelBox arrow) {
    WayoutPlace from = box_centre(arrow), way = {0};
    if (lies_outside(sight, arrow) && !places_within(from, door, sight->corridor))
        return (WayoutPlace){door.row - from.row, door.column - from.column};
    PixelBox around = box_common(box_grown(box_of(door), sight->corridor),
                                 box_grown(raster_box(sight->raster), 1));
    FOR_PLACES (at, around)
        if (sight_flags(sight, at) & PIXEL_OUTSIDE)
            way = (WayoutPlace){way.row + door.row - at.row, way.column + door.column - at.column};
    return way;
}

// A cartoon is larger than a dot. A letter or a patch of colour may be as small and round, but has
// the rest of its word or its cartoon beside it.
static bool is_plain_dot(const Look *look, Mark mark) {
    if (!mark_is_lone_dot(look->task->ink, mark) ||
        percent(box_span(mark.box), look->sight->corridor) > 150)
        return false;
    PixelBox around = box_grown(mark.box, box_span(mark.box) / 2);
    FOR_REGIONS (piece, &look->pieces)
        if (boxes_meet(around, piece->box) && piece->area > mark.area / 8 &&
            !box_within(mark.box, piece->box))
            return false;
    return true;
}

// A coloured dot is itself the end, and so is any coloured mark inside. All else only points to the
// door.
static void label_door(const Look *look, Landmark *door, Mark mark, Landmark label) {
    const Sight *sight = look->sight;
    bool inside = !lies_outside(sight, mark.box), coloured = label.kind == LANDMARK_COLOUR;
    WayoutPlace place = raster_place(sight->raster, door->door);
    int32_t heading = arrow_heading(look, mark.box, coloured, way_in(sight, place, mark.box));
    if (door->lead == LEAD_OF_DOOR)
        door->lead += LEAD_OF_ARROW * heading;
    door->signal = door->signal ? door->signal : label.signal;
    if (door->kind == LANDMARK_COLOUR)
        return;
    door->weight = WEIGHT_OF_LABELLED_DOOR;
    door->box = inside ? mark.box : door->box;
    int32_t reach = coloured && is_plain_dot(look, mark) ? 2 * sight->widest : sight->corridor / 4;
    bool is_at_door = mark_is_solid(mark) && box_holds(box_grown(mark.box, reach), place) &&
                      box_span(mark.box) <= LABEL_CORRIDORS * sight->corridor;
    if (coloured && !heading && (inside || is_at_door)) {
        door->kind = LANDMARK_COLOUR;
        door->weight = WEIGHT_OF_COLOUR + 1;
        door->pixel = label.pixel;
        door->box = mark.box;
    }
}

static void add_mark(const Look *look, Landmarks *landmarks, Mark mark, LandmarkKind kind) {
    const Sight *sight = look->sight;
    bool coloured = kind == LANDMARK_COLOUR;
    Landmark landmark = {.kind = kind,
                         .pixel = raster_at(sight->raster, box_centre(mark.box)),
                         .box = mark.box,
                         .weight = coloured ? WEIGHT_OF_COLOUR : WEIGHT_OF_FIGURE,
                         .signal = signal_of(sight, mark.box)};
    Landmark *door = door_beside(sight, landmarks, mark.box);
    if (door)
        label_door(look, door, mark, landmark);
    else if (!lies_outside(sight, mark.box))
        landmarks->items[landmarks->count++] = landmark;
}

static void add_marks(const Look *look, Landmarks *landmarks) {
    const Sight *sight = look->sight;
    const Ink *ink = look->task->ink;
    for (const Mark *mark = ink->marks; mark < ink->marks + ink->mark_count; mark++)
        if (lies_outside(sight, mark->box) && percent(box_span(mark->box), sight->corridor) >= 25)
            add_mark(look, landmarks, *mark, LANDMARK_COLOUR);
    FOR_REGIONS (piece, &look->pieces) {
        int32_t span = box_span(piece->box);
        if (piece->area > 0 && span >= sight->corridor / 2 && span <= box_span(sight->box) / 2 &&
            lies_outside(sight, piece->box))
            add_mark(look, landmarks, (Mark){piece->box, piece->area}, LANDMARK_FIGURE);
    }
    Figures figures = figures_inside(look);
    for (const Figure *figure = figures.items; figure < figures.items + figures.count; figure++)
        add_mark(look, landmarks, figure->mark,
                 figure->is_coloured ? LANDMARK_COLOUR : LANDMARK_FIGURE);
}

// The pixel of a room that is farthest from the walls, in a box but not in the part `skipped`.
static Pixel roomiest(const Sight *sight, const PixelDistance *clearances, PixelBox box,
                      PixelBox skipped) {
    Pixel best = 0;
    int32_t step = sight->corridor / 8 + 1;
    for (int32_t row = box.top; row <= box.bottom; row += step)
        for (int32_t column = box.left; column <= box.right; column += step) {
            Pixel pixel = raster_pixel(sight->raster, row, column);
            if (sight->flags[pixel] & PIXEL_ROOM &&
                (!best || clearances[pixel] > clearances[best]) &&
                !box_holds(skipped, (WayoutPlace){row, column}))
                best = pixel;
        }
    return best;
}

// A room in the middle, if it is much wider than a corridor and no other is as wide.
static void add_centre(const Sight *sight, const PixelDistance *clearances, Landmarks *landmarks) {
    PixelBox middle =
        raster_around(sight->raster, box_centre(sight->box), box_span(sight->box) / 10);
    Pixel centre = roomiest(sight, clearances, middle, (PixelBox){0});
    if (!centre || percent(2 * clearances[centre], ONE_PIXEL * (sight->corridor + 1)) < 150)
        return;
    WayoutPlace place = raster_place(sight->raster, centre);
    PixelBox room = box_grown(box_of(place), 2 * clearances[centre] / ONE_PIXEL);
    Pixel rival = roomiest(sight, clearances, sight->box, room);
    if (!rival || percent(clearances[rival], clearances[centre]) < 90)
        landmarks->items[landmarks->count++] = (Landmark){.kind = LANDMARK_CENTRE,
                                                          .pixel = centre,
                                                          .box = box_of(place),
                                                          .weight = WEIGHT_OF_CENTRE,
                                                          .lead = -LEAD_OF_DOOR};
}

void look_for_landmarks(const Look *look, Landmarks *landmarks) {
    const Sight *sight = look->sight;
    for (landmarks->count = 0; landmarks->count < sight->opening_count; landmarks->count++) {
        Pixel door = sight->openings[landmarks->count];
        landmarks->items[landmarks->count] =
            (Landmark){.door = door,
                       .pixel = door,
                       .box = box_of(raster_place(sight->raster, door)),
                       .weight = WEIGHT_OF_DOOR,
                       .lead = LEAD_OF_DOOR};
    }
    add_marks(look, landmarks);
    if (landmarks->count == 1 && sight->opening_count == 1)
        add_centre(sight, look->distances, landmarks);
}
