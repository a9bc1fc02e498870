// From one source to its grids: each form that fits offers one, in each way that it can.
#ifndef WAYOUT_MAZE_READ_OFFER_GRIDS_H
#define WAYOUT_MAZE_READ_OFFER_GRIDS_H

#include "maze/read/forms/forms.h"
#include "maze/read/readings.h"

// What a particular form has found in some of the text, which chance would seldom have put there.
typedef struct {
    WayoutText span;
    int32_t signs;
} FormPattern;

// Shows the source to the forms that take one of these `inputs`. Each leaves its pattern in
// `*pattern`, and those that read a drawing are charged for missing the one that they find there.
WayoutStatus offer_grids(WayoutJob *job, Readings *readings, const MazeSource *source,
                         unsigned inputs, Bill bill, FormPattern *pattern);

// Refuses a `form` option that names no form.
WayoutStatus check_form_option(WayoutJob *job);

#endif
