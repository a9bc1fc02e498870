// What a form offers: a grid with its walls, and all that the text says about the ends. A form that
// can read a text in several ways numbers them from 0, the most customary first.
#ifndef WAYOUT_MAZE_READ_PROPOSAL_H
#define WAYOUT_MAZE_READ_PROPOSAL_H

#include "maze/read/marks.h"
#include "maze/read/score/bill.h"
#include "maze/read/text/data.h"
#include "maze/read/text/drawing.h"

// What a form is shown. No form changes it.
typedef struct {
    WayoutText text;
    MazeData data;       // a value of JSON or a program, or DATA_NONE
    MazeDrawing drawing; // whose rows are those of the data, if that has any
} MazeSource;

// How the coordinates that a text gives relate to the grid, as far as its form can tell.
typedef struct {
    bool knows_order, x_first; // of a bare pair of numbers
    bool knows_origin;
    int32_t origin;  // the number of the first row and column
    bool transposed; // the text's rows are the grid's columns
    bool rises;      // and then they count from the bottom
} CoordinateSystem;

enum { MOST_LISTED_GOALS = 16 };

typedef struct {
    MazeCell start; // or 0
    MazeCell goals[MOST_LISTED_GOALS];
    int goal_count;
} ListedEnds;

typedef struct {
    Maze maze;        // with its sides and its `reading`, but no ends
    WayoutText span;  // the part of the text that the grid was read from
    WayoutText scope; // a part around that, which may state the ends
    CoordinateSystem coordinates;
    ListedEnds flagged;   // by the cells themselves
    ListedEnds customary; // in this form, in place of the corners
    Bill bill;            // what this way of reading costs beyond its form
    int32_t signs;        // how much fits the form's pattern, if that is not each cell
    bool has_next;        // The form has another way to read the text.
    bool lacks_walls;     // Its marks hold every tile, and any kinds of them may be the walls.
    char wall[sizeof((WayoutChoice *)0)->wall]; // the option that selects this way, if any does
    WayoutText notes;                           // that the form made
    size_t scratch; // the arena's mark after the cells, which alone outlive the reading
    Marks marks;    // last, since most proposals come to nothing, and need not have it cleared
} Proposal;

// Fills a proposal that is zero, but for its marks. WAYOUT_NO if the text is not in this form;
// WAYOUT_BAD_INPUT if it is, but has a fault.
typedef WayoutStatus MazeProposer(WayoutJob *job, const MazeSource *source, int way,
                                  Proposal *proposal);

// Makes the grid, with every side closed, for a maze that was found in `span`.
WayoutStatus proposal_create(WayoutJob *job, const MazeSource *source, WayoutText span,
                             int32_t rows, int32_t columns, Proposal *proposal);

// Makes room for what is written in the cells.
WayoutStatus proposal_create_marks(WayoutJob *job, const Sheet *sheet, Proposal *proposal);

// Sets the reading to "Read as 4 by 5 cells, " or "tiles, " and the rest of the sentence.
__attribute__((format(printf, 2, 3))) void proposal_describe(Proposal *proposal, const char *format,
                                                             ...);

#endif
