// One character draws thin walls around cells that are wider than they are tall. A step is a cell,
// and not a character.
//
//     ##########
//     #     #  #
//     ####  #  #
//     #        #
//     ##########
#include "maze/read/forms/forms.h"

#include "base/smaller.h"
#include "maze/read/ends/margins.h"
#include "maze/read/tiles/tile_outline.h"

enum {
    TALLEST_CELL = 4,
    FEWEST_CELLS = 6,
};

static int32_t common_divisor(int32_t a, int32_t b) {
    while (b > 0) {
        int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

// The widest cell whose sides hold every wall between the lines of posts. Stops once that is no
// wider than it is tall.
static int32_t find_cell_width(const MazeLayout *layout, Glyph wall, int32_t height) {
    int32_t width = layout->right - layout->left;
    for (int32_t y = layout->top; y <= layout->bottom && width > height; y++) {
        if ((y - layout->top) % height == 0)
            continue;
        // Only a wall between the sides that are known so far can make the cells narrower.
        for (int32_t x = 0, within = 0; x <= layout->right - layout->left && width > height; x++) {
            if ((within > 0) & (sheet_at(&layout->sheet, layout->left + x, y) == wall)) {
                width = common_divisor(x, width);
                within = 0;
            }
            within = within + 1 < width ? within + 1 : 0;
        }
    }
    return width;
}

// The characters between two posts, or inside a cell: from `first` to before `end`.
typedef struct {
    int32_t walls, size;
    Point mark; // of the first marker, or else of anything but a wall or a blank
    Glyph glyph;
} Stretch;

static Stretch look_at(const Sheet *sheet, Glyph wall, Point first, Point end) {
    Stretch stretch = {0};
    for (int32_t y = first.y; y < end.y; y++)
        for (int32_t x = first.x; x < end.x; x++, stretch.size++) {
            Glyph glyph = sheet_at(sheet, x, y);
            stretch.walls += glyph == wall;
            if (glyph != wall && glyph != ' ' && !glyph_among(stretch.glyph, MARKERS)) {
                stretch.mark = (Point){x, y};
                stretch.glyph = glyph;
            }
        }
    return stretch;
}

// Opens the right or the lower side of a cell if it is a gap. `outside` is the cell beyond it, for
// a side on the border. False if it is neither wall nor gap.
static bool read_side(Proposal *proposal, Stretch side, MazeCell cell, MazeDirection direction,
                      MazeCell outside) {
    if (side.glyph && outside)
        marks_add(&proposal->marks, side.glyph, outside, side.mark);
    else if (glyph_among(side.glyph, MARKERS) || (side.walls > 0 && side.walls < side.size))
        return false;
    if (side.walls < side.size)
        proposal->maze.cells[cell] |= (uint8_t)(1 << direction);
    return true;
}

// Row 0 and column 0 have one side each: the top and the left border.
static bool read_cell(const MazeLayout *layout, Glyph wall, int32_t row, int32_t column,
                      Proposal *proposal) {
    const Maze *maze = &proposal->maze;
    const Sheet *sheet = &layout->sheet;
    Point post = {layout->left + column * layout->cell_width,
                  layout->top + row * layout->cell_height};
    Point first = {post.x - layout->cell_width + 1, post.y - layout->cell_height + 1};
    MazeCell cell = maze_cell(maze, row, column);
    // A door may take a post of the border with it.
    bool is_border = row == 0 || row == maze->rows || column == 0 || column == maze->columns;
    Glyph at_post = sheet_at(sheet, post.x, post.y);
    bool fits = at_post == wall || (at_post == ' ' && is_border);
    if (row > 0) {
        Stretch side = look_at(sheet, wall, (Point){post.x, first.y}, (Point){post.x + 1, post.y});
        MazeCell beyond = column == maze->columns ? cell + 1 : 0;
        fits &= read_side(proposal, side, cell, RIGHT, column == 0 ? cell : beyond);
    }
    if (column > 0) {
        Stretch side = look_at(sheet, wall, (Point){first.x, post.y}, (Point){post.x, post.y + 1});
        MazeCell beyond = row == maze->rows ? cell + maze_stride(maze) : 0;
        fits &= read_side(proposal, side, cell, DOWN, row == 0 ? cell : beyond);
    }
    Stretch inside = row > 0 && column > 0 ? look_at(sheet, wall, first, post) : (Stretch){0};
    if (inside.glyph)
        marks_add(&proposal->marks, inside.glyph, cell, inside.mark);
    return fits;
}

// Reads the inner cells of a row from `column` on, for as long as they hold nothing but whole walls
// and blanks, on two lines. Returns the column of the first that needs a closer look.
static int32_t read_plain_cells(const MazeLayout *layout, Glyph wall, int32_t row, int32_t column,
                                Maze *maze) {
    const Row *below = &layout->sheet.rows[layout->top + row * layout->cell_height];
    if (row == 0 || column == 0 || layout->cell_height > 2 || below->x > layout->left ||
        below[-1].x > layout->left)
        return column;
    int32_t width = layout->cell_width;
    int32_t last = (smaller(row_end(below), row_end(below - 1)) - 1 - layout->left) / width;
    int32_t x = layout->left + (column - 1) * width + 1;
    for (; column <= smaller(last, maze->columns); column++, x += width) {
        const Glyph *inside = row_glyphs(&layout->sheet, below - 1) + (x - below[-1].x);
        const Glyph *lower = row_glyphs(&layout->sheet, below) + (x - below->x);
        Glyph right = inside[width - 1];
        bool is_odd = (lower[width - 1] != wall) | ((right != wall) & (right != ' ')) |
                      ((lower[0] != wall) & (lower[0] != ' '));
        for (int32_t i = 0; i < width - 1; i++)
            is_odd |= (inside[i] != ' ') | (lower[i] != lower[0]);
        if (is_odd)
            break;
        maze->cells[maze_cell(maze, row, column)] |=
            (uint8_t)((right == ' ') << RIGHT | (lower[0] == ' ') << DOWN);
    }
    return column;
}

static bool read_cells(const MazeLayout *layout, Glyph wall, Proposal *proposal) {
    Maze *maze = &proposal->maze;
    for (int32_t row = 0; row <= maze->rows; row++)
        for (int32_t column = 0;
             (column = read_plain_cells(layout, wall, row, column, maze)) <= maze->columns;
             column++)
            if (!read_cell(layout, wall, row, column, proposal))
                return false;
    return true;
}

static bool find_cell_size(MazeLayout *layout, Glyph wall) {
    int32_t span = layout->bottom - layout->top;
    for (int32_t height = TALLEST_CELL; height > 1; height--) {
        int32_t width =
            span % height == 0 && span > height ? find_cell_width(layout, wall, height) : 0;
        int32_t columns = width > height ? (layout->right - layout->left) / width : 0;
        if (columns > 1 && span / height * columns >= FEWEST_CELLS) {
            layout->cell_width = width;
            layout->cell_height = height;
            return true;
        }
    }
    return false;
}

WayoutStatus propose_thin_walls(WayoutJob *job, const MazeSource *source, int way,
                                Proposal *proposal) {
    (void)way;
    const MazeDrawing *drawing = &source->drawing;
    MazeLayout *layout;
    if (drawing->sheet.spelling.separator || drawing->survey.counts[' '] == 0)
        return WAYOUT_NO;
    WayoutStatus status = find_tile_outline(job, drawing, &layout);
    if (status != WAYOUT_OK)
        return status == WAYOUT_BAD_INPUT ? WAYOUT_NO : status;
    Point first = {layout->sheet.rows[layout->top].x, layout->top};
    Glyph wall = sheet_at(&layout->sheet, first.x, first.y);
    if (wall == ' ' || !find_cell_size(layout, wall))
        return WAYOUT_NO;
    Maze *maze = &proposal->maze;
    status = proposal_create(job, source, sheet_span(&layout->sheet, layout->top, layout->bottom),
                             (layout->bottom - layout->top) / layout->cell_height,
                             (layout->right - layout->left) / layout->cell_width, proposal);
    if (status == WAYOUT_OK)
        status = proposal_create_marks(job, &layout->sheet, proposal);
    if (status == WAYOUT_OK && !read_cells(layout, wall, proposal))
        status = WAYOUT_NO;
    if (status != WAYOUT_OK)
        return status;
    maze->layout = layout;
    maze_mirror_sides(maze);
    proposal_describe(proposal, "with thin walls of %s between them.",
                      sheet_quote(&layout->sheet, first).string);
    read_margins(job, layout, maze, &proposal->marks);
    return WAYOUT_OK;
}
