#include "hosts/command/picture/overlay.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/svg.h"
#include "base/wording.h"
#include "hosts/command/picture/encode.h"

enum { ROUTE_COLOUR = 0xE8306B, START_COLOUR = 0x12915A, GOAL_COLOUR = 0xE8710A, PIXEL_BYTES = 4 };

typedef struct {
    const WayoutPlace *places;
    size_t count;
    double width, end_radius;
} OverlayRoute;

static OverlayRoute route_of(const WayoutEvent *result) {
    const WayoutField *route = wayout_field(result, "route");
    double corridor = (double)wayout_field(result, "corridor")->number;
    return (OverlayRoute){route->data, route->size, fmax(corridor / 3, 1),
                          fmax(corridor * 0.42, 0.5)};
}

// From a pixel to the nearest point of a segment.
static double distance_to(WayoutPlace from, WayoutPlace to, int32_t row, int32_t column) {
    double down = to.row - from.row, across = to.column - from.column;
    double y = row - from.row, x = column - from.column;
    double along = (y * down + x * across) / fmax(down * down + across * across, 1);
    along = fmin(fmax(along, 0), 1);
    return hypot(y - along * down, x - along * across);
}

// A segment with round ends and smooth edges. `canvas` has the picture's size.
static void paint(uint8_t *canvas, WayoutPixels picture, WayoutPlace from, WayoutPlace to,
                  double radius, uint32_t colour) {
    int32_t top = (int32_t)fmax(fmin(from.row, to.row) - radius - 1, 1);
    int32_t left = (int32_t)fmax(fmin(from.column, to.column) - radius - 1, 1);
    int32_t bottom = (int32_t)fmin(fmax(from.row, to.row) + radius + 1, picture.height);
    int32_t right = (int32_t)fmin(fmax(from.column, to.column) + radius + 1, picture.width);
    for (int32_t row = top; row <= bottom; row++)
        for (int32_t column = left; column <= right; column++) {
            double cover = fmin(radius + 0.5 - distance_to(from, to, row, column), 1);
            size_t index = (size_t)(row - 1) * (size_t)picture.width + (size_t)(column - 1);
            uint8_t *pixel = canvas + index * PIXEL_BYTES;
            for (int channel = 0; channel < 3 && cover > 0; channel++) {
                double own = colour >> (16 - 8 * channel) & UINT8_MAX;
                pixel[channel] = (uint8_t)lround(pixel[channel] + (own - pixel[channel]) * cover);
            }
        }
}

// The picture as it was seen, which is over white.
static uint8_t *opaque_copy(WayoutPixels picture) {
    size_t size = (size_t)picture.width * (size_t)picture.height * PIXEL_BYTES;
    uint8_t *canvas = malloc(size);
    for (size_t i = 0; i < size && canvas; i++) {
        int alpha = picture.bytes[i | 3], shade = i % PIXEL_BYTES < 3 ? 255 - picture.bytes[i] : 0;
        canvas[i] = (uint8_t)(255 - shade * alpha / 255);
    }
    return canvas;
}

WayoutText overlay_png(WayoutArena *arena, WayoutPixels picture, const WayoutEvent *result) {
    OverlayRoute route = route_of(result);
    uint8_t *canvas = opaque_copy(picture);
    if (!canvas)
        return (WayoutText){0};
    for (size_t i = 1; i < route.count; i++)
        paint(canvas, picture, route.places[i - 1], route.places[i], route.width / 2, ROUTE_COLOUR);
    if (route.count > 0) {
        WayoutPlace start = route.places[0], goal = route.places[route.count - 1];
        paint(canvas, picture, start, start, route.end_radius, START_COLOUR);
        paint(canvas, picture, goal, goal, route.end_radius, GOAL_COLOUR);
    }
    WayoutText file = encode_png(arena, (WayoutPixels){picture.width, picture.height, canvas});
    free(canvas);
    return file;
}

static void add_base64(Builder *svg, WayoutText bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *text = builder_extend(svg, (bytes.size + 2) / 3 * 4);
    for (size_t at = 0; at < bytes.size && text; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < bytes.size ? (uint8_t)bytes.data[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            *text++ = at + i <= bytes.size ? digits[group >> (18 - 6 * i) & 63] : '=';
    }
}

static void draw_route(Svg *svg, OverlayRoute route) {
    svg_print(svg, "<g id=\"route\" transform=\"translate(-.5 -.5)\">\n");
    Wording style = phrase("stroke=\"#%06x\" stroke-width=\"%.1f\"", ROUTE_COLOUR, route.width);
    svg_polyline(svg, style.string, route.places, route.count);
    for (int end = 0; end < 2; end++) {
        WayoutPlace place = route.places[end ? route.count - 1 : 0];
        svg_print(svg, "<circle cx=\"%d\" cy=\"%d\" r=\"%.1f\" fill=\"#%06x\"/>\n", place.column,
                  place.row, route.end_radius, end ? GOAL_COLOUR : START_COLOUR);
    }
    svg_print(svg, "</g>\n");
}

// The picture is encoded afresh, so that it is upright and tells nobody where it was taken.
WayoutText overlay_svg(WayoutArena *arena, WayoutPixels picture, const WayoutEvent *result) {
    bool photo = wayout_field(result, "photo")->number;
    uint8_t *canvas = opaque_copy(picture);
    if (!canvas)
        return (WayoutText){0};
    WayoutText file = (photo ? encode_jpeg : encode_png)(
        arena, (WayoutPixels){picture.width, picture.height, canvas});
    free(canvas);
    if (!file.data)
        return file;
    Svg svg = svg_begin(arena, picture.width, picture.height, "Maze, with its route");
    svg_print(&svg, "<image width=\"%d\" height=\"%d\"%s xlink:href=\"data:image/%s;base64,",
              picture.width, picture.height, photo ? "" : " style=\"image-rendering:pixelated\"",
              photo ? "jpeg" : "png");
    add_base64(&svg.text, file);
    svg_print(&svg, "\"/>\n");
    OverlayRoute route = route_of(result);
    if (route.count > 0)
        draw_route(&svg, route);
    return svg_end(&svg);
}
