// Where the route starts and stops.
#ifndef WAYOUT_MAZE_PICTURE_ENDS_ENDS_H
#define WAYOUT_MAZE_PICTURE_ENDS_ENDS_H

#include "maze/picture/ends/landmarks.h"

// Sets the ends to those given, or else to the landmarks that stand out. An end that is not given
// has row 0. Returns false if there are not two, and the outcome then says what is lacking.
bool sight_choose_ends(Sight *sight, const Landmarks *landmarks, const WayoutPlace given[2]);

#endif
