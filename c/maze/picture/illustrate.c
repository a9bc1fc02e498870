// A picture's maze as SVG. Each run of wall in a row of pixels is one stroke of a path.
#include "base/answer/svg.h"
#include "base/answer/wording.h"
#include "maze/picture/picture.h"

static void draw_walls(Svg *svg, const MazePicture *picture, const PixelRegions *walls) {
    const Page *page = &picture->sight.page;
    Wording style = phrase("stroke=\"#222\" stroke-linecap=\"butt\" shape-rendering=\"crispEdges\" "
                           "transform=\"scale(%d) translate(%d %d) translate(-1 -.5)\"",
                           page->scale, page->window.left - 1, page->window.top - 1);
    svg_begin_strokes(svg, style.string);
    FOR_RUNS (run, walls) {
        WayoutPlace first = raster_place(picture->sight.raster, run->first);
        svg_stroke(svg, (SvgPoint){first.column, first.row},
                   (SvgPoint){first.column + (int32_t)(run->end - run->first), first.row});
    }
    svg_end_strokes(svg);
}

static void draw_route(Svg *svg, const MazePicture *picture, Polyline route) {
    Wording style = phrase(
        "id=\"route\" stroke=\"#e8306b\" stroke-width=\"%d\" transform=\"translate(-.5 -.5)\"",
        larger(sight_corridor(&picture->sight) / 3, 1));
    svg_polyline(svg, style.string, route.places, route.count);
}

WayoutStatus picture_illustrate(WayoutJob *job, const MazePicture *picture, WayoutText arrows) {
    const Sight *sight = &picture->sight;
    Polyline route = {0};
    PixelRegions walls;
    if ((arrows.size > 0 && !picture_trace(job->arena, picture, arrows, &route)) ||
        !regions_find(job->arena, sight->raster, sight->flags, PIXEL_WALL, JOIN_SIDES, &walls))
        return WAYOUT_OUT_OF_MEMORY;
    Svg svg = svg_begin(job->arena, picture->columns, picture->rows, "Maze, as it was seen");
    draw_walls(&svg, picture, &walls);
    if (route.count > 0)
        draw_route(&svg, picture, route);
    return svg_send(job, &svg);
}
