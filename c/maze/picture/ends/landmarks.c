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
    WEIGHT_OF_COLOURED_DOOR = 8,
};

enum { LEAD_OF_DOOR = 1, LEAD_OF_COLOUR = 2, LEAD_OF_ARROW = 6 };

static Pixel centre_of(const Sight *sight, PixelBox box) {
    WayoutPlace centre = box_centre(box);
    return raster_pixel(sight->raster, centre.row, centre.column);
}

static bool is_mended(const Sight *sight, const Ink *ink, WayoutPlace door) {
    PixelBox box = raster_around(sight->raster, door, sight->corridor / 2 + 1);
    for (int32_t row = box.top; row <= box.bottom && ink->gaps; row++)
        if (memchr(ink->gaps + raster_pixel(sight->raster, row, box.left), 1,
                   (size_t)box_width(box)))
            return true;
    return false;
}

static void list_doors(const Sight *sight, const Ink *ink, Landmarks *landmarks) {
    for (int32_t i = 0; i < sight->opening_count; i++) {
        Pixel door = sight->openings[i];
        WayoutPlace place = raster_place(sight->raster, door);
        landmarks->items[landmarks->count++] = (Landmark){
            .door = door,
            .pixel = door,
            .box = box_of(place),
            .weight = is_mended(sight, ink, place) ? WEIGHT_OF_GAP : WEIGHT_OF_DOOR,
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

// Green is for go, and red for stop.
static int32_t lead_of_colour(const Sight *sight, PixelBox box) {
    PixelColour colour = page_colour(&sight->page, box_centre(box));
    int32_t green = colour.green - larger(colour.red, colour.blue);
    int32_t red = colour.red - larger(colour.green, colour.blue);
    return LEAD_OF_COLOUR * ((green > 40) - (red > 80));
}

static void add_mark(const Sight *sight, Landmarks *landmarks, PixelBox box, LandmarkKind kind) {
    bool coloured = kind == LANDMARK_COLOUR;
    Landmark mark = {.kind = kind, .pixel = centre_of(sight, box), .box = box};
    mark.weight = coloured ? WEIGHT_OF_COLOUR : WEIGHT_OF_FIGURE;
    mark.lead = coloured ? lead_of_colour(sight, box) : 0;
    bool inside = !(sight->flags[mark.pixel] & PIXEL_OUTSIDE);
    Landmark *door = door_beside(sight, landmarks, box);
    if (!door) {
        if (inside)
            landmarks->items[landmarks->count++] = mark;
        return;
    }
    int32_t arrow = lead_of_arrow(sight, box, door->door);
    if (abs(door->lead) < LEAD_OF_ARROW / 2 + 1)
        door->lead = LEAD_OF_DOOR + (arrow       ? arrow
                                     : mark.lead ? mark.lead
                                                 : door->lead - LEAD_OF_DOOR);
    door->weight =
        larger(door->weight, coloured ? WEIGHT_OF_COLOURED_DOOR : WEIGHT_OF_LABELLED_DOOR);
    if (door->pixel == door->door && (inside || (coloured && !arrow))) {
        door->pixel = coloured ? mark.pixel : door->door;
        door->box = box;
    }
}

// Inside, a fleck of colour is too small to be meant, beside the corridors or beside another mark.
static void add_coloured(const Sight *sight, const Ink *ink, Landmarks *landmarks) {
    Mark inner[MOST_MARKS];
    int32_t count = 0;
    for (int32_t i = 0; i < ink->mark_count; i++) {
        PixelBox box = ink->marks[i].box;
        if (!(sight->flags[centre_of(sight, box)] & PIXEL_OUTSIDE))
            inner[count++] = ink->marks[i];
        else if (4 * box_span(box) >= sight->corridor)
            add_mark(sight, landmarks, box, LANDMARK_COLOUR);
    }
    count = marks_join(inner, count);
    uint32_t largest = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t span = box_span(inner[i].box);
        if (8 * span < sight->corridor || 3 * span > box_span(sight->box) ||
            16 * (int64_t)inner[i].area < (int64_t)span * span)
            inner[i--] = inner[--count];
        else if (inner[i].area > largest)
            largest = inner[i].area;
    }
    for (int32_t i = 0; i < count; i++)
        if (8 * inner[i].area >= largest)
            add_mark(sight, landmarks, inner[i].box, LANDMARK_COLOUR);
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

static void add_drawn(const Sight *sight, const PixelRegions *pieces, Landmarks *landmarks) {
    Mark figures[MOST_FIGURES + 1];
    int32_t count = 0;
    for (uint32_t i = 0; i < pieces->count; i++) {
        const PixelRegion *piece = &pieces->items[i];
        if (piece->area == 0 || 2 * box_span(piece->box) > box_span(sight->box))
            continue;
        if (sight->flags[centre_of(sight, piece->box)] & PIXEL_OUTSIDE) {
            if (2 * box_span(piece->box) >= sight->corridor)
                add_mark(sight, landmarks, piece->box, LANDMARK_FIGURE);
        } else if (count <= MOST_FIGURES && is_figure(sight, piece))
            figures[count++] = (Mark){piece->box, piece->area};
    }
    // So many are a pattern on the floor.
    count = count > MOST_FIGURES ? 0 : marks_join(figures, count);
    for (int32_t i = 0; i < count; i++)
        add_mark(sight, landmarks, figures[i].box, LANDMARK_FIGURE);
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
    list_doors(sight, ink, landmarks);
    add_coloured(sight, ink, landmarks);
    add_drawn(sight, pieces, landmarks);
    if (landmarks->count == 1)
        add_centre(sight, clearances, landmarks);
}
