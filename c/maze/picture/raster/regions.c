// Labelling by union-find over runs. Until the labels are given out, a run's `region` is an earlier
// run of the same region, or the run itself.
#include "maze/picture/raster/regions.h"

#include <string.h>

static const uint64_t EACH_BYTE = 0x0101010101010101;

// The first pixel from `pixel` on whose flag differs from `skipped`, which is 0 or all ones.
INLINE Pixel skip(const uint8_t *flags, uint8_t flag, uint64_t skipped, Pixel pixel, Pixel end) {
    for (; pixel < end; pixel += sizeof skipped) {
        uint64_t word;
        memcpy(&word, flags + pixel, sizeof word);
        word = (word ^ skipped) & flag * EACH_BYTE;
        if (word) {
            pixel += (uint32_t)__builtin_ctzll(word) / 8;
            break;
        }
    }
    return pixel < end ? pixel : end;
}

static uint32_t root_of(PixelRun *runs, uint32_t run) {
    while (runs[run].region != run)
        run = runs[run].region = runs[runs[run].region].region;
    return run;
}

static void unite(PixelRun *runs, uint32_t a, uint32_t b) {
    a = root_of(runs, a);
    b = root_of(runs, b);
    runs[a > b ? a : b].region = a > b ? b : a;
}

// Joins the runs of one row, from `row` to `end`, to those of the row before, from `above` on.
static void join_rows(PixelRun *runs, uint32_t above, uint32_t row, uint32_t end, uint32_t stride,
                      uint32_t reach) {
    for (uint32_t below = row; above < row && below < end;) {
        Pixel first = runs[above].first + stride, last = runs[above].end + stride;
        if (first < runs[below].end + reach && runs[below].first < last + reach)
            unite(runs, above, below);
        if (last < runs[below].end)
            above++;
        else
            below++;
    }
}

static bool find_runs(WayoutArena *arena, Raster raster, const uint8_t *flags, uint8_t flag,
                      RegionJoin join, PixelRegions *regions) {
    PixelRun *runs = ARENA_RAW(arena, PixelRun, 0);
    uint32_t count = 0, room = 0, above = 0;
    for (Pixel pixel = 0; pixel < raster.size && runs;) {
        uint32_t needed = count + raster.stride / 2 + 1, row = count;
        if (needed > room) {
            runs = arena_extend(arena, runs, room, needed, sizeof *runs);
            room = needed;
            continue;
        }
        Pixel end = pixel + raster.stride;
        while ((pixel = skip(flags, flag, 0, pixel, end)) < end) {
            runs[count] = (PixelRun){pixel, skip(flags, flag, UINT64_MAX, pixel, end), count};
            pixel = runs[count++].end;
        }
        join_rows(runs, above, row, count, raster.stride, join == JOIN_CORNERS);
        above = row;
    }
    *regions = (PixelRegions){.runs = runs, .run_count = count};
    return runs != NULL;
}

static void measure(Raster raster, PixelRegions *regions) {
    const PixelRun *runs = regions->runs;
    int32_t row = 0;
    for (uint32_t i = 0, above = 0; i < regions->run_count; i++) {
        PixelRun run = runs[i];
        while (run.first >= raster_pixel(raster, row + 1, 0))
            row++;
        uint32_t length = run.end - run.first, covered = 0;
        while (runs[above].end + raster.stride <= run.first)
            above++;
        for (uint32_t j = above; runs[j].first + raster.stride < run.end; j++) {
            Pixel first = runs[j].first + raster.stride, end = runs[j].end + raster.stride;
            covered += (end < run.end ? end : run.end) - (first > run.first ? first : run.first);
        }
        int32_t left = (int32_t)(run.first - raster_pixel(raster, row, 0));
        PixelBox box = {row, left, row, left + (int32_t)length - 1};
        PixelRegion *region = &regions->items[run.region];
        region->box = region->area ? box_union(region->box, box) : box;
        region->area += length;
        region->outline += 2 + 2 * (length - covered);
    }
}

bool regions_find(WayoutArena *arena, Raster raster, const uint8_t *flags, uint8_t flag,
                  RegionJoin join, PixelRegions *regions) {
    if (!find_runs(arena, raster, flags, flag, join, regions))
        return false;
    PixelRun *runs = regions->runs;
    for (uint32_t i = 0; i < regions->run_count; i++)
        runs[i].region = runs[i].region == i ? regions->count++ : runs[runs[i].region].region;
    regions->items = ARENA_NEW(arena, PixelRegion, regions->count);
    if (regions->items)
        measure(raster, regions);
    return regions->items != NULL;
}

PixelRegion *regions_at(const PixelRegions *regions, Pixel pixel) {
    uint32_t low = 0, high = regions->run_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (regions->runs[middle].end <= pixel)
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < regions->run_count && regions->runs[low].first <= pixel;
    return found ? &regions->items[regions->runs[low].region] : NULL;
}

void regions_choose_touching(PixelRegions *regions, const uint8_t *flags, uint8_t flag) {
    for (uint32_t i = 0; i < regions->count; i++)
        regions->items[i].chosen = false;
    for (uint32_t i = 0; i < regions->run_count; i++) {
        PixelRun run = regions->runs[i];
        PixelRegion *region = &regions->items[run.region];
        region->chosen = region->chosen || skip(flags, flag, 0, run.first, run.end) < run.end;
    }
}

void regions_paint(const PixelRegions *regions, uint8_t *flags, uint8_t set, uint8_t clear) {
    for (uint32_t i = 0; i < regions->run_count; i++) {
        PixelRun run = regions->runs[i];
        if (!regions->items[run.region].chosen)
            continue;
        Pixel pixel = run.first;
        for (uint64_t word; pixel + sizeof word <= run.end; pixel += sizeof word) {
            memcpy(&word, flags + pixel, sizeof word);
            word = (word & ~(clear * EACH_BYTE)) | set * EACH_BYTE;
            memcpy(flags + pixel, &word, sizeof word);
        }
        for (; pixel < run.end; pixel++)
            flags[pixel] = (uint8_t)((flags[pixel] & ~clear) | set);
    }
}
