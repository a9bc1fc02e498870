#include "maze/read/tiles/walls.h"

#include "base/smaller.h"
#include "maze/read/score/customs.h"

typedef struct {
    Glyph glyph;
    TileCustom custom;
    GlyphMeaning meaning;
    uint32_t count;
    bool is_marker; // It is a usual one, and too rare for a kind of tile, or draws a route.
    bool is_frame;  // It is on the border alone, and a fair part of that.
} TileKind;

typedef struct {
    TileKind kinds[GLYPHS]; // the commonest first
    int count;
    uint32_t border, tiles;
    uint32_t on_border[GLYPHS];
    bool has_solid; // among the common kinds
    Term against_legend;
} KindCensus;

static void count_border(const Proposal *proposal, KindCensus *census) {
    const Maze *maze = &proposal->maze;
    for (int32_t row = 1; row <= maze->rows; row++) {
        bool is_side = row > 1 && row < maze->rows && maze->columns > 1;
        const Glyph *tiles = proposal->marks.at + maze_cell(maze, row, 0);
        for (int32_t column = 1; column <= maze->columns; census->border++) {
            census->on_border[tiles[column]]++;
            column += is_side ? maze->columns - 1 : 1;
        }
    }
}

static void take_census(const Proposal *proposal, KindCensus *census) {
    const Maze *maze = &proposal->maze;
    const Marks *marks = &proposal->marks;
    census->count = 0;
    census->border = 0;
    census->has_solid = false;
    census->tiles = (uint32_t)maze->rows * (uint32_t)maze->columns;
    int arrows = 0;
    for (int i = 0; i < marks->kind_count; i++) {
        census->on_border[marks->kinds[i]] = 0;
        arrows += glyph_is_in(marks->sheet, marks->kinds[i], ARROWS);
    }
    count_border(proposal, census);
    unsigned meanings = 0;
    for (int i = 0; i < marks->kind_count; i++) {
        Glyph glyph = marks->kinds[i];
        const Sighting *sighting = &marks->seen[glyph];
        uint32_t count = sighting->count;
        TileKind kind = {
            .glyph = glyph, tile_custom(mark_symbol(marks, glyph)), sighting->meaning, count};
        kind.is_marker = glyph_among(glyph, MARKERS)
                             ? count <= MOST_MARKS || count * 8 < census->tiles
                             : arrows > 1 && glyph_is_in(marks->sheet, glyph, ARROWS);
        kind.is_marker |= count <= MOST_MARKS && glyph_is_word(marks->sheet, glyph); // a slip
        kind.is_frame = census->on_border[glyph] == count &&
                        census->border * 4 <= census->tiles * 3 &&
                        (count * 4 > census->border || glyph_is_stroke(glyph));
        census->has_solid |= kind.custom == TILE_SOLID && count > MOST_MARKS && !kind.is_frame;
        meanings |= 1U << kind.meaning;
        int slot = census->count++;
        for (; slot > 0 && census->kinds[slot - 1].count < kind.count; slot--)
            census->kinds[slot] = census->kinds[slot - 1];
        census->kinds[slot] = kind;
    }
    // The two commonest kinds are what the maze is built of, unless one is its goals.
    for (TileKind *kind = census->kinds; kind < census->kinds + smaller(census->count, 2); kind++)
        kind->is_marker &= kind->count <= MOST_MARKS || !glyph_among(kind->glyph, "ABFPabfp");
    bool names_both = meanings >> NAMED_WALL & meanings >> NAMED_FLOOR & 1;
    census->against_legend = names_both ? TERM_AGAINST_LEGEND : TERM_AGAINST_HINT;
}

// What custom charges for a kind as the chief wall or floor. A legend waives that.
static int32_t chief_cost(const TileKind *kind, bool is_wall) {
    return kind->meaning == (is_wall ? NAMED_WALL : NAMED_FLOOR)
               ? 0
               : weight_of((is_wall ? TERM_WALL_SOLID : TERM_FLOOR_SOLID) + kind->custom);
}

// The most customary of the walls or of the floors, among those that are not rare or a frame.
static const TileKind *find_chief(const KindCensus *census, const GlyphSet *walls, bool is_wall) {
    const TileKind *chief = NULL;
    for (const TileKind *kind = census->kinds; kind < census->kinds + census->count; kind++)
        if (set_has(walls, kind->glyph) == is_wall &&
            (!chief || (chief->is_frame && kind->count > MOST_MARKS) ||
             (chief->is_marker && !kind->is_marker) ||
             (kind->count * 4 > chief->count && !kind->is_frame && !kind->is_marker &&
              (kind->count > MOST_MARKS || chief->count <= MOST_MARKS) &&
              chief_cost(kind, is_wall) < chief_cost(chief, is_wall))))
            chief = kind;
    return chief;
}

static void charge_extra_wall(const TileKind *kind, const TileKind *chief, Bill *bill) {
    bool is_same_pen = glyph_is_stroke(kind->glyph) && glyph_is_stroke(chief->glyph);
    if (kind->custom == TILE_SOLID || kind->is_frame || is_same_pen || kind->meaning == NAMED_WALL)
        return;
    bool is_likely = kind->custom == TILE_CROSS || glyph_among(kind->glyph, "T@");
    charge(bill, kind->custom >= TILE_OPEN || kind->custom == TILE_ZERO ? TERM_EXTRA_WALL_UNLIKELY
                 : is_likely                                            ? TERM_EXTRA_WALL_LIKELY
                                                                        : TERM_EXTRA_WALL_OTHER);
}

// A rare kind is a mark, and is charged for with the ends.
static void charge_extra_floor(const TileKind *kind, const TileKind *wall, Bill *bill) {
    bool is_same_pen = wall && glyph_is_stroke(kind->glyph) && glyph_is_stroke(wall->glyph);
    if (kind->meaning > NAMED_WALL || kind->custom >= TILE_DOT || kind->is_marker)
        return;
    if (kind->custom == TILE_SOLID)
        charge(bill, kind->count > 1 ? TERM_EXTRA_FLOOR_SOLID : TERM_SOLID_MARK);
    else if (is_same_pen && kind->count > MOST_MARKS)
        charge(bill, TERM_EXTRA_FLOOR_SOLID);
    else if (kind->count > MOST_MARKS)
        charge(bill, kind->custom == TILE_CROSS || kind->is_frame || glyph_among(kind->glyph, "T@")
                         ? TERM_EXTRA_FLOOR_UNLIKELY
                         : TERM_EXTRA_FLOOR_OTHER);
}

// How the tiles fall into wall and floor, as a whole.
static void charge_division(const KindCensus *census, const TileKind *wall, const TileKind *floor,
                            WallsOffer *choice) {
    uint32_t floor_tiles = 0;
    uint32_t extra = 0;
    uint32_t unplain = 0;
    uint32_t walled = 0;
    int32_t figures = 0;
    for (const TileKind *kind = census->kinds; kind < census->kinds + census->count; kind++) {
        bool is_wall = set_has(&choice->walls.kinds, kind->glyph);
        bool is_extra = kind != wall && kind != floor && kind->count > MOST_MARKS &&
                        !kind->meaning && !kind->is_marker;
        walled += is_wall ? census->on_border[kind->glyph] : 0;
        floor_tiles += is_wall ? 0 : kind->count;
        extra += is_extra ? kind->count : 0;
        unplain += is_extra && !is_wall && kind->custom < TILE_DOT ? kind->count : 0;
        figures += is_extra && kind->custom < TILE_DOT;
    }
    Bill *bill = &choice->bill;
    charge_amount(bill, TERM_EXTRA_FLOOR_SHARE, share_of(unplain, floor_tiles));
    charge_if(bill, TERM_NO_WALL, !wall);
    if (floor && floor->custom < TILE_OPEN && floor->custom != TILE_ZERO &&
        !glyph_among(floor->glyph, "SEse"))
        charge_if(bill, TERM_NO_TILES,
                  wall ? larger((int32_t)wall->count, (int32_t)floor->count) <= MOST_MARKS
                       : floor->custom != TILE_ONE || floor->count <= MOST_MARKS);
    if (!wall || wall->is_frame || wall->count <= MOST_MARKS || !floor)
        charge_amount(bill, TERM_NO_INNER_WALL, doublings(extra));
    if (walled * 4 < census->border * 3 && (!wall || wall->custom > TILE_CROSS))
        charge_amount(bill, TERM_FIGURES, figures * WHOLE);
}

static void charge_walls(const KindCensus *census, WallsOffer *choice) {
    const GlyphSet *walls = &choice->walls.kinds;
    const TileKind *wall = find_chief(census, walls, true);
    const TileKind *floor = find_chief(census, walls, false);
    Bill *bill = &choice->bill;
    for (const TileKind *kind = census->kinds; kind < census->kinds + census->count; kind++) {
        bool is_wall = set_has(walls, kind->glyph);
        bool is_mark = kind->count <= MOST_MARKS && (kind->custom > TILE_CROSS || kind != wall);
        charge_if(bill, census->against_legend,
                  kind->meaning && (kind->meaning == NAMED_WALL) != is_wall);
        charge_if(bill, TERM_RARE_WALL,
                  is_wall && is_mark && !kind->is_frame && !kind->meaning &&
                      kind->custom != TILE_ONE && kind->custom != TILE_ZERO);
        if (kind == wall || kind == floor)
            charge_if(bill, (is_wall ? TERM_WALL_SOLID : TERM_FLOOR_SOLID) + kind->custom,
                      !(wall && wall->meaning == NAMED_WALL) &&
                          (is_wall || kind->meaning != NAMED_FLOOR));
        else if (is_wall)
            charge_extra_wall(kind, wall, bill);
        else
            charge_extra_floor(kind, wall, bill);
    }
    charge_division(census, wall, floor, choice);
    choice->walls.wall = wall ? wall->glyph : 0;
    choice->walls.floor = floor ? floor->glyph : 0;
}

// Markers are not worth trying, nor a rare kind where the commonest walls are solid.
static bool could_be_wall(const KindCensus *census, const TileKind *kind) {
    if (kind->meaning)
        return kind->meaning == NAMED_WALL || kind->count > MOST_MARKS;
    return !kind->is_marker &&
           (kind->count > MOST_MARKS || kind->custom == TILE_SOLID || !census->has_solid);
}

// Each bit of `tried` makes a wall of one kind. The rarer kinds follow custom, and other strokes.
static GlyphSet combine_kinds(const KindCensus *census, unsigned tried) {
    GlyphSet walls = {0};
    bool has_stroke = false;
    int count = 0;
    for (const TileKind *kind = census->kinds; kind < census->kinds + census->count; kind++) {
        bool is_stroke = glyph_is_stroke(kind->glyph);
        bool is_wall = could_be_wall(census, kind) && count < KINDS_TRIED
                           ? tried >> count++ & 1
                           : kind->meaning == NAMED_WALL || kind->is_frame ||
                                 (!kind->meaning && kind->custom == TILE_SOLID) ||
                                 (is_stroke && has_stroke);
        has_stroke |= is_wall && is_stroke;
        if (is_wall)
            set_add(&walls, kind->glyph);
    }
    return walls;
}

// Nothing but # and dots, with markers for both ends, is how Wayout writes a board of any shape.
static bool is_own_format(const KindCensus *census) {
    int markers = 0;
    for (const TileKind *kind = census->kinds; kind < census->kinds + census->count; kind++) {
        if (kind->meaning || !glyph_among(kind->glyph, MARKERS "#."))
            return false;
        markers += kind->is_marker;
    }
    return markers == 2;
}

int list_walls(const WayoutJob *job, const Proposal *proposal, WallsOffer *choices) {
    KindCensus census;
    take_census(proposal, &census);
    if (job->options.wall.size > 0) {
        choices[0] = (WallsOffer){0};
        for (int i = 0; i < census.count; i++)
            if (proposal->marks.sheet->named_walls[census.kinds[i].glyph])
                set_add(&choices[0].walls.kinds, census.kinds[i].glyph);
        charge_walls(&census, &choices[0]);
        choices[0].bill = (Bill){0};
        charge_if(&choices[0].bill, TERM_NO_WALL, !choices[0].walls.wall);
        return 1;
    }
    if (is_own_format(&census)) {
        choices[0] = (WallsOffer){.walls.are_sure = true};
        set_add(&choices[0].walls.kinds, '#');
        charge_walls(&census, &choices[0]);
        choices[0].bill = (Bill){0};
        return 1;
    }
    int tried = 0;
    for (int i = 0; i < census.count && tried < KINDS_TRIED; i++)
        tried += could_be_wall(&census, &census.kinds[i]);
    for (unsigned combination = 0; combination < 1U << tried; combination++) {
        choices[combination] = (WallsOffer){.walls.kinds = combine_kinds(&census, combination)};
        charge_walls(&census, &choices[combination]);
    }
    return 1 << tried;
}
