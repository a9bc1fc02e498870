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
    TERM(NO_MAZE,               300, 323) /* the text is something else */ \
    TERM(FAULT,                 150, 200) /* it is a maze with a typo */ \
    TERM(BAD_END,                90,  97) /* an option or the text puts an end in a wall */ \
    /* Where the maze lies in the text */ \
    TERM(LEFT_OUT,               10,   6) /* for each doubling from the maze to the whole text */ \
    TERM(SCRAP,                  15,  19) /* the same, times the halvings of a small grid */ \
    TERM(LESSER_DRAWING,         80,  76) /* another is taller, or as tall and earlier */ \
    TERM(GAP,                    90,  83) /* blank lines run through it */ \
    TERM(CUT,                    20,  25) /* rows like its own go on after a gap */ \
    TERM(CUT_UNEVENLY,          100, 112) /* as wide as it, but not as many */ \
    TERM(LOOSE_ROWS,             10,   9) /* lists or strings that no one value holds */ \
    TERM(UNNAMED_VALUE,          15,  15) /* its key is not one such as "maze" */ \
    TERM(MISNAMED_VALUE,        100, 100) /* its key is one such as "visited" */ \
    TERM(LATER_VALUE,            60,  60) /* one with as good a key comes before it */ \
    TERM(SEPARATOR_IGNORED,      60,  60) /* its rows are a table's, for each doubling of its size */ \
    TERM(SIZE_DISAGREES,         25,  25) /* with a size on the line above */ \
    /* The form */ \
    TERM(FORM_LISTED,            10,  10) \
    TERM(FORM_LINES,              0,  12) \
    TERM(FORM_HALF_BLOCKS,       10,  10) \
    TERM(FORM_THIN_WALLS,        20,  20) \
    TERM(FORM_WIDE_TILES,        10,   2) \
    TERM(FORM_TILES,              0,   0) \
    TERM(WIDE_WITHOUT_BLANKS,    70,  86) /* as in 110011 */ \
    TERM(ROUTE_DRAWN,             5,   5) /* box lines of a second weight are no walls */ \
    TERM(PASSAGES,               80,  83) /* each gap in a border of lines with no room between */ \
    TERM(UNWRITTEN_BORDER,       40,  40) /* flags mean walls, and none is set on the border */ \
    TERM(PATTERN_MISSED,         10,  12) /* for each sign of a more particular form */ \
    TERM(MIXTURE,               500, 552) /* the share of glyphs beyond the three commonest */ \
    TERM(WORDS,                 200, 215) /* the share of rows with a word in them */ \
    TERM(RAGGED,                 60,  64) /* the share of rows that end where most do not */ \
    TERM(SMALL,                  10,  18) /* for each halving below 32 cells */ \
    TERM(ONE_ROW,                60,  36) /* or one column */ \
    TERM(TWO_COLUMNS,           150, 210) /* of several kinds, as a list of pairs has */ \
    /* The chief wall and the chief floor, by the classes of customs.h */ \
    TERM(WALL_SOLID,              0,   0) \
    TERM(WALL_CROSS,             10,   0) \
    TERM(WALL_OBSTACLE,          20,  20) \
    TERM(WALL_ONE,               10,   0) \
    TERM(WALL_ZERO,              25,  12) \
    TERM(WALL_NUMBER,            30,  46) \
    TERM(WALL_OTHER,             40,  78) \
    TERM(WALL_OPEN,              60,  54) \
    TERM(WALL_DOT,               80,  93) \
    TERM(WALL_BLANK,            140, 146) \
    TERM(FLOOR_SOLID,           140, 174) \
    TERM(FLOOR_CROSS,            70,  41) \
    TERM(FLOOR_OBSTACLE,         50,  57) \
    TERM(FLOOR_ONE,              25,  20) \
    TERM(FLOOR_ZERO,             10,   0) \
    TERM(FLOOR_NUMBER,           50,  57) \
    TERM(FLOOR_OTHER,            40,  47) \
    TERM(FLOOR_OPEN,             10,  11) \
    TERM(FLOOR_DOT,               0,   0) \
    TERM(FLOOR_BLANK,             0,   0) \
    /* Other kinds of tile */ \
    TERM(EXTRA_WALL_LIKELY,      15,  41) /* X beside # */ \
    TERM(EXTRA_WALL_OTHER,       55,  45) \
    TERM(EXTRA_WALL_UNLIKELY,   110, 114) /* a dot beside # */ \
    TERM(EXTRA_FLOOR_SOLID,     120, 120) \
    TERM(SOLID_MARK,             20,  19) /* one # that is no wall */ \
    TERM(EXTRA_FLOOR_UNLIKELY,   45,  26) /* X beside a dot */ \
    TERM(EXTRA_FLOOR_OTHER,      15,  30) \
    TERM(EXTRA_FLOOR_SHARE,      60,  55) /* the share of the floor that is not plain */ \
    TERM(FIGURES,                40,  43) /* each further common kind, with no wall round them */ \
    TERM(RARE_WALL,              30,  41) /* a kind of wall on one or two tiles */ \
    TERM(NO_WALL,                60,  66) \
    TERM(NO_INNER_WALL,          40,  52) /* for each doubling of a second floor, if few are walls */ \
    TERM(AGAINST_LEGEND,        250, 250) /* for each glyph, if both wall and floor are named */ \
    TERM(AGAINST_HINT,          120, 120) /* the same, if only one is */ \
    /* The shape of the floor */ \
    TERM(SCATTER,               150, 147) /* its pieces, as a share of its cells */ \
    TERM(SCARCE_FLOOR,          120,  98) /* the share by which it is less than half */ \
    TERM(OPEN_BORDER,            20,  28) /* in full if a third of it is open */ \
    TERM(FLOOR_FRAME,             8,  12) /* floor all round but for doors, for each doubling */ \
    TERM(NO_BORDER_OF_LINES,    250, 250) /* the open share again, where walls are lines */ \
    TERM(POCKETS,                10,  19) /* the share that no end reaches, for each doubling */ \
    /* The ends */ \
    TERM(MARK_USUAL,              0,   0) /* S as the start */ \
    TERM(MARK_LIKELY,            10,   0) /* 2 as the start */ \
    TERM(MARK_NEUTRAL,           25,  25) \
    TERM(MARK_CONTRARY,          45,  60) /* G as the start */ \
    TERM(LATER_PAIR,             35,  35) /* a usual pair, where a more usual one is written */ \
    TERM(TWIN_MARKS,             10,  65) /* one mark at both ends */ \
    TERM(MANY_GOALS,             30,  63) \
    TERM(LONE_START,             40,  61) /* an unusual mark as the start, and a corner as the goal */ \
    TERM(UNUSED_SURE,           100, 143) /* each mark that is no end: S, E, or one in the legend */ \
    TERM(UNUSED_USUAL,           60,  86) \
    TERM(UNUSED_LIKELY,          55,  73) \
    TERM(UNUSED_OTHER,           45,  74) \
    TERM(FURNITURE,              10,  17) /* the same, beside a usual pair, or for several items */ \
    TERM(X_FIRST,                 6,   4) /* each stated end, by how it is counted */ \
    TERM(X_FIRST_IN_CODE,        15,  30) /* Programs index by row, as their arrays are written. */ \
    TERM(FROM_ONE,               16,  18) \
    TERM(AGAINST_SIZE,           16,  12) /* the size has its numbers the other way round */ \
    TERM(UNUSED_NAMED,           80,  80) /* each end that the text names, and the reading lacks */ \
    TERM(UNUSED_BARE,            35,  54) \
    TERM(DOOR,                   10,  11) \
    TERM(WIDE_DOOR,              10,  12) /* for each doubling of its width */ \
    TERM(DOOR_IN_OPEN_BORDER,    60,  82) /* the share of the border that is open */ \
    TERM(MANY_DOORS,             25,  65) /* two unmarked ends, for each door beyond two */ \
    TERM(DOOR_AND_CORNER,        30,  67) \
    TERM(ANY_DOOR,               35,  31) /* every other door is a goal */ \
    TERM(UNUSED_DOOR,            35,  68) /* each, where there are few */ \
    TERM(STRAY_DOOR,             20,  20) /* the same, beside two marks */ \
    TERM(CORNER,                 15,  20) \
    TERM(ODD_CORNER,             35,  96) /* any but top left to bottom right */ \
    TERM(CORNER_IN_WALL,         35,  61) /* for each doubling of the way to floor */ \
    TERM(MIXED_ENDS,             15,  29) /* one is written, and one is not */ \
    TERM(NEAR_ENDS,              25,  27) /* guessed ends, for each halving of their distance */ \
    TERM(SEALED_END,             25,  27) /* each end with no way out of its cell */ \
    TERM(NO_ROUTE_GIVEN,         35,  12) /* between ends that the text gives */ \
    TERM(NO_ROUTE_GUESSED,       60,  87)
// clang-format on

#define NAME_MAZE_TERM(name, guess, weight) TERM_##name,
typedef enum { MAZE_TERMS(NAME_MAZE_TERM) TERM_COUNT } Term;

#endif
