// The shapes of marks.
#include "maze/picture/ink/marks.h"

#include "base/smaller.h"

bool mark_is_solid(Mark mark) {
    int32_t span = box_span(mark.box);
    return 3 * (int64_t)mark.area >= (int64_t)span * span;
}

static bool are_close(PixelBox a, PixelBox b) {
    return boxes_meet(box_grown(a, smaller(box_span(a), box_span(b)) / 2 + 1), b);
}

int32_t marks_join(Mark *marks, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        for (int32_t j = i + 1; j < count; j++)
            if (are_close(marks[i].box, marks[j].box)) {
                marks[i] =
                    (Mark){box_union(marks[i].box, marks[j].box), marks[i].area + marks[j].area};
                marks[j] = marks[--count];
                j = i;
            }
    return count;
}
