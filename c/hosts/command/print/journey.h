// A desert's attempts in the challenge's format: the moves one a line, and then the final map.
#ifndef WAYOUT_COMMAND_PRINT_JOURNEY_H
#define WAYOUT_COMMAND_PRINT_JOURNEY_H

#include "hosts/command/print/output.h"

// Why a journey's count and plan were printed in place of its moves.
typedef enum { ABRIDGED_NEVER, ABRIDGED_FOR_TERMINAL, ABRIDGED_FOR_SIZE } Abridgement;

typedef struct {
    Output *output;
    WayoutJob *job; // the one that is solving
    WayoutPuzzle puzzle;
    bool stream; // print the moves however many there are
    int deaths;
    Abridgement abridged; // the strongest reason so far
} JourneyLog;

// Only a journey has a plan, and its steps are called moves.
static inline bool is_journey(const WayoutEvent *event) {
    return wayout_field(event, "plan") != NULL;
}

// "89 moves", or "1 step".
Digits length_of(const WayoutEvent *event);

// Prints a "death", or a "result" that wins. False if there was no memory to turn its plan into
// moves.
bool journey_add(JourneyLog *log, const WayoutEvent *event);

#endif
