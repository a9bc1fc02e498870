// A long run of rows without prose is a seed, and a block is the rows round it that are like it.
#include "maze/read/text/block.h"

#include <stdlib.h>

#include "base/smaller.h"
#include "maze/read/text/row_kind.h"

// The last drawn row from `y` on, going by `step`, before any that is worse than `least`.
static int32_t find_edge(const Sheet *sheet, const Survey *survey, int32_t y, int32_t step,
                         RowKind least) {
    int32_t edge = y;
    for (y += step; y >= 0 && y < sheet->row_count; y += step) {
        RowKind kind = kind_of_row(sheet, survey, y);
        if (kind < least)
            break;
        edge = kind == DRAWN ? y : edge;
    }
    return edge;
}

// Looks past the blank lines, or the one other line, beyond an edge.
static void look_beyond(const Sheet *sheet, const Survey *survey, int32_t edge, int32_t step,
                        RowBlock *block) {
    int32_t y = edge + 2 * step;
    while (y >= 0 && y < sheet->row_count && sheet->rows[y].size + sheet->rows[y - step].size == 0)
        y += step;
    if (y < 0 || y >= sheet->row_count || kind_of_row(sheet, survey, y) != DRAWN)
        return;
    int32_t height = abs(find_edge(sheet, survey, y, step, NEUTRAL) - y);
    block->is_cut = true;
    block->is_cut_unevenly |= sheet->rows[y - step].size == 0 &&
                              abs(sheet->rows[y].size - survey->width) <= 1 &&
                              height != block->bottom - block->top;
}

static bool is_listed(const RowBlock *blocks, int count, int32_t y) {
    for (int i = 0; i < count; i++)
        if (!blocks[i].has_gap && blocks[i].top <= y && y <= blocks[i].bottom)
            return true;
    return false;
}

// The run of rows with the most glyphs, among those that are in no block. False if there is none.
static bool find_seed(const Sheet *sheet, const RowBlock *blocks, int count, RowBlock *seed) {
    int64_t most = 0;
    int64_t glyphs = 0;
    for (int32_t y = 0, top = 0; y < sheet->row_count; y++) {
        const Row *row = &sheet->rows[y];
        if (row->typed <= (row->size == 0) || is_listed(blocks, count, y) ||
            row_is_prose(sheet, y)) {
            glyphs = 0;
        } else if (row->size > 0) {
            top = glyphs > 0 ? top : y;
            glyphs += row->size;
        }
        if (glyphs > most) {
            most = glyphs;
            *seed = (RowBlock){.top = top, .bottom = y};
        }
    }
    return most > 0;
}

// The row of the survey's middle that has the usual width, or the next best.
static int32_t find_typical_row(const Sheet *sheet, const Survey *survey) {
    int32_t middle = (survey->first + survey->last) / 2;
    for (int32_t away = 0; middle + away <= survey->last; away++) {
        if (sheet->rows[middle + away].size == survey->width)
            return middle + away;
        if (middle - away >= survey->first && sheet->rows[middle - away].size == survey->width)
            return middle - away;
    }
    return middle;
}

static int add_block(RowBlock *blocks, int count, RowBlock block) {
    for (int i = 0; i < count; i++)
        if (blocks[i].top == block.top && blocks[i].bottom == block.bottom)
            return count;
    blocks[count] = block;
    return count + 1;
}

// The rows round a seed that are like it, and in no block yet.
static RowBlock grow_piece(const Sheet *sheet, const Survey *survey, const RowBlock *blocks,
                           int count) {
    int32_t y = find_typical_row(sheet, survey);
    RowBlock piece = {.top = find_edge(sheet, survey, y, -1, NEUTRAL),
                      .bottom = find_edge(sheet, survey, y, 1, NEUTRAL)};
    for (const RowBlock *other = blocks; other < blocks + count; other++) {
        piece.top =
            !other->has_gap && other->bottom < y ? larger(piece.top, other->bottom + 1) : piece.top;
        piece.bottom = !other->has_gap && other->top > y ? smaller(piece.bottom, other->top - 1)
                                                         : piece.bottom;
    }
    look_beyond(sheet, survey, piece.top, -1, &piece);
    look_beyond(sheet, survey, piece.bottom, 1, &piece);
    return piece;
}

// How far a piece goes on across blank lines.
static int32_t cross_gaps(const Sheet *sheet, const Survey *survey, int32_t edge, int32_t step) {
    bool meets_gap =
        edge + step >= 0 && edge + step < sheet->row_count && sheet->rows[edge + step].size == 0;
    return meets_gap ? find_edge(sheet, survey, edge, step, GAP) : edge;
}

int list_blocks(const Sheet *sheet, Survey *survey, RowBlock blocks[MOST_BLOCKS]) {
    int count = 0;
    RowBlock seed;
    for (int seeds = 0; seeds < MOST_BLOCKS / 2 && find_seed(sheet, blocks, count, &seed);
         seeds++) {
        survey_rows(sheet, seed.top, seed.bottom, survey);
        RowBlock piece = grow_piece(sheet, survey, blocks, count);
        count = add_block(blocks, count, piece);
        count = add_block(blocks, count,
                          (RowBlock){.top = cross_gaps(sheet, survey, piece.top, -1),
                                     .bottom = cross_gaps(sheet, survey, piece.bottom, 1),
                                     .has_gap = true});
    }
    return count;
}

static bool is_empty_line(const void *context, int32_t y) {
    const Sheet *sheet = context;
    return sheet->rows[y].source_size == 0;
}

int32_t undo_double_spacing(Sheet *sheet) {
    enum { FEWEST_ROWS = 3, ROWS_PER_EXCEPTION = 4 };
    int32_t filled = 0;
    int32_t touching = 0;
    for (int32_t y = 0; y < sheet->row_count; y++) {
        filled += !is_empty_line(sheet, y);
        touching += y > 0 && !is_empty_line(sheet, y) && !is_empty_line(sheet, y - 1);
    }
    return filled >= FEWEST_ROWS && touching * ROWS_PER_EXCEPTION < filled - 1
               ? sheet_drop_gaps(sheet, 0, sheet->row_count - 1, is_empty_line, sheet)
               : 0;
}
