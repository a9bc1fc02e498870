// The places that could be a grid's start, and those that could be its goal, each with what it
// costs by itself.
#ifndef WAYOUT_MAZE_READ_ENDS_CANDIDATES_H
#define WAYOUT_MAZE_READ_ENDS_CANDIDATES_H

#include "maze/read/ends/openings.h"
#include "maze/read/proposal.h"
#include "maze/read/remarks/statements.h"
#include "maze/read/tiles/walls.h"

// Those up to END_BY_STATEMENT are written down, in an option or in the text.
typedef enum {
    END_BY_OPTION,
    END_BY_MARK, // Every cell with the goal's mark is a goal.
    END_BY_FLAG,
    END_BY_STATEMENT,
    END_BY_DOOR,
    END_BY_ANY_DOOR, // Every door but the start's own is a goal.
    END_BY_CUSTOM,
    END_BY_CORNER,
} EndRule;

// The variants of an end by statement, and of one by corner.
enum { X_FIRST = 1, FROM_ONE = 2, AT_RIGHT = 1, AT_BOTTOM = 2, END_VARIANTS = 4 };

typedef struct {
    MazeCell cell;
    EndRule rule;
    Glyph mark; // or 0. An option keeps the one that it overrules.
    uint8_t variant;
} MazeEnd;

static inline bool end_is_written(MazeEnd end) {
    return end.rule <= END_BY_STATEMENT;
}

enum { MOST_END_MARKS = 8, MOST_CANDIDATES = 32 };

// All that is known of a grid with walls, before it has ends.
typedef struct {
    const Proposal *proposal;
    const Statement *statement;
    MazeCell options[2]; // the start and the goal, or 0
    MazeBorder border;
    bool walls_are_sure;
    int mark_count;
    Glyph marks[MOST_END_MARKS]; // that could be ends
} EndClues;

typedef struct {
    int count;
    MazeEnd ends[MOST_CANDIDATES];
    Bill bills[MOST_CANDIDATES];
} EndCandidates;

// Fills in the border and the marks.
void gather_clues(EndClues *clues, const Walls *walls);

// The grid must have some floor.
void list_candidates(const EndClues *clues, bool is_goal, EndCandidates *candidates);

// What a mark leans to, by the legend or else by custom.
int leaning_of(const Marks *marks, Glyph mark);

// Whether a door is the one that an end lies in or, for a mark, just inside.
bool is_own_door(const Maze *maze, Door door, MazeEnd end);

// Lists the cells of a goal, unless a mark makes several. Returns how many.
int list_goal_cells(const EndClues *clues, MazeEnd start, MazeEnd goal,
                    MazeCell cells[MOST_LISTED_GOALS]);

#endif
