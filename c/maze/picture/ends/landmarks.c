// Doors are listed first. Whatever is drawn beside a door, or just inside it, is that door's label
// and adds to its weight. What is drawn elsewhere inside is a landmark of its own.
#include "maze/picture/ends/landmarks.h"

#include "maze/picture/ends/arrow.h"
#include "maze/picture/raster/distance.h"

enum {
    WEIGHT_OF_CENTRE = 2,
    WEIGHT_OF_GAP = 3, // a door that a person's stroke made, perhaps by accident
    WEIGHT_OF_FIGURE = 3,
    WEIGHT_OF_DOOR = 4,
    WEIGHT_OF_COLOUR = 5,
    WEIGHT_OF_LABELLED_DOOR = 7,

};

enum { LEAD_OF_DOOR = 1, LEAD_OF_ARROW = 6 };

static Pixel centre_of(const Sight *sight, PixelBox box) {
    WayoutPlace centre = box_centre(box);
    return raster_pixel(sight->raster, centre.row, centre.column);
}

static void list_doors(const Sight *sight, Landmarks *landmarks) {
    for (int32_t i = 0; i < sight->opening_count; i++) {
        Pixel door = sight->openings[i];
        WayoutPlace place = raster_place(sight->raster, door);
        landmarks->items[landmarks->count++] = (Landmark){
            .door = door,
            .pixel = door,
            .box = box_of(place),
            .weight = i < sight->own_opening_count ? WEIGHT_OF_DOOR : WEIGHT_OF_GAP,
            .lead = LEAD_OF_DOOR,
        };
    }
}

// The door that something drawn belongs to, or NULL. A label outside may stand well back, and a
// large one farther. One inside is in the doorway.
static Landmark *door_beside(const Sight *sight, Landmarks *landmarks, PixelBox box) {
    bool outside = sight->flags[centre_of(sight, box)] & PIXEL_OUTSIDE;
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

// An arrow outside leads in if it points at its door, and one inside if it points away from it.
static int32_t lead_of_arrow(const Sight *sight, PixelBox box, Pixel door) {
    int32_t heading = arrow_heading(&sight->page, box, raster_place(sight->raster, door));
    return LEAD_OF_ARROW *
           (sight->flags[centre_of(sight, box)] & PIXEL_OUTSIDE ? heading : -heading);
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

// A coloured dot is itself the end, and so is any coloured mark inside. All else only points to the
// door.
static void label_door(const Sight *sight, Landmark *door, Mark mark, Landmark label) {
    bool inside = !(sight->flags[label.pixel] & PIXEL_OUTSIDE),
         coloured = label.kind == LANDMARK_COLOUR;
    int32_t arrow = mark_is_dot(mark) ? 0 : lead_of_arrow(sight, mark.box, door->door);
    if (door->lead == LEAD_OF_DOOR)
        door->lead += arrow;
    door->signal = door->signal ? door->signal : label.signal;
    if (door->kind == LANDMARK_COLOUR)
        return;
    door->weight = WEIGHT_OF_LABELLED_DOOR;
    door->box = inside ? mark.box : door->box;
    WayoutPlace place = raster_place(sight->raster, door->door);
    int32_t reach = mark_is_dot(mark)     ? 2 * sight->widest
                    : mark_is_solid(mark) ? sight->corridor / 4
                                          : 0;
    bool is_dot = reach > 0 && box_holds(box_grown(mark.box, reach), place);
    if (coloured && !arrow && (inside || (is_dot && box_span(mark.box) <= 3 * sight->corridor))) {
        door->kind = LANDMARK_COLOUR;
        door->weight = WEIGHT_OF_COLOUR + 1;
        door->pixel = label.pixel;
        door->box = mark.box;
    }
}

static bool is_beside_room(const Sight *sight, PixelBox mark) {
    PixelBox box = raster_clip(sight->raster, box_grown(mark, sight->corridor / 3));
    WayoutPlace centre = box_centre(mark);
    return line_meets(sight->raster, sight->flags, PIXEL_ROOM,
                      (WayoutPlace){box.top, centre.column},
                      (WayoutPlace){box.bottom, centre.column}) ||
           line_meets(sight->raster, sight->flags, PIXEL_ROOM, (WayoutPlace){centre.row, box.left},
                      (WayoutPlace){centre.row, box.right});
}

static void add_mark(const Sight *sight, Landmarks *landmarks, Mark mark, LandmarkKind kind) {
    bool coloured = kind == LANDMARK_COLOUR;
    Landmark landmark = {.kind = kind, .pixel = centre_of(sight, mark.box), .box = mark.box};
    // A coloured blob that is shut in by itself is most often a hole in a dark surround.
    landmark.weight =
        coloured && is_beside_room(sight, mark.box) ? WEIGHT_OF_COLOUR : WEIGHT_OF_FIGURE;
    landmark.signal = coloured ? signal_of(sight, mark.box) : 0;
    Landmark *door = door_beside(sight, landmarks, mark.box);
    if (door)
        label_door(sight, door, mark, landmark);
    else if (!(sight->flags[landmark.pixel] & PIXEL_OUTSIDE))
        landmarks->items[landmarks->count++] = landmark;
}

// Flecks are too small or too sparse to be meant. A patch that spreads over several corridors, with
// walls across it, is coloured floor.
static bool may_be_end(const Sight *sight, Mark mark) {
    PixelBox box = mark.box;
    int32_t span = box_span(box);
    if (8 * span < sight->corridor || 3 * span > box_span(sight->box) ||
        16 * (int64_t)mark.area < (int64_t)span * span)
        return false;
    PixelBox core = box_grown(box, -smaller(box_height(box), box_width(box)) / 4);
    return 2 * span <= 5 * sight->corridor ||
           !(line_meets(sight->raster, sight->flags, PIXEL_BODY, (WayoutPlace){core.top, core.left},
                        (WayoutPlace){core.bottom, core.right}) ||
             line_meets(sight->raster, sight->flags, PIXEL_BODY,
                        (WayoutPlace){core.top, core.right},
                        (WayoutPlace){core.bottom, core.left}));
}

// Inside, a mark that is much smaller than another is not its partner.
static void add_coloured(const Sight *sight, const Ink *ink, Landmarks *landmarks) {
    Mark inner[MOST_MARKS];
    int32_t count = 0;
    for (int32_t i = 0; i < ink->mark_count; i++) {
        PixelBox box = ink->marks[i].box;
        if (!(sight->flags[centre_of(sight, box)] & PIXEL_OUTSIDE))
            inner[count++] = ink->marks[i];
        else if (4 * box_span(box) >= sight->corridor)
            add_mark(sight, landmarks, ink->marks[i], LANDMARK_COLOUR);
    }
    count = marks_join(inner, count);
    uint32_t largest = 0;
    for (int32_t i = 0; i < count; i++) {

        if (!may_be_end(sight, inner[i]))
            inner[i--] = inner[--count];
        else if (inner[i].area > largest)
            largest = inner[i].area;
    }
    for (int32_t i = 0; i < count; i++)
        if (8 * inner[i].area >= largest)
            add_mark(sight, landmarks, inner[i], LANDMARK_COLOUR);
}

// A piece of wall is at least a corridor long, or else it is a post, no wider than a wall.
static bool is_figure(const Sight *sight, const PixelRegion *piece) {
    int32_t span = box_span(piece->box);
    int32_t breadth = smaller(box_height(piece->box), box_width(piece->box));
    bool is_solid = mark_is_solid((Mark){piece->box, piece->area});
    bool is_curled =
        5 * piece->outline >= 12 * (uint32_t)(span + breadth); // as a plain stroke is not
    bool is_blot = is_solid && piece->area >= (uint64_t)sight->thickness * piece->outline;
    return 2 * breadth >= 3 * sight->thickness && 3 * breadth >= span &&
           6 * span >= sight->corridor &&
           ((span <= sight->corridor && (is_solid || is_curled)) ||
            (is_blot && span <= 4 * sight->corridor));
}

// A letter that is no figure by itself, such as an I or a T, is still part of its word.
static void add_drawn(const Sight *sight, const PixelRegions *pieces, Landmarks *landmarks) {
    Mark inner[MOST_FIGURES + 1];
    int32_t count = 0;
    for (uint32_t i = 0; i < pieces->count; i++) {
        const PixelRegion *piece = &pieces->items[i];
        int32_t span = box_span(piece->box);
        if (piece->area == 0 || 2 * span > box_span(sight->box))
            continue;
        if (sight->flags[centre_of(sight, piece->box)] & PIXEL_OUTSIDE) {
            if (2 * span >= sight->corridor)
                add_mark(sight, landmarks, (Mark){piece->box, piece->area}, LANDMARK_FIGURE);
        } else if (count <= MOST_FIGURES &&
                   (is_figure(sight, piece) ||
                    (span <= sight->corridor && 2 * span > 3 * sight->thickness)))
            inner[count++] = (Mark){piece->box, is_figure(sight, piece) ? piece->area : 0};
    }
    // So many are a pattern on the floor.
    count = count > MOST_FIGURES ? 0 : marks_join(inner, count);
    for (int32_t i = 0; i < count; i++)
        if (inner[i].area > 0)
            add_mark(sight, landmarks, inner[i], LANDMARK_FIGURE);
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

static void add_centre(const Sight *sight, const PixelDistance *clearances, Landmarks *landmarks) {
    PixelBox middle =
        raster_around(sight->raster, box_centre(sight->box), box_span(sight->box) / 10);
    Pixel centre = roomiest(sight, clearances, middle, (PixelBox){0});
    if (!centre || 20 * clearances[centre] < 15 * ONE_PIXEL * (sight->corridor + 1))
        return;
    WayoutPlace place = raster_place(sight->raster, centre);
    PixelBox room = box_grown(box_of(place), 2 * clearances[centre] / ONE_PIXEL);
    Pixel rival = roomiest(sight, clearances, sight->box, room);
    if (!rival || 10 * clearances[rival] < 9 * clearances[centre])
        landmarks->items[landmarks->count++] = (Landmark){.kind = LANDMARK_CENTRE,
                                                          .pixel = centre,
                                                          .box = box_of(place),
                                                          .weight = WEIGHT_OF_CENTRE,
                                                          .lead = -LEAD_OF_DOOR};
}

void sight_list_landmarks(const Sight *sight, const Ink *ink, const PixelRegions *pieces,
                          const PixelDistance *clearances, Landmarks *landmarks) {
    landmarks->count = 0;
    list_doors(sight, landmarks);
    add_coloured(sight, ink, landmarks);
    add_drawn(sight, pieces, landmarks);
    if (landmarks->count == 1)
        add_centre(sight, clearances, landmarks);
}
