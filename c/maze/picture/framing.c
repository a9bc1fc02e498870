// A glance at a small copy gives the maze's box and the width of its corridors. Cropping to that
// box keeps the table and the hand out of every later measure.
#include "maze/picture/framing.h"

#include "base/arena.h"
#include "maze/picture/ink/photo.h"
#include "maze/picture/trace/look.h"

enum {
    GLANCE_SIDE = 640,
    ENOUGH_CORRIDOR = 14,
    LEAST_SIDE = 560, // or a thin pen would fade, in a maze with wide corridors
    LONGEST_SIDE = 2200,
    USUAL_SIDE = 1100, // where the corridors are not known
};

Page page_at_a_glance(const PictureSurvey *survey) {
    PixelBox whole = survey->page.window;
    return page_of(survey->page, whole, (box_span(whole) - 1) / GLANCE_SIDE + 1);
}

static PixelBox enlarged(PixelBox box, int32_t scale) {
    return (PixelBox){box.top * scale, box.left * scale, box.bottom * scale, box.right * scale};
}

static PixelBox with_ends(PixelBox box, const WayoutPlace ends[2]) {
    for (int end = 0; end < 2; end++)
        box = ends[end].row ? box_union(box, box_of(ends[end])) : box;
    return box;
}

static bool frame_paper(WayoutArena *arena, const PictureSurvey *survey, WallChoice choice,
                        const WayoutPlace ends[2], Framing *framing) {
    Page small = page_at_a_glance(survey);
    PixelBox box;
    if (!photo_find_paper(arena, &small, choice.light_walls, &box))
        return false;
    box = with_ends(enlarged(box_grown(box, 2), small.scale), ends);
    *framing = (Framing){.page = page_of(survey->page, box, box_span(box) / USUAL_SIDE + 1)};
    return true;
}

bool frame_photo(WayoutArena *arena, const PictureSurvey *survey, WallChoice choice,
                 const WayoutPlace ends[2], Framing *framing) {
    if (choice.edge_is_wall)
        return frame_paper(arena, survey, choice, ends, framing);
    size_t mark = arena_mark(arena);
    Page small = page_at_a_glance(survey);
    Ink ink;
    Sight sight;
    if (!ink_of_photo(arena, &small, choice, &ink))
        return false;
    LookTask task = {
        .ink = &ink, .threshold = ink.split * 2 / 3 + 1, .manner = {.least_kinship = PIECE_LINE}};
    if (!glance_at(arena, &task, &sight))
        return false;
    arena_release(arena, mark);
    PixelBox box = survey->page.window;
    if (sight.outcome == SEEN_NOTHING) {
        *framing = (Framing){.page = page_of(survey->page, box, box_span(box) / USUAL_SIDE + 1)};
        return true;
    }
    box = with_ends(enlarged(sight.box, small.scale), ends);
    int32_t corridor = sight_corridor(&sight), span = box_span(box);
    int32_t scale =
        larger(smaller(corridor / ENOUGH_CORRIDOR, span / LEAST_SIDE), span / LONGEST_SIDE + 1);
    framing->page = page_of(survey->page, box_grown(box, 2 * corridor + span / 10 + scale), scale);
    framing->corridor = corridor / framing->page.scale;
    return true;
}
