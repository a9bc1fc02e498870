#include "maze/read/cells/cell_walls.h"

#include "base/job.h"
#include "base/read/lines.h"
#include "base/smaller.h"
#include "base/vector.h"

enum { FLAG_SETS = ALL_SIDE_FLAGS + 1 };

// Which flag faces the next cell of the text's row, the next row, and so on round.
typedef struct {
    uint8_t toward[DIRECTIONS];
    bool transposed, rises;
} FlagOrder;

// What the flags of all the cells come to, whichever side each stands for.
typedef struct {
    // By the step to the RIGHT or DOWN, a flag of a cell and a flag of that neighbour: how often
    // just one of the two is set.
    int64_t differing[2][DIRECTIONS][DIRECTIONS];
    int64_t cells_with[DIRECTIONS];
    int64_t edge_with[DIRECTIONS][DIRECTIONS]; // by the edge of the text's grid, and a flag
} FlagCounts;

void place_error(WayoutJob *job, WayoutText text, const char *byte) {
    WayoutPlace place = text_place(text, (size_t)(byte - text.data));
    job->error.line = place.row;
    job->error.column = place.column;
}

// Adds each flag of some cells, which lie `stride` apart, to its count.
static void count_flags_along(const uint8_t *flags, int32_t count, size_t stride,
                              int64_t with[DIRECTIONS]) {
    for (; count > 0; count--, flags += count ? stride : 0)
        for (int bit = 0; bit < DIRECTIONS; bit++)
            with[bit] += *flags >> bit & 1;
}

static void count_flags(const CellWalls *walls, FlagCounts *counts) {
    uint32_t pairs[2][FLAG_SETS * FLAG_SETS] = {0};
    size_t columns = (size_t)walls->columns;
    const uint8_t *last_row = walls->flags + (size_t)(walls->rows - 1) * columns;
    for (const uint8_t *row = walls->flags; row <= last_row; row += columns) {
        for (size_t i = 0; i + 1 < columns; i++)
            pairs[RIGHT][row[i] * FLAG_SETS + row[i + 1]]++;
        for (size_t i = 0; row < last_row && i < columns; i++)
            pairs[DOWN][row[i] * FLAG_SETS + row[i + columns]]++;
    }
    *counts = (FlagCounts){0};
    count_flags_along(walls->flags + columns - 1, walls->rows, columns, counts->edge_with[RIGHT]);
    count_flags_along(last_row, walls->columns, 1, counts->edge_with[DOWN]);
    count_flags_along(walls->flags, walls->rows, columns, counts->edge_with[LEFT]);
    count_flags_along(walls->flags, walls->columns, 1, counts->edge_with[UP]);
    memcpy(counts->cells_with, counts->edge_with[RIGHT], sizeof counts->cells_with);
    for (int step = RIGHT; step <= DOWN; step++)
        for (unsigned pair = 0; pair < FLAG_SETS * FLAG_SETS; pair++)
            for (int a = 0; pairs[step][pair] > 0 && a < DIRECTIONS; a++) {
                unsigned is_set = pair / FLAG_SETS >> a & 1;
                counts->cells_with[a] += step == RIGHT && is_set ? pairs[step][pair] : 0;
                for (int b = 0; b < DIRECTIONS; b++)
                    counts->differing[step][a][b] += pairs[step][pair] * (is_set ^ (pair >> b & 1));
            }
}

// Of a cell and its neighbour to the RIGHT or DOWN.
static bool disagree(const CellWalls *walls, const FlagOrder *order, MazeDirection step,
                     unsigned cell, unsigned neighbour) {
    unsigned out = order->toward[step];
    unsigned back = order->toward[direction_opposite(step)];
    return (walls->given & out) && (walls->given & back) && !(cell & out) != !(neighbour & back);
}

static int64_t count_disagreements(const CellWalls *walls, const FlagCounts *counts,
                                   const FlagOrder *order) {
    int64_t total = 0;
    for (MazeDirection step = RIGHT; step <= DOWN; step++) {
        unsigned out = order->toward[step];
        unsigned back = order->toward[direction_opposite(step)];
        if (walls->given & out && walls->given & back)
            total += counts->differing[step][__builtin_ctz(out)][__builtin_ctz(back)];
    }
    return total;
}

// Named sides leave open how the text's rows lie; unnamed ones, which flag is which. The customary
// order is the first, and so wins a tie.
static size_t list_orders(bool sides_are_named, FlagOrder *orders) {
    enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };
    size_t count = 0;
    orders[count++] = (FlagOrder){.toward = {EAST, SOUTH, WEST, NORTH}};
    if (sides_are_named) {
        orders[count++] = (FlagOrder){.toward = {EAST, NORTH, WEST, SOUTH}, .rises = true};
        orders[count++] = (FlagOrder){.toward = {SOUTH, EAST, NORTH, WEST}, .transposed = true};
        orders[count++] =
            (FlagOrder){.toward = {NORTH, EAST, SOUTH, WEST}, .transposed = true, .rises = true};
        return count;
    }
    for (int a = NORTH; a <= WEST; a *= 2)
        for (int b = NORTH; b <= WEST; b *= 2)
            for (int c = NORTH; c <= WEST; c *= 2)
                if (a != b && a != c && b != c)
                    orders[count++] =
                        (FlagOrder){.toward = {(uint8_t)a, (uint8_t)b, (uint8_t)c,
                                               (uint8_t)(ALL_SIDE_FLAGS - a - b - c)}};
    return count;
}

// The sides of the border, as far as their flags are given.
typedef struct {
    int64_t sides, set;
} Border;

static Border border_of(const CellWalls *walls, const FlagCounts *counts, const FlagOrder *order) {
    Border border = {0};
    for (MazeDirection edge = RIGHT; edge < DIRECTIONS; edge++)
        if (walls->given & order->toward[edge]) {
            border.sides += edge == RIGHT || edge == LEFT ? walls->rows : walls->columns;
            border.set += counts->edge_with[edge][__builtin_ctz(order->toward[edge])];
        }
    return border;
}

// The sides of the border that differ from most: its doors.
static int64_t count_unlike(Border border) {
    return border.set * 2 < border.sides ? border.set : border.sides - border.set;
}

// The order in which the fewest neighbours disagree and, of those, the border has the fewest doors.
static FlagOrder find_order(const CellWalls *walls, const FlagCounts *counts,
                            int64_t *disagreements) {
    enum { MOST_ORDERS = 1 + 4 * 3 * 2 };
    FlagOrder orders[MOST_ORDERS];
    size_t count = list_orders(walls->sides_are_named, orders);
    size_t best = 0;
    *disagreements = count_disagreements(walls, counts, &orders[0]);
    for (size_t i = 1; i < count; i++) {
        int64_t found = count_disagreements(walls, counts, &orders[i]);
        bool is_tie = found == 0 && *disagreements == 0;
        if (found < *disagreements ||
            (is_tie && count_unlike(border_of(walls, counts, &orders[i])) <
                           count_unlike(border_of(walls, counts, &orders[best])))) {
            best = i;
            *disagreements = found;
        }
    }
    return orders[best];
}

// Bare numbers must make fair use of every flag, agree almost everywhere, and be alike all round
// the border.
static bool could_be_walls(const CellWalls *walls, const FlagCounts *counts, Border border,
                           int64_t disagreements) {
    enum { CELLS_PER_TYPO = 10, SIDES_PER_DOOR = 5 };
    int64_t cells = (int64_t)walls->rows * walls->columns;
    int64_t fewest = (smaller(walls->rows, walls->columns) + 1) / 2 + disagreements * 2;
    for (int bit = 0; bit < DIRECTIONS; bit++)
        if (counts->cells_with[bit] < fewest || counts->cells_with[bit] == cells)
            return false;
    return count_unlike(border) * SIDES_PER_DOOR <= border.sides &&
           disagreements * CELLS_PER_TYPO <= cells;
}

static WayoutStatus refuse_disagreement(WayoutJob *job, const CellWalls *walls,
                                        const FlagOrder *order, size_t *fault) {
    size_t columns = (size_t)walls->columns;
    size_t count = (size_t)walls->rows * columns;
    const uint8_t *flags = walls->flags;
    size_t i = 0;
    while (!((i + 1) % columns > 0 && disagree(walls, order, RIGHT, flags[i], flags[i + 1])) &&
           !(i + columns < count && disagree(walls, order, DOWN, flags[i], flags[i + columns])))
        i++;
    *fault = i;
    return JOB_REFUSE(job, "broken-wall", NO_PLACE,
                      "This cell and a neighbour disagree on the wall between them; expected both "
                      "to have it, or neither.");
}

// Gives each cell of the maze the open sides that its own flags tell of.
static void copy_sides(const CellWalls *walls, const FlagOrder *order, unsigned wall_flags,
                       Maze *maze) {
    uint8_t sides_for[FLAG_SETS] = {0};
    for (unsigned flags = 0; flags < FLAG_SETS; flags++)
        for (MazeDirection side = RIGHT; side < DIRECTIONS; side++)
            if ((flags ^ wall_flags) & walls->given &
                (walls->sides_are_named ? side_flag(side) : order->toward[side]))
                sides_for[flags] |= (uint8_t)(1 << side);
    Strides strides = maze_strides(maze);
    uint32_t upright = strides.by[order->rises ? UP : DOWN];
    uint32_t along = order->transposed ? upright : 1;
    MazeCell first = maze_cell(maze, order->rises ? maze->rows : 1, 1);
    uint8_t *cells = maze->cells;
    const uint8_t *flags = walls->flags;
    for (int32_t row = 0; row < walls->rows; row++, first += order->transposed ? 1 : upright) {
        const uint8_t *end = flags + walls->columns;
        for (MazeCell cell = first; flags < end; cell += along)
            cells[cell] = sides_for[*flags++];
    }
}

static void close_border(Maze *maze) {
    for (int32_t row = 1; row <= maze->rows; row++) {
        maze->cells[maze_cell(maze, row, 1)] &= (uint8_t)~WAYOUT_MAZE_OPEN_LEFT;
        maze->cells[maze_cell(maze, row, maze->columns)] &= (uint8_t)~WAYOUT_MAZE_OPEN_RIGHT;
    }
    for (int32_t column = 1; column <= maze->columns; column++) {
        maze->cells[maze_cell(maze, 1, column)] &= (uint8_t)~WAYOUT_MAZE_OPEN_UP;
        maze->cells[maze_cell(maze, maze->rows, column)] &= (uint8_t)~WAYOUT_MAZE_OPEN_DOWN;
    }
}

// One of two opposite sides may be all that a text gives, so each opens the side that faces it.
static void open_facing_sides(Maze *maze) {
    size_t stride = maze_stride(maze);
    uint8_t *end = maze->cells + maze_cell_count(maze) - stride;
    for (uint8_t *cells = maze->cells; cells < end; cells += LANES) {
        Vector facing = (vector_load(cells + 1) & WAYOUT_MAZE_OPEN_LEFT) |
                        (vector_load(cells + stride) & WAYOUT_MAZE_OPEN_UP);
        vector_store(cells, vector_load(cells) | facing >> LEFT);
    }
    maze_mirror_sides(maze);
}

WayoutStatus propose_cell_walls(WayoutJob *job, const MazeSource *source, const CellWalls *walls,
                                int way, Proposal *proposal, size_t *fault) {
    int64_t disagreements;
    FlagCounts counts;
    count_flags(walls, &counts);
    FlagOrder order = find_order(walls, &counts, &disagreements);
    Border border = border_of(walls, &counts, &order);
    if (!walls->sides_are_named && !could_be_walls(walls, &counts, border, disagreements))
        return WAYOUT_NO;
    if (disagreements > 0)
        return refuse_disagreement(job, walls, &order, fault);
    // Where no flag of the border is set, flags mean ways through, or the border goes without
    // saying.
    bool set_is_wall =
        border.set * 2 >= border.sides || way > 0 || (walls->flags_are_walls && border.set == 0);
    if (job->options.wall.size > 0)
        set_is_wall = !text_is(job->options.wall, "0");
    else
        proposal->has_next = border.set == 0 && !set_is_wall;
    charge_if(&proposal->bill, TERM_UNWRITTEN_BORDER, way > 0);
    proposal->wall[0] = set_is_wall ? '1' : '0';
    proposal->coordinates.transposed = order.transposed;
    proposal->coordinates.rises = order.rises;
    WayoutStatus status =
        proposal_create(job, source, walls->span, order.transposed ? walls->columns : walls->rows,
                        order.transposed ? walls->rows : walls->columns, proposal);
    if (status != WAYOUT_OK)
        return status;
    copy_sides(walls, &order, set_is_wall ? ALL_SIDE_FLAGS : 0, &proposal->maze);
    if (border.set == 0)
        close_border(&proposal->maze);
    open_facing_sides(&proposal->maze);
    proposal_describe(proposal, "with their %s %s.", set_is_wall ? "walls" : "open sides",
                      walls->manner);
    return WAYOUT_OK;
}
