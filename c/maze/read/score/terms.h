// Everything that a reading can be charged for, and the one table of weights.
//
// A weight is what one whole of its term costs, in tenths of a bit. The first number is the guess
// that a fit starts from and is drawn back to. The second is the weight in use, which
// tests/maze/fit/fit.mjs writes. No weight is negative, so a reading only grows dearer as more of
// it is decided, and one that is too dear already can be dropped.
#ifndef WAYOUT_MAZE_READ_SCORE_TERMS_H
#define WAYOUT_MAZE_READ_SCORE_TERMS_H

// clang-format off
#define MAZE_TERMS(TERM) \
    /* Giving up */ \
    TERM(NO_MAZE,               300, 322) /* the text is something else */ \
    TERM(FAULT,                 150, 183) /* it is a maze with a typo */ \
    TERM(BAD_END,                90,  97) /* an option or the text puts an end in a wall */ \
    /* Where the maze lies in the text */ \
    TERM(LEFT_OUT,               10,   5) /* for each doubling from the maze to the whole text */ \
    TERM(SCRAP,                  15,  17) /* the same, times the halvings of a small grid */ \
    TERM(LESSER_DRAWING,         80,  77) /* another is taller, or as tall and earlier */ \
    TERM(GAP,                    90,  81) /* blank lines run through it */ \
    TERM(CUT,                    20,  24) /* rows like its own go on after a gap */ \
    TERM(CUT_UNEVENLY,          100, 111) /* as wide as it, but not as many */ \
    TERM(LOOSE_ROWS,             10,  10) /* lists or strings that no one value holds */ \
    TERM(UNNAMED_VALUE,          15,  15) /* its key is not one such as "maze" */ \
    TERM(MISNAMED_VALUE,        100, 100) /* its key is one such as "visited" */ \
    TERM(LATER_VALUE,            60,  60) /* one with as good a key comes before it */ \
    TERM(SEPARATOR_IGNORED,      60,  53) /* its rows are a table's, for each doubling of its size */ \
    TERM(SIZE_DISAGREES,         25,  25) /* with a size on the line above */ \
    /* The form */ \
    TERM(FORM_LISTED,            10,  11) \
    TERM(FORM_LINES,              0,  16) \
    TERM(FORM_HALF_BLOCKS,       10,  10) \
    TERM(FORM_THIN_WALLS,        20,  20) \
    TERM(FORM_WIDE_TILES,        10,   6) \
    TERM(FORM_TILES,              0,   0) \
    TERM(WIDE_WITHOUT_BLANKS,    70,  91) /* as in 110011 */ \
    TERM(ROUTE_DRAWN,             5,   5) /* box lines of a second weight are no walls */ \
    TERM(PASSAGES,               80,  86) /* each gap in a border of lines with no room between */ \
    TERM(UNWRITTEN_BORDER,       40,  40) /* flags mean walls, and none is set on the border */ \
    TERM(PATTERN_MISSED,         10,  14) /* for each sign of a more particular form */ \
    TERM(MIXTURE,               500, 526) /* the share of glyphs beyond the three commonest */ \
    TERM(WORDS,                 200, 215) /* the share of rows with a word in them */ \
    TERM(RAGGED,                 60,  63) /* the share of rows that end where most do not */ \
    TERM(SMALL,                  10,  22) /* for each halving below 32 cells */ \
    TERM(ONE_ROW,                60,  48) /* or one column */ \
    TERM(TWO_COLUMNS,           150, 210) /* of several kinds, as a list of pairs has */ \
    /* The chief wall and the chief floor, by the classes of customs.h */ \
    TERM(WALL_SOLID,              0,   0) \
    TERM(WALL_CROSS,             10,   1) \
    TERM(WALL_OBSTACLE,          20,  23) \
    TERM(WALL_ONE,               10,   0) \
    TERM(WALL_ZERO,              25,  14) \
    TERM(WALL_NUMBER,            30,  43) \
    TERM(WALL_OTHER,             40,  63) \
    TERM(WALL_OPEN,              60,  50) \
    TERM(WALL_DOT,               80,  88) \
    TERM(WALL_BLANK,            140, 147) \
    TERM(FLOOR_SOLID,           140, 166) \
    TERM(FLOOR_CROSS,            70,  48) \
    TERM(FLOOR_OBSTACLE,         50,  51) \
    TERM(FLOOR_ONE,              25,  18) \
    TERM(FLOOR_ZERO,             10,   0) \
    TERM(FLOOR_NUMBER,           50,  52) \
    TERM(FLOOR_OTHER,            40,  29) \
    TERM(FLOOR_OPEN,             10,  13) \
    TERM(FLOOR_DOT,               0,   1) \
    TERM(FLOOR_BLANK,             0,   8) \
    /* Other kinds of tile */ \
    TERM(EXTRA_WALL_LIKELY,      15,  29) /* X beside # */ \
    TERM(EXTRA_WALL_OTHER,       55,  58) \
    TERM(EXTRA_WALL_UNLIKELY,   110, 115) /* a dot beside # */ \
    TERM(EXTRA_FLOOR_SOLID,     120, 120) \
    TERM(SOLID_MARK,             20,  19) /* one # that is no wall */ \
    TERM(EXTRA_FLOOR_UNLIKELY,   45,  21) /* X beside a dot */ \
    TERM(EXTRA_FLOOR_OTHER,      15,  28) \
    TERM(EXTRA_FLOOR_SHARE,      60,  51) /* the share of the floor that is not plain */ \
    TERM(FIGURES,                40,  42) /* each further common kind, with no wall round them */ \
    TERM(RARE_WALL,              30,  73) /* a kind of wall on one or two tiles */ \
    TERM(NO_WALL,                60,  70) \
    TERM(NO_TILES,              200, 201) /* nothing in it is like a floor, or repeats beside a wall */ \
    TERM(NO_INNER_WALL,          40,  54) /* for each doubling of a second floor, if few are walls */ \
    TERM(AGAINST_LEGEND,        250, 250) /* for each glyph, if both wall and floor are named */ \
    TERM(AGAINST_HINT,          120, 120) /* the same, if only one is */ \
    /* The shape of the floor */ \
    TERM(SCATTER,               150, 145) /* its pieces, as a share of its cells */ \
    TERM(SCARCE_FLOOR,          120,  93) /* the share by which it is less than half */ \
    TERM(OPEN_BORDER,            20,  28) /* in full if a third of it is open */ \
    TERM(FLOOR_FRAME,             8,  13) /* floor all round but for doors, for each doubling */ \
    TERM(NO_BORDER_OF_LINES,    250, 250) /* the open share again, where walls are lines */ \
    TERM(POCKETS,                10,  21) /* the share that no end reaches, for each doubling */ \
    /* The ends */ \
    TERM(MARK_USUAL,              0,   0) /* S as the start */ \
    TERM(MARK_LIKELY,            10,   0) /* 2 as the start */ \
    TERM(MARK_NEUTRAL,           25,  36) \
    TERM(MARK_CONTRARY,          45,  53) /* G as the start */ \
    TERM(LATER_PAIR,             35,  35) /* a usual pair, where a more usual one is written */ \
    TERM(TWIN_MARKS,             10,  62) /* one mark at both ends */ \
    TERM(MANY_GOALS,             30,  58) \
    TERM(LONE_START,             40,  64) /* an unusual mark as the start, and a corner as the goal */ \
    TERM(UNUSED_SURE,           100, 141) /* each mark that is no end: S, E, or one in the legend */ \
    TERM(UNUSED_USUAL,           60,  84) \
    TERM(UNUSED_LIKELY,          55,  76) \
    TERM(UNUSED_OTHER,           45,  87) \
    TERM(FURNITURE,              10,  26) /* the same, beside a usual pair, or for several items */ \
    TERM(X_FIRST,                 6,   4) /* each stated end, by how it is counted */ \
    TERM(X_FIRST_IN_CODE,        15,  29) /* Programs index by row, as their arrays are written. */ \
    TERM(FROM_ONE,               16,  17) \
    TERM(AGAINST_SIZE,           16,  17) /* the size has its numbers the other way round */ \
    TERM(UNUSED_NAMED,           80,  80) /* each end that the text names, and the reading lacks */ \
    TERM(UNUSED_BARE,            35,  50) \
    TERM(DOOR,                   10,  23) \
    TERM(WIDE_DOOR,              10,  35) /* for each doubling of its width */ \
    TERM(DOOR_IN_OPEN_BORDER,    60,  93) /* the share of the border that is open */ \
    TERM(MANY_DOORS,             25,  23) /* two unmarked ends, for each door beyond two */ \
    TERM(DOOR_AND_CORNER,        30,  35) \
    TERM(ANY_DOOR,               35,  34) /* every other door is a goal */ \
    TERM(UNUSED_DOOR,            35,  88) /* each, where there are few */ \
    TERM(STRAY_DOOR,             20,  21) /* the same, beside two marks */ \
    TERM(CORNER,                 15,  20) \
    TERM(ODD_CORNER,             35,  76) /* any but top left to bottom right */ \
    TERM(CORNER_IN_WALL,         35,  68) /* for each doubling of the way to floor */ \
    TERM(MIXED_ENDS,             15,  26) /* one is written, and one is not */ \
    TERM(NEAR_ENDS,              25,  23) /* guessed ends, for each halving of their distance */ \
    TERM(SEALED_END,             25,  20) /* each end with no way out of its cell */ \
    TERM(NO_ROUTE_GIVEN,         35,  12) /* between ends that the text gives */ \
    TERM(NO_ROUTE_GUESSED,       60,  68)
// clang-format on

#define NAME_MAZE_TERM(name, guess, weight) TERM_##name,
typedef enum { MAZE_TERMS(NAME_MAZE_TERM) TERM_COUNT } Term;

#endif
