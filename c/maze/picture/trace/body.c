// Telling the maze's own walls, its body, from titles, frames, cartoons and dirt.
//
// The body starts from the piece of wall that winds the most. Two openings cut a maze's walls in
// two, and loops cut them further, so it takes in the pieces near it that look like more of the
// same. A title does not: its letters are small, and its rule runs on where the maze does not.
#include "maze/picture/trace/pieces.h"

enum { MOST_ROUNDS = 6, LEAST_OBSTACLES = 3, FEW_CORRIDORS = 6 };

// How surely a piece of wall is the maze's. A plain line beside the rest may be its outer wall, or
// a rule or the paper's edge; one all round it may be its outer wall, or a frame.
typedef enum { PIECE_FOREIGN, PIECE_FRAME, PIECE_LINE, PIECE_OWN } PieceKinship;

static const PieceKinship least_kinship[MANNERS] = {[LOOK_PLAINLY] = PIECE_OWN,
                                                    [LOOK_WITH_LINES] = PIECE_LINE,
                                                    [LOOK_WITHOUT_LABELS] = PIECE_OWN,
                                                    [LOOK_WITH_FRAME] = PIECE_FRAME};

typedef struct {
    int64_t levels, runs; // the sum of the levels at the middles of its runs, and their number
    int32_t peak;
    uint32_t near;  // pixels that are near the body
    uint32_t among; // runs that have the body on both sides
} PieceTally;

// The chosen pieces are the body.
typedef struct {
    Look *look;
    Sight *sight;
    const PixelRegion *seed;
    PieceTally *tallies;
} BodySearch;

static PieceTally tally_of(const BodySearch *search, const PixelRegion *piece) {
    return search->tallies[piece - search->look->pieces.items];
}

static void weigh_pieces(BodySearch *search) {
    const PixelRegions *pieces = &search->look->pieces;
    FOR_RUNS (run, pieces) {
        PieceTally *tally = &search->tallies[run->region];
        uint8_t level = search->look->task->ink->levels[(run->first + run->end) / 2];
        tally->runs++;
        tally->levels += level;
        tally->peak = larger(tally->peak, level);
    }
}

static void count_near(BodySearch *search) {
    const Look *look = search->look;
    const PixelRegions *pieces = &look->pieces;
    Raster raster = search->sight->raster;
    int32_t reach = (7 * search->sight->corridor / 4 + 3) * ONE_PIXEL;
    distance_from(raster, search->sight->flags, PIXEL_BODY, look->distances);
    for (uint32_t i = 0; i < pieces->count; i++)
        search->tallies[i].near = search->tallies[i].among = 0;
    const PixelRun *last = NULL; // of the body's
    FOR_RUNS (run, pieces) {
        if (!pieces->items[run->region].chosen) {
            for (Pixel at = run->first; at < run->end; at++)
                search->tallies[run->region].near += look->distances[at] < reach;
            continue;
        }
        if (last && last + 1 < run && last->first / raster.stride == run->first / raster.stride)
            while (++last < run)
                search->tallies[last->region].among++;
        last = run;
    }
}

static bool is_label(const BodySearch *search, const PixelRegion *piece) {
    return box_span(piece->box) <= LABEL_CORRIDORS * search->sight->corridor &&
           piece->outline < search->seed->outline / 8;
}

// Its strokes are much thicker than the walls, and it is too small to be the outer one.
static bool is_cartoon(const Sight *sight, const PixelRegion *piece) {
    return percent(region_thickness(piece), sight->thickness) > 250 &&
           box_span(piece->box) < box_span(sight->box) / 2;
}

// A frame winds too, if it has a title bar or a ragged edge. But it wraps the body without reaching
// in among its walls, and it is drawn otherwise than they are, or farther off.
static bool stands_off_body(const BodySearch *search, const PixelRegion *piece) {
    const Sight *sight = search->sight;
    PieceTally own = tally_of(search, piece);
    int64_t thickness = percent(region_thickness(piece) + 1, sight->thickness);
    bool is_alike = percent(own.near, piece->area) >= 50 && thickness >= 75 && thickness <= 133;
    return percent(own.among, own.runs) < 2 && !is_alike &&
           winding_of(piece->outline, piece->box) < RAGGED_WINDING &&
           box_within(box_grown(sight->box, -box_breadth(sight->box) / 10), piece->box);
}

static PieceKinship kinship_of(const BodySearch *search, const PixelRegion *piece) {
    const Sight *sight = search->sight;
    PieceTally own = tally_of(search, piece), seed = tally_of(search, search->seed);
    if (own.near == 0 || is_label(search, piece) || is_cartoon(sight, piece))
        return PIECE_FOREIGN;
    int64_t winding = winding_of(piece->outline, piece->box);
    int64_t nearness = percent(own.near, piece->area);
    // What runs off a photo is most likely the table.
    if (sight->photo && search->look->task->ink->choice.bounds != AT_PAPERS_EDGE &&
        raster_touches_edge(sight->raster, piece->box)) {
        bool is_as_dark = percent(own.levels / own.runs, seed.levels / seed.runs) >= 70;
        return winding >= TANGLED_WINDING && nearness >= 10 && is_as_dark ? PIECE_OWN
                                                                          : PIECE_FOREIGN;
    }
    bool stands_off = stands_off_body(search, piece);
    if ((winding < FRAME_WINDING || stands_off) && piece_encloses(piece, sight->box))
        return PIECE_FRAME;
    // A small piece that stands beside the walls, and not among them, may be a cartoon.
    bool branches = winding >= BRANCHED_WINDING && !stands_off &&
                    box_span(piece->box) >= box_span(sight->box) / (own.among ? 4 : 2) &&
                    percent(box_breadth(piece->box), sight->corridor) >= 150;
    bool is_island = nearness >= 50 && box_within(piece->box, box_grown(sight->box, 1));
    if (piece_is_large(piece, search->seed) && (branches || is_island))
        return PIECE_OWN;
    PixelBox beside = box_grown(sight->box, 3 * (sight->corridor + sight->thickness));
    return box_within(piece->box, beside) ? PIECE_LINE : PIECE_FOREIGN;
}

// Returns whether it took in enough to be worth another round.
static bool add_neighbours(BodySearch *search) {
    Sight *sight = search->sight;
    PixelBox whole = sight->box, around = box_grown(whole, 2 * sight->corridor + 3);
    bool has_any = false, grew = false;
    FOR_REGIONS (piece, &search->look->pieces)
        has_any |= !piece->chosen && !is_label(search, piece) && boxes_meet(piece->box, around);
    if (!has_any)
        return false;
    count_near(search);
    FOR_REGIONS (piece, &search->look->pieces) {
        PieceKinship kinship = kinship_of(search, piece);
        sight->has_lines |= kinship == PIECE_LINE;
        sight->has_frame |= kinship == PIECE_FRAME;
        if (kinship < least_kinship[search->look->task->manner])
            continue;
        piece->chosen = true;
        grew |= piece_is_large(piece, search->seed);
        whole = box_union(whole, piece->box);
    }
    sight->box = whole;
    regions_paint(&search->look->pieces, sight->flags, PIXEL_BODY, 0);
    return grew;
}

// A maze is several corridors wide and a fair part of the picture, and its walls are much longer
// than the way round it.
static bool looks_like_maze(const BodySearch *search, bool is_field) {
    const Sight *sight = search->sight;
    int64_t outline = 0;
    FOR_REGIONS (piece, &search->look->pieces)
        if (piece->chosen || (!sight->photo && box_within(piece->box, sight->box)))
            outline += piece->outline;
    // The paper's edge is a wall that any picture has.
    if (search->look->task->ink->choice.bounds == AT_PAPERS_EDGE)
        outline -= box_perimeter(sight->box);
    int32_t least_breadth = box_breadth(picture_box(sight->page.pixels)) / 12;
    return winding_of(outline, sight->box) >= (is_field ? 100 : MAZE_WINDING) &&
           percent(box_span(sight->box), sight->corridor) >= 250 &&
           box_breadth(sight->box) * sight->page.scale >= least_breadth;
}

// A speck as dark as a wall stays: it may be all that is left of a faint one. A larger smudge
// stays too, but is no figure.
static void drop_specks(BodySearch *search, bool is_field) {
    Sight *sight = search->sight;
    int32_t usual_span = is_field ? sight->thickness : sight->corridor; // of the least piece
    uint32_t square = (uint32_t)(sight->corridor * sight->corridor);
    uint32_t faint_speck = square / 40 + (sight->photo ? 2 : 0);
    uint32_t dark_speck = sight->photo ? 0 : square / 400;
    FOR_REGIONS (piece, &search->look->pieces) {
        bool dark = tally_of(search, piece).peak >= search->look->task->ink->split;
        bool is_body = piece->chosen, is_long = percent(box_span(piece->box), usual_span) >= 80;
        sight->piece_count += dark && is_long && box_within(piece->box, sight->box);
        piece->chosen = !is_body && piece->area <= (dark ? dark_speck : faint_speck);
        bool is_smudge = !dark && box_within(piece->box, sight->box);
        piece->area = is_body || is_smudge || piece->chosen ? 0 : piece->area;
    }
    regions_paint(&search->look->pieces, sight->flags, 0, PIXEL_WALL);
}

// With few pieces, a field of obstacles is a maze in its frame, taken the wrong way round. In a
// frame, it is a maze and its margins. And a frame round nothing but thin marks is a page with its
// walls unseen.
static bool has_enough_inside(const BodySearch *search, bool is_field) {
    const Sight *sight = search->sight;
    bool has_few_pieces = sight->piece_count < LEAST_OBSTACLES;
    if (is_field)
        return !has_few_pieces && !pieces_frame(search->look, sight->box);
    FOR_REGIONS (piece, &search->look->pieces)
        if (box_within(piece->box, sight->box) && 3 * region_thickness(piece) >= sight->thickness)
            return true;
    bool is_coarse = box_breadth(sight->box) < FEW_CORRIDORS * sight->corridor;
    return !(has_few_pieces && is_coarse && pieces_frame(search->look, sight->box));
}

static void grow_from_seed(BodySearch *search) {
    Sight *sight = search->sight;
    bool is_field = search->look->task->manner == LOOK_AT_FIELD;
    search->seed = pieces_seed(search->look);
    if (!pieces_measure(search->look, search->seed))
        return;
    weigh_pieces(search);
    sight->box = search->seed->box;
    FOR_REGIONS (piece, &search->look->pieces) {
        piece->chosen =
            piece == search->seed || (is_field && box_span(piece->box) >= sight->thickness / 2);
        sight->box = piece->chosen ? box_union(sight->box, piece->box) : sight->box;
    }
    regions_paint(&search->look->pieces, sight->flags, PIXEL_BODY, 0);
    for (int round = 0; round < MOST_ROUNDS && !is_field && add_neighbours(search);)
        round++;
    bool is_maze = looks_like_maze(search, is_field);
    drop_specks(search, is_field);
    if (is_maze && has_enough_inside(search, is_field))
        sight->outcome = SEEN_NO_ENDS;
}

bool look_for_body(Look *look) {
    Sight *sight = look->sight;
    PixelRegions *pieces = &look->pieces;
    if (!regions_find(look->arena, sight->raster, sight->flags, PIXEL_WALL, JOIN_CORNERS, pieces))
        return false;
    BodySearch search = {look, sight, NULL, ARENA_NEW(look->arena, PieceTally, pieces->count)};
    if (search.tallies && pieces->count > 0)
        grow_from_seed(&search);
    return search.tallies != NULL;
}
