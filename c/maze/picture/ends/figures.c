// What is drawn inside a maze, in colour or in the walls' own ink. Parts that lie close together
// are one figure, as the letters of a word and the patches of a cartoon are.
#include "maze/picture/ends/landmarks.h"

// Returns false if there is no room for it.
static bool add_part(Figures *figures, Figure part) {
    for (int32_t i = 0; i < figures->count;) {
        Figure other = figures->items[i];
        int32_t gap = smaller(box_span(part.mark.box), box_span(other.mark.box)) / 2 + 1;
        if (!boxes_meet(box_grown(part.mark.box, gap), other.mark.box)) {
            i++;
            continue;
        }
        part.mark =
            (Mark){box_union(part.mark.box, other.mark.box), part.mark.area + other.mark.area};
        part.is_coloured |= other.is_coloured;
        part.is_unlike_wall |= other.is_unlike_wall;
        figures->items[i] = figures->items[--figures->count];
        i = 0;
    }
    if (figures->count == MOST_FIGURES)
        return false;
    figures->items[figures->count++] = part;
    return true;
}

// A piece of wall is at least a corridor long, or else it is a post, as wide as a wall.
static bool is_small_figure(const Sight *sight, const PixelRegion *piece) {
    int32_t span = box_span(piece->box), breadth = box_breadth(piece->box);
    int64_t width = percent(breadth, sight->thickness);
    bool is_solid = mark_is_solid((Mark){piece->box, piece->area});
    bool is_curled = percent(piece->outline, span + breadth) >= 240; // A plain stroke has 200.
    if (width >= 150)
        return span >= sight->corridor / 6 && (is_curled || is_solid);
    return percent(span, sight->corridor) >= 33 && span >= 5 &&
           (is_curled || (is_solid && width <= 80));
}

// It has more strokes than walls a corridor apart could have in its box, or much thicker ones.
static bool is_large_figure(const Sight *sight, const PixelRegion *piece) {
    int64_t span = box_span(piece->box), pitch = sight->corridor + sight->thickness;
    int64_t room = (span + pitch) * (box_breadth(piece->box) + pitch);
    bool is_blot = mark_is_solid((Mark){piece->box, piece->area}) &&
                   span <= LABEL_CORRIDORS * (int64_t)sight->corridor &&
                   sight->thickness < sight->corridor / 2 &&
                   region_thickness(piece) >= 3 * sight->thickness;
    return is_blot || percent(piece->outline * pitch, 2 * room) >= 115;
}

static bool is_unlike_wall(const Sight *sight, const PixelRegion *piece) {
    int32_t span = box_span(piece->box);
    return percent(box_breadth(piece->box), span) >= 33 &&
           (span > sight->corridor ? is_large_figure(sight, piece) : is_small_figure(sight, piece));
}

// A letter that is no figure by itself, such as an I or a T, is still part of its word. Returns
// false if there are so many that they are a pattern on the floor.
static bool add_pieces(const Look *look, Figures *figures) {
    const Sight *sight = look->sight;
    FOR_REGIONS (piece, &look->pieces) {
        int32_t span = box_span(piece->box);
        if (piece->area == 0 || span > box_span(sight->box) / 2 || lies_outside(sight, piece->box))
            continue;
        Figure part = {{piece->box, piece->area}, .is_unlike_wall = is_unlike_wall(sight, piece)};
        bool is_letter = span <= sight->corridor && percent(span, sight->thickness) > 150;
        if ((is_letter || part.is_unlike_wall) && !add_part(figures, part))
            return false;
    }
    return true;
}

// Flecks of colour are too thin or too sparse to be meant, and a large patch is coloured floor.
static bool is_meant(const Sight *sight, Figure figure) {
    int64_t span = box_span(figure.mark.box);
    if (!figure.is_coloured)
        return figure.is_unlike_wall;
    return percent(box_breadth(figure.mark.box), sight->corridor) >= 12 &&
           span <= box_span(sight->box) / 3 && percent(figure.mark.area, span * span) >= 6;
}

Figures figures_inside(const Look *look) {
    const Ink *ink = look->task->ink;
    Figures coloured = {0}, meant = {0};
    for (const Mark *mark = ink->marks; mark < ink->marks + ink->mark_count; mark++)
        if (!lies_outside(look->sight, mark->box))
            add_part(&coloured, (Figure){*mark, .is_coloured = true});
    Figures all = coloured;
    if (!add_pieces(look, &all))
        all = coloured;
    for (int32_t i = 0; i < all.count; i++)
        if (is_meant(look->sight, all.items[i]))
            meant.items[meant.count++] = all.items[i];
    return meant;
}
