// A number for each cell, with a bit for each side: hex digits side by side, or numbers between
// separators. Beside hex digits, places that the text gives are x,y from 0.
//
//     D53
//     D56
#include "maze/read/forms/forms.h"

#include "base/arena.h"
#include "base/job.h"
#include "base/smaller.h"
#include "maze/read/cells/cell_walls.h"

enum { BINARY_DIGITS = 4, NO_VALUE = 16 };

// Without a branch, since letters and digits come in no order.
INLINE unsigned hex_value(char digit) {
    unsigned number = (unsigned)(uint8_t)digit - '0';
    unsigned letter = (unsigned)(uint8_t)(digit | ' ') - 'a';
    unsigned value = (number < 10) * (number + 1) + (letter < 6) * (letter + 11);
    return value ? value - 1 : NO_VALUE;
}

// Of a field such as C, 12, 0x0C or 1100.
INLINE unsigned field_value(WayoutText field) {
    if (field.size == 1)
        return hex_value(field.data[0]);
    unsigned base = field.size == BINARY_DIGITS ? 2 : 10;
    if (field.data[0] == '0' && (field.data[1] | ' ') == 'x')
        base = 16;
    unsigned value = 0;
    for (size_t at = base == 16 && field.size > 2 ? 2 : 0; at < field.size; at++) {
        value = value * base + hex_value(field.data[at]);
        if (hex_value(field.data[at]) >= base || value >= NO_VALUE)
            return NO_VALUE;
    }
    return value;
}

// Whether the numbers are bare hex digits, and not a program's 0x0C.
static bool has_hex_letter(WayoutText text) {
    enum { FAR_ENOUGH = 4096 };
    for (size_t at = 0; at < text.size && at < FAR_ENOUGH && (text.data[at] | ' ') != 'x'; at++)
        if (text.data[at] > '9' && hex_value(text.data[at]) < NO_VALUE)
            return true;
    return false;
}

INLINE bool is_separator(char byte) {
    return (uint8_t)byte <= ' ' || byte == ',' || byte == ';' || byte == '"' || byte == '\'' ||
           byte == '\xC2' || byte == '\xA0';
}

// The numbers at the start of a row.
typedef struct {
    int32_t count;
    bool is_packed;
    WayoutText rest; // from the first thing that is no such number
} BitRow;

static WayoutText row_text(const Sheet *sheet, int32_t y) {
    return text_trim(row_source(sheet, &sheet->rows[y]));
}

// Both of these read no more than `most` numbers.
static BitRow read_numbers(WayoutText text, int32_t most, uint8_t *values) {
    size_t at = 0;
    for (int32_t count = 0;; count++) {
        while (at < text.size && is_separator(text.data[at]))
            at++;
        size_t end = at;
        while (end < text.size && !is_separator(text.data[end]))
            end++;
        unsigned value =
            end > at && count < most ? field_value(text_slice(text, at, end)) : NO_VALUE;
        if (value == NO_VALUE)
            return (BitRow){count, false, text_slice(text, at, text.size)};
        values[count] = (uint8_t)value;
        at = end;
    }
}

static BitRow read_row(WayoutText text, int32_t most, uint8_t *values) {
    size_t at = 0;
    for (; at < text.size && at < (size_t)most && hex_value(text.data[at]) < NO_VALUE; at++)
        values[at] = (uint8_t)hex_value(text.data[at]);
    return at == text.size || at == (size_t)most
               ? (BitRow){(int32_t)at, true, text_slice(text, at, text.size)}
               : read_numbers(text, most, values);
}

// A glance at a few rows spares a long look at lines, or at a matrix of two or three kinds of tile.
static bool could_be_bits(const Sheet *sheet) {
    enum { GLANCED_ROWS = 16, GLANCED_COLUMNS = 8, FEWEST_KINDS = 4 };
    unsigned kinds = 0;
    for (int32_t y = 0; y < sheet->row_count; y += 1 + sheet->row_count / GLANCED_ROWS) {
        uint8_t values[GLANCED_COLUMNS];
        for (int32_t i = read_row(row_text(sheet, y), GLANCED_COLUMNS, values).count; i-- > 0;)
            kinds |= 1U << values[i];
    }
    return __builtin_popcount(kinds) >= smaller(sheet->row_count, FEWEST_KINDS);
}

// The rows that hold the maze.
typedef struct {
    int32_t top;
    bool is_packed;
} BitBlock;

// Finds the largest run of rows that have equally many numbers, written alike, and nothing else.
static BitBlock find_block(const Sheet *sheet, uint8_t *values, CellWalls *walls) {
    BitBlock block = {0};
    BitRow last = {0};
    for (int32_t y = 0, run = 0; y < sheet->row_count; y++) {
        BitRow row = read_row(row_text(sheet, y), INT32_MAX, values);
        row.count = row.rest.size > 0 ? 0 : row.count;
        run = row.count == last.count && row.is_packed == last.is_packed ? run + 1 : 1;
        last = row;
        values += row.count;
        if (run > 1 && row.count > 1 && run * row.count > walls->rows * walls->columns) {
            block = (BitBlock){y + 1 - run, row.is_packed};
            walls->rows = run;
            walls->columns = row.count;
            walls->flags = values - (size_t)run * (size_t)row.count;
        }
    }
    return block;
}

// Such as a size or a place.
static bool is_pair_of_numbers(WayoutText text) {
    size_t at = 0;
    uint64_t number;
    if (!text_next_number(text, &at, &number))
        return false;
    while (at < text.size && (is_separator(text.data[at]) || text.data[at] == 'x'))
        at++;
    return text_next_number(text, &at, &number) && at == text.size;
}

// A row next to the grid that is about as long as the others belongs to it, and has a typo.
static WayoutStatus refuse_near_row(WayoutJob *job, const Sheet *sheet, int32_t y, BitBlock block) {
    enum { SLIP = 3 };
    if (y < 0 || y >= sheet->row_count || is_pair_of_numbers(row_text(sheet, y)))
        return WAYOUT_OK;
    WayoutText text = row_text(sheet, y);
    size_t usual = row_text(sheet, block.top).size;
    size_t fitting = 0;
    const char *stray = NULL;
    for (size_t at = 0; at < text.size; at++) {
        bool fits = hex_value(text.data[at]) < NO_VALUE ||
                    (!block.is_packed && is_separator(text.data[at]));
        fitting += fits;
        stray = !fits && !stray ? text.data + at : stray;
    }
    if (fitting + 1 < text.size || fitting < SLIP || fitting + SLIP + usual / 4 <= usual)
        return WAYOUT_OK;
    job_set_error(
        job, stray ? "bad-character" : "ragged-row", NO_PLACE,
        "This row is not like the others; expected as many numbers from 0 to 15, or hex digits.");
    place_error(job, sheet->text, stray ? stray : text.data);
    return WAYOUT_BAD_INPUT;
}

WayoutStatus propose_wall_bits(WayoutJob *job, const MazeSource *source, int way,
                               Proposal *proposal) {
    const Sheet *sheet = &source->drawing.sheet;
    CellWalls walls = {.given = ALL_SIDE_FLAGS, .manner = "as the bits of a number"};
    if (sheet->row_count < 2 || !could_be_bits(sheet))
        return WAYOUT_NO;
    uint8_t *values =
        ARENA_RAW(job->arena, uint8_t, sheet_span(sheet, 0, sheet->row_count - 1).size);
    if (!values)
        return WAYOUT_OUT_OF_MEMORY;
    BitBlock block = find_block(sheet, values, &walls);
    int32_t top = block.top;
    int32_t bottom = top + walls.rows - 1;
    if (walls.rows == 0)
        return WAYOUT_NO;
    walls.span = sheet_span(sheet, top, bottom);
    size_t fault = SIZE_MAX;
    WayoutStatus status = propose_cell_walls(job, source, &walls, way, proposal, &fault);
    if (fault < SIZE_MAX) {
        WayoutText row = row_text(sheet, top + (int32_t)(fault / (size_t)walls.columns));
        int32_t column = (int32_t)(fault % (size_t)walls.columns);
        place_error(job, source->text,
                    block.is_packed ? row.data + column
                                    : read_numbers(row, column, values).rest.data);
    }
    if (status == WAYOUT_OK)
        status = refuse_near_row(job, sheet, top - 1, block);
    if (status == WAYOUT_OK)
        status = refuse_near_row(job, sheet, bottom + 1, block);
    if (status != WAYOUT_OK)
        return status;
    bool is_hex = block.is_packed || has_hex_letter(walls.span);
    proposal->coordinates =
        (CoordinateSystem){.knows_order = is_hex, .x_first = is_hex, .knows_origin = is_hex};
    note_rows_around(job, sheet, top, bottom);
    return WAYOUT_OK;
}
