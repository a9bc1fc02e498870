// Targets that look like something.
#ifndef WAYOUT_LOCK_GENERATE_PICTURE_H
#define WAYOUT_LOCK_GENERATE_PICTURE_H

#include "base/random.h"
#include "lock/matrix.h"

// Draws one of a few stock pictures into a matrix of 0s. Any number chooses one.
void picture_draw(Matrix matrix, uint32_t number);

// Draws a new picture over whatever the matrix holds.
void picture_invent(Matrix matrix, Random *random);

#endif
