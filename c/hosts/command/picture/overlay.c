#include "hosts/command/picture/overlay.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/answer/svg.h"
#include "base/answer/wording.h"
#include "hosts/command/picture/encode.h"

enum { PIXEL_BYTES = 4 };

static const uint32_t END_COLOURS[] = {0x12915A, 0xE8710A};

typedef struct {
    const WayoutPlace *places;
    size_t count;
    uint32_t colour;
    double width, end_radius;
    WayoutPlace ends[2];
} OverlayRoute;

static uint32_t number_of(const WayoutEvent *event, const char *name) {
    return (uint32_t)wayout_field(event, name)->number;
}

// Moves a disc's centre in from the picture's edge, so that all of the disc shows.
static int32_t inset(int32_t centre, double radius, int32_t side) {
    double margin = ceil(radius - 0.5);
    return (int32_t)fmax(fmin(centre, side - margin), 1 + margin);
}

static OverlayRoute route_of(WayoutPixels picture, const WayoutEvent *board,
                             const WayoutEvent *result) {
    const WayoutField *places = wayout_field(result, "route");
    double corridor = number_of(result, "corridor");
    OverlayRoute route = {.places = places->data,
                          .count = places->size,
                          .colour = number_of(board, "routeColour"),
                          .width = fmax(corridor / 3, 1),
                          .end_radius = fmax(corridor * 0.42, 0.5)};
    for (int end = 0; end < 2 && route.count > 0; end++) {
        WayoutPlace place = route.places[end ? route.count - 1 : 0];
        route.ends[end] = (WayoutPlace){inset(place.row, route.end_radius, picture.height),
                                        inset(place.column, route.end_radius, picture.width)};
    }
    return route;
}

static void blend(uint8_t *pixel, uint32_t colour, double cover) {
    for (int channel = 0; channel < 3 && cover > 0; channel++) {
        double own = colour >> (16 - 8 * channel) & UINT8_MAX;
        pixel[channel] = (uint8_t)lround(pixel[channel] + (own - pixel[channel]) * cover);
    }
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
            blend(canvas + index * PIXEL_BYTES, colour, cover);
        }
}

// The person's strokes, in the colours of the picture's own walls and floor.
static void paint_mends(uint8_t *canvas, WayoutPixels picture, const WayoutEvent *board) {
    const uint8_t *mends = wayout_field(board, "mends")->data;
    uint32_t colours[] = {0, number_of(board, "wallColour"), number_of(board, "floorColour")};
    size_t scale = number_of(board, "scale"), width = (size_t)picture.width;
    size_t columns = width / scale, rows = (size_t)picture.height / scale;
    for (size_t y = 0; y < rows * scale && mends; y++)
        for (size_t x = 0; x < columns * scale; x++) {
            uint8_t mend = mends[y / scale * columns + x / scale];
            if (mend)
                blend(canvas + (y * width + x) * PIXEL_BYTES, colours[mend], 1);
        }
}

// The picture as it was seen: on its backdrop, and mended.
static uint8_t *seen_copy(WayoutPixels picture, const WayoutEvent *board) {
    size_t size = (size_t)picture.width * (size_t)picture.height * PIXEL_BYTES;
    uint8_t *canvas = malloc(size);
    if (!canvas)
        return NULL;
    memcpy(canvas, picture.bytes, size);
    uint32_t backdrop = number_of(board, "backdrop");
    for (uint8_t *pixel = canvas; pixel < canvas + size; pixel += PIXEL_BYTES) {
        blend(pixel, backdrop, 1 - pixel[3] / (double)UINT8_MAX);
        pixel[3] = UINT8_MAX;
    }
    paint_mends(canvas, picture, board);
    return canvas;
}

WayoutText overlay_png(WayoutArena *arena, WayoutPixels picture, const WayoutEvent *board,
                       const WayoutEvent *result) {
    OverlayRoute route = route_of(picture, board, result);
    uint8_t *canvas = seen_copy(picture, board);
    if (!canvas)
        return (WayoutText){0};
    for (size_t i = 1; i < route.count; i++)
        paint(canvas, picture, route.places[i - 1], route.places[i], route.width / 2, route.colour);
    for (int end = 0; end < 2 && route.count > 0; end++)
        paint(canvas, picture, route.ends[end], route.ends[end], route.end_radius,
              END_COLOURS[end]);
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
    Wording style = phrase("stroke=\"#%06x\" stroke-width=\"%.1f\"", route.colour, route.width);
    svg_polyline(svg, style.string, route.places, route.count);
    for (int end = 0; end < 2; end++) {
        WayoutPlace place = route.ends[end];
        svg_print(svg, "<circle cx=\"%d\" cy=\"%d\" r=\"%.1f\" fill=\"#%06x\"/>\n", place.column,
                  place.row, route.end_radius, END_COLOURS[end]);
    }
    svg_print(svg, "</g>\n");
}

// The picture is encoded afresh, so that it is upright and tells nobody where it was taken.
WayoutText overlay_svg(WayoutArena *arena, WayoutPixels picture, const WayoutEvent *board,
                       const WayoutEvent *result) {
    bool photo = wayout_field(result, "photo")->number;
    uint8_t *canvas = seen_copy(picture, board);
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
    OverlayRoute route = route_of(picture, board, result);
    if (route.count > 0)
        draw_route(&svg, route);
    return svg_end(&svg);
}
