// The heading and the index that spreadsheets and data frames put around a table.
#ifndef WAYOUT_MAZE_READ_TEXT_LABELS_H
#define WAYOUT_MAZE_READ_TEXT_LABELS_H

#include "maze/read/text/drawing.h"

// Leaves them out of a drawing of fields.
void skip_labels(MazeDrawing *drawing);

#endif
