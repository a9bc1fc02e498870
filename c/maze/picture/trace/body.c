// The body starts from the piece of wall that winds the most. Two openings cut a maze's walls in
// two, and loops cut them further, so it takes in the pieces near it that look like more of the
// same. A title does not: its letters are small, and its rule runs on where the maze does not.
#include "maze/picture/trace/body.h"

#include "base/arena.h"
#include "base/smaller.h"
#include "maze/picture/ink/histogram.h"
#include "maze/picture/raster/distance.h"
#include "maze/picture/raster/lanes.h"
#include "maze/picture/raster/regions.h"

enum { MOST_ROUNDS = 6, LARGE_PERCENT = 3, LEAST_OBSTACLES = 3 };

// A maze's walls have an outline of at least so many tenths of the way round it.
enum { LEAST_WINDING = 18 };

typedef struct {
    uint64_t levels; // summed along the middles of its runs
    uint32_t runs;
    int32_t peak;
    uint32_t near; // pixels that are near the body
} PieceTally;

// The chosen pieces are the body.
typedef struct {
    Sight *sight;
    PixelRegions pieces;
    const PixelRegion *seed;
    PixelDistance *distances;
    const Ink *ink;
    PieceTally *tallies;
    PieceKinship least_kinship;
    BodyExtras *extras;
} BodySearch;

static int64_t perimeter_of(PixelBox box) {
    return 2 * ((int64_t)box_height(box) + box_width(box));
}

// What runs off a photo is most likely the table.
static bool runs_off_photo(const Ink *ink, const PixelRegion *piece) {
    return ink->choice.photo && ink->choice.bounds != AT_PAPERS_EDGE &&
           raster_touches_edge(ink->raster, piece->box);
}

// A frame's outline is only twice its box's, so it scores little.
static int64_t winding_of(const Ink *ink, const PixelRegion *piece) {
    int64_t winding = 4 * (int64_t)piece->outline - 3 * perimeter_of(piece->box);
    return runs_off_photo(ink, piece) ? winding / 16 : winding;
}

static bool is_large(const BodySearch *search, const PixelRegion *piece) {
    return 100 * (int64_t)piece->outline >= LARGE_PERCENT * (int64_t)search->seed->outline;
}

static bool reaches_into(const BodySearch *search, const PixelRegion *piece, PixelBox box) {
    const PixelRegions *pieces = &search->pieces;
    for (uint32_t i = 0; i < pieces->run_count; i++) {
        PixelRun run = pieces->runs[i];
        if (&pieces->items[run.region] != piece)
            continue;
        PixelBox stretch = box_of(raster_place(search->sight->raster, run.first));
        stretch.right += (int32_t)(run.end - run.first) - 1;
        if (boxes_meet(stretch, box))
            return true;
    }
    return false;
}

// A frame has no branches, so its outline is just its inner and its outer side. One with a title
// bar or an ornament still keeps clear of the maze, as an outer wall does not.
static bool is_frame(const BodySearch *search, const PixelRegion *piece, PixelBox body) {
    return box_within(box_grown(body, 1), piece->box) &&
           (4 * (int64_t)piece->outline < 9 * perimeter_of(piece->box) ||
            !reaches_into(search, piece, body));
}

static bool winds_more(const BodySearch *search, const PixelRegion *piece,
                       const PixelRegion *best) {
    return !best || winding_of(search->ink, piece) > winding_of(search->ink, best);
}

// Round a small maze, a frame winds the most. The seed is then the best of the pieces in it.
static const PixelRegion *choose_seed(const BodySearch *search) {
    const PixelRegion *first = search->pieces.items, *end = first + search->pieces.count;
    const PixelRegion *best = first, *inner = NULL;
    for (const PixelRegion *piece = first; piece < end; piece++)
        best = winds_more(search, piece, best) ? piece : best;
    PixelBox within = {0};
    int64_t outline = 0;
    for (const PixelRegion *piece = first; piece < end; piece++)
        if (box_within(box_grown(piece->box, 1), best->box) &&
            piece->outline > best->outline / 16) {
            within = inner ? box_union(within, piece->box) : piece->box;
            inner = winds_more(search, piece, inner) ? piece : inner;
            outline += piece->outline;
        }
    bool holds_maze = inner && 10 * outline >= LEAST_WINDING * perimeter_of(within) &&
                      3 * perimeter_of(within) >= perimeter_of(best->box);
    return holds_maze && !reaches_into(search, best, within) ? inner : best;
}

// The middle of a corridor is a ridge of the distance from the walls.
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

static Histogram measure_corridors(BodySearch *search) {
    Sight *sight = search->sight;
    int32_t span = box_span(search->seed->box);
    bool field = search->least_kinship == PIECE_FOREIGN;
    for (uint32_t i = 0; i < search->pieces.count; i++) {
        PixelRegion *piece = &search->pieces.items[i];
        piece->chosen =
            is_large(search, piece) || box_span(piece->box) * (sight->photo ? 10 : 40) >= span;
    }
    regions_paint(&search->pieces, sight->flags, PIXEL_TAGGED, 0);
    distance_from(sight->raster, sight->flags, PIXEL_TAGGED, search->distances);
    return corridor_widths(sight->raster, search->distances,
                           field ? (PixelBox){1, 1, sight->raster.rows, sight->raster.columns}
                                 : search->seed->box);
}

static void weigh_pieces(BodySearch *search) {
    for (uint32_t i = 0; i < search->pieces.run_count; i++) {
        PixelRun run = search->pieces.runs[i];
        PieceTally *tally = &search->tallies[run.region];
        uint8_t level = search->ink->levels[(run.first + run.end) / 2];
        tally->runs++;
        tally->levels += level;
        tally->peak = larger(tally->peak, level);
    }
}

static void count_near(BodySearch *search) {
    const PixelRegions *pieces = &search->pieces;
    int32_t reach = (7 * search->sight->corridor / 4 + 3) * ONE_PIXEL;
    distance_from(search->sight->raster, search->sight->flags, PIXEL_BODY, search->distances);
    for (uint32_t i = 0; i < pieces->count; i++)
        search->tallies[i].near = 0;
    for (uint32_t i = 0; i < pieces->run_count; i++) {
        PixelRun run = pieces->runs[i];
        for (Pixel pixel = run.first; pixel < run.end && !pieces->items[run.region].chosen; pixel++)
            search->tallies[run.region].near += search->distances[pixel] < reach;
    }
}

static int64_t strength_of(const BodySearch *search, const PixelRegion *piece) {
    PieceTally tally = search->tallies[piece - search->pieces.items];
    return (int64_t)(tally.levels / tally.runs);
}

// A short piece that is flush with the body's box is the outer wall between two doors.
static bool is_label(const BodySearch *search, const PixelRegion *piece) {
    const Sight *sight = search->sight;
    int32_t span = box_span(piece->box);
    bool is_flush = span >= sight->corridor && box_within(piece->box, sight->box) &&
                    !box_within(piece->box, box_grown(sight->box, -1));
    return span <= LABEL_CORRIDORS * sight->corridor &&
           8 * (uint64_t)piece->outline < search->seed->outline && !is_flush;
}

// Its strokes are much thicker than the walls, and it is too small to be the outer one.
static bool is_cartoon(const BodySearch *search, const PixelRegion *piece) {
    return 2 * (uint64_t)piece->area >
               5 * (uint64_t)search->sight->thickness * piece->outline / 2 &&
           2 * box_span(piece->box) < box_span(search->sight->box);
}

static PieceKinship kinship_of(const BodySearch *search, uint32_t index) {
    const Sight *sight = search->sight;
    const PixelRegion *piece = &search->pieces.items[index];
    uint64_t near = search->tallies[index].near;
    if (near == 0 || is_label(search, piece) || is_cartoon(search, piece))
        return PIECE_FOREIGN;
    int64_t winding = 10 * (int64_t)piece->outline / perimeter_of(piece->box); // 10 for a line
    if (runs_off_photo(search->ink, piece)) {
        bool alike = winding >= 20 && 10 * near >= piece->area &&
                     10 * strength_of(search, piece) >= 7 * strength_of(search, search->seed);
        return alike ? PIECE_OWN : PIECE_FOREIGN;
    }
    if (is_frame(search, piece, sight->box))
        return PIECE_FRAME;
    bool branches =
        winding >= 14 && 4 * box_span(piece->box) >= box_span(sight->box) &&
        2 * smaller(box_height(piece->box), box_width(piece->box)) >= 3 * sight->corridor;
    if (is_large(search, piece) &&
        (branches || (2 * near >= piece->area && box_within(piece->box, box_grown(sight->box, 1)))))
        return PIECE_OWN;
    bool is_beside =
        box_within(piece->box, box_grown(sight->box, 3 * (sight->corridor + sight->thickness)));
    return is_beside || 4 * near >= 3 * (uint64_t)piece->area ? PIECE_LINE : PIECE_FOREIGN;
}

// Returns whether it took in enough to be worth another round.
static bool add_neighbours(BodySearch *search) {
    Sight *sight = search->sight;
    PixelRegion *pieces = search->pieces.items;
    count_near(search);
    PixelBox whole = sight->box;
    bool grew = false;
    for (uint32_t i = 0; i < search->pieces.count; i++) {
        PieceKinship kinship = kinship_of(search, i);
        search->extras->lines |= kinship == PIECE_LINE;
        search->extras->frame |= kinship == PIECE_FRAME;
        if (kinship < search->least_kinship)
            continue;
        pieces[i].chosen = true;
        grew |= is_large(search, &pieces[i]);
        whole = box_union(whole, pieces[i].box);
    }
    sight->box = whole;
    regions_paint(&search->pieces, sight->flags, PIXEL_BODY, 0);
    return grew;
}

static void add_all(BodySearch *search) {
    for (uint32_t i = 0; i < search->pieces.count; i++) {
        PixelRegion *piece = &search->pieces.items[i];
        piece->chosen |= 2 * box_span(piece->box) >= search->sight->thickness;
        if (piece->chosen)
            search->sight->box = box_union(search->sight->box, piece->box);
    }
    regions_paint(&search->pieces, search->sight->flags, PIXEL_BODY, 0);
}

// Whether any piece close to the body's box is left that may belong.
static bool may_grow(const BodySearch *search) {
    const Sight *sight = search->sight;
    PixelBox around = box_grown(sight->box, 2 * sight->corridor + 3);
    for (uint32_t i = 0; i < search->pieces.count; i++) {
        const PixelRegion *piece = &search->pieces.items[i];
        if (!piece->chosen && !is_label(search, piece) && boxes_meet(piece->box, around))
            return true;
    }
    return false;
}

// A maze is several corridors wide and a fair part of the picture, and its walls are much longer
// than the way round it.
static bool looks_like_maze(const BodySearch *search) {
    const Sight *sight = search->sight;
    int64_t outline = 0;
    for (uint32_t i = 0; i < search->pieces.count; i++) {
        const PixelRegion *piece = &search->pieces.items[i];
        if (piece->chosen || (!sight->photo && box_within(piece->box, sight->box)))
            outline += piece->outline;
    }
    int32_t span = box_span(sight->box),
            breadth = smaller(box_height(sight->box), box_width(sight->box));
    WayoutPixels pixels = sight->page.pixels;
    return 10 * outline >= (search->least_kinship == PIECE_FOREIGN ? 10 : LEAST_WINDING) *
                               perimeter_of(sight->box) &&
           2 * span >= 5 * sight->corridor &&
           12 * (int64_t)breadth * sight->page.scale >= smaller(pixels.width, pixels.height);
}

// A speck as dark as a wall stays: it may be all that is left of a faint one.
static void drop_specks(BodySearch *search) {
    Sight *sight = search->sight;
    uint32_t square = (uint32_t)(sight->corridor * sight->corridor);
    uint32_t faint_speck = square / 40 + (sight->photo ? 2 : 0);
    uint32_t dark_speck = sight->photo ? 0 : square / 400;
    for (uint32_t i = 0; i < search->pieces.count; i++) {
        PixelRegion *piece = &search->pieces.items[i];
        bool dark = search->tallies[i].peak >= search->ink->split;
        int32_t span = box_span(piece->box);
        sight->piece_count +=
            dark && 5 * span >= 4 * sight->corridor && box_within(piece->box, sight->box);
        bool is_body = piece->chosen;
        piece->chosen = !is_body && piece->area <= (dark ? dark_speck : faint_speck);
        piece->area = is_body || piece->chosen ? 0 : piece->area;
    }
    regions_paint(&search->pieces, sight->flags, 0, PIXEL_WALL);
}

static void grow_from_seed(BodySearch *search) {
    Sight *sight = search->sight;
    PixelRegion *pieces = search->pieces.items;
    weigh_pieces(search);
    search->seed = choose_seed(search);
    Histogram widths = measure_corridors(search);
    if (widths.total == 0)
        return;
    // The slivers between doubled lines are long, and could outvote a few wide corridors.
    for (int32_t width = histogram_percentile(&widths, 85) / 8; width > 0; width--) {
        widths.total -= widths.counts[width];
        widths.counts[width] = 0;
    }
    sight->corridor = larger(sight->corridor, histogram_percentile(&widths, 50));
    sight->widest =
        smaller(larger(histogram_percentile(&widths, 92), sight->corridor), 4 * sight->corridor);
    sight->thickness = (int32_t)(2 * search->seed->area / search->seed->outline) + 1;
    for (uint32_t i = 0; i < search->pieces.count; i++)
        pieces[i].chosen = &pieces[i] == search->seed;
    regions_paint(&search->pieces, sight->flags, PIXEL_BODY, 0);
    sight->box = search->seed->box;
    if (search->least_kinship == PIECE_FOREIGN)
        add_all(search);
    for (int round = 0; round < MOST_ROUNDS && may_grow(search) && add_neighbours(search);)
        round++;
    sight->outcome = looks_like_maze(search) ? SEEN_NO_ENDS : SEEN_NOTHING;
    drop_specks(search);
    // With fewer pieces, a field of obstacles is a maze in its frame, taken the wrong way round.
    if (search->least_kinship == PIECE_FOREIGN && sight->piece_count < LEAST_OBSTACLES)
        sight->outcome = SEEN_NOTHING;
}

bool sight_find_body(WayoutArena *arena, Sight *sight, const Ink *ink, PieceKinship least_kinship,
                     PixelDistance *distances, PixelRegions *pieces, BodyExtras *extras) {
    if (!regions_find(arena, sight->raster, sight->flags, PIXEL_WALL, JOIN_CORNERS, pieces))
        return false;
    BodySearch search = {.sight = sight,
                         .pieces = *pieces,
                         .ink = ink,
                         .least_kinship = least_kinship,
                         .extras = extras};
    search.distances = distances;
    search.tallies = ARENA_NEW(arena, PieceTally, pieces->count);
    if (search.tallies && pieces->count > 0)
        grow_from_seed(&search);
    return search.tallies != NULL;
}
