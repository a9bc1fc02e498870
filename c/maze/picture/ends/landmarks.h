// The places in a maze that a person might take for an end.
#ifndef WAYOUT_MAZE_PICTURE_ENDS_LANDMARKS_H
#define WAYOUT_MAZE_PICTURE_ENDS_LANDMARKS_H

#include "maze/picture/trace/look.h"

typedef enum {
    LANDMARK_DOOR,
    LANDMARK_COLOUR, // a coloured mark
    LANDMARK_FIGURE, // a dot, a ring, a word or a cartoon, in the walls' ink
    LANDMARK_CENTRE, // a room in the middle that is much wider than the corridors
} LandmarkKind;

typedef struct {
    LandmarkKind kind;
    Pixel door;     // if it is one, or is at one
    Pixel pixel;    // the middle of its mark, or else the door
    PixelBox box;   // round the same
    int32_t weight; // how strongly it claims to be an end
    int32_t lead;   // how much more like a start than a goal its place and its arrow make it
    int32_t signal; // 1 if it is green, and -1 if it is red
} Landmark;

enum { MOST_FIGURES = 32, MOST_LANDMARKS = MOST_OPENINGS + MOST_FIGURES + 1 };

typedef struct {
    Landmark items[MOST_LANDMARKS];
    int32_t count;
} Landmarks;

void look_for_landmarks(const Look *look, Landmarks *landmarks);

typedef struct {
    Mark mark;
    bool is_coloured, is_unlike_wall; // in any of its parts
} Figure;

typedef struct {
    Figure items[MOST_FIGURES];
    int32_t count;
} Figures;

Figures figures_inside(const Look *look);

// 1 if what is drawn in the box is an arrow that points about that way, -1 if it is one that points
// the opposite way, and otherwise 0.
int32_t arrow_heading(const Look *look, PixelBox box, bool coloured, WayoutPlace way);

#endif
