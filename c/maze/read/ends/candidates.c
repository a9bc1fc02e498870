#include "maze/read/ends/candidates.h"

#include <stdlib.h>
#include <string.h>

#include "maze/read/score/customs.h"

static_assert((int)MOST_STATED_GOALS <= MOST_LISTED_GOALS && (int)KEPT_DOORS <= MOST_LISTED_GOALS,
              "every stated goal and every door can be listed");

int leaning_of(const Marks *marks, Glyph mark) {
    GlyphMeaning meaning = marks->seen[mark].meaning;
    if (meaning >= NAMED_START)
        return meaning == NAMED_START ? USUAL_START : USUAL_GOAL;
    bool is_pac_man = marks->seen['%'].count > 0 && marks->seen['P'].count > 0;
    if (mark == '.')
        return LIKELY_GOAL;
    return mark == 'G' && is_pac_man ? NO_LEANING : mark_leaning(mark_symbol(marks, mark));
}

// Where cells are labelled with many letters of one case, as with distances, those mark no ends.
static bool is_label(const Marks *marks, Glyph mark) {
    enum { LETTERS = 26, FEWEST_LABELS = 4 };
    int a = mark < 'a' ? 'A' : 'a';
    int others = 0;
    int in_sequence = 0;
    for (int letter = a; letter < a + LETTERS && marks->kind_count > 2 * FEWEST_LABELS; letter++) {
        others += marks->seen[letter].count > 0 && !glyph_among((Glyph)letter, MARKERS);
        in_sequence += marks->seen[letter].count > 0 && marks->seen[letter - 1].count > 0;
    }
    return mark >= a && mark < a + LETTERS && others >= FEWEST_LABELS &&
           in_sequence > FEWEST_LABELS;
}

// Several arrows draw a route, but one alone is somebody who faces that way, or a staircase.
static bool is_route(const Marks *marks, Glyph mark) {
    uint32_t arrows = 0;
    for (int i = 0; i < marks->kind_count && glyph_is_in(marks->sheet, mark, ARROWS); i++)
        if (glyph_is_in(marks->sheet, marks->kinds[i], ARROWS))
            arrows += marks->seen[marks->kinds[i]].count;
    return arrows > 1;
}

static bool could_be_end(const Marks *marks, const Walls *walls, Glyph glyph) {
    const Sighting *sighting = &marks->seen[glyph];
    if (set_has(&walls->kinds, glyph) || glyph == ' ' || glyph_is_word(marks->sheet, glyph))
        return false;
    if (sighting->meaning)
        return sighting->meaning >= NAMED_START && (sighting->count == 1 || glyph != walls->floor);
    if (glyph == '.') // Pac-Man's food
        return marks->seen['P'].count == 1 &&
               (sighting->count <= MOST_MARKS
                    ? glyph != walls->floor
                    : marks->seen[' '].count > 0 && set_has(&walls->kinds, '%'));
    if (glyph == walls->floor && (sighting->count > MOST_MARKS || glyph_among(glyph, "01")))
        return false;
    return (sighting->count <= MOST_MARKS || glyph_among(glyph, "SIUEGFBsiuegfb")) &&
           !is_label(marks, glyph) && !is_route(marks, glyph);
}

static bool is_on_border(const Maze *maze, MazeCell cell) {
    WayoutPlace place = maze_place(maze, cell);
    return place.row == 1 || place.row == maze->rows || place.column == 1 ||
           place.column == maze->columns;
}

void gather_clues(EndClues *clues, const Walls *walls) {
    const Maze *maze = &clues->proposal->maze;
    const Marks *marks = &clues->proposal->marks;
    scan_border(maze, &clues->border);
    clues->walls_are_sure = walls->are_sure;
    clues->mark_count = 0;
    Glyph found[GLYPHS];
    int count = 0;
    for (int i = 0; i < marks->kind_count; i++)
        if (could_be_end(marks, walls, marks->kinds[i]))
            found[count++] = marks->kinds[i];
    // Of too many, the usual ones alone.
    for (int i = 0; i < count && clues->mark_count < MOST_END_MARKS; i++)
        if (count <= MOST_END_MARKS || abs(leaning_of(marks, found[i])) == USUAL_START)
            clues->marks[clues->mark_count++] = found[i];
    for (int i = 0; i < count; i++) {
        const Sighting *sighting = &marks->seen[found[i]];
        clues->border.marked += is_on_border(maze, sighting->cell) +
                                (sighting->count > 1 && is_on_border(maze, sighting->second_cell));
    }
}

static Bill *add_end(EndCandidates *candidates, MazeEnd end) {
    assert(candidates->count < MOST_CANDIDATES);
    candidates->ends[candidates->count] = end;
    candidates->bills[candidates->count] = (Bill){0};
    return &candidates->bills[candidates->count++];
}

// How well a mark suits its end depends on the other end, and is charged for with the pair.
static void add_marks(const EndClues *clues, bool is_goal, EndCandidates *candidates) {
    const Marks *marks = &clues->proposal->marks;
    for (int i = 0; i < clues->mark_count; i++) {
        Glyph mark = clues->marks[i];
        const Sighting *sighting = &marks->seen[mark];
        bool may_be_second_start = glyph_among(mark, "SIsi"); // which is worth an error
        if (is_goal || sighting->count <= MOST_MARKS || may_be_second_start)
            add_end(candidates, (MazeEnd){sighting->cell, END_BY_MARK, mark, 0});
        if (is_goal && sighting->count == 2 && !may_be_second_start)
            add_end(candidates, (MazeEnd){sighting->second_cell, END_BY_MARK, mark, 1});
    }
}

// The cell at a stated place, or 0 if that is off the grid or in a wall. In a drawing of lines, the
// cell behind a door stands for the door.
static MazeCell locate(const EndClues *clues, StatedPlace stated, unsigned variant) {
    const Maze *maze = &clues->proposal->maze;
    CoordinateSystem system = clues->proposal->coordinates;
    bool x_first = system.x_first != (bool)(variant & X_FIRST) && !stated.is_labelled;
    bool is_swapped = x_first != system.transposed;
    int32_t origin = system.origin + (bool)(variant & FROM_ONE);
    WayoutPlace place = {stated.numbers[is_swapped] + 1 - origin,
                         stated.numbers[!is_swapped] + 1 - origin};
    if (system.rises)
        place.row = maze->rows + 1 - place.row;
    if (!maze_contains(maze, place))
        return 0;
    MazeCell cell = maze_cell(maze, place.row, place.column);
    for (int32_t i = 0; maze->layout && !maze->tiles && clues->border.door_count == 2 && i < 2; i++)
        if (steps_apart(maze, clues->border.doors[i].cell, cell) == 1)
            return clues->border.doors[i].cell;
    return maze->cells[cell] & WAYOUT_MAZE_SOLID ? 0 : cell;
}

// People count from 0 or from 1, and put the row first or second. Each way that puts all the stated
// places on the floor is a candidate.
static void add_stated(const EndClues *clues, bool is_goal, EndCandidates *candidates) {
    const Statement *statement = clues->statement;
    const Maze *maze = &clues->proposal->maze;
    CoordinateSystem system = clues->proposal->coordinates;
    StatedPlace place = is_goal ? statement->goals[0] : statement->start;
    bool is_stated = is_goal ? statement->goal_count > 0 : place.count == 2;
    for (unsigned variant = 0; variant < END_VARIANTS && is_stated; variant++) {
        bool fits = !(system.knows_order && variant & X_FIRST) &&
                    !(system.knows_origin && variant & FROM_ONE) &&
                    (statement->start.count < 2 || locate(clues, statement->start, variant));
        for (int i = 0; i < statement->goal_count && fits; i++)
            fits = locate(clues, statement->goals[i], variant) > 0;
        if (!fits)
            continue;
        Bill *bill = add_end(candidates, (MazeEnd){locate(clues, place, variant), END_BY_STATEMENT,
                                                   0, (uint8_t)variant});
        bool size_tells = statement->size.count == 2 && maze->rows != maze->columns;
        bool size_has_x_first = statement->size.numbers[0] == maze->columns;
        charge_if(bill, statement->is_in_code ? TERM_X_FIRST_IN_CODE : TERM_X_FIRST,
                  variant & X_FIRST && !size_tells);
        charge_if(bill, TERM_FROM_ONE, variant & FROM_ONE);
        charge_if(bill, TERM_AGAINST_SIZE, size_tells && size_has_x_first != (variant & X_FIRST));
    }
}

static void add_doors(const EndClues *clues, bool is_goal, EndCandidates *candidates) {
    const MazeBorder *border = &clues->border;
    if (border->open * 2 > border->length && clues->proposal->maze.tiles)
        return;
    int32_t openness = share_of(border->open, border->length);
    for (int32_t i = 0; i < border->door_count && border->door_count <= FEW_DOORS; i++) {
        Bill *bill = add_end(candidates, (MazeEnd){border->doors[i].cell, END_BY_DOOR, 0, 0});
        charge(bill, TERM_DOOR);
        charge_amount(bill, TERM_WIDE_DOOR, doublings((uint64_t)border->doors[i].width));
        charge_amount(bill, TERM_DOOR_IN_OPEN_BORDER, openness);
    }
    if (is_goal && border->door_count > 1 && border->door_count <= KEPT_DOORS) {
        Bill *bill = add_end(candidates, (MazeEnd){0, END_BY_ANY_DOOR, 0, 0});
        charge(bill, TERM_ANY_DOOR);
        charge_amount(bill, TERM_DOOR_IN_OPEN_BORDER, openness);
    }
}

static void add_corners(const EndClues *clues, bool is_goal, EndCandidates *candidates) {
    const Maze *maze = &clues->proposal->maze;
    bool is_walled = maze->tiles && clues->border.open * 4 <= clues->border.length;
    for (unsigned i = 0; i < END_VARIANTS; i++) {
        unsigned variant = is_goal ? i ^ (AT_BOTTOM | AT_RIGHT) : i;
        int32_t steps;
        MazeCell cell = find_corner(maze, variant & AT_BOTTOM, variant & AT_RIGHT, &steps);
        steps = is_walled && steps > 0 ? abs(steps - 2) : steps;
        Bill *bill = add_end(candidates, (MazeEnd){cell, END_BY_CORNER, 0, (uint8_t)variant});
        charge(bill, TERM_CORNER);
        charge_if(bill, TERM_ODD_CORNER, i > 0);
        charge_amount(bill, TERM_CORNER_IN_WALL, doublings((uint64_t)steps + 1));
    }
}

// The mark that an option overrules: the one that leans most to its end, or 0.
static Glyph find_overruled(const EndClues *clues, bool is_goal) {
    Glyph best = 0;
    int most = 0;
    for (int i = 0; i < clues->mark_count; i++) {
        Glyph mark = clues->marks[i];
        int leaning =
            glyph_among(mark, "Bb") ? LIKELY_GOAL : leaning_of(&clues->proposal->marks, mark);
        int suits = is_goal ? -leaning : leaning;
        best = suits > most ? mark : best;
        most = suits > most ? suits : most;
    }
    return best;
}

static MazeCell first_listed(const ListedEnds *listed, bool is_goal) {
    if (!is_goal)
        return listed->start;
    return listed->goal_count > 0 ? listed->goals[0] : 0;
}

static bool has_mark(const EndClues *clues, Glyph mark) {
    const Sighting *sighting = &clues->proposal->marks.seen[mark];
    return sighting->count == 1 && !sighting->meaning &&
           memchr(clues->marks, mark, (size_t)clues->mark_count);
}

void list_candidates(const EndClues *clues, bool is_goal, EndCandidates *candidates) {
    MazeCell flagged = first_listed(&clues->proposal->flagged, is_goal);
    MazeCell customary = first_listed(&clues->proposal->customary, is_goal);
    candidates->count = 0;
    if (clues->options[is_goal]) {
        add_end(candidates, (MazeEnd){clues->options[is_goal], END_BY_OPTION,
                                      find_overruled(clues, is_goal), 0});
    } else if (flagged) {
        add_end(candidates, (MazeEnd){flagged, END_BY_FLAG, 0, 0});
    } else {
        add_marks(clues, is_goal, candidates);
        // No other end comes within reach of an S with an E.
        if (has_mark(clues, 'S') && has_mark(clues, 'E'))
            return;
        add_stated(clues, is_goal, candidates);
        add_doors(clues, is_goal, candidates);
        if (customary)
            charge(add_end(candidates, (MazeEnd){customary, END_BY_CUSTOM, 0, 0}), TERM_CORNER);
        else
            add_corners(clues, is_goal, candidates);
    }
}

bool is_own_door(const Maze *maze, Door door, MazeEnd end) {
    int32_t reach = door.width - 1 + (end.rule == END_BY_MARK || end.rule == END_BY_OPTION);
    return steps_apart(maze, door.cell, end.cell) <= reach;
}

int list_goal_cells(const EndClues *clues, MazeEnd start, MazeEnd goal,
                    MazeCell cells[MOST_LISTED_GOALS]) {
    const Proposal *proposal = clues->proposal;
    const ListedEnds *listed = goal.rule == END_BY_FLAG ? &proposal->flagged : &proposal->customary;
    int count = 0;
    if (goal.rule == END_BY_FLAG || goal.rule == END_BY_CUSTOM) {
        for (; count < listed->goal_count; count++)
            cells[count] = listed->goals[count];
    } else if (goal.rule == END_BY_STATEMENT) {
        for (; count < clues->statement->goal_count; count++)
            cells[count] = locate(clues, clues->statement->goals[count], goal.variant);
    } else if (goal.rule == END_BY_ANY_DOOR) {
        for (int32_t i = 0; i < clues->border.door_count; i++)
            if (!is_own_door(&proposal->maze, clues->border.doors[i], start))
                cells[count++] = clues->border.doors[i].cell;
    } else {
        cells[count++] = goal.cell;
    }
    return count;
}
