// Strokes are given in cells, with the ring's first cell at the origin. Each straight run of wall
// or of route is one stroke.
#include "maze/answer/illustrate.h"

#include "base/answer/svg.h"
#include "base/answer/wording.h"
#include "base/smaller.h"
#include "maze/answer/walk.h"
#include "maze/rules.h"

#define WALL_COLOUR "\"#1d4a3a\""
#define ROUTE_STYLE "id=\"route\" stroke=\"#e4502e\" transform=\"translate(.5 .5)\""
#define START_COLOUR "#19694c"
#define GOAL_COLOUR "#c43c1c"

enum {
    CELL = 20, // units a side
    // In a maze with more cells a side the ends are specks, so each has a ring to find it by.
    MOST_CELLS_WITHOUT_RINGS = 60,
    MOST_RINGS = 16,
    FONTS_A_SIDE = 20
};

static bool is_large(const Maze *maze) {
    return larger(maze->rows, maze->columns) > MOST_CELLS_WITHOUT_RINGS;
}

// Whether a cell is a wall tile or, in a maze of lines, has a wall on its lower or right side.
static bool has_wall(const Maze *maze, MazeCell cell, MazeDirection side) {
    if (maze->tiles)
        return maze->cells[cell] & WAYOUT_MAZE_SOLID;
    MazeCell beyond = cell + maze_strides(maze).by[side];
    return !maze_is_open(maze, cell, side) && !maze_is_open(maze, beyond, direction_opposite(side));
}

// The walls on the lower side of a row, or on the right side of a column.
static void draw_line_of_walls(Svg *svg, const Maze *maze, MazeDirection side, int32_t line) {
    bool is_row = side == DOWN;
    int32_t length = is_row ? maze->columns : maze->rows;
    for (int32_t at = 1, run = 0; at <= length + 1; at++) {
        MazeCell cell = is_row ? maze_cell(maze, line, at) : maze_cell(maze, at, line);
        if (at <= length && has_wall(maze, cell, side)) {
            run++;
            continue;
        }
        if (run && is_row)
            svg_stroke(svg, (SvgPoint){at - run, line + 1}, (SvgPoint){at, line + 1});
        else if (run)
            svg_stroke(svg, (SvgPoint){line + 1, at - run}, (SvgPoint){line + 1, at});
        run = 0;
    }
}

static void draw_walls(Svg *svg, const Maze *maze) {
    // A run of tiles is a stroke along their lower side, a cell wide and moved up to cover them.
    svg_begin_strokes(svg, maze->tiles ? "stroke=" WALL_COLOUR " stroke-linecap=\"butt\" "
                                         "transform=\"translate(0 -.5)\""
                                       : "stroke=" WALL_COLOUR " stroke-width=\".13\"");
    for (int32_t row = maze->tiles ? 1 : 0; row <= maze->rows; row++)
        draw_line_of_walls(svg, maze, DOWN, row);
    for (int32_t column = 0; !maze->tiles && column <= maze->columns; column++)
        draw_line_of_walls(svg, maze, RIGHT, column);
    svg_end_strokes(svg);
}

static SvgPoint corner_of(const Maze *maze, MazeCell cell) {
    WayoutPlace place = maze_place(maze, cell);
    return (SvgPoint){place.column, place.row};
}

static void draw_route(Svg *svg, const MazeWalk *walk) {
    const Maze *maze = walk->maze;
    WayoutText arrows = walk->arrows;
    // On a large maze the route fills its corridor, or it would be lost among the walls.
    svg_begin_strokes(svg, is_large(maze) ? ROUTE_STYLE " stroke-width=\".8\""
                                          : ROUTE_STYLE " stroke-width=\".3\"");
    MazeCell cell = maze->start;
    svg_move_to(svg, corner_of(maze, cell));
    for (size_t step = 0; step < arrows.size; step++) {
        cell += maze_strides(maze).by[arrow_direction(arrows.data[step])];
        if (step + 1 == arrows.size || arrows.data[step + 1] != arrows.data[step])
            svg_line_to(svg, corner_of(maze, cell));
    }
    svg_end_strokes(svg);
}

// The text's own marker if it is a letter, so that I and U stay I and U.
static char letter_of(WayoutText marker, char usual) {
    bool is_capital = marker.size == 1 && marker.data[0] >= 'A' && marker.data[0] <= 'Z';
    return is_capital ? marker.data[0] : usual;
}

// A disc and a star differ in grey too.
static const char DISC[] = "<circle r=\"7.6\"/>";
static const char STAR[] = "<path stroke=\"#fff\" stroke-width=\".6\" d=\"M0-9.6 3.3-4.2 9.3-2.7 "
                           "5.3 2.1 5.8 8.3 0 6-5.8 8.3-5.3 2.1-9.3-2.7-3.3-4.2z\"/>";

typedef struct {
    const char *name, *word, *colour, *shape;
    char usual_letter;
} EndStyle;

static const EndStyle END_STYLES[] = {{"start", "Start", START_COLOUR, DISC, 'S'},
                                      {"goal", "Finish", GOAL_COLOUR, STAR, 'E'}};

static void define_end(Svg *svg, const Maze *maze, int end, int32_t ring) {
    const EndStyle *style = &END_STYLES[end];
    svg_print(svg,
              "<g id=\"%s\" fill=\"%s\">%s"
              "<text y=\"3.5\" font-size=\"9\" font-weight=\"bold\" fill=\"#fff\">%c</text>",
              style->name, style->colour, style->shape,
              letter_of(maze->markers[end], style->usual_letter));
    if (ring)
        svg_print(svg, "<circle r=\"%d\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\"/>", ring,
                  style->colour, ring / 4);
    svg_print(svg, "</g>\n");
}

static void draw_end(Svg *svg, const Maze *maze, const char *name, MazeCell cell) {
    SvgPoint corner = corner_of(maze, cell);
    svg_print(svg, "<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\"/>\n", name,
              corner.x * CELL + CELL / 2, corner.y * CELL + CELL / 2);
}

static void draw_ends(Svg *svg, const Maze *maze, int32_t ring) {
    svg_print(svg, "<defs>\n");
    define_end(svg, maze, 0, ring);
    define_end(svg, maze, 1, maze->goal_count <= MOST_RINGS ? ring : 0);
    svg_print(svg, "</defs>\n");
    for (MazeCell goal = maze_next_goal(maze, 0); goal < maze_cell_count(maze);
         goal = maze_next_goal(maze, goal + 1))
        draw_end(svg, maze, "goal", goal);
    draw_end(svg, maze, "start", maze->start);
}

// Where an end's word can stand: in the margin, beside the border that the end is on.
typedef struct {
    MazeDirection side; // DIRECTIONS if it is on none
    int32_t along, length;
    int32_t inset; // into the ring round the maze, unless the end stands there
} WordPlace;

static WordPlace word_place_of(const Maze *maze, MazeCell end) {
    WayoutPlace place = maze_place(maze, end);
    int32_t depths[] = {[RIGHT] = maze->columns + 1 - place.column,
                        [DOWN] = maze->rows + 1 - place.row,
                        [LEFT] = place.column,
                        [UP] = place.row};
    MazeDirection side = UP;
    for (MazeDirection other = 0; other < DIRECTIONS; other++)
        if (depths[other] < depths[side] || (depths[other] == depths[side] && other == DOWN))
            side = other;
    bool is_level = side == UP || side == DOWN;
    return (WordPlace){depths[side] <= 1 + maze->tiles ? side : DIRECTIONS,
                       (is_level ? place.column : place.row) * CELL + CELL / 2,
                       ((is_level ? maze->columns : maze->rows) + 2) * CELL,
                       depths[side] ? CELL * 3 / 4 : 0};
}

// A word on the left or the right runs along its border.
static void draw_word(Svg *svg, const Maze *maze, const EndStyle *style, WordPlace place,
                      int32_t font) {
    int32_t along = larger(font, smaller(place.along, place.length - font));
    int32_t beyond = ((place.side == DOWN ? maze->rows : maze->columns) + 2) * CELL + font * 3 / 4;
    int32_t across =
        place.side == UP || place.side == LEFT ? place.inset - font / 8 : beyond - place.inset;
    bool is_level = place.side == UP || place.side == DOWN;
    svg_print(svg, "<text transform=\"rotate(%d)\" x=\"%d\" y=\"%d\" fill=\"%s\">%s</text>\n",
              is_level ? 0 : -90, is_level ? along : -along, across, style->colour, style->word);
}

// Both shapes with their words, in a line below the maze.
static void draw_legend(Svg *svg, const Maze *maze, int32_t font) {
    for (int end = 0; end < 2; end++) {
        const EndStyle *style = &END_STYLES[end];
        svg_print(svg,
                  "<g transform=\"translate(%d %d) scale(%d) scale(.05)\" fill=\"%s\">%s"
                  "<text x=\"13\" y=\"7\" font-size=\"20\" text-anchor=\"start\">%s</text></g>\n",
                  (maze->columns + 2) * CELL / 2 + (end ? font * 3 / 4 : -font * 4),
                  (maze->rows + 2) * CELL + font / 3, font, style->colour, style->shape,
                  style->word);
    }
}

// So that a child knows the ends, each has its word beside it, or else both are in a legend.
static void name_ends(Svg *svg, const Maze *maze, int32_t font) {
    WordPlace start = word_place_of(maze, maze->start);
    WordPlace goal = word_place_of(maze, maze->goal);
    bool collide = start.side == goal.side && __builtin_abs(start.along - goal.along) < 5 * font;
    svg_print(svg, "<g font-size=\"%d\" font-weight=\"bold\">\n", font);
    if (start.side == DIRECTIONS || goal.side == DIRECTIONS || collide || maze->goal_count > 1) {
        draw_legend(svg, maze, font);
    } else {
        draw_word(svg, maze, &END_STYLES[0], start, font);
        draw_word(svg, maze, &END_STYLES[1], goal, font);
    }
    svg_print(svg, "</g>\n");
}

WayoutStatus maze_illustrate(WayoutJob *job, const void *puzzle, void *opened) {
    const Maze *maze = puzzle;
    const MazeWalk *walk = opened;
    Wording title = phrase("Maze, %d × %d", maze->rows, maze->columns);
    if (walk)
        title = phrase("%s, with a route of %s", title.string,
                       say_amount(walk->arrows.size, "step").string);
    int32_t side = larger(maze->rows, maze->columns);
    int32_t ring = is_large(maze) ? side / MOST_CELLS_WITHOUT_RINGS * CELL : 0;
    // The words keep their size on the sheet, and are never wider than it.
    int32_t font = smaller((side + 2) * CELL / FONTS_A_SIDE, (maze->columns + 2) * CELL / 8) + 1;
    int32_t margin = larger(font + font / 8, ring + ring / 4);
    Svg svg = svg_begin(job->arena, (int64_t)(maze->columns + 2) * CELL + 2 * margin,
                        (int64_t)(maze->rows + 2) * CELL + 2 * margin, title.string);
    svg_print(&svg, "<g transform=\"translate(%d %d)\">\n<g transform=\"scale(%d)\">\n", margin,
              margin, CELL);
    draw_walls(&svg, maze);
    if (walk)
        draw_route(&svg, walk);
    svg_print(&svg, "</g>\n");
    draw_ends(&svg, maze, ring);
    name_ends(&svg, maze, font);
    svg_print(&svg, "</g>\n");
    return svg_send(job, &svg);
}
