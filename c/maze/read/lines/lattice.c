// Each measure is put to a vote, so that a typo cannot change it, and is reported where it stands
// when the cells are read.
#include "maze/read/lines/lattice.h"

#include "base/job.h"
#include "base/smaller.h"

enum {
    VOTING_ROWS = 32,
    WIDEST_CELL = 64,
    MOST_SIGNS = 256,
    FEW_SIGNS = 16,
    SIGNS_PER_LINE = 8, // the most that one line may say about where the rows lie
    SIGNS_PER_MISFIT = 8,
};

static bool has_glyph(const Sheet *sheet, int32_t y, bool (*is_wanted)(Glyph glyph)) {
    const Row *row = &sheet->rows[y];
    for (int32_t i = 0; i < row->size; i++)
        if (is_wanted(sheet->glyphs[row->first + (size_t)i]))
            return true;
    return false;
}

static bool is_dash(Glyph glyph) {
    return glyph_among(glyph, "-=~_") || glyph == (GLYPH_BOX | ARMS_HORIZONTAL);
}

static bool is_dash_or_post(Glyph glyph) {
    return is_dash(glyph) ||
           (glyph_is_stroke(glyph) && glyph != '|' && glyph != (GLYPH_BOX | ARMS_VERTICAL));
}

// One character repeated, as under a title, with the real border still to come.
static bool is_rule(const MazeLayout *layout, int32_t y, int32_t inward) {
    const Sheet *sheet = &layout->sheet;
    if (!row_is_uniform(sheet, y))
        return false;
    Glyph first = sheet_at(sheet, sheet->rows[y].x, y);
    do
        y += inward;
    while (y > layout->top && y < layout->bottom && !has_glyph(sheet, y, glyph_is_stroke));
    bool tops_underscores = first == '_' && inward > 0;
    return !tops_underscores && has_glyph(sheet, y, is_dash_or_post);
}

// The upright wall that some rows of a drawing have, or 0.
static Glyph find_bar(const Survey *survey) {
    if (survey->counts[GLYPH_BOX | ARMS_VERTICAL] > 0)
        return GLYPH_BOX | ARMS_VERTICAL;
    for (int32_t i = 0; i < survey->kind_count; i++)
        if (survey->kinds[i] == '|' || glyph_is_box(survey->kinds[i]))
            return '|';
    for (const char *bar = "!I:"; *bar; bar++)
        if (survey->counts[(Glyph)*bar] >= larger(2, survey->rows * 2 / 3))
            return (Glyph)*bar;
    return 0;
}

// Two posts or two bars side by side are common where those are tiles, and otherwise a typo.
static int32_t count_twins(const Sheet *sheet, const Survey *survey) {
    int32_t twins = 0;
    for (const Row *row = sheet->rows + survey->first; row <= sheet->rows + survey->last; row++) {
        const Glyph *glyphs = row_glyphs(sheet, row);
        for (int32_t i = 1; i < smaller(row->size, GLANCE); i++)
            twins += glyphs[i] == glyphs[i - 1] && (glyphs[i] == '+' || glyphs[i] == '|');
    }
    return twins;
}

bool could_be_lines(const MazeDrawing *drawing) {
    enum { INK_PER_STROKE = 4, STROKES_PER_TWIN = 5 };
    const Survey *survey = &drawing->survey;
    int32_t strokes = survey->strokes + survey->counts['~'];
    if (strokes * INK_PER_STROKE < survey->total - survey->counts[' '])
        return false;
    bool has_two_kinds =
        find_bar(survey) ? strokes > survey->counts['|']
                         : survey->counts['+'] && survey->counts[' '] &&
                               (survey->counts['-'] || survey->counts['I'] || survey->counts['U']);
    return has_two_kinds && count_twins(&drawing->sheet, survey) * STROKES_PER_TWIN <= strokes;
}

static void take_pen(MazeLayout *layout, Pen *pen) {
    const Sheet *sheet = &layout->sheet;
    int32_t top = layout->top;
    const Row *row = &sheet->rows[top];
    Glyph bar = find_bar(&layout->survey);
    *pen = (Pen){.bar = bar ? bar : '|', .dash = '-'};
    int32_t x = row->x;
    while (x < row_end(row) && !is_dash(sheet_at(sheet, x, top)))
        x++;
    if (x < row_end(row))
        pen->dash = sheet_at(sheet, x, top);
    Glyph before = sheet_at(sheet, x - 1, top);
    if (layout->survey.counts['+'] * 3 >= layout->survey.rows * 2)
        pen->post = '+';
    else if (x < row_end(row) && before != ' ' && before != '|' && !glyph_is_box(before))
        pen->post = before;

    for (int arms = 1; arms <= CELL_SIDES; arms++)
        pen->arms[GLYPH_BOX | arms] = (uint8_t)arms;
    pen->arms['-'] = pen->arms[pen->dash] = ARMS_HORIZONTAL;
    pen->arms['|'] = pen->arms[pen->bar] = ARMS_VERTICAL;
    layout->underscores = pen->dash == '_';
}

// Where a row's drawing starts (`step` 1) or ends (-1), leaving out labels and markers.
static bool find_side(const MazeLayout *layout, const Pen *pen, int32_t y, int32_t step,
                      int32_t *side) {
    const Sheet *sheet = &layout->sheet;
    const Row *row = &sheet->rows[y];
    for (int32_t x = step > 0 ? row->x : row_end(row) - 1; x >= row->x && x < row_end(row);
         x += step) {
        Glyph glyph = sheet_at(sheet, x, y);
        if (!pen->arms[glyph] && glyph != pen->post)
            continue;
        bool is_bare_dash = glyph == pen->dash && sheet_at(sheet, x - step, y) == ' ';
        bool has_blank_post = is_bare_dash && layout->underscores && x - step >= 0;
        *side = glyph == pen->dash && (!is_bare_dash || has_blank_post) ? x - step : x;
        if (is_bare_dash && glyph == '-' && !pen->post) // It may cover the corner or not.
            return false;
        return true;
    }
    return false;
}

static int32_t vote_on_side(const MazeLayout *layout, const Pen *pen, int32_t step) {
    int32_t votes[VOTING_ROWS] = {0}; // the outermost is the least, and wins a tie
    int32_t count = 0;
    // A top border of underscores may cover its corners or not.
    int32_t top = layout->top + layout->underscores;
    for (int32_t y = layout->bottom; y >= top && count < VOTING_ROWS; y--)
        if (find_side(layout, pen, y, step, &votes[count]))
            votes[count++] *= step;
    return commonest(votes, count) * step;
}

// Signs of where posts stand along one axis, in half characters from the border: odd for the end of
// a wall, whose post may be on either side.
typedef struct {
    int32_t offsets[MOST_SIGNS];
    int32_t count;
} Signs;

typedef enum { COLUMNS, ROWS } PostAxis;

static bool shows_post(const MazeLayout *layout, const Pen *pen, PostAxis axis, int32_t x,
                       int32_t y) {
    Glyph glyph = sheet_at(&layout->sheet, x, y);
    if (pen->arms[glyph])
        return pen->arms[glyph] != (axis == COLUMNS ? ARMS_HORIZONTAL : ARMS_VERTICAL);
    return glyph == pen->post &&
           (glyph == '+' || (axis == COLUMNS ? y == layout->top : x == layout->left));
}

// Whether a wall along the axis stops between this glyph and the next.
static bool shows_end(const MazeLayout *layout, const Pen *pen, PostAxis axis, int32_t x,
                      int32_t y) {
    Glyph here = sheet_at(&layout->sheet, x, y);
    Glyph next = sheet_at(&layout->sheet, x + (axis == COLUMNS), y + (axis == ROWS));
    Glyph wall = axis == COLUMNS ? pen->dash : pen->bar;
    return (here == wall && next == ' ') || (here == ' ' && next == wall);
}

static void gather(const MazeLayout *layout, const Pen *pen, PostAxis axis, bool ends,
                   Signs *signs) {
    int32_t span = axis == COLUMNS ? layout->right - layout->left : layout->bottom - layout->top;
    for (int32_t y = layout->top; y <= layout->bottom && signs->count < MOST_SIGNS; y++) {
        int32_t most = signs->count + SIGNS_PER_LINE;
        most = axis == COLUMNS || most > MOST_SIGNS ? MOST_SIGNS : most;
        // Once a wall has been seen, a glance at each line will show where the rows lie.
        bool glances = axis == ROWS && signs->count > 0 && layout->right - layout->left > GLANCE;
        int32_t last = glances ? layout->left + GLANCE : layout->right;
        for (int32_t x = layout->left; x <= last && signs->count < most; x++) {
            int32_t offset = axis == COLUMNS ? x - layout->left : y - layout->top;
            if (offset < span && (ends ? shows_end(layout, pen, axis, x, y)
                                       : offset > 0 && shows_post(layout, pen, axis, x, y)))
                signs->offsets[signs->count++] = 2 * offset + ends;
        }
    }
}

static int32_t count_misfits(const Signs *signs, int32_t pitch) {
    int32_t misfits = 0;
    for (int32_t i = 0; i < signs->count; i++)
        misfits += signs->offsets[i] / 2 % pitch != 0 && (signs->offsets[i] + 1) / 2 % pitch != 0;
    return misfits;
}

// The longest distance between posts that nearly all signs agree with. One that does not divide
// the span means that the drawing was cut, and needs more signs to be believed.
static int32_t find_pitch(const MazeLayout *layout, const Pen *pen, PostAxis axis, int32_t least) {
    int32_t span = axis == COLUMNS ? layout->right - layout->left : layout->bottom - layout->top;
    Signs signs = {0};
    gather(layout, pen, axis, false, &signs);
    int32_t posts = signs.count; // The ends of walls fit so many pitches that they only veto.
    if (posts < FEW_SIGNS && !pen->post)
        gather(layout, pen, axis, true, &signs);
    if (signs.count == 0)
        return span;
    int32_t longest = span < WIDEST_CELL ? span : WIDEST_CELL;
    for (int pass = 0; pass < (posts < FEW_SIGNS && least == 1 ? 1 : 2); pass++)
        for (int32_t pitch = longest; pitch > 1; pitch--)
            if ((pass > 0 || span % pitch == 0) &&
                count_misfits(&signs, pitch) * SIGNS_PER_MISFIT <= posts)
                return pitch;
    int32_t best = least; // Every sign fits a pitch of 1.
    for (int32_t pitch = 2; least > 1 && pitch <= longest; pitch++)
        if (count_misfits(&signs, pitch) <= count_misfits(&signs, best))
            best = pitch;
    return best;
}

// A blank line that a wall runs into is not a row of open cells.
static bool interrupts_wall(const void *context, int32_t y) {
    const MazeLayout *layout = context;
    const Sheet *sheet = &layout->sheet;
    for (int32_t near = y - 1; near <= y + 1; near += 2) {
        unsigned toward = near < y ? WAYOUT_MAZE_OPEN_DOWN : WAYOUT_MAZE_OPEN_UP;
        Glyph first = sheet_at(sheet, sheet->rows[near].x, near);
        Glyph last = sheet_at(sheet, row_end(&sheet->rows[near]) - 1, near);
        if (first == '|' || last == '|' || (glyph_is_box(first) && first & toward))
            return true;
    }
    return false;
}

// Whether a row at the top or the bottom of the block is no part of the drawing: a rule, or markers
// and the arrows that point from them.
static bool is_outside(const MazeLayout *layout, int32_t y, int32_t inward) {
    const Sheet *sheet = &layout->sheet;
    bool is_short = sheet->rows[y].size * 2 <= layout->survey.width;
    if (has_glyph(sheet, y, is_dash_or_post))
        return is_rule(layout, y, inward);
    return is_short || !has_glyph(sheet, y, glyph_is_stroke);
}

static bool find_borders(MazeLayout *layout, Pen *pen) {
    while (layout->top < layout->bottom && is_outside(layout, layout->top, 1))
        layout->top++;
    while (layout->top < layout->bottom && is_outside(layout, layout->bottom, -1))
        layout->bottom--;
    take_pen(layout, pen);
    layout->left = vote_on_side(layout, pen, 1);
    layout->right = vote_on_side(layout, pen, -1);
    return layout->top < layout->bottom && layout->left < layout->right;
}

// A top border that a door has shortened is placed by the corner that it still has.
static void restore_top_border(WayoutJob *job, MazeLayout *layout, const Pen *pen) {
    const Row *top = &layout->sheet.rows[layout->top];
    int32_t inset = !pen->post && top->size < layout->right - layout->left;
    Glyph last = sheet_at(&layout->sheet, row_end(top) - 1, layout->top);
    if (last == (GLYPH_BOX | WAYOUT_MAZE_OPEN_LEFT | WAYOUT_MAZE_OPEN_DOWN) && layout->left > 0)
        restore_first_indent(job, layout, layout->right + 1 - top->size, top->size);
    restore_first_indent(job, layout, layout->left + inset,
                         layout->right - layout->left + 1 - 2 * inset);
}

WayoutStatus find_lattice(WayoutJob *job, MazeLayout *layout, Pen *pen) {
    if (!find_borders(layout, pen))
        return WAYOUT_NO;
    if (pen->post || pen->dash != '-') // Otherwise a line without level walls is blank.
        layout_drop_gaps(job, layout, interrupts_wall);
    WayoutStatus status =
        maze_admit(job, layout->bottom - layout->top + 1, layout->right - layout->left + 1);
    if (status != WAYOUT_OK)
        return status;
    restore_top_border(job, layout, pen);
    bool is_box = glyph_is_box(pen->dash) && !pen->post;
    layout->cell_height = find_pitch(layout, pen, ROWS, is_box || layout->underscores ? 1 : 2);
    layout->cell_width =
        find_pitch(layout, pen, COLUMNS, is_box && layout->cell_height == 1 ? 1 : 2);
    if (layout->underscores && layout->cell_width == 2) // too narrow to be any taller
        layout->cell_height = 1;
    return WAYOUT_OK;
}
