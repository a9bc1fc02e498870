// A reading in words: its sentence, what it guessed, and the options that select it.
#ifndef WAYOUT_MAZE_READ_DESCRIBE_H
#define WAYOUT_MAZE_READ_DESCRIBE_H

#include "maze/read/readings.h"

// Sets the `reading`, `guessed` and `guess` of the reading's maze.
void describe_reading(const WayoutJob *job, const Reading *reading);

// The options that give a reading, and a sentence that tells it from the others.
WayoutChoice choice_for(const WayoutJob *job, const Reading *reading, bool names_walls,
                        bool names_ends);

// Notes how the walls and the ends were chosen, for a maze that has been given them.
void note_reading(WayoutJob *job, const Reading *reading);

#endif
