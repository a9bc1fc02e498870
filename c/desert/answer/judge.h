// The verdict on an answer, and on all else that its text claims.
#ifndef WAYOUT_DESERT_ANSWER_JUDGE_H
#define WAYOUT_DESERT_ANSWER_JUDGE_H

#include "wayout/wayout.h"

WayoutStatus desert_judge(WayoutJob *job, void *opened);

#endif
