#include "maze/read/describe.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/job.h"
#include "maze/read/score/customs.h"

__attribute__((format(printf, 3, 4))) static void append(char *string, size_t capacity,
                                                         const char *format, ...) {
    size_t size = strlen(string);
    va_list values;
    va_start(values, format);
    if ((size_t)vsnprintf(string + size, capacity - size, format, values) >= capacity - size)
        string[size] = '\0'; // rather than cut inside a character
    va_end(values);
}

// As the wall option takes them: words need commas between them. Returns how many kinds there are.
static int list_walls_as_option(const Reading *reading, char *option, size_t capacity) {
    const Marks *marks = &reading->proposal->marks;
    bool has_words = false;
    for (int i = 0; i < marks->kind_count; i++)
        has_words |= set_has(&reading->walls.kinds, marks->kinds[i]) &&
                     mark_symbol(marks, marks->kinds[i]) & SYMBOL_WORD;
    int count = 0;
    for (int i = 0; i < marks->kind_count; i++) {
        char plain = (char)marks->kinds[i];
        if (!set_has(&reading->walls.kinds, marks->kinds[i]))
            continue;
        WayoutText name = marks->kinds[i] < GLYPH_BOX
                              ? (WayoutText){&plain, 1}
                              : sheet_source(marks->sheet, marks->seen[marks->kinds[i]].first);
        append(option, capacity, "%s%.*s", has_words && count > 0 ? "," : "", (int)name.size,
               name.data);
        count++;
    }
    return count;
}

static Quoted quote_walls(const Reading *reading) {
    const Marks *marks = &reading->proposal->marks;
    int kinds = 0;
    for (int i = 0; i < marks->kind_count; i++)
        kinds += set_has(&reading->walls.kinds, marks->kinds[i]);
    if (kinds <= 1)
        return kinds == 1 ? quote_mark(marks, reading->walls.wall) : (Quoted){"nothing"};
    char walls[sizeof reading->proposal->wall] = "";
    list_walls_as_option(reading, walls, sizeof walls);
    return text_quote(text_of(walls));
}

// A solid block draws a wall as a line does, and a legend or the option names one.
static bool are_walls_guessed(const WayoutJob *job, const Reading *reading) {
    const Marks *marks = &reading->proposal->marks;
    const Walls *walls = &reading->walls;
    bool is_guessed = false;
    for (int i = 0; i < marks->kind_count && reading->proposal->lacks_walls; i++) {
        Glyph kind = marks->kinds[i];
        bool is_solid = glyph_is_in(marks->sheet, kind, SURE_WALLS);
        if (!marks->seen[kind].meaning && set_has(&walls->kinds, kind))
            is_guessed |= !is_solid && marks->seen[walls->floor].meaning != NAMED_FLOOR;
        else if (!marks->seen[kind].meaning)
            is_guessed |= is_solid && marks->seen[walls->wall].meaning != NAMED_WALL;
    }
    return is_guessed && job->options.wall.size == 0;
}

static bool is_end_guessed(const Reading *reading, bool is_goal) {
    const Marks *marks = &reading->proposal->marks;
    MazeEnd start = reading->ends.start;
    MazeEnd goal = reading->ends.goal;
    MazeEnd end = is_goal ? goal : start;
    if (end.rule != END_BY_MARK)
        return !end_is_written(end) ||
               (end.rule == END_BY_STATEMENT && !reading->statement->is_named);
    if (start.mark && goal.mark &&
        usual_pair_rank(mark_symbol(marks, start.mark), mark_symbol(marks, goal.mark)))
        return false;
    return marks->seen[end.mark].meaning != (is_goal ? NAMED_GOAL : NAMED_START) &&
           !glyph_among(end.mark, is_goal ? "EGUegu" : "SIsi");
}

static void append_end(const Reading *reading, const char *preposition, MazeEnd end) {
    static const char *const corners[END_VARIANTS] = {"top left", "top right", "bottom left",
                                                      "bottom right"};
    Maze *maze = &reading->proposal->maze;
    WayoutPlace place = place_inside(maze, end.cell);
    size_t capacity = sizeof maze->guess;
    if (end.rule == END_BY_MARK)
        append(maze->guess, capacity, "%s %s", preposition,
               quote_mark(&reading->proposal->marks, end.mark).string);
    else if (end.rule == END_BY_CORNER)
        append(maze->guess, capacity, "%s the %s", preposition, corners[end.variant]);
    else if (end.rule == END_BY_ANY_DOOR)
        append(maze->guess, capacity, "%s any opening", preposition);
    else
        append(maze->guess, capacity, "%s %s%d,%d", preposition,
               end.rule == END_BY_DOOR ? "the opening at " : "", place.row, place.column);
}

void describe_reading(const WayoutJob *job, const Reading *reading) {
    Maze *maze = &reading->proposal->maze;
    maze->guessed = (are_walls_guessed(job, reading) ? GUESSED_WALLS : 0) |
                    (is_end_guessed(reading, false) ? GUESSED_START : 0) |
                    (is_end_guessed(reading, true) ? GUESSED_GOAL : 0);
    maze->guess[0] = '\0';
    if (maze->guessed & (GUESSED_START | GUESSED_GOAL)) {
        append_end(reading, "from", reading->ends.start);
        append_end(reading, " to", reading->ends.goal);
    }
    if (!reading->proposal->lacks_walls)
        return;
    Quoted walls = quote_walls(reading);
    proposal_describe(reading->proposal, "with %s as wall.", walls.string);
    if (maze->guessed & GUESSED_WALLS)
        append(maze->guess, sizeof maze->guess, "%staking %s as wall", maze->guess[0] ? ", " : "",
               walls.string);
}

WayoutChoice choice_for(const WayoutJob *job, const Reading *reading, bool names_walls,
                        bool names_ends) {
    const Maze *maze = &reading->proposal->maze;
    WayoutChoice choice = {0};
    describe_reading(job, reading);
    memcpy(choice.reading, maze->reading, sizeof choice.reading);
    memcpy(choice.wall, reading->proposal->wall, sizeof choice.wall);
    append(choice.form, sizeof choice.form, "%s", reading->form);
    // An empty option is none, so a grid without walls names one that it lacks.
    names_walls |= maze->guessed & GUESSED_WALLS;
    if (names_walls && reading->proposal->lacks_walls &&
        !list_walls_as_option(reading, choice.wall, sizeof choice.wall))
        choice.wall[0] = reading->proposal->marks.seen['#'].count > 0 ? 'X' : '#';
    if (!names_ends)
        return choice;
    choice.start = place_inside(maze, reading->ends.start.cell);
    choice.goal = place_inside(maze, reading->ends.goal.cell);
    choice.reading[strlen(choice.reading) - 1] = '\0';
    append(choice.reading, sizeof choice.reading, ", from row %d, column %d to row %d, column %d.",
           choice.start.row, choice.start.column, choice.goal.row, choice.goal.column);
    return choice;
}

static void note_walls(WayoutJob *job, const Reading *reading) {
    enum { MOST_NOTES = 3 };
    const Marks *marks = &reading->proposal->marks;
    const Walls *walls = &reading->walls;
    if (reading->proposal->maze.guessed & GUESSED_WALLS && walls->wall && walls->floor &&
        marks->seen[walls->floor].count > MOST_MARKS &&
        !glyph_is_in(marks->sheet, walls->floor, SURE_FLOORS)) {
        Quoted floor = quote_mark(marks, walls->floor);
        job_note(job,
                 "%s read as wall and %s as floor; if it is the other way round, set the wall "
                 "option to %s",
                 quote_mark(marks, walls->wall).string, floor.string, floor.string);
    }
    for (int i = 0, notes = 0; i < marks->kind_count && notes < MOST_NOTES; i++) {
        Glyph kind = marks->kinds[i];
        bool is_wall = set_has(&walls->kinds, kind);
        bool is_common = marks->seen[kind].count > MOST_MARKS && kind != reading->ends.goal.mark;
        bool is_plain =
            is_wall ? glyph_is_stroke(kind) || glyph_is_in(marks->sheet, kind, SURE_WALLS "]")
                    : glyph_is_in(marks->sheet, kind, SURE_FLOORS) ||
                          (glyph_is_in(marks->sheet, kind, ARROWS) ? walls->wall : !is_common);
        bool is_usual_floor =
            kind == walls->floor && (reading->proposal->maze.guessed & GUESSED_WALLS ||
                                     tile_custom(mark_symbol(marks, kind)) == TILE_OPEN);
        if ((kind == walls->wall && !set_has(&walls->kinds, '#')) || is_usual_floor ||
            marks->seen[kind].meaning || is_plain)
            continue;
        job_note(job, "%s read as %s; if it is not, name all the walls in the wall option",
                 quote_mark(marks, kind).string, is_wall ? "wall too" : "floor");
        notes++;
    }
}

static void note_end(WayoutJob *job, const Reading *reading, bool is_goal) {
    const Proposal *proposal = reading->proposal;
    const char *name = is_goal ? "goal" : "start";
    MazeEnd end = is_goal ? reading->ends.goal : reading->ends.start;
    WayoutPlace place = place_inside(&proposal->maze, end.cell);
    bool is_guessed = proposal->maze.guessed & (GUESSED_START | GUESSED_GOAL);
    if (end.rule == END_BY_MARK && is_guessed)
        job_note(job, "%s read as the %s; the %s option changes that",
                 quote_mark(&proposal->marks, end.mark).string, name, name);
    else if (end.rule == END_BY_STATEMENT || end.rule == END_BY_FLAG)
        job_note(job,
                 "the %s that the text gives read as row %d, column %d; the %s option changes that",
                 name, place.row, place.column, name);
    else if (!end_is_written(end))
        job_note(
            job,
            "no %s is marked, so it is the %s at row %d, column %d; the %s option changes that",
            name,
            end.rule == END_BY_CORNER ? "corner"
            : end.rule == END_BY_DOOR ? "opening"
                                      : "usual cell",
            place.row, place.column, name);
}

void note_reading(WayoutJob *job, const Reading *reading) {
    const Marks *marks = &reading->proposal->marks;
    const MazeEnds *ends = &reading->ends;
    uint32_t goals = reading->proposal->maze.goal_count;
    if (reading->proposal->lacks_walls && job->options.wall.size == 0)
        note_walls(job, reading);
    if (ends->start.rule == END_BY_MARK && ends->start.mark == ends->goal.mark) {
        note_mark(job, marks, ends->start.mark,
                  "read as both ends; the start and goal options change that");
        return;
    }
    note_end(job, reading, false);
    if (goals > 1 && ends->goal.mark)
        job_note(job, "%s marks %u goals, and the route ends at the nearest",
                 quote_mark(marks, ends->goal.mark).string, goals);
    else if (goals > 1)
        job_note(job, "%u %s read as goals, and the route ends at the nearest", goals,
                 ends->goal.rule == END_BY_ANY_DOOR ? "openings" : "cells");
    else
        note_end(job, reading, true);
}
