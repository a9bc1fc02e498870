// The ink of a photo or a scan, where the light differs from place to place.
#ifndef WAYOUT_MAZE_PICTURE_INK_PHOTO_H
#define WAYOUT_MAZE_PICTURE_INK_PHOTO_H

#include "maze/picture/ink/ink.h"

// Whether the walls are more likely light, as chalk is, than dark. False when the arena is full.
bool photo_guess_tone(WayoutArena *arena, const Page *page, bool *light_walls);

// The box round the largest stretch of the floor's tone, if the rest is much darker, and else
// round the page. Returns false when the arena is full.
bool photo_find_paper(WayoutArena *arena, const Page *page, bool light_walls, PixelBox *box);

// Returns false when the arena is full.
bool ink_of_photo(WayoutArena *arena, const Page *page, WallChoice choice, Ink *ink);

#endif
