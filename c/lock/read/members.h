// A lock in JSON may have members besides its matrices, whose 0s and 1s are no cells.
#ifndef WAYOUT_LOCK_READ_MEMBERS_H
#define WAYOUT_LOCK_READ_MEMBERS_H

#include "wayout/wayout.h"

// Replaces `*text` by a copy with spaces for those members, so that lines and columns stay true.
// If two members are named as the start and the target, all others go. Otherwise those go that
// could not be a matrix.
WayoutStatus drop_other_members(WayoutJob *job, WayoutText *text);

#endif
