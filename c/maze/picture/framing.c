// The paper is found first. A glance at a small copy of it gives the maze's box and the width of
// its corridors. Cropping to that box keeps the table and the hand out of every later measure.
#include "maze/picture/framing.h"

#include "base/arena.h"
#include "maze/picture/ink/photo.h"
#include "maze/picture/trace/look.h"

enum {
    GLANCE_SIDE = 640,
    ENOUGH_CORRIDOR = 14,
    LEAST_SIDE = 500, // or a thin pen would fade, in a maze with wide corridors
    LONGEST_SIDE = 2200,
    USUAL_SIDE = 1100, // where the corridors are not known
};

static Page small_page(const PictureSurvey *survey, PixelBox box) {
    box = raster_clip(page_raster(&survey->page), box);
    return page_of(survey->page, box, (box_span(box) - 1) / GLANCE_SIDE + 1);
}

Page page_at_a_glance(const PictureSurvey *survey) {
    return small_page(survey, survey->page.window);
}

// Of a box on a page.
static PixelBox box_in_picture(const Page *page, PixelBox box) {
    return box_grown(
        box_union(box_of(place_in_picture(page, (WayoutPlace){box.top, box.left})),
                  box_of(place_in_picture(page, (WayoutPlace){box.bottom, box.right}))),
        page->scale);
}

// The page for a box, with the given ends on it too.
static Page page_with_ends(const PictureSurvey *survey, PixelBox box, const WayoutPlace ends[2],
                           int32_t scale) {
    for (int end = 0; end < 2; end++)
        box = ends[end].row ? box_union(box, box_grown(box_of(ends[end]), scale)) : box;
    return page_of(survey->page, box, scale);
}

static bool glance(WayoutArena *arena, const PictureSurvey *survey, PixelBox box, WallChoice choice,
                   Sight *sight) {
    size_t mark = arena_mark(arena);
    Page small = small_page(survey, box);
    Ink ink;
    if (!ink_of_photo(arena, &small, choice, &ink))
        return false;
    LookTask task = {
        .ink = &ink, .threshold = ink.split * 2 / 3 + 1, .manner = {.least_kinship = PIECE_LINE}};
    bool done = glance_at(arena, &task, sight);
    arena_release(arena, mark);
    return done;
}

bool frame_photo(WayoutArena *arena, const PictureSurvey *survey, WallChoice choice,
                 const WayoutPlace ends[2], Framing *framing) {
    Page small = page_at_a_glance(survey);
    PixelBox paper = small.window;
    if (choice.bounds != PAST_PAPER && !photo_find_paper(arena, &small, choice.light_walls, &paper))
        return false;
    paper = box_in_picture(&small, box_grown(paper, box_span(paper) / 50));
    *framing =
        (Framing){.page = page_with_ends(survey, paper, ends, box_span(paper) / USUAL_SIDE + 1)};
    framing->has_table = !box_within(survey->page.window, paper);
    Sight sight = {0};
    if (choice.bounds != AT_PAPERS_EDGE && !glance(arena, survey, paper, choice, &sight))
        return false;
    if (sight.outcome == SEEN_NOTHING)
        return true;
    PixelBox box = box_in_picture(&sight.page, sight.box);
    int32_t corridor = sight_corridor(&sight), span = box_span(box);
    int32_t scale =
        larger(smaller(corridor / ENOUGH_CORRIDOR, span / LEAST_SIDE), span / LONGEST_SIDE + 1);
    box = box_common(box_grown(box, 2 * corridor + span / 10), paper);
    framing->page = page_with_ends(survey, box, ends, scale);
    framing->corridor = corridor / framing->page.scale;
    return true;
}
