// How much each pixel looks like wall, whatever the picture's colours and light.
#ifndef WAYOUT_MAZE_PICTURE_INK_INK_H
#define WAYOUT_MAZE_PICTURE_INK_INK_H

#include "maze/picture/ink/survey.h"

enum { MOST_MARKS = 64, MOST_BLENDS = 12 };

// Something small that is drawn in or beside a maze: a dot, a ring, an arrow or a word.
typedef struct {
    PixelBox box;
    uint32_t area;
} Mark;

// Where the maze stops, in a photo.
typedef enum {
    WITHIN_PAPER,
    AT_PAPERS_EDGE, // it has no outer wall of its own
    PAST_PAPER,     // what passed for the paper is only its lit part
} PhotoBounds;

// What is taken for wall.
typedef struct {
    bool photo;          // strokes that stand out from the paper round them, and not a flat colour
    bool light_walls;    // lighter than the floor
    bool colour_is_wall; // other colours than the two main ones, unless they are marks
    bool without_grid;   // the thinnest lines only rule the picture into tiles
    PhotoBounds bounds;
} WallChoice;

typedef struct {
    Page page;
    Raster raster;
    WallChoice choice;
    uint8_t *levels;    // 0 for plain floor; 255 is full wall in a drawing, and black in a photo
    uint8_t *gaps;      // not 0 where a person drew a gap; NULL if nothing was mended
    int32_t split;      // the level that best parts the walls from the floor
    int32_t least_mark; // a blob of colour that is narrower may be where two walls meet
    uint32_t least_tinted_area; // a smaller blob, unless it is vivid, is a JPEG's ringing
    Mark marks[MOST_MARKS];     // of a colour that is neither the walls' nor the floor's
    int32_t mark_count;
    bool tinted; // it has colours besides those of its walls, its floor and its marks
} Ink;

// The hues that mixing two colours gives, each as its red and its blue less its green.
typedef struct {
    int16_t reds[MOST_BLENDS], blues[MOST_BLENDS];
    int32_t count;
} HueBlends;

// These three return false when the arena is full. The paper is the largest stretch of the floor's
// tone, if the rest is much darker, and else the whole page.
bool ink_of_drawing(WayoutArena *arena, const PictureSurvey *survey, WallChoice choice, Ink *ink);
bool ink_of_photo(WayoutArena *arena, const Page *page, WallChoice choice, Ink *ink);
bool photo_find_paper(WayoutArena *arena, const Page *page, bool light_walls, PixelBox *box);

// The whole of a drawing, shrunk as far as is safe.
Page drawing_page(const PictureSurvey *survey);

// Whether a drawing's walls have the ground's tone, and not the figure's.
bool ground_is_wall(const PictureSurvey *survey, bool light_walls);

// Paints the strokes of the `mend` option, in order: walls on the levels, and gaps on `gaps`.
WayoutStatus ink_mend(WayoutJob *job, Ink *ink);

// A pixel's tint is how far its hue is from all the blends of the walls' colour and the floor's.
HueBlends hue_blends(PixelColour a, PixelColour b);
Vector lanes_tint(ColourLanes lanes, const HueBlends *blends);

// Lists the ink's marks, and takes them out of its levels. Leaves its scratch in the arena, and
// returns false when that is full.
bool tints_remove(WayoutArena *arena, uint8_t *tints, Ink *ink);

// A solid mark fills a third of the square round it, as a line does not. A dot fills its box nearly
// as well as a disc does, and is no more than twice as long as wide. One that has another of the
// ink's marks beside it is part of a cartoon.
bool mark_is_solid(Mark mark);
bool mark_is_lone_dot(const Ink *ink, Mark mark);

#endif
