// The shapes of marks.
#include "maze/picture/ink/marks.h"

#include "base/smaller.h"

bool mark_is_solid(Mark mark) {
    int32_t span = box_span(mark.box);
    return 3 * (int64_t)mark.area >= (int64_t)span * span;
}

bool mark_is_dot(Mark mark) {
    int32_t span = box_span(mark.box);
    int64_t area = mark.area, box_area = (int64_t)box_height(mark.box) * box_width(mark.box);
    return 3 * area >= 2 * box_area && 2 * box_area >= (int64_t)span * span;
}

static bool belong_together(Mark a, Mark b) {
    int32_t gap = smaller(box_span(a.box), box_span(b.box)) / 2 + 1;
    bool are_dots = mark_is_dot(a) && mark_is_dot(b) && gap > 3;
    return !are_dots && boxes_meet(box_grown(a.box, gap), b.box);
}

int32_t marks_join(Mark *marks, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        for (int32_t j = i + 1; j < count; j++)
            if (belong_together(marks[i], marks[j])) {
                marks[i] =
                    (Mark){box_union(marks[i].box, marks[j].box), marks[i].area + marks[j].area};
                marks[j] = marks[--count];
                j = i;
            }
    return count;
}
