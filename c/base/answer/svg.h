// Writing a drawing as SVG 1.1, with no script, style sheet or outside resource, so that it looks
// the same in a browser, in an editor and on paper. Nothing is escaped: users' text has no place
// in it. Like a builder, a drawing that runs out of memory ignores the rest.
#ifndef WAYOUT_BASE_ANSWER_SVG_H
#define WAYOUT_BASE_ANSWER_SVG_H

#include "base/builder.h"

typedef struct {
    int32_t x, y;
} SvgPoint;

typedef struct {
    Builder text;
    size_t path_start; // where the data of the open path begins
    SvgPoint pen;
} Svg;

// Begins a white sheet of that many units. Text is centred on its x unless it says otherwise.
Svg svg_begin(WayoutArena *arena, int64_t width, int64_t height, const char *title);

// Adds markup, as printf would write it.
#define svg_print(svg, ...) builder_print(&(svg)->text, __VA_ARGS__)

// Level and upright strokes of one style, however many. They take a few bytes each, and are cut
// into paths of a size that XML parsers accept.
void svg_begin_strokes(Svg *svg, const char *attributes);
void svg_move_to(Svg *svg, SvgPoint point);
void svg_line_to(Svg *svg, SvgPoint point);
void svg_end_strokes(Svg *svg);

// One stroke. With round caps, a stroke from a point to itself is a dot.
static inline void svg_stroke(Svg *svg, SvgPoint from, SvgPoint to) {
    svg_move_to(svg, from);
    svg_line_to(svg, to);
}

// A line in any direction, with columns across and rows down.
void svg_polyline(Svg *svg, const char *attributes, const WayoutPlace *places, size_t count);

// Ends the drawing and returns it, with no data if memory ran out.
WayoutText svg_end(Svg *svg);

// Ends the drawing and sends it as the event "svg".
WayoutStatus svg_send(WayoutJob *job, Svg *svg);

#endif
