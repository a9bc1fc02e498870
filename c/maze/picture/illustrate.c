// Each run of wall in a row of pixels is one stroke of a path.
#include "maze/picture/illustrate.h"

#include "base/builder.h"
#include "base/job.h"
#include "base/smaller.h"
#include "base/text.h"
#include "maze/picture/raster/regions.h"

static void add_number(Builder *svg, const char *before, int64_t number) {
    builder_add(svg, text_of(before));
    builder_add_number(svg, (uint64_t)number);
}

static void add_walls(Builder *svg, const MazePicture *picture, const PixelRegions *walls) {
    const Page *page = &picture->sight.page;
    add_number(svg, "<path stroke=\"#222\" shape-rendering=\"crispEdges\" transform=\"scale(",
               page->scale);
    builder_add(svg, TEXT(") translate(-1 -.5)\" d=\""));
    for (uint32_t i = 0; i < walls->run_count; i++) {
        WayoutPlace first = raster_place(picture->sight.raster, walls->runs[i].first);
        add_number(svg, "M", first.column + page->window.left - 1);
        add_number(svg, " ", first.row + page->window.top - 1);
        add_number(svg, "h", walls->runs[i].end - walls->runs[i].first);
    }
    builder_add(svg, TEXT("\"/>\n"));
}

static void add_route(Builder *svg, const MazePicture *picture, Polyline route) {
    add_number(svg,
               "<polyline fill=\"none\" stroke=\"#e8306b\" stroke-linecap=\"round\" "
               "stroke-linejoin=\"round\" transform=\"translate(-.5 -.5)\" stroke-width=\"",
               larger(sight_corridor(&picture->sight) / 3, 1));
    builder_add(svg, TEXT("\" points=\""));
    for (uint32_t i = 0; i < route.count; i++) {
        add_number(svg, i ? " " : "", route.places[i].column);
        add_number(svg, ",", route.places[i].row);
    }
    builder_add(svg, TEXT("\"/>\n"));
}

WayoutStatus picture_illustrate(WayoutJob *job, const MazePicture *picture, WayoutText arrows) {
    const Sight *sight = &picture->sight;
    Polyline route = {0};
    PixelRegions walls;
    if ((arrows.size > 0 && !picture_trace(job->arena, picture, arrows, &route)) ||
        !regions_find(job->arena, sight->raster, sight->flags, PIXEL_WALL, JOIN_SIDES, &walls))
        return WAYOUT_OUT_OF_MEMORY;
    Builder svg = {.arena = job->arena};
    add_number(&svg, "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 ", picture->columns);
    add_number(&svg, " ", picture->rows);
    builder_add(&svg, TEXT("\">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"));
    add_walls(&svg, picture, &walls);
    if (route.count > 0)
        add_route(&svg, picture, route);
    builder_add(&svg, TEXT("</svg>\n"));
    if (svg.failed)
        return WAYOUT_OUT_OF_MEMORY;
    WayoutField text = field_text("text", builder_text(&svg));
    job_send(job, "svg", &text, 1);
    return WAYOUT_OK;
}
