// The lines that a path goes through.
#ifndef WAYOUT_MAZE_PICTURE_REFEREE_CROSSINGS_H
#define WAYOUT_MAZE_PICTURE_REFEREE_CROSSINGS_H

#include "maze/picture/referee/tones.h"

typedef struct {
    int32_t strongest; // of the lines that are like a wall, as a percentage of a wall's contrast
    Pixel pixel;       // where that one is
    int32_t coloured;  // how many are of another colour
    bool ruled;        // they come at even steps all along the path, as the lines of a grid do
    int32_t on_wall;   // the percentage of the path that has the walls' own colour
} PathCrossings;

// Returns false when the arena is full.
bool path_crossings(WayoutArena *arena, const Sight *sight, const SightTones *tones,
                    const uint8_t *gaps, PathCrossings *crossings);

#endif
