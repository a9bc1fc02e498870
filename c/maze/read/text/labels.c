// Labels are told from tiles by their counting up.
#include "maze/read/text/labels.h"

enum { FEWEST_LABELS = 4, LETTERS = 26, MOST_LABEL = 1 << 24 };

// What a field counts to, with A as 1 and AA as 27, or -1.
static int32_t label_value(const Cursor *field) {
    if (symbol_among(field->symbol, "0123456789")) // however it is spelt
        return (int32_t)field->symbol - '0';
    int32_t value = 0;
    for (size_t at = field->from; at < field->to && value < MOST_LABEL; at++) {
        Glyph glyph = (Glyph)field->text.data[at];
        if (glyph_is_digit(glyph))
            value = value * 10 + glyph - '0';
        else if ((glyph | ' ') >= 'a' && (glyph | ' ') <= 'z')
            value = value * LETTERS + (glyph | ' ') - 'a' + 1;
        else
            return -1;
    }
    return field->from < field->to ? value : -1;
}

// A cursor on the first field of a row that is not empty, if there is one.
static Cursor first_field(const Sheet *sheet, int32_t y) {
    Cursor field = sheet_cursor(sheet, y);
    bool more = cursor_next(&field);
    while (more && field.from == field.to)
        more = cursor_next(&field);
    return field;
}

// How many labels a row has, past a word such as "row" above the index; 0 if it is no heading.
static int32_t count_headings(const Sheet *sheet, int32_t y) {
    Cursor field = first_field(sheet, y);
    if (field.symbol & SYMBOL_WORD && !(field.symbol & SYMBOL_NUMBER))
        cursor_next(&field);
    int32_t first = label_value(&field);
    int32_t count = 1;
    while (cursor_next(&field) && field.from < field.to)
        if (first < 0 || label_value(&field) != first + count++)
            return 0;
    return count;
}

// Up or down, as some number their rows from the bottom.
static bool rows_are_labelled(const Sheet *sheet, int32_t top, int32_t bottom) {
    int32_t last = 0;
    int32_t step = 0;
    for (int32_t y = top; y <= bottom; y++) {
        if (sheet->rows[y].size == 0)
            continue;
        Cursor field = first_field(sheet, y);
        int32_t value = label_value(&field);
        step = y > top && !step ? (value > last ? 1 : -1) : step;
        if (value < 0 || (step && value != last + step))
            return false;
        last = value;
    }
    return top < bottom;
}

static void cut_label(Sheet *sheet, int32_t y) {
    Row *row = &sheet->rows[y];
    Cursor label = first_field(sheet, y);
    uint32_t bytes = label.next < row->source_size ? (uint32_t)label.next : row->source_size;
    row->source += bytes;
    row->source_size -= bytes;
    row->typed -= row->x + 1;
    row->x = -1;
    do {
        row->first++;
        row->size--;
        row->x++;
    } while (row->size > 0 && *row_glyphs(sheet, row) == ' ');
}

// A heading whose corner is empty, or that is a field short, stands over an index.
static bool heads_index(const Sheet *sheet, int32_t y) {
    int32_t count = y >= 0 ? count_headings(sheet, y) : 0;
    return count > 1 &&
           (sheet->rows[y].x > sheet->rows[y + 1].x || count + 1 == sheet->rows[y + 1].size);
}

void skip_labels(MazeDrawing *drawing) {
    Sheet *sheet = &drawing->sheet;
    int32_t top = drawing->top;
    int32_t bottom = drawing->bottom;
    if (top < bottom && (count_headings(sheet, top) >= FEWEST_LABELS ||
                         (heads_index(sheet, top) && rows_are_labelled(sheet, top + 1, bottom))))
        top = ++drawing->top;
    bool is_indexed = heads_index(sheet, top - 1);
    drawing->has_row_labels =
        (is_indexed || bottom - top + 1 >= FEWEST_LABELS) && rows_are_labelled(sheet, top, bottom);
    for (int32_t y = top; drawing->has_row_labels && y <= bottom; y++)
        if (sheet->rows[y].size > 0)
            cut_label(sheet, y);
}
