// Going the way that it points, an arrow widens at once at its barbs and then narrows by degrees.
// That holds for a block, a bare triangle and three strokes of a pen. It is also the same on both
// sides of its axis, as few letters and figures are.
//
//           #
//     ########      widths: 1 1 1 1 1 1 3 1
//           #
#include "maze/picture/ends/arrow.h"

#include "base/arena.h"

enum { SLICES = 10, LEAST_LIKENESS = 8, MOST_SAMPLES = 64 };

// The drawing's extent across an axis, in each slice along it.
typedef struct {
    int32_t least[SLICES], most[SLICES];
} ArrowProfile;

typedef struct {
    WayoutPlace places[MOST_SAMPLES * MOST_SAMPLES];
    int32_t count;
} InkSamples;

static void sample_ink(const Page *page, PixelBox box, InkSamples *samples) {
    PixelBox around = raster_clip(page_raster(page), box_grown(box, 1));
    PixelColour paper = page_colour(page, (WayoutPlace){around.top, around.left});
    int32_t step = box_span(box) / MOST_SAMPLES + 1;
    int32_t contrast = 0;
    for (int32_t column = box.left; column <= box.right; column++)
        contrast = larger(
            contrast, colour_difference(
                          page_colour(page, (WayoutPlace){box_centre(box).row, column}), paper));
    samples->count = 0;
    for (int32_t row = box.top; row <= box.bottom; row += step)
        for (int32_t column = box.left; column <= box.right; column += step)
            if (colour_difference(page_colour(page, (WayoutPlace){row, column}), paper) >
                2 * contrast / 5)
                samples->places[samples->count++] =
                    (WayoutPlace){(row - box.top) / step, (column - box.left) / step};
}

static WayoutPlace turned(WayoutPlace axis) {
    return (WayoutPlace){axis.column, -axis.row};
}

static int32_t along(WayoutPlace place, WayoutPlace axis) {
    return place.row * axis.row + place.column * axis.column;
}

// Returns false if a slice is empty, as between letters.
static bool profile_of(const InkSamples *samples, WayoutPlace axis, ArrowProfile *profile) {
    int32_t first = INT32_MAX, last = INT32_MIN, filled = 0;
    for (int32_t i = 0; i < samples->count; i++) {
        first = smaller(first, along(samples->places[i], axis));
        last = larger(last, along(samples->places[i], axis));
    }
    for (int32_t i = 0; i < samples->count; i++) {
        int32_t slice = (along(samples->places[i], axis) - first) * SLICES / (last - first + 1);
        int32_t across = along(samples->places[i], turned(axis));
        bool is_new = !(filled >> slice & 1);
        profile->least[slice] = is_new ? across : smaller(profile->least[slice], across);
        profile->most[slice] = is_new ? across : larger(profile->most[slice], across);
        filled |= 1 << slice;
    }
    return filled == (1 << SLICES) - 1;
}

static int32_t width_at(const ArrowProfile *profile, int32_t slice) {
    return slice < 0 || slice >= SLICES ? 0 : profile->most[slice] - profile->least[slice];
}

// Above 0 for an arrow along the profile's axis, and higher the plainer it is, up to 100.
static int32_t likeness(const ArrowProfile *profile) {
    int32_t rise = 0, fall = 0, widest = 1, lean = 0, unlike_reversed = 0;
    int32_t tip = profile->least[SLICES - 1] + profile->most[SLICES - 1];
    for (int32_t i = 0; i < SLICES; i++) {
        int32_t width = width_at(profile, i);
        rise = larger(rise, width - width_at(profile, i - 1));
        fall = larger(fall, i > 0 ? width_at(profile, i - 1) - width : 0);
        widest = larger(widest, width);
        lean = larger(lean, abs(profile->least[i] + profile->most[i] - tip) / 4);
        unlike_reversed = larger(unlike_reversed, abs(width - width_at(profile, SLICES - 1 - i)));
    }
    return 3 * unlike_reversed > widest ? 100 * (rise - fall - lean) / widest : 0;
}

int32_t arrow_heading(const Page *page, PixelBox box, WayoutPlace target) {
    static const WayoutPlace axes[] = {{0, 5}, {1, 5}, {2, 5}, {3, 4}, {4, 3}, {5, 2}, {5, 1}};
    InkSamples samples;
    sample_ink(page, box, &samples);
    WayoutPlace centre = box_centre(box);
    WayoutPlace towards = {target.row - centre.row, target.column - centre.column};
    int32_t best = LEAST_LIKENESS, heading = 0;
    for (size_t i = 0; i < 4 * COUNT_OF(axes); i++) {
        WayoutPlace axis = axes[i / 4];
        for (size_t turn = 0; turn < i % 4; turn++)
            axis = turned(axis);
        // An arrow lies more or less in line with its door: the axes are about 5 long.
        int64_t reach = along(towards, axis);
        ArrowProfile profile;
        if (reach * reach < 16 * square_distance(target, centre) ||
            !profile_of(&samples, axis, &profile))
            continue;
        int32_t plainness = likeness(&profile);
        heading = plainness > best ? (reach > 0 ? 1 : -1) : heading;
        best = larger(best, plainness);
    }
    return heading;
}
