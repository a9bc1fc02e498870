// A line for each cell: its coordinates, and a flag for each side. A heading names the columns, as
// in pyamaze's files. Without one they are x y N E S W, as in micromouse files.
//
//     cell,E,W,N,S
//     "(1, 1)",1,0,0,0
//     "(1, 2)",0,1,0,0
#include "maze/read/forms/forms.h"

#include "base/prose.h"
#include "maze/read/cells/cell_list.h"
#include "maze/read/text/names.h"

enum { MOST_COLUMNS = 12, HOLDS_ROW = DIRECTIONS, HOLDS_COLUMN, HOLDS_OTHER };

// What each column holds: a direction for the flag of that side, or one of the above.
typedef struct {
    int holds[MOST_COLUMNS];
    int count;
} TableHeading;

static bool is_between_fields(char byte) {
    return (uint8_t)byte <= ' ' || (uint8_t)byte >= 0x80 || byte_among(byte, ",;:|\"'()[]");
}

static bool next_field(WayoutText *rest, WayoutText *field) {
    size_t from = 0;
    while (from < rest->size && is_between_fields(rest->data[from]))
        from++;
    size_t to = from;
    while (to < rest->size && !is_between_fields(rest->data[to]))
        to++;
    *field = text_slice(*rest, from, to);
    *rest = text_slice(*rest, to, rest->size);
    return from < to;
}

// False unless the line names the four sides and the coordinates.
static bool read_heading(WayoutText line, TableHeading *heading) {
    *heading = (TableHeading){0};
    unsigned named = 0;
    for (WayoutText name; next_field(&line, &name);) {
        if (heading->count + 2 > MOST_COLUMNS || !byte_is_letter(name.data[0]))
            return false;
        int holds = name_side(name) < DIRECTIONS ? (int)name_side(name) : HOLDS_OTHER;
        if (holds == HOLDS_OTHER && name_has(name, ROW_WORDS " " COLUMN_WORDS)) {
            holds = name_has(name, ROW_WORDS) ? HOLDS_ROW : HOLDS_COLUMN;
        } else if (holds == HOLDS_OTHER &&
                   word_is_among(name, "cell position pos coord coords node")) {
            heading->holds[heading->count++] = HOLDS_ROW;
            named |= 1 << HOLDS_ROW;
            holds = HOLDS_COLUMN;
        }
        heading->holds[heading->count++] = holds;
        named |= 1U << holds;
    }
    return (named | 1 << HOLDS_OTHER) == (2 << HOLDS_OTHER) - 1;
}

static bool read_cell(WayoutText line, const TableHeading *heading, ListedCell *cell) {
    WayoutText field;
    for (int i = 0; i < heading->count; i++) {
        int holds = heading->holds[i];
        Literal number = {.kind = LITERAL_WORD};
        bool flag = false;
        if (!next_field(&line, &number.text) ||
            (holds < DIRECTIONS && !word_flag(number.text, &flag)) ||
            (holds == HOLDS_ROW && !literal_number(number, &cell->row)) ||
            (holds == HOLDS_COLUMN && !literal_number(number, &cell->column)))
            return false;
        cell->flags |= flag ? side_flag((MazeDirection)holds) : 0;
    }
    return !next_field(&line, &field);
}

// In a contest the mouse starts at the bottom left, and its goal is any of the central cells.
static ListedEnds micromouse_ends(const Maze *maze) {
    ListedEnds ends = {.start = maze_cell(maze, maze->rows, 1)};
    for (int32_t row = (maze->rows + 1) / 2; row <= maze->rows / 2 + 1; row++)
        for (int32_t column = (maze->columns + 1) / 2; column <= maze->columns / 2 + 1; column++)
            ends.goals[ends.goal_count++] = maze_cell(maze, row, column);
    return ends;
}

WayoutStatus propose_cell_table(WayoutJob *job, const MazeSource *source, int way,
                                Proposal *proposal) {
    enum {
        LONGEST_LINE = 120,
        MOST_LINES_BETWEEN = 200,
        FEWEST_WITHOUT_HEADING = 6
    }; // Fewer are more likely tiles.
    TableHeading heading = {{HOLDS_COLUMN, HOLDS_ROW, UP, RIGHT, DOWN, LEFT}, 2 + DIRECTIONS};
    CellList list = {.walls = {.given = ALL_SIDE_FLAGS,
                               .sides_are_named = true,
                               .manner = "in a table, a line for each"}};
    bool has_heading = false;
    Line first = {0};
    Line last = {0};
    Lines lines = lines_of(source->text);
    for (Line line; lines_next(&lines, &line);) {
        ListedCell cell = {.offset = (uint32_t)(line.text.data - source->text.data)};
        TableHeading named;
        if (line.number > last.number + MOST_LINES_BETWEEN)
            break;
        if (line.text.size > LONGEST_LINE)
            continue;
        if (read_cell(line.text, &heading, &cell)) {
            first = first.number ? first : line;
            last = line;
            if (!cell_list_add(job->arena, &list, cell))
                return WAYOUT_OUT_OF_MEMORY;
        } else if (list.count == 0 && read_heading(line.text, &named)) {
            heading = named;
            has_heading = true;
            first = line;
        }
    }
    if (list.count < (has_heading ? 1U : FEWEST_WITHOUT_HEADING))
        return WAYOUT_NO;
    list.walls.span =
        (WayoutText){first.text.data, (size_t)(last.text.data - first.text.data) + last.text.size};
    WayoutStatus status = propose_cell_list(job, source, &list, way, proposal);
    if (status != WAYOUT_OK)
        return status;
    proposal->coordinates.knows_order = true;
    proposal->coordinates.x_first = heading.holds[0] == HOLDS_COLUMN;
    if (!has_heading && proposal->coordinates.rises)
        proposal->customary = micromouse_ends(&proposal->maze);
    prose_note_title(job, prose_between(lines_of(source->text), 1, first.number - 1));
    prose_note_remarks(job, prose_between(lines_of(source->text), last.number + 1, INT32_MAX));
    return WAYOUT_OK;
}
