// The connected regions of the pixels that have a flag.
//
// A region is held as its runs, the unbroken stretches of each row, so that the work after one
// quick scan is proportional to the outlines and not to the areas.
#ifndef WAYOUT_MAZE_PICTURE_RASTER_REGIONS_H
#define WAYOUT_MAZE_PICTURE_RASTER_REGIONS_H

#include "maze/picture/raster/raster.h"

typedef struct {
    Pixel first, end;
    uint32_t region;
} PixelRun;

typedef struct {
    uint32_t area;
    uint32_t outline; // in sides of pixels, round its holes too
    PixelBox box;
    bool chosen; // for the caller to set
} PixelRegion;

typedef struct {
    PixelRun *runs; // in the order of the pixels
    PixelRegion *items;
    uint32_t run_count, count;
} PixelRegions;

#define FOR_REGIONS(region, regions)                                                               \
    for (PixelRegion * (region) = (regions)->items;                                                \
         (region) < (regions)->items + (regions)->count; (region)++)

#define FOR_RUNS(run, regions)                                                                     \
    for (const PixelRun *(run) = (regions)->runs; (run) < (regions)->runs + (regions)->run_count;  \
         (run)++)

// The mean width of its strokes, rounded down.
static inline int32_t region_thickness(const PixelRegion *region) {
    return (int32_t)(2 * region->area / region->outline);
}

// Walls hold together at a corner, and so floor does not.
typedef enum { JOIN_SIDES, JOIN_CORNERS } RegionJoin;

// Returns false when the arena is full.
bool regions_find(WayoutArena *arena, Raster raster, const uint8_t *flags, uint8_t flag,
                  RegionJoin join, PixelRegions *regions);

// The region that holds a pixel, or NULL.
PixelRegion *regions_at(const PixelRegions *regions, Pixel pixel);

// Chooses the regions with a pixel that has `flag`, and no others.
void regions_choose_touching(PixelRegions *regions, const uint8_t *flags, uint8_t flag);

// Sets and clears flags on the pixels of the chosen regions.
void regions_paint(const PixelRegions *regions, uint8_t *flags, uint8_t set, uint8_t clear);

#endif
