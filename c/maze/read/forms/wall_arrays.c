// Two arrays of flags, one for the level walls and one for the upright ones. Their sizes show
// whether they include the border.
//
//     {"horizontal": [[1, 1], [1, 0], [1, 1]], "vertical": [[1, 0, 1], [1, 0, 1]]}
#include "maze/read/forms/forms.h"

#include "base/arena.h"
#include "maze/read/cells/cell_list.h"
#include "maze/read/text/names.h"

typedef struct {
    Literal value;
    int32_t rows, columns;
} FlagArray;

// False unless it is there, its rows are of one length, and it holds only flags.
static bool find_array(WayoutText siblings, const char *vocabulary, FlagArray *array) {
    *array = (FlagArray){0};
    if (!literal_find(siblings, vocabulary, &array->value))
        return false;
    Literal row;
    for (WayoutText rest = array->value.text; literal_next(&rest, &row); array->rows++) {
        int32_t columns = 0;
        bool flag;
        for (Literal item; literal_next(&row.text, &item); columns++)
            if (!word_flag(item.text, &flag))
                return false;
        if (array->rows > 0 && columns != array->columns)
            return false;
        array->columns = columns;
    }
    return array->columns > 0;
}

// The flag at (0, 0) is the `side` of the cell `first`. The cell behind each side gets it too.
static void spread_flags(const FlagArray *array, MazeDirection side, int32_t first,
                         CellWalls *walls) {
    WayoutText rest = array->value.text;
    Literal row;
    Literal item;
    for (int32_t i = 0; literal_next(&rest, &row); i++)
        for (int32_t j = 0; literal_next(&row.text, &item); j++) {
            bool flag;
            word_flag(item.text, &flag);
            for (int32_t behind = 0; flag && behind <= 1; behind++) {
                int32_t y = side == DOWN ? i + first + behind : i;
                int32_t x = side == RIGHT ? j + first + behind : j;
                if (y >= 0 && y < walls->rows && x >= 0 && x < walls->columns)
                    walls->flags[y * walls->columns + x] |=
                        side_flag(behind ? direction_opposite(side) : side);
            }
        }
}

WayoutStatus propose_wall_arrays(WayoutJob *job, const MazeSource *source, int way,
                                 Proposal *proposal) {
    FlagArray level;
    FlagArray upright;
    if (source->data.shape != DATA_SIDES ||
        !find_array(source->data.siblings, LEVEL_WORDS, &level) ||
        !find_array(source->data.siblings, UPRIGHT_WORDS, &upright))
        return WAYOUT_NO;
    CellWalls walls = {.rows = upright.rows,
                       .columns = level.columns,
                       .given = ALL_SIDE_FLAGS,
                       .sides_are_named = true,
                       .span = source->data.value.text,
                       .manner = "in two arrays"};
    int32_t extra = level.rows - walls.rows; // 1 with the border, and -1 without
    if ((extra != 1 && extra != -1) || upright.columns - walls.columns != extra)
        return WAYOUT_NO;
    walls.flags = ARENA_NEW(job->arena, uint8_t, (size_t)walls.rows * (size_t)walls.columns);
    if (!walls.flags)
        return WAYOUT_OUT_OF_MEMORY;
    spread_flags(&level, DOWN, extra > 0 ? -1 : 0, &walls);
    spread_flags(&upright, RIGHT, extra > 0 ? -1 : 0, &walls);
    walls.flags_are_walls = name_has(level.value.key, WALL_WORDS " hwalls");
    size_t fault;
    return propose_cell_walls(job, source, &walls, way, proposal, &fault);
}
