// What a sight's walls and floor look like in the picture, and how much of its ink they explain.
#ifndef WAYOUT_MAZE_PICTURE_REFEREE_TONES_H
#define WAYOUT_MAZE_PICTURE_REFEREE_TONES_H

#include "maze/picture/trace/sight.h"

typedef struct {
    PixelColour wall, floor; // at a typical wall
    int32_t contrast;        // between the two, and at least 1
} SightTones;

SightTones sight_tones(const Sight *sight);

// Whether a colour differs from the floor beside it in the way that the walls do, if only faintly.
bool is_like_wall(const SightTones *tones, PixelColour floor, PixelColour colour);

// The percentage of the edges like a wall's, in and just round the maze, that have no wall.
int32_t sight_unexplained(const Sight *sight, const SightTones *tones, const uint8_t *gaps);

#endif
