#include "maze/read/settle.h"

#include <string.h>

#include "base/job.h"
#include "maze/read/describe.h"
#include "maze/read/score/customs.h"
#include "maze/read/tiles/tile_cells.h"

static void add_goal(Maze *maze, MazeCell goal) {
    maze->goal_count += !(maze->cells[goal] & CELL_GOAL);
    maze->cells[goal] |= CELL_GOAL;
    maze->goal = goal < maze->goal ? goal : maze->goal;
}

static void set_ends(const Reading *reading) {
    Maze *maze = &reading->proposal->maze;
    const Marks *marks = &reading->proposal->marks;
    MazeEnd start = reading->ends.start;
    MazeEnd goal = reading->ends.goal;
    EndClues clues = {.proposal = reading->proposal, .statement = reading->statement};
    if (goal.rule == END_BY_STATEMENT || goal.rule == END_BY_ANY_DOOR)
        scan_border(maze, &clues.border);
    MazeCell cells[MOST_LISTED_GOALS];
    maze->start = start.cell;
    maze->goal = goal.cell;
    for (int i = list_goal_cells(&clues, start, goal, cells); i-- > 0;)
        add_goal(maze, cells[i]);
    if (goals_are_marked(start, goal) && marks->seen[goal.mark].count > 1)
        for (MazeCell cell = 0; cell < maze_cell_count(maze); cell++)
            if (marks->at[cell] == goal.mark)
                add_goal(maze, cell);
    maze_close_ring(maze);
    const Glyph markers[] = {start.mark, goal.mark};
    for (size_t i = 0; i < sizeof markers; i++)
        if (markers[i])
            maze->markers[i] = sheet_source(marks->sheet, marks->seen[markers[i]].first);
}

// A mark that is no end, no kind of tile and no part of a drawn route.
static bool is_stray(const Reading *reading, Glyph glyph) {
    const Proposal *proposal = reading->proposal;
    const Maze *maze = &proposal->maze;
    const Sighting *sighting = &proposal->marks.seen[glyph];
    bool is_end = sighting->cell == maze->start || maze->cells[sighting->cell] & CELL_GOAL;
    bool is_tile =
        proposal->lacks_walls && (sighting->count > MOST_MARKS || glyph == reading->walls.floor ||
                                  set_has(&reading->walls.kinds, glyph));
    return !is_tile && sighting->meaning != NAMED_FLOOR && glyph != reading->ends.start.mark &&
           glyph != reading->ends.goal.mark &&
           !(sighting->count == 1 && is_end && !glyph_is_word(proposal->marks.sheet, glyph)) &&
           !glyph_is_in(proposal->marks.sheet, glyph, ARROWS SURE_FLOORS);
}

// What a level's maker would put on the floor. An x among walls of # is more likely a slip.
static bool could_be_item(const Proposal *proposal, Glyph glyph) {
    const Marks *marks = &proposal->marks;
    if (glyph_is_in(marks->sheet, glyph, "▀▄▌▐") || !proposal->maze.tiles)
        return glyph_is_in(marks->sheet, glyph, MARKERS "o*•");
    return marks->seen[glyph].count > 1 ||
           (glyph >= GLYPH_FIRST_NUMBERED && !glyph_is_word(marks->sheet, glyph)) ||
           glyph_is_digit(glyph) || (glyph >= '@' && glyph <= 'Z' && glyph != 'X') ||
           glyph_among(glyph, MARKERS) || is_item(mark_symbol(marks, glyph));
}

// A stray mark is floor. Where it could as well be a wall, it is refused as a typo, unless the maze
// is furnished with other kinds and it is no part of a word.
static WayoutStatus account_for_marks(WayoutJob *job, const Reading *reading) {
    enum { MOST_NOTES = 3, KINDS_OF_FURNITURE = 2 };
    const Proposal *proposal = reading->proposal;
    const Marks *marks = &proposal->marks;
    int kinds = 0;
    Glyph typo = 0;
    for (int i = 0; i < marks->kind_count; i++) {
        Glyph glyph = marks->kinds[i];
        if (!is_stray(reading, glyph))
            continue;
        bool is_passed_over = reading->ends.goal.rule == END_BY_OPTION && leaning_of(marks, glyph);
        if (!typo && marks->seen[glyph].doubtful && !is_passed_over &&
            !could_be_item(proposal, glyph))
            typo = glyph;
        if (kinds++ < MOST_NOTES)
            note_mark(job, marks, glyph,
                      glyph_among(glyph, MARKERS)
                          ? "read as floor; the start and goal options can make it an end"
                          : "read as floor");
    }
    if (kinds > MOST_NOTES)
        job_note(job, "other characters read as floor too");
    if (!typo || (proposal->lacks_walls && job->options.wall.size > 0) ||
        (proposal->maze.tiles && kinds >= KINDS_OF_FURNITURE &&
         !row_is_wordy(marks->sheet, marks->seen[typo].first.y)))
        return WAYOUT_OK;
    return JOB_REFUSE(job, "bad-character", sheet_place(marks->sheet, marks->seen[typo].first),
                      "Found %s; expected a wall, floor or a marker such as S or E. If it belongs "
                      "there, name the walls with the wall option.",
                      quote_mark(marks, typo).string);
}

WayoutStatus settle_reading(WayoutJob *job, const Reading *reading) {
    Proposal *proposal = reading->proposal;
    const Marks *marks = &proposal->marks;
    MazeEnd start = reading->ends.start;
    const Sighting *sighting = &marks->seen[start.mark];
    if (start.rule == END_BY_MARK && sighting->count > 1 && start.mark != reading->ends.goal.mark &&
        sighting->second_cell != reading->ends.goal.cell)
        return JOB_REFUSE(
            job, "two-starts", sheet_place(marks->sheet, sighting->second),
            "Found a second %s; expected one start. Remove one, or set the start option.",
            quote_mark(marks, start.mark).string);
    if (proposal->lacks_walls)
        raise_walls(proposal, &reading->walls.kinds);
    set_ends(reading);
    describe_reading(job, reading);
    memcpy(job->notes + job->notes_size, proposal->notes.data, proposal->notes.size);
    job->notes_size += proposal->notes.size;
    note_reading(job, reading);
    return account_for_marks(job, reading);
}
