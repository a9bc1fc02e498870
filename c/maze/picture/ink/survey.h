// A first look at a few hundred rows and columns: what kind of picture is this?
#ifndef WAYOUT_MAZE_PICTURE_INK_SURVEY_H
#define WAYOUT_MAZE_PICTURE_INK_SURVEY_H

#include "maze/picture/ink/page.h"

// Two narrow peaks of grey hold most of a drawing, and not of a photo. Noise and dither are
// grainy.
typedef enum { GRAINY, SHADED, NEARLY_FLAT, FLAT } PictureFlatness;

// A drawing has two main tones, one for the walls and one for the floor, in either order.
typedef struct {
    Page page; // the whole picture, unshrunk
    PictureFlatness flatness;
    PixelColour ground;                 // the commonest colour
    PixelColour figure;                 // of the others, the one with the longest outline
    int32_t ground_width, figure_width; // of a typical stroke, in pixels
    int32_t finest;                     // the width of the thinnest strokes
} PictureSurvey;

PictureSurvey survey_picture(WayoutPixels pixels);

#endif
