// Two lines of text are held against the moulds a vector at a time, so that every character is
// checked, and a cell's sides are worked out in the lane of its post.
#include "maze/read/lines/plain_cells.h"

enum { CHALLENGE_WIDTH = 3 };

void plain_cells_prepare(PlainCells *plain, const MazeLayout *layout, const Pen *pen) {
    int32_t width = layout->cell_width;
    bool fits = layout->cell_height + layout->underscores >= 2 && width > 1 &&
                width <= WIDEST_PLAIN_CELL && (!layout->underscores || layout->cell_height == 1);
    plain->layout = layout;
    plain->width = fits ? width : 0;
    for (int32_t x = 0; x < plain->width * LANES; x++) {
        Mould *mould = &plain->moulds[x / LANES];
        bool is_post = x % width == width - 1;
        mould->spaces[x % LANES] = ' ';
        mould->through[x % LANES] = is_post ? pen->bar : ' ';
        mould->below[x % LANES] = is_post ? pen->post : pen->dash;
        // As signed bytes, punctuation and all that is not ASCII come before the markers.
        mould->posts_under[x % LANES] = is_post ? 'A' : INT8_MIN;
        mould->right[x % LANES] = is_post ? WAYOUT_MAZE_OPEN_RIGHT : 0;
        mould->down[x % LANES] = is_post ? WAYOUT_MAZE_OPEN_DOWN : 0;
        mould->follows_dash[x % LANES] = !is_post && x % width > 0 ? UINT8_MAX : 0;
    }
}

// The sides of the cells that end in this vector, in the lanes of their posts. The character
// before `below` is read too.
static inline Vector press(const Mould *mould, const Glyph *through, const Glyph *below,
                           Vector *faults) {
    Vector cells = vector_load(through);
    Vector walls = vector_load(below);
    Vector before = vector_load(below - 1);
    Vector open_right = (Vector)(cells == mould->spaces);
    Vector plain = (open_right | (Vector)(cells == mould->through)) &
                   (Vector)((walls == mould->spaces) | (walls == mould->below) |
                            ((SignedVector)walls < mould->posts_under));
    *faults |= ~plain | ((walls ^ before) & mould->follows_dash);
    return (open_right & mould->right) | ((Vector)(before == mould->spaces) & mould->down);
}

// The same where a row is one line, with underscores for the walls below it. A gap between two
// cells may be underscored too.
static inline Vector press_underscores(const Mould *mould, const Glyph *line, Vector *faults) {
    Vector glyphs = vector_load(line);
    Vector before = vector_load(line - 1);
    Vector is_bar = (Vector)(glyphs == mould->through) & (Vector)(mould->right != 0);
    *faults |= ~(is_bar | (Vector)((glyphs == mould->spaces) | (glyphs == '_'))) |
               ((glyphs ^ before) & mould->follows_dash);
    return (~is_bar & mould->right) | ((Vector)(before == mould->spaces) & mould->down);
}

// Both write the sides of LANES cells, unless they return false because not all is plain.
static bool read_block(const PlainCells *plain, const Glyph *through, const Glyph *below,
                       uint8_t *sides) {
    size_t width = (size_t)plain->width;
    uint8_t lanes[WIDEST_PLAIN_CELL * LANES];
    Vector faults = {0};
    for (size_t at = 0; at < width * LANES; at += LANES) {
        const Mould *mould = &plain->moulds[at / LANES];
        vector_store(lanes + at, through == below
                                     ? press_underscores(mould, below + at, &faults)
                                     : press(mould, through + at, below + at, &faults));
    }
    if (vector_any(faults))
        return false;
    for (size_t i = 0; i < LANES; i++)
        sides[i] = lanes[i * width + width - 1];
    return true;
}

// The posts of three vectors fall in different lanes, so one shuffle puts them all in order.
static bool read_challenge_block(const PlainCells *plain, const Glyph *through, const Glyph *below,
                                 uint8_t *sides) {
    Vector faults = {0};
    Vector mixed = press(&plain->moulds[0], through, below, &faults) |
                   press(&plain->moulds[1], through + LANES, below + LANES, &faults) |
                   press(&plain->moulds[2], through + 2 * LANES, below + 2 * LANES, &faults);
    if (vector_any(faults))
        return false;
    vector_store(sides, __builtin_shufflevector(mixed, mixed, 2, 5, 8, 11, 14, 1, 4, 7, 10, 13, 0,
                                                3, 6, 9, 12, 15));
    return true;
}

// Whether the other lines of a tall row repeat `size` glyphs of its lowest line through the cells.
static bool is_repeated(const MazeLayout *layout, const Row *through, int32_t x, int32_t size) {
    const Sheet *sheet = &layout->sheet;
    for (const Row *line = through - 1; through - line < layout->cell_height - 1; line--)
        if (x < line->x || x + size > row_end(line) ||
            memcmp(row_glyphs(sheet, line) + (x - line->x),
                   row_glyphs(sheet, through) + (x - through->x), (size_t)size) != 0)
            return false;
    return true;
}

int32_t plain_cells_read(const PlainCells *plain, Maze *maze, int32_t row, int32_t column) {
    const MazeLayout *layout = plain->layout;
    int32_t width = plain->width;
    if (row == 0 || width == 0)
        return 0;
    const Row *below = &layout->sheet.rows[layout->top + row * layout->cell_height];
    const Row *through = below - !layout->underscores;
    int32_t x = layout->left + 1 + (column - 1) * width;
    int32_t end = row_end(through) < row_end(below) ? row_end(through) : row_end(below);
    int32_t count = ((end <= layout->right ? end : layout->right + 1) - x) / width;
    if (x < through->x || x <= below->x || count < LANES)
        return 0;

    const Glyph *cell_line = layout->sheet.glyphs + through->first + (x - through->x);
    const Glyph *wall_line = layout->sheet.glyphs + below->first + (x - below->x);
    uint8_t *sides = maze->cells + maze_cell(maze, row, column);
    for (int32_t done = 0; done < count; done += LANES) {
        int32_t at = done + LANES <= count ? done : count - LANES; // The last block overlaps.
        const Glyph *cells = cell_line + at * width;
        const Glyph *walls = wall_line + at * width;
        if (layout->cell_height > 2 && !is_repeated(layout, through, x + at * width, LANES * width))
            return done;
        if (!(width == CHALLENGE_WIDTH && cells != walls
                  ? read_challenge_block(plain, cells, walls, sides + at)
                  : read_block(plain, cells, walls, sides + at)))
            return done;
    }
    return count;
}
