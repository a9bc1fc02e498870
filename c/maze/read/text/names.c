#include "maze/read/text/names.h"

MazeDirection name_side(WayoutText name) {
    static const char *const vocabularies[DIRECTIONS] = {
        [RIGHT] = "e east right",
        [DOWN] = "s south down bottom",
        [LEFT] = "w west left",
        [UP] = "n north up top",
    };
    MazeDirection side = RIGHT;
    while (side < DIRECTIONS && !name_has(name, vocabularies[side]))
        side++;
    return side;
}
