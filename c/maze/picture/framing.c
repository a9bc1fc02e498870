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
    SIDE_WITHOUT_MAZE = 1100,
};

Page page_at_a_glance(const PictureSurvey *survey) {
    PixelBox whole = survey->page.window;
    return page_of(survey->page, whole, (box_span(whole) - 1) / GLANCE_SIDE + 1);
}

bool frame_photo(WayoutArena *arena, const PictureSurvey *survey, WallChoice choice,
                 const WayoutPlace ends[2], Framing *framing) {
    size_t mark = arena_mark(arena);
    Page small = page_at_a_glance(survey);
    Ink ink;
    Sight sight;
    if (!ink_of_photo(arena, survey, &small, choice, &ink))
        return false;
    LookTask task = {
        .ink = &ink, .threshold = ink.split * 2 / 3 + 1, .manner = {.least_kinship = PIECE_LINE}};
    if (!glance_at(arena, &task, &sight))
        return false;
    arena_release(arena, mark);
    PixelBox box = survey->page.window;
    if (sight.outcome == SEEN_NOTHING) {
        *framing =
            (Framing){.page = page_of(survey->page, box, box_span(box) / SIDE_WITHOUT_MAZE + 1)};
        return true;
    }
    box = (PixelBox){sight.box.top * small.scale, sight.box.left * small.scale,
                     sight.box.bottom * small.scale, sight.box.right * small.scale};
    for (int end = 0; end < 2; end++)
        if (ends[end].row)
            box = box_union(box, box_of(ends[end]));
    int32_t corridor = sight_corridor(&sight), span = box_span(box);
    int32_t scale =
        larger(smaller(corridor / ENOUGH_CORRIDOR, span / LEAST_SIDE), span / LONGEST_SIDE + 1);
    framing->page = page_of(survey->page, box_grown(box, 2 * corridor + span / 10 + scale), scale);
    framing->corridor = corridor / framing->page.scale;
    return true;
}
