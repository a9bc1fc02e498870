#include "maze/read/tiles/tile_cells.h"

#include "base/job.h"
#include "base/smaller.h"
#include "base/vector.h"
#include "maze/read/ends/margins.h"

// The ring is solid already.
static void open_sides_within_ring(Maze *maze) {
    size_t stride = maze_stride(maze);
    uint8_t *cells = maze->cells + stride;
    for (const uint8_t *end = maze->cells + maze_cell_count(maze) - stride; cells < end;
         cells += LANES) {
        Vector solid = vector_load(cells) & WAYOUT_MAZE_SOLID;
        Vector right = (Vector)(((solid | vector_load(cells + 1)) & WAYOUT_MAZE_SOLID) == 0);
        Vector down = (Vector)(((solid | vector_load(cells + stride)) & WAYOUT_MAZE_SOLID) == 0);
        vector_store(cells, solid | WAYOUT_MAZE_TILE | (right & WAYOUT_MAZE_OPEN_RIGHT) |
                                (down & WAYOUT_MAZE_OPEN_DOWN));
    }
    maze_mirror_sides(maze);
}

void open_tile_sides(Maze *maze) {
    maze->tiles = true;
    maze_close_ring(maze);
    open_sides_within_ring(maze);
}

// The ring holds no glyph, and so comes out solid.
void raise_walls(Proposal *proposal, const GlyphSet *walls) {
    const Marks *marks = &proposal->marks;
    Glyph kinds[GLYPHS];
    int count = 0;
    for (int i = 0; i < marks->kind_count; i++)
        if (set_has(walls, marks->kinds[i]))
            kinds[count++] = marks->kinds[i];
    for (size_t at = 0, end = maze_cell_count(&proposal->maze); at < end; at += LANES) {
        Vector tiles = vector_load(marks->at + at);
        Vector solid = (Vector)(tiles == 0);
        for (int i = 0; i < count; i++)
            solid |= (Vector)(tiles == kinds[i]);
        vector_store(proposal->maze.cells + at, solid & WAYOUT_MAZE_SOLID);
    }
    open_sides_within_ring(&proposal->maze);
}

static void copy_row(const MazeLayout *layout, int32_t y, int32_t columns, Glyph *tiles) {
    const Row *row = &layout->sheet.rows[y];
    int32_t from = larger(row->x, layout->left);
    int32_t to = smaller(row_end(row), layout->right + 1);
    if (to - from < columns)
        memset(tiles, ' ', (size_t)columns);
    if (layout->cell_width == 1 && from < to)
        memcpy(tiles + (from - layout->left), row_glyphs(&layout->sheet, row) + (from - row->x),
               (size_t)(to - from));
    if (layout->cell_width == 1)
        return;
    // Most wide tiles are one glyph repeated, and those need no choosing.
    for (int32_t i = 0, x = layout->left; i < columns; i++, x += layout->cell_width) {
        Glyph glyph = sheet_at(&layout->sheet, x, y);
        bool is_uniform = true;
        for (int32_t next = 1; next < layout->cell_width; next++)
            is_uniform &= sheet_at(&layout->sheet, x + next, y) == glyph;
        tiles[i] = is_uniform ? glyph : tile_glyph(layout, &(Point){x, y});
    }
}

static void count_tile(const MazeLayout *layout, Proposal *proposal, MazeCell cell) {
    Marks *marks = &proposal->marks;
    Glyph glyph = marks->at[cell];
    if (marks->seen[glyph].count >= 2) {
        marks->seen[glyph].count++;
        return;
    }
    WayoutPlace place = maze_place(&proposal->maze, cell);
    Point point = {layout->left + (place.column - 1) * layout->cell_width,
                   layout->top + place.row - 1};
    tile_glyph(layout, &point);
    marks->at[cell] = 0;
    marks_add(marks, glyph, cell, point);
    marks->seen[glyph].doubtful = true;
}

// The two commonest kinds are counted a vector at a time, once their first places are known.
static void count_tiles(const MazeLayout *layout, Proposal *proposal) {
    Marks *marks = &proposal->marks;
    const Glyph *usual = layout->survey.kinds;
    Sighting *first = &marks->seen[usual[0]];
    Sighting *second = &marks->seen[usual[1]];
    for (size_t at = 0, end = maze_cell_count(&proposal->maze); at < end; at += LANES) {
        Vector tiles = vector_load(marks->at + at);
        uint32_t firsts = first->count < 2 ? 0 : vector_bits((Vector)(tiles == usual[0]));
        uint32_t seconds = second->count < 2 ? 0 : vector_bits((Vector)(tiles == usual[1]));
        first->count += (uint32_t)__builtin_popcount(firsts);
        second->count += (uint32_t)__builtin_popcount(seconds);
        for (uint32_t rest = vector_bits((Vector)(tiles != 0)) & ~(firsts | seconds); rest;
             rest &= rest - 1)
            count_tile(layout, proposal, (MazeCell)at + (MazeCell)__builtin_ctz(rest));
    }
}

// A row that stops short, or one that is indented, leaves blanks on the border.
static void note_blank_border(WayoutJob *job, const Maze *maze, const Marks *marks) {
    int64_t blanks = 0;
    for (int32_t row = 1; row <= maze->rows && marks->seen[' '].count > 0; row++) {
        bool is_side = row > 1 && row < maze->rows && maze->columns > 1;
        for (int32_t column = 1; column <= maze->columns; column += is_side ? maze->columns - 1 : 1)
            blanks += marks->at[maze_cell(maze, row, column)] == ' ';
    }
    if (blanks * 2 > (int64_t)maze->rows + maze->columns - 2)
        job_note(job, "blanks around the maze read as outside; if they are floor, use dots");
}

WayoutStatus propose_laid_out_tiles(WayoutJob *job, const MazeSource *source,
                                    const MazeLayout *layout, Proposal *proposal) {
    Maze *maze = &proposal->maze;
    Marks *marks = &proposal->marks;
    WayoutStatus status =
        proposal_create(job, source, sheet_span(&layout->sheet, layout->top, layout->bottom),
                        layout->bottom - layout->top + 1,
                        (layout->right - layout->left) / layout->cell_width + 1, proposal);
    if (status == WAYOUT_OK)
        status = proposal_create_marks(job, &layout->sheet, proposal);
    if (status != WAYOUT_OK)
        return status;
    maze->layout = layout;
    maze->tiles = proposal->lacks_walls = true;
    for (int32_t row = 1; row <= maze->rows; row++)
        copy_row(layout, layout->top + row - 1, maze->columns, marks->at + maze_cell(maze, row, 1));
    count_tiles(layout, proposal);
    if (!layout->is_typed)
        note_blank_border(job, maze, marks);
    read_margins(job, layout, maze, marks);
    return WAYOUT_OK;
}
