#include "maze/read/tiles/tile_width.h"

#include "base/job.h"

enum { WIDEST_TILE = 4, WALLS_PER_MISFIT = 16, MOST_MISFIT_ROWS = 2 };

// The commonest glyph that could be a wall, or 0.
static Glyph likely_wall(const MazeLayout *layout) {
    for (int32_t i = 0; i < layout->survey.kind_count; i++)
        if (!glyph_is_in(&layout->sheet, layout->survey.kinds[i], SURE_FLOORS MARKERS "]"))
            return layout->survey.kinds[i];
    return 0;
}

typedef enum { WALL, OPEN, MISFIT, GROUP_KINDS } GroupKind;

// A wall tile is `wall` and then `filler`; any other has one glyph, which blanks may pad.
static GroupKind kind_of_group(const Sheet *sheet, Point at, int32_t width, Glyph wall,
                               Glyph filler) {
    bool is_wall = sheet_at(sheet, at.x, at.y) == wall;
    Glyph only = 0;
    for (int32_t i = is_wall; i < width; i++) {
        Glyph glyph = sheet_at(sheet, at.x + i, at.y);
        if (is_wall ? glyph != filler : glyph == wall)
            return MISFIT;
        if (is_wall || glyph == ' ' || glyph == '.')
            continue;
        if (only && glyph != only)
            return MISFIT;
        only = glyph;
    }
    return is_wall ? WALL : OPEN;
}

// The same, without a branch for a group that is all wall or one glyph throughout, as most are.
static GroupKind kind_at(const Sheet *sheet, Point at, int32_t width, Glyph wall, Glyph filler) {
    const Row *row = &sheet->rows[at.y];
    if (at.x < row->x || at.x + width > row_end(row))
        return kind_of_group(sheet, at, width, wall, filler);
    const Glyph *glyphs = row_glyphs(sheet, row) + (at.x - row->x);
    bool is_wall = glyphs[0] == wall;
    Glyph rest = glyphs[0] ^ (Glyph)((wall ^ filler) * is_wall);
    bool is_plain = true;
    for (int32_t i = 1; i < width; i++)
        is_plain &= glyphs[i] == rest;
    return is_plain ? (GroupKind)(is_wall ? WALL : OPEN)
                    : kind_of_group(sheet, at, width, wall, filler);
}

typedef struct {
    int64_t counts[GROUP_KINDS];
    int64_t edges; // between wall and floor. By chance, each would as soon fall inside a tile.
    Point first_misfit;
} WidthFit;

// Three walls side by side are no slip in a maze of spaced tiles.
static bool has_solid_run(const Sheet *sheet, int32_t y, Glyph wall) {
    int32_t run = 0;
    for (int32_t x = sheet->rows[y].x; x < row_end(&sheet->rows[y]) && run < 3; x++)
        run = sheet_at(sheet, x, y) == wall ? run + 1 : 0;
    return run == 3;
}

// Rows that are all wall fit any width, and so are not counted. One character too few spoils the
// rest of a row, so only the first misfit of each counts.
static WidthFit try_width(const MazeLayout *layout, int32_t width, Glyph wall, Glyph filler) {
    WidthFit fit = {0};
    for (int32_t y = layout->top; y <= layout->bottom; y++) {
        int64_t counts[GROUP_KINDS] = {0};
        GroupKind last = MISFIT;
        for (int32_t x = layout->left; x <= layout->right && !counts[MISFIT]; x += width) {
            GroupKind kind = kind_at(&layout->sheet, (Point){x, y}, width, wall, filler);
            if (kind == MISFIT && fit.counts[MISFIT] == 0)
                fit.first_misfit = (Point){x, y};
            counts[kind]++;
            fit.edges += (last != MISFIT) & (kind != last);
            last = kind;
        }
        fit.counts[MISFIT] += counts[MISFIT] > 0;
        if (fit.counts[MISFIT] > MOST_MISFIT_ROWS ||
            (counts[MISFIT] > 0 && filler == ' ' && has_solid_run(&layout->sheet, y, wall)))
            return (WidthFit){0};
        fit.counts[WALL] += counts[OPEN] > 0 ? counts[WALL] : 0;
    }
    return fit;
}

// A map enlarged both ways is still a map of square tiles.
static bool rows_repeat(const MazeLayout *layout, int32_t times) {
    for (int32_t y = layout->top; y <= layout->bottom; y++)
        for (int32_t x = layout->left; x <= layout->right; x++) {
            Glyph glyph = sheet_at(&layout->sheet, x, y);
            Glyph model = sheet_at(&layout->sheet, x, y - (y - layout->top) % times);
            if (glyph != model && !glyph_among(glyph, MARKERS) && !glyph_among(model, MARKERS))
                return false;
        }
    return (layout->bottom - layout->top + 1) % times == 0;
}

// Where blanks are floor, a tile or two may be cut.
static bool fits(const WayoutJob *job, const MazeLayout *layout, WidthFit fit) {
    bool may_have_misfits = layout->survey.counts[' '] > 0 && job->options.wall.size == 0;
    return fit.counts[WALL] > 1 && (fit.counts[MISFIT] == 0 || may_have_misfits) &&
           fit.counts[MISFIT] * WALLS_PER_MISFIT <= fit.counts[WALL];
}

// Without blanks to pad it, a wide wall has no lone # or 1.
bool could_be_wide(const MazeDrawing *drawing) {
    const Survey *survey = &drawing->survey;
    const Row *row = &drawing->sheet.rows[(survey->first + survey->last) / 2];
    const Glyph *glyphs = row_glyphs(&drawing->sheet, row);
    int32_t lone = 0;
    for (int32_t i = 1; i + 1 < row->size && i < GLANCE; i++)
        lone += glyphs[i] != glyphs[i - 1] && glyphs[i] != glyphs[i + 1] &&
                glyph_among(glyphs[i], "#1");
    return lone == 0 || survey->counts[' '] > 0;
}

WayoutStatus find_tile_width(WayoutJob *job, MazeLayout *layout, int32_t *signs) {
    const Sheet *sheet = &layout->sheet;
    Glyph wall = likely_wall(layout);
    const Glyph fillers[] = {wall == '[' ? ']' : wall, ' '};
    for (int32_t width = WIDEST_TILE; wall && width > 1; width--)
        for (size_t i = 0; i < sizeof fillers; i++) {
            WidthFit fit = try_width(layout, width, wall, fillers[i]);
            if (!fits(job, layout, fit) ||
                (fillers[i] == wall && !sheet->spelling.wide && rows_repeat(layout, width)))
                continue;
            *signs = (int32_t)fit.edges * (width - 1) + (sheet->spelling.wide ? GLANCE : 1);
            if (fit.counts[MISFIT] > 0)
                return JOB_REFUSE(
                    job, "broken-wall", sheet_place(sheet, fit.first_misfit),
                    "Found part of a tile; expected %d characters, like the other tiles.", width);
            layout->cell_width = width;
            return WAYOUT_OK;
        }
    return WAYOUT_NO;
}
