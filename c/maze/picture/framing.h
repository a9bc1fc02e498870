// Finding the maze in a photo.
#ifndef WAYOUT_MAZE_PICTURE_FRAMING_H
#define WAYOUT_MAZE_PICTURE_FRAMING_H

#include "maze/picture/ink/ink.h"
#include "maze/picture/ink/survey.h"

typedef struct {
    Page page;
    int32_t corridor; // on that page, or 0 if no maze was seen
    bool has_table;   // the paper does not fill the picture
} Framing;

// The whole picture, so small that a glance at it is quick.
Page page_at_a_glance(const PictureSurvey *survey);

// The page that holds the maze, its labels and the given `ends`, at a scale that suits its
// corridors. Returns false when the arena is full.
bool frame_photo(WayoutArena *arena, const PictureSurvey *survey, WallChoice choice,
                 const WayoutPlace ends[2], Framing *framing);

#endif
