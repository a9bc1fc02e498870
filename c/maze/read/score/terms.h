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
    TERM(FAULT,                 150, 222) /* it is a maze with a typo */ \
    TERM(BAD_END,                90,  97) /* an option or the text puts an end in a wall */ \
    /* Where the maze lies in the text */ \
    TERM(LEFT_OUT,               10,  19) /* for each doubling from the maze to the whole text */ \
    TERM(SCRAP,                  15,  15) /* the same, times the halvings of a small grid */ \
    TERM(LESSER_DRAWING,         80,  80) /* another is taller, or as tall and earlier */ \
    TERM(GAP,                    90,  98) /* blank lines run through it */ \
    TERM(CUT,                    20,  20) /* rows like its own go on after a gap */ \
    TERM(CUT_UNEVENLY,          100, 100) /* as wide as it, but not as many */ \
    TERM(LOOSE_ROWS,             10,   9) /* lists or strings that no one value holds */ \
    TERM(UNNAMED_VALUE,          15,  15) /* its key is not one such as "maze" */ \
    TERM(MISNAMED_VALUE,        100, 100) /* its key is one such as "visited" */ \
    TERM(LATER_VALUE,            60,  60) /* one with as good a key comes before it */ \
    TERM(SEPARATOR_IGNORED,     300, 300) /* the share of rows that are a table's */ \
    TERM(SIZE_DISAGREES,         25,  26) /* with a size on the line above */ \
    /* The form */ \
    TERM(FORM_LISTED,            10,  10) \
    TERM(FORM_LINES,              0,  16) \
    TERM(FORM_HALF_BLOCKS,       10,  10) \
    TERM(FORM_THIN_WALLS,        20,  20) \
    TERM(FORM_WIDE_TILES,        10,  11) \
    TERM(FORM_TILES,              0,   0) \
    TERM(WIDE_WITHOUT_BLANKS,    70,  90) /* as in 110011 */ \
    TERM(ROUTE_DRAWN,             5,   5) /* box lines of a second weight are no walls */ \
    TERM(PASSAGES,               80,  84) /* each gap in a border of lines with no room between */ \
    TERM(UNWRITTEN_BORDER,       40,  40) /* flags mean walls, and none is set on the border */ \
    TERM(PATTERN_MISSED,         10,  15) /* for each sign of a more particular form */ \
    TERM(MIXTURE,               500, 548) /* the share of glyphs beyond the three commonest */ \
    TERM(WORDS,                 200, 142) /* the share of rows with a word in them */ \
    TERM(RAGGED,                 60,  77) /* the share of rows that end where most do not */ \
    TERM(SMALL,                  10,  14) /* for each halving below 32 cells */ \
    TERM(ONE_ROW,                60,  46) /* or one column */ \
    TERM(TWO_COLUMNS,           150, 224) /* of several kinds, as a list of pairs has */ \
    /* The chief wall and the chief floor, by the classes of customs.h */ \
    TERM(WALL_SOLID,              0,   0) \
    TERM(WALL_CROSS,             10,  15) \
    TERM(WALL_OBSTACLE,          20,  25) \
    TERM(WALL_ONE,               10,   0) \
    TERM(WALL_ZERO,              25,   5) \
    TERM(WALL_NUMBER,            30,  42) \
    TERM(WALL_OTHER,             40,  70) \
    TERM(WALL_OPEN,              60,  69) \
    TERM(WALL_DOT,               80,  87) \
    TERM(WALL_BLANK,            140, 144) \
    TERM(FLOOR_SOLID,           140, 182) \
    TERM(FLOOR_CROSS,            70,  49) \
    TERM(FLOOR_OBSTACLE,         50,  50) \
    TERM(FLOOR_ONE,              25,  27) \
    TERM(FLOOR_ZERO,             10,   0) \
    TERM(FLOOR_NUMBER,           50,  59) \
    TERM(FLOOR_OTHER,            40,  51) \
    TERM(FLOOR_OPEN,             10,  16) \
    TERM(FLOOR_DOT,               0,   0) \
    TERM(FLOOR_BLANK,             0,   0) \
    /* Other kinds of tile */ \
    TERM(EXTRA_WALL_LIKELY,      15,  48) /* X beside # */ \
    TERM(EXTRA_WALL_OTHER,       55,  36) \
    TERM(EXTRA_WALL_UNLIKELY,   110,  86) /* a dot beside # */ \
    TERM(EXTRA_FLOOR_SOLID,     120, 108) \
    TERM(SOLID_MARK,             20,  19) /* one # that is no wall */ \
    TERM(EXTRA_FLOOR_UNLIKELY,   45,  37) /* X beside a dot */ \
    TERM(EXTRA_FLOOR_OTHER,      15,  34) \
    TERM(EXTRA_FLOOR_SHARE,      60,  86) /* the share of the floor that is not plain */ \
    TERM(FIGURES,                40,  47) /* each further common number, with no wall round them */ \
    TERM(RARE_WALL,              30,  39) /* a kind of wall on one or two tiles */ \
    TERM(NO_WALL,                60,  56) \
    TERM(NO_INNER_WALL,          40,  52) /* for each doubling of a second floor, if few are walls */ \
    TERM(AGAINST_LEGEND,        250, 250) /* for each glyph, if both wall and floor are named */ \
    TERM(AGAINST_HINT,          120, 120) /* the same, if only one is */ \
    /* The shape of the floor */ \
    TERM(PIECES,                 12,   0) /* for each doubling of their number */ \
    TERM(SCATTER,               150, 160) /* their number as a share of the floor */ \
    TERM(SCARCE_FLOOR,          120,  88) /* the share by which it is less than half */ \
    TERM(OPEN_BORDER,            20,  31) /* in full if a third of it is open */ \
    TERM(FLOOR_ON_BORDER,         2,   0) /* for each open tile more than the inside suggests */ \
    TERM(FLOOR_FRAME,             8,  11) /* floor all round but for doors, for each doubling */ \
    TERM(NO_BORDER_OF_LINES,    250, 250) /* the open share again, where walls are lines */ \
    TERM(POCKETS,                10,  20) /* the share that no end reaches, for each doubling */ \
    /* The ends */ \
    TERM(MARK_USUAL,              0,   0) /* S as the start */ \
    TERM(MARK_LIKELY,            10,   0) /* 2 as the start */ \
    TERM(MARK_NEUTRAL,           25,  23) \
    TERM(MARK_CONTRARY,          45,  63) /* G as the start */ \
    TERM(ODD_PAIR,               15,   0) /* two marks that are no usual pair */ \
    TERM(LATER_PAIR,             35,  35) /* a usual pair, where a more usual one is written */ \
    TERM(TWIN_MARKS,             10,  51) /* one mark at both ends */ \
    TERM(MANY_GOALS,             30,  63) \
    TERM(LONE_START,             40,  60) /* an unusual mark as the start, and a corner as the goal */ \
    TERM(UNUSED_SURE,           100, 146) /* each mark that is no end: S, E, or one in the legend */ \
    TERM(UNUSED_USUAL,           60,  91) \
    TERM(UNUSED_LIKELY,          55,  73) \
    TERM(UNUSED_OTHER,           45,  76) \
    TERM(FURNITURE,              10,  18) /* the same, beside a usual pair, or for several items */ \
    TERM(STATED_BARE,            10,   0) /* each end given by numbers with no name */ \
    TERM(X_FIRST,                 6,   4) /* each stated end, by how it is counted */ \
    TERM(X_FIRST_IN_CODE,        15,  30) /* Programs index by row, as their arrays are written. */ \
    TERM(FROM_ONE,               16,  18) \
    TERM(AGAINST_SIZE,           16,  11) /* the size has its numbers the other way round */ \
    TERM(UNUSED_NAMED,           80,  81) /* each end that the text names, and the reading lacks */ \
    TERM(UNUSED_BARE,            35,  58) \
    TERM(DOOR,                   10,   6) \
    TERM(WIDE_DOOR,              10,  13) /* for each doubling of its width */ \
    TERM(DOOR_IN_OPEN_BORDER,    60,  77) /* the share of the border that is open */ \
    TERM(MANY_DOORS,             25,  83) /* two unmarked ends, for each door beyond two */ \
    TERM(DOOR_AND_CORNER,        30,  66) \
    TERM(ANY_DOOR,               35,  27) /* every other door is a goal */ \
    TERM(UNUSED_DOOR,            35,  70) /* each, where there are few */ \
    TERM(STRAY_DOOR,             20,  20) /* the same, beside two marks */ \
    TERM(CORNER,                 15,  14) \
    TERM(ODD_CORNER,             35,  97) /* any but top left to bottom right */ \
    TERM(CORNER_IN_WALL,         35,  59) /* for each doubling of the way to floor */ \
    TERM(MIXED_ENDS,             15,  27) /* one is written, and one is not */ \
    TERM(NEAR_ENDS,              25,  28) /* guessed ends, for each halving of their distance */ \
    TERM(SEALED_END,             25,  27) /* each end with no way out of its cell */ \
    TERM(NO_ROUTE_GIVEN,         35,  15) /* between ends that the text gives */ \
    TERM(NO_ROUTE_GUESSED,       60,  89)
// clang-format on

#define NAME_MAZE_TERM(name, guess, weight) TERM_##name,
typedef enum { MAZE_TERMS(NAME_MAZE_TERM) TERM_COUNT } Term;

#endif
