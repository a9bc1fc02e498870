// The ink of a drawing: a picture with flat colours, such as a generator or a screenshot gives.
#ifndef WAYOUT_MAZE_PICTURE_INK_DRAWING_H
#define WAYOUT_MAZE_PICTURE_INK_DRAWING_H

#include "maze/picture/ink/ink.h"
#include "maze/picture/ink/survey.h"

// Whether the walls have the ground's tone, and not the figure's.
bool ground_is_wall(const PictureSurvey *survey, WallChoice choice);

// Returns false when the arena is full.
bool ink_of_drawing(WayoutArena *arena, const PictureSurvey *survey, WallChoice choice, Ink *ink);

#endif
