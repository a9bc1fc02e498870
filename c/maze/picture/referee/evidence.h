// What the picture's own pixels say of a sight.
#ifndef WAYOUT_MAZE_PICTURE_REFEREE_EVIDENCE_H
#define WAYOUT_MAZE_PICTURE_REFEREE_EVIDENCE_H

#include "maze/picture/trace/sight.h"

typedef struct {
    PixelColour wall, floor; // at a typical wall
    int32_t contrast;        // between the two, and at least 1
} SightTones;

// How much there is of something, and where it shows.
typedef struct {
    int32_t amount;
    Pixel pixel;
} Symptom;

typedef struct {
    Symptom strongest;   // of the lines that are like a wall, as a percentage of a wall's contrast
    Symptom coloured;    // how many are of another colour
    Symptom on_wall;     // the percentage of the path that has the walls' own colour
    bool ruled;          // the lines come at even steps all along the path, as those of a grid do
    int32_t paper_lines; // how strong the lines that are ruled on the paper may be, or 0
} PathCrossings;

SightTones sight_tones(const Sight *sight);

// Whether a colour differs from the floor beside it in the way that the walls do, if only faintly.
bool is_like_wall(const SightTones *tones, PixelColour floor, PixelColour colour);

// The percentage of the edges that may be a wall's, in and just round the maze, that have none.
// `gaps` are the pixels that a person has called floor, or NULL.
Symptom sight_bare_edges(const Sight *sight, const SightTones *tones, const uint8_t *gaps);

// Each is a percentage of the path.
typedef struct {
    Symptom rim;  // It has only the outer wall on one side, and is in no true corridor.
    Symptom hall; // The floor is several corridors wide.
} PathSides;

PathSides path_sides(const Sight *sight);

// Returns false when the arena is full.
bool path_crossings(WayoutArena *arena, const Sight *sight, const SightTones *tones,
                    const uint8_t *gaps, PathCrossings *crossings);

#endif
