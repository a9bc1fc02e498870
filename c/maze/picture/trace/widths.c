// How wide the corridors are. The middle of one is a ridge of the distance from the walls, so each
// pixel of a ridge casts a vote.
#include "maze/picture/ink/histogram.h"
#include "maze/picture/trace/pieces.h"

static Histogram corridor_widths(Raster raster, const PixelDistance *distances, PixelBox box) {
    Histogram widths = {0};
    for (int32_t row = box.top; row <= box.bottom; row++)
        for (int32_t column = box.left; column <= box.right; column += SHORT_LANES) {
            const PixelDistance *at = distances + raster_pixel(raster, row, column);
            const PixelDistance *up = at - raster.stride, *down = at + raster.stride;
            Shorts own = shorts_load(at), most = (Shorts){0} + 1;
            for (int side = -1; side <= 1; side++)
                most = shorts_max(shorts_max(most, shorts_load(at + side)),
                                  shorts_max(shorts_load(up + side), shorts_load(down + side)));
            Shorts ridge = own >= most;
            if (!vector_any((Vector)ridge))
                continue;
            for (int32_t lane = 0; lane < SHORT_LANES && column + lane <= box.right; lane++)
                if (ridge[lane])
                    histogram_add(&widths, 2 * own[lane] / ONE_PIXEL - 1);
        }
    return widths;
}

// The slivers inside hollow walls are as long as the corridors, and could outvote them. They are
// much narrower than the floor that covers most of the maze, unless that is one empty hall.
static void drop_slivers(Histogram *widths) {
    Histogram areas = {0};
    for (int32_t width = 0; width < HISTOGRAM_BINS; width++)
        histogram_add_many(&areas, width, (int32_t)widths->counts[width] * width);
    int32_t wide = histogram_percentile(widths, 85);
    int32_t sliver = larger(wide / 8, smaller(histogram_percentile(&areas, 40), wide) / 3);
    for (int32_t width = sliver; width > 0; width--) {
        widths->total -= widths->counts[width];
        widths->counts[width] = 0;
    }
}

bool pieces_measure(Look *look, const PixelRegion *seed) {
    Sight *sight = look->sight;
    // Anything smaller is dirt.
    int32_t least_span = (box_span(seed->box) - 1) / (sight->photo ? 10 : 40) + 1;
    FOR_REGIONS (piece, &look->pieces)
        piece->chosen = piece_is_large(piece, seed) || box_span(piece->box) >= least_span;
    regions_paint(&look->pieces, sight->flags, PIXEL_TAGGED, 0);
    distance_from(sight->raster, sight->flags, PIXEL_TAGGED, look->distances);
    // A plain obstacle has no corridors of its own.
    bool is_obstacle =
        look->task->manner == LOOK_AT_FIELD && winding_of(seed->outline, seed->box) < MAZE_WINDING;
    Histogram widths = corridor_widths(sight->raster, look->distances,
                                       is_obstacle ? raster_box(sight->raster) : seed->box);
    drop_slivers(&widths);
    sight->corridor = histogram_percentile(&widths, 50);
    sight->widest = smaller(histogram_percentile(&widths, 92), 4 * sight->corridor);
    sight->thickness = region_thickness(seed) + 1;
    return widths.total > 0;
}
