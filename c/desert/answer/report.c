#include "desert/answer/report.h"

#include "base/arena.h"
#include "base/job.h"

static WayoutText finish(Report *report, const Builder *text) {
    report->failed |= text->failed;
    return builder_text(text);
}

WayoutField report_count(Report *report, const char *name, const Count *count) {
    Builder digits = {.arena = report->arena};
    count_write(count, &digits);
    return field_count(name, finish(report, &digits));
}

WayoutField report_map(Report *report, const Desert *desert) {
    Builder map = {.arena = report->arena};
    desert_draw(desert, &map);
    return field_text("map", finish(report, &map));
}

WayoutField report_moves(Report *report, WayoutJob *job, DesertReplay *replay,
                         const Ending *ending) {
    if (ending->was_verified_by_edge)
        return field_null("answer");
    Builder moves = {.arena = report->arena};
    if (replay_write(job, replay, 0, WAYOUT_MAX_LISTED_MOVES, ' ', &moves))
        moves.size--;
    return field_text("answer", finish(report, &moves));
}

static WayoutField report_trail(Report *report, const Desert *desert) {
    size_t count = 0;
    for (size_t index = 0; index < desert_area(desert); index++)
        count += desert->trodden[index];
    int32_t *trail = ARENA_RAW(report->arena, int32_t, count);
    report->failed |= !trail;
    for (int32_t index = 0, found = 0; trail && (size_t)found < count; index++)
        if (desert->trodden[index])
            trail[found++] = index;
    return field_numbers("trail", trail, count);
}

// The wettest direct way from the grave to E, with both of them.
static int32_t *find_stretch(Report *report, const Desert *desert, int32_t distance) {
    int32_t *stretch = ARENA_RAW(report->arena, int32_t, (size_t)distance + 1);
    report->failed |= !stretch;
    Spot spot = desert->traveller;
    for (int32_t i = 0; stretch && i <= distance; i++) {
        stretch[i] = desert_index(desert, spot);
        spot = desert_step_towards(desert, spot, desert->goal);
    }
    return stretch;
}

// The steps along a stretch for which a traveller who picks up all that they can has no water.
static int32_t water_lacking(const Desert *desert, const int32_t *stretch, int32_t distance) {
    int32_t lacking = 0;
    for (int32_t i = 0, carried = 0; i < distance; i++) {
        bool is_home = stretch[i] == desert_index(desert, desert->start);
        carried = is_home ? BOTTLE : smaller(BOTTLE, carried + desert->water[stretch[i]]);
        lacking += !carried;
        carried = larger(0, carried - 1);
    }
    return lacking;
}

static Wording say_lesson(int32_t distance, int32_t lacking) {
    if (!lacking)
        return phrase(
            "There was enough water, on that tile and beyond it, but none in the bottle.");
    return phrase("Walking straight on, the last %s would have taken %s more water%s.",
                  distance == 1 ? "tile" : say_amount((uint64_t)distance, "tile").string,
                  say_number((uint64_t)lacking).string,
                  lacking < distance ? " than lies on the way" : "");
}

void report_grave(Report *report, const Ending *ending, bool picture, WayoutField *fields) {
    const Desert *desert = &ending->desert;
    int32_t distance = spot_distance(desert->traveller, desert->goal);
    bool died = !ending->flaw.reason && desert_fate(desert) == DIED;
    const int32_t *stretch = died ? find_stretch(report, desert, distance) : NULL;
    int32_t lacking = stretch ? water_lacking(desert, stretch, distance) : 0;
    report->grave = spot_place(desert->traveller);
    report->cause =
        phrase("Ran dry %d %s short of E, at row %d, column %d.", distance,
               distance == 1 ? "tile" : "tiles", report->grave.row, report->grave.column);
    report->lesson = say_lesson(distance, lacking);
    fields[0] = field_if(died, field_place("place", &report->grave));
    fields[1] = field_if(died, field_string("cause", report->cause.string));
    fields[2] = field_if(died, field_number("lacking", lacking));
    fields[3] = field_if(died, field_string("lesson", report->lesson.string));
    fields[4] = field_if(died && picture, field_numbers("stretch", stretch, (size_t)distance + 1));
    fields[5] = died && picture ? report_trail(report, desert) : field_null("trail");
}
