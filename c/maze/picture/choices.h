// The ways in which a picture may be seen, and what each costs for being unusual.
#ifndef WAYOUT_MAZE_PICTURE_CHOICES_H
#define WAYOUT_MAZE_PICTURE_CHOICES_H

#include "maze/picture/ink/survey.h"
#include "maze/picture/trace/look.h"

typedef struct {
    WallChoice choice;
    int32_t cost;
} ListedWalls;

typedef struct {
    int32_t percent; // of the ink's split; 0 ends a list
    int32_t cost;
} ListedThreshold;

typedef struct {
    LookManner manner;
    int32_t cost;
} ListedManner;

enum { WALL_CHOICES = 12, MANNERS = 8 };

// Each list has its cheapest first. Returns false when the arena is full.
bool choices_of_walls(WayoutArena *arena, const PictureSurvey *survey,
                      ListedWalls list[WALL_CHOICES]);
const ListedThreshold *choices_of_threshold(WallChoice choice);
extern const ListedManner choices_of_manner[MANNERS];

// Whether a manner could see anything that the first one did not, in the sight `plain`.
bool manner_may_differ(LookManner manner, const Sight *plain, BodyExtras extras);

#endif
