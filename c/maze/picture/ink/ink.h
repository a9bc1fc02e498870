// How much each pixel looks like wall, whatever the picture's colours and light.
#ifndef WAYOUT_MAZE_PICTURE_INK_INK_H
#define WAYOUT_MAZE_PICTURE_INK_INK_H

#include "maze/picture/ink/marks.h"
#include "maze/picture/ink/page.h"

enum { MOST_MARKS = 64, DRAWING_SPLIT = 90 };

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

#endif
