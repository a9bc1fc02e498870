// Any picture can be read and described, so that a person can see what was taken for wall and put
// it right. Only solving and checking refuse one that shows no clear maze.
#include "maze/picture/kind.h"

#include <stdio.h>

#include "base/job.h"
#include "base/kind.h"
#include "maze/answer/explain.h"
#include "maze/answer/replay.h"
#include "maze/picture/picture.h"

typedef struct {
    char string[160];
} PictureReading;

static PictureReading reading_of(const MazePicture *picture) {
    static const char *const origins[] = {
        [ENDS_GIVEN] = ", between the given ends",
        [ENDS_MARKED] = ", between its two coloured marks",
        [ENDS_OPEN] = ", between its two openings",
        [ENDS_DRAWN] = ", between two things that are drawn in it",
        [ENDS_OPEN_AND_MARKED] = ", between its opening and its mark",
        [ENDS_OPEN_AND_CENTRE] = ", between its opening and its central room",
    };
    const Sight *sight = &picture->sight;
    const char *what = sight->photo ? "photo" : "drawing";
    const char *ends = sight->outcome >= SEEN_UNCLEAR ? origins[sight->origin] : "";
    PictureReading reading;
    if (sight->outcome == SEEN_NOTHING)
        (void)snprintf(reading.string, sizeof reading, "A picture in which no maze was seen.");
    else if (picture->redrawn)
        (void)snprintf(reading.string, sizeof reading, "A %s of %d by %d square cells%s.", what,
                       picture->redrawn->rows, picture->redrawn->columns, ends);
    else
        (void)snprintf(reading.string, sizeof reading,
                       "A %s of a maze with corridors about %d pixel%s wide%s.", what,
                       sight_corridor(sight), sight_corridor(sight) == 1 ? "" : "s", ends);
    return reading;
}

static WayoutStatus refuse_if_unclear(WayoutJob *job, const MazePicture *picture) {
    const Sight *sight = &picture->sight;
    WayoutPlace doubt = sight_place(sight, sight->doubt);
    WayoutPlace entrance = sight_place(sight, sight->ends[0]);
    static const char *const counts[] = {"no opening", "one opening", "two openings"};
    switch (sight->outcome) {
    case SEEN_NOTHING:
        return JOB_REFUSE(job, "no-maze", NO_PLACE,
                          "No maze was seen in the picture. Crop it to the maze, or take it again "
                          "from closer, in more light.");
    case SEEN_NO_ENDS:
        if (sight->doubt)
            return JOB_REFUSE(job, "no-ends", NO_PLACE,
                              "The ends are in doubt, because of what is near row %d, column %d. "
                              "Give the maze's start and its goal.",
                              doubt.row, doubt.column);
        return JOB_REFUSE(job, "no-ends", NO_PLACE,
                          "The maze shows %s, and no two places that are plainly its ends. Give "
                          "its start and its goal.",
                          sight->opening_count < 3 ? counts[sight->opening_count]
                                                   : "more than two openings");
    case SEEN_NO_GOAL:
        return JOB_REFUSE(
            job, "no-ends", NO_PLACE,
            "The maze shows one opening, near row %d, column %d, and no goal. Give its goal.",
            entrance.row, entrance.column);
    case SEEN_END_OUTSIDE:
        return JOB_REFUSE(
            job, "bad-end", NO_PLACE,
            "An end is outside the maze, with no opening of its own near it. Move it into a "
            "corridor, or crop the picture to the maze.");
    case SEEN_UNCLEAR:
        return JOB_REFUSE(job, "unclear", NO_PLACE,
                          "The route depends on something unclear near row %d, column %d. Mend it "
                          "as a wall or as a gap, or take the picture again in more light.",
                          doubt.row, doubt.column);
    default:
        return WAYOUT_OK;
    }
}

static WayoutField field_redrawn(const MazePicture *picture) {
    return field_if(picture->redrawn != NULL, field_text("text", picture->text));
}

// The board's cells cover the whole picture, at the page's scale. All beyond the page is outside.
static uint8_t *cells_of(WayoutArena *arena, const Sight *sight, size_t *count) {
    const Page *page = &sight->page;
    size_t columns = (size_t)(page->pixels.width / page->scale);
    *count = (size_t)(page->pixels.height / page->scale) * columns;
    uint8_t *cells = ARENA_RAW(arena, uint8_t, *count);
    if (!cells)
        return NULL;
    memset(cells, WAYOUT_MAZE_OUTSIDE, *count);
    for (int32_t row = 1; row <= sight->raster.rows; row++) {
        const uint8_t *flags = sight->flags + raster_pixel(sight->raster, row, 1);
        uint8_t *cell =
            cells + (size_t)(row + page->window.top - 2) * columns + page->window.left - 1;
        for (int32_t i = 0; i < sight->raster.columns; i++)
            cell[i] = (flags[i] & PIXEL_WALL ? WAYOUT_MAZE_SOLID : 0) |
                      (flags[i] & PIXEL_OUTSIDE ? WAYOUT_MAZE_OUTSIDE : 0);
    }
    return cells;
}

static WayoutStatus describe(WayoutJob *job, const void *puzzle) {
    const MazePicture *picture = puzzle;
    const Sight *sight = &picture->sight;
    size_t count;
    const uint8_t *cells = cells_of(job->arena, sight, &count);
    bool is_mended = job->options.mend.size > 0;
    const uint8_t *mends = is_mended ? palette_mends(job, sight) : NULL;
    if (!cells || (is_mended && !mends))
        return WAYOUT_OUT_OF_MEMORY;
    PicturePalette palette = palette_of(sight);
    WayoutPlace ends[] = {job->options.start, job->options.goal};
    for (int end = 0; end < 2 && sight->outcome >= SEEN_UNCLEAR; end++)
        ends[end] = picture_end(picture, end);
    if (sight->outcome == SEEN_NO_GOAL)
        ends[0] = sight_place(sight, sight->ends[0]);
    WayoutPlace doubt = sight_place(sight, sight->doubt);
    PictureReading reading = reading_of(picture);
    WayoutField fields[] = {
        field_number("rows", picture->rows),
        field_number("columns", picture->columns),
        field_bytes("cells", cells, count),
        field_if(is_mended, field_bytes("mends", mends, count)),
        field_number("scale", sight->page.scale),
        field_number("solidBit", WAYOUT_MAZE_SOLID),
        field_number("outsideBit", WAYOUT_MAZE_OUTSIDE),
        field_number("backdrop", palette.backdrop),
        field_number("wallColour", palette.wall),
        field_number("floorColour", palette.floor),
        field_number("routeColour", palette.route),
        field_place("start", ends[0].row ? &ends[0] : NULL),
        field_place("goal", ends[1].row ? &ends[1] : NULL),
        field_place("doubt", sight->doubt ? &doubt : NULL),
        field_string("style", "picture"),
        field_flag("photo", sight->photo),
        field_number("corridor", sight_corridor(sight)),
        field_redrawn(picture),
        field_string("reading", reading.string),
        field_notes(job),
    };
    job_send(job, "board", fields, COUNT_OF(fields));
    return WAYOUT_OK;
}

static WayoutStatus solve(WayoutJob *job, const void *puzzle) {
    const MazePicture *picture = puzzle;
    const Sight *sight = &picture->sight;
    if (job->options.after.size > 0)
        return JOB_REFUSE(job, "bad-option", NO_PLACE,
                          "The after option does not apply to a picture. Move its start instead.");
    TRY(refuse_if_unclear(job, picture));
    Alphabet alphabet;
    TRY(alphabet_for_output(job, &alphabet));
    Builder spelt = {.arena = job->arena};
    alphabet_spell(&alphabet, picture->answer, (WayoutText){"", 0}, &spelt);
    if (spelt.failed)
        return WAYOUT_OUT_OF_MEMORY;
    bool found = sight->outcome == SEEN_ROUTE;
    PictureReading reading = reading_of(picture);
    WayoutField fields[] = {
        field_string("status", found ? "solved" : "unsolvable"),
        field_if(found, field_number("steps", (int64_t)picture->answer.size)),
        field_if(found, field_number("lowerBound", (int64_t)picture->answer.size)),
        field_if(found, field_text("answer", builder_text(&spelt))),
        field_if(found, field_places("route", picture->route.places, picture->route.count)),
        field_redrawn(picture),
        field_flag("photo", sight->photo),
        field_number("corridor", sight_corridor(sight)),
        field_string("reading", reading.string),
        field_notes(job),
    };
    job_send(job, "result", fields, COUNT_OF(fields));
    return found ? WAYOUT_OK : WAYOUT_NO;
}

// The walk comes first, so that the maze's own calls take this for it.
typedef struct {
    MazeWalk walk;
    const MazePicture *picture;
} PictureWalk;

static WayoutStatus open_answer(WayoutJob *job, const void *puzzle, WayoutText answer,
                                void **replay) {
    PictureWalk *opened = *replay = ARENA_RAW(job->arena, PictureWalk, 1);
    if (!opened)
        return WAYOUT_OUT_OF_MEMORY;
    opened->picture = puzzle;
    const Maze *maze = NULL;
    TRY(refuse_if_unclear(job, opened->picture));
    TRY(picture_maze(job, opened->picture, &maze));
    return maze_walk(job, maze, answer, &opened->walk);
}

// A verdict that also has the walk's route.
typedef struct {
    WayoutJob *job;
    Polyline route;
} RoutedVerdict;

static bool add_route(void *context, const WayoutEvent *verdict) {
    enum { MOST_FIELDS = 16 };
    const RoutedVerdict *routed = context;
    WayoutField fields[MOST_FIELDS];
    assert(verdict->field_count < MOST_FIELDS);
    memcpy(fields, verdict->fields, verdict->field_count * sizeof *fields);
    fields[verdict->field_count] = field_places("route", routed->route.places, routed->route.count);
    return job_send(routed->job, verdict->name, fields, verdict->field_count + 1);
}

static WayoutStatus judge(WayoutJob *job, void *replay) {
    PictureWalk *opened = replay;
    RoutedVerdict routed = {.job = job};
    if (!picture_trace(job->arena, opened->picture, opened->walk.arrows, &routed.route))
        return WAYOUT_OUT_OF_MEMORY;
    WayoutJob inner = {
        .arena = job->arena, .observer = {add_route, &routed}, .options = job->options};
    return maze_judge(&inner, &opened->walk, opened->picture->answer.size);
}

static WayoutStatus illustrate(WayoutJob *job, const void *puzzle, void *replay) {
    const PictureWalk *opened = replay;
    return picture_illustrate(job, puzzle, opened ? opened->walk.arrows : (WayoutText){0});
}

static const WayoutKind picture_kind = {
    .name = "maze",
    .unit = "step",
    .describe = describe,
    .solve = solve,
    .open = open_answer,
    .judge = judge,
    .seek = maze_seek,
    .recite = maze_recite,
    .say = maze_say,
    .explain = maze_explain_walk,
    .illustrate = illustrate,
};

WayoutStatus maze_read_pixels(WayoutJob *job, WayoutPixels pixels, WayoutPuzzle *puzzle) {
    MazePicture *picture = ARENA_RAW(job->arena, MazePicture, 1);
    *puzzle = (WayoutPuzzle){.kind = &picture_kind, .state = picture};
    return picture ? picture_read(job, pixels, picture) : WAYOUT_OUT_OF_MEMORY;
}

const Maze *maze_redrawn(WayoutPuzzle puzzle) {
    return puzzle.kind == &picture_kind ? ((const MazePicture *)puzzle.state)->redrawn : NULL;
}
