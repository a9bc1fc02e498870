#include "maze/read/ends/pairs.h"

#include <stdlib.h>

#include "maze/read/score/customs.h"

static int pair_rank(const Marks *marks, Glyph start, Glyph goal) {
    if (marks->seen[start].meaning == NAMED_START && marks->seen[goal].meaning == NAMED_GOAL)
        return 1;
    return usual_pair_rank(mark_symbol(marks, start), mark_symbol(marks, goal));
}

static bool has_more_usual_pair(const EndClues *clues, int rank) {
    for (int i = 0; i < clues->mark_count; i++)
        for (int j = 0; j < clues->mark_count && rank > 1; j++) {
            int other = pair_rank(&clues->proposal->marks, clues->marks[i], clues->marks[j]);
            if (other > 0 && other < rank)
                return true;
        }
    return false;
}

// A slight leaning only orders two marks, and says nothing of one alone.
static void charge_mark(const Marks *marks, MazeEnd end, MazeEnd other, int sign, Bill *bill) {
    int suits = sign * leaning_of(marks, end.mark);
    if (suits == -1 && other.rule != END_BY_MARK)
        suits = 0;
    charge(bill, suits < 0 ? TERM_MARK_CONTRARY : (Term)(TERM_MARK_NEUTRAL - suits));
    charge_if(bill, TERM_LONE_START,
              sign > 0 && suits < USUAL_START && other.rule == END_BY_CORNER);
}

static void charge_marks(const EndClues *clues, MazeEnd start, MazeEnd goal, Bill *bill) {
    const Marks *marks = &clues->proposal->marks;
    bool are_marks = start.rule == END_BY_MARK && goal.rule == END_BY_MARK;
    int rank = are_marks ? pair_rank(marks, start.mark, goal.mark) : 0;
    charge_if(bill, TERM_MANY_GOALS,
              goals_are_marked(start, goal) && marks->seen[goal.mark].count > 1);
    if (rank > 0) {
        charge_if(bill, TERM_LATER_PAIR, has_more_usual_pair(clues, rank));
    } else if (are_marks && start.mark == goal.mark) {
        charge(bill, TERM_TWIN_MARKS);
    } else {
        if (start.rule == END_BY_MARK)
            charge_mark(marks, start, goal, 1, bill);
        if (goal.rule == END_BY_MARK)
            charge_mark(marks, goal, start, -1, bill);
    }
}

static void charge_unused_marks(const EndClues *clues, MazeEnd start, MazeEnd goal, Bill *bill) {
    const Marks *marks = &clues->proposal->marks;
    // Two usual markers settle the ends, and whatever else lies about is furniture.
    bool are_settled = start.mark && goal.mark && pair_rank(marks, start.mark, goal.mark) > 0;
    for (int i = 0; i < clues->mark_count; i++) {
        Glyph mark = clues->marks[i];
        const Sighting *sighting = &marks->seen[mark];
        bool is_at_end = (sighting->cell == start.cell && end_is_written(start)) ||
                         (sighting->cell == goal.cell && end_is_written(goal));
        if (mark == start.mark || mark == goal.mark || (sighting->count == 1 && is_at_end))
            continue;
        int strength = abs(leaning_of(marks, mark));
        bool is_sure = sighting->meaning || (glyph_among(mark, "SE") && sighting->count == 1);
        if (is_sure)
            charge(bill, TERM_UNUSED_SURE);
        else if (are_settled || (is_item(mark_symbol(marks, mark)) && sighting->count > 1))
            charge(bill, TERM_FURNITURE);
        else
            charge(bill, (Term)(TERM_UNUSED_OTHER - strength));
    }
}

static void charge_unused_statement(const Statement *statement, MazeEnd start, MazeEnd goal,
                                    Bill *bill) {
    int unused = (statement->start.count == 2 && !end_is_written(start)) +
                 (statement->goal_count > 0 && !end_is_written(goal));
    charge_amount(bill, statement->is_named ? TERM_UNUSED_NAMED : TERM_UNUSED_BARE, unused * WHOLE);
}

// Those that belong to neither end, in a border that has few.
static int32_t count_other_doors(const EndClues *clues, MazeEnd start, MazeEnd goal) {
    const Maze *maze = &clues->proposal->maze;
    const MazeBorder *border = &clues->border;
    int32_t count = 0;
    for (int32_t i = 0; i < border->door_count && border->door_count <= KEPT_DOORS; i++)
        count += !is_own_door(maze, border->doors[i], start) &&
                 (!goal.cell || !is_own_door(maze, border->doors[i], goal));
    return count;
}

static bool can_pair(const EndClues *clues, MazeEnd start, MazeEnd goal) {
    // A second of a usual start is worth an error, but any other mark that has a twin is no start.
    const Marks *marks = &clues->proposal->marks;
    if (start.rule == END_BY_MARK && marks->seen[start.mark].count > 1 && goal.mark != start.mark &&
        leaning_of(marks, start.mark) != USUAL_START)
        return false;
    if (start.rule == END_BY_CORNER && goal.rule == END_BY_CORNER)
        return (start.variant ^ goal.variant) == (AT_BOTTOM | AT_RIGHT);
    if (start.rule == END_BY_STATEMENT && goal.rule == END_BY_STATEMENT)
        return start.variant == goal.variant && start.cell != goal.cell;
    if (start.rule == END_BY_MARK && goal.rule == END_BY_MARK)
        return (start.mark == goal.mark) == (goal.variant > 0);
    if (goal.rule == END_BY_MARK && goal.variant) // Its twin must be the start.
        return start.cell == marks->seen[goal.mark].cell;
    // From a written start, the goal is the one other door, or any of several.
    if (goal.rule == END_BY_ANY_DOOR)
        return end_is_written(start) && count_other_doors(clues, start, goal) > 1;
    if (goal.rule == END_BY_DOOR && end_is_written(start) &&
        count_other_doors(clues, start, goal) > 0)
        return false;
    return start.cell != goal.cell ||
           (start.rule == END_BY_OPTION && goal.rule != END_BY_DOOR &&
            goal.rule != END_BY_CORNER) ||
           (goal.rule == END_BY_OPTION && end_is_written(start));
}

static void charge_doors(const EndClues *clues, MazeEnd start, MazeEnd goal, Bill *bill) {
    const MazeBorder *border = &clues->border;
    bool are_fixed = start.rule < END_BY_STATEMENT && goal.rule < END_BY_STATEMENT;
    bool are_unwritten = !end_is_written(start) && !end_is_written(goal);
    int doors = (start.rule == END_BY_DOOR) + (goal.rule == END_BY_DOOR);
    charge_if(bill, TERM_DOOR_AND_CORNER, are_unwritten && doors == 1);
    if (are_unwritten && doors > 0)
        charge_amount(bill, TERM_MANY_DOORS, (border->door_count - 2) * WHOLE);
    if (goal.rule != END_BY_ANY_DOOR && border->open * 3 <= border->length &&
        (are_unwritten ? border->door_count == 2 : border->door_count <= FEW_DOORS))
        charge_amount(bill, are_fixed ? TERM_STRAY_DOOR : TERM_UNUSED_DOOR,
                      count_other_doors(clues, start, goal) * WHOLE);
}

bool charge_pair(const EndClues *clues, MazeEnd start, MazeEnd goal, Bill *bill) {
    if (!can_pair(clues, start, goal))
        return false;
    charge_marks(clues, start, goal, bill);
    charge_unused_marks(clues, start, goal, bill);
    charge_unused_statement(clues->statement, start, goal, bill);
    charge_doors(clues, start, goal, bill);
    charge_if(bill, TERM_MIXED_ENDS, end_is_written(start) != end_is_written(goal));
    return true;
}

// The first goal that lies in a piece, or else the first of all.
static MazeCell find_goal_in(const EndClues *clues, const Shape *shape, int32_t piece,
                             MazeEnd start, MazeEnd goal) {
    const Marks *marks = &clues->proposal->marks;
    MazeCell cells[MOST_LISTED_GOALS];
    int count = list_goal_cells(clues, start, goal, cells);
    for (int i = 0; i < count; i++)
        if (piece_at(shape, cells[i]) == piece)
            return cells[i];
    bool has_more = goals_are_marked(start, goal) && marks->seen[goal.mark].count > 1;
    for (MazeCell cell = 0; has_more && cell < maze_cell_count(shape->maze); cell++)
        if (marks->at[cell] == goal.mark && piece_at(shape, cell) == piece)
            return cell;
    return cells[0];
}

MazeEnds charge_route(const EndClues *clues, const Shape *shape, MazeEnd start, MazeEnd goal,
                      Bill *bill) {
    const Maze *maze = shape->maze;
    // Only names say which of two doors is the way in.
    const Door *doors = clues->border.doors;
    if (start.rule == END_BY_STATEMENT && goal.rule == END_BY_STATEMENT &&
        !clues->statement->is_named && clues->border.door_count == 2 &&
        start.cell == doors[1].cell && goal.cell == doors[0].cell) {
        start = (MazeEnd){.cell = doors[0].cell, .rule = END_BY_DOOR};
        goal = (MazeEnd){.cell = doors[1].cell, .rule = END_BY_DOOR};
    }
    int32_t piece = piece_at(shape, start.cell);
    goal.cell = find_goal_in(clues, shape, piece, start, goal);
    int32_t other = piece_at(shape, goal.cell);
    MazeEnds ends = {start, goal, start.cell == goal.cell || (piece == other && piece != NO_PIECE)};
    bool are_written = end_is_written(start) && end_is_written(goal);
    if (!clues->walls_are_sure)
        charge_pockets(shape, piece, other, bill);
    if (!ends.has_route) {
        charge(bill, are_written ? TERM_NO_ROUTE_GIVEN : TERM_NO_ROUTE_GUESSED);
        charge_if(bill, TERM_SEALED_END, !(maze->cells[start.cell] & CELL_SIDES));
        charge_if(bill, TERM_SEALED_END, !(maze->cells[goal.cell] & CELL_SIDES));
    }
    if (!are_written && goal.rule != END_BY_ANY_DOOR)
        charge_amount(bill, TERM_NEAR_ENDS,
                      doublings((uint64_t)(maze->rows + maze->columns) / 2) -
                          doublings((uint64_t)steps_apart(maze, start.cell, goal.cell) + 1));
    return ends;
}
