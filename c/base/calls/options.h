// The options that wayout_set_option knows.
#ifndef WAYOUT_BASE_CALLS_OPTIONS_H
#define WAYOUT_BASE_CALLS_OPTIONS_H

#include "wayout/wayout.h"

// Whether there is such an option, and it takes more than true or false.
bool option_has_value(WayoutText name);

#endif
