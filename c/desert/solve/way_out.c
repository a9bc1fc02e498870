// A depth-first search over positions: where the traveller stands, and the water on every tile.
// Away from S each move drinks a unit, so the search cannot go round in circles, and a position
// that was seen before has already failed.
//
// "There is no way out" must be exact, so a hash only suggests that two positions are the same.
// Each is stored as the move that led to it. Equal positions have drunk equally much, so they lie
// equally deep, and the moves since their ways parted must cancel out on every tile. For example,
// "right with 3, left with 1" and "right with 4, left with 2" both leave 1 on the right.
#include "desert/solve/way_out.h"

#include "base/arena.h"
#include "base/random.h"
#include "desert/answer/plan/plan.h"

enum {
    CHOICES = DIRECTIONS * BOTTLE,
    MOST_POSITIONS = 1 << 18,
    TABLE_SIZE = 2 * MOST_POSITIONS,
    MOST_COMPARED_MOVES = 1 << 25
};

// The first position is the root of a tree, and has no move.
typedef struct {
    uint32_t hash;
    int32_t parent;
    int32_t depth;
    Spot spot;
    int8_t load;   // that the traveller set out with to come here
    int8_t choice; // the next move to try from here
} WayOutPosition;

typedef struct {
    Desert desert; // at the present position; the traveller's water is counted on their tile
    uint64_t water_hash;
    WayOutPosition *positions;
    int32_t count;
    int32_t *table;      // of positions, by hash; 0 is an empty slot
    int8_t *differences; // scratch, for each tile, and all 0 between comparisons
    int32_t compared_moves;
} WayOutSearch;

static void add_water(WayOutSearch *search, Spot spot, int32_t amount) {
    int32_t index = desert_index(&search->desert, spot);
    search->desert.water[index] = (uint8_t)(search->desert.water[index] + amount);
    search->water_hash += random_mix((uint64_t)index + 1) * (uint64_t)amount;
}

// `sign` is 1 to make the move that leads to a position, and -1 to take it back.
static void shift_water(WayOutSearch *search, const WayOutPosition *position, int32_t sign) {
    add_water(search, search->positions[position->parent].spot, -sign * position->load);
    add_water(search, position->spot, sign * (position->load - 1));
}

static int8_t *difference_at(const WayOutSearch *search, int32_t position) {
    return &search->differences[desert_index(&search->desert, search->positions[position].spot)];
}

// Adds the move that leads to a position to the differences. Returns the position before it.
static int32_t add_move(const WayOutSearch *search, int32_t index, int32_t sign) {
    const WayOutPosition *position = &search->positions[index];
    int8_t *from = difference_at(search, position->parent);
    int8_t *to = difference_at(search, index);
    *from = (int8_t)(*from - sign * position->load);
    *to = (int8_t)(*to + sign * (position->load - 1));
    return position->parent;
}

// Wipes the differences on the way from an ancestor, and returns whether there were any.
static bool wipe_differences(const WayOutSearch *search, int32_t index, int32_t ancestor) {
    bool differed = false;
    for (;; index = search->positions[index].parent) {
        differed |= *difference_at(search, index) != 0;
        *difference_at(search, index) = 0;
        if (index == ancestor)
            return differed;
    }
}

static bool are_the_same(WayOutSearch *search, int32_t first, int32_t second) {
    const WayOutPosition *one = &search->positions[first];
    const WayOutPosition *other = &search->positions[second];
    if (one->hash != other->hash || one->depth != other->depth || !spot_is(one->spot, other->spot))
        return false;
    int32_t ancestor = first;
    for (int32_t index = second; index != ancestor; search->compared_moves++) {
        ancestor = add_move(search, ancestor, 1);
        index = add_move(search, index, -1);
    }
    bool differed = wipe_differences(search, first, ancestor);
    differed |= wipe_differences(search, second, ancestor);
    return !differed;
}

// Keeps the position after the last, which is the present one, unless it was seen before.
static bool keep_if_new(WayOutSearch *search) {
    WayOutPosition *position = &search->positions[search->count];
    uint64_t place = random_mix(~(uint64_t)desert_index(&search->desert, position->spot));
    position->hash = (uint32_t)random_mix(search->water_hash + place);
    uint32_t slot = position->hash % TABLE_SIZE;
    for (; search->table[slot]; slot = (slot + 1) % TABLE_SIZE)
        if (are_the_same(search, search->table[slot], search->count))
            return false;
    search->table[slot] = search->count++;
    return true;
}

// The neighbours of a spot, those nearer to S first.
static Spot neighbour(const Desert *desert, Spot spot, int32_t rank) {
    for (DesertDirection direction = 0;; direction++) {
        Spot next = spot_beside(spot, direction % DIRECTIONS);
        bool is_nearer = spot_distance(next, desert->start) < spot_distance(spot, desert->start);
        if (is_nearer == (direction < DIRECTIONS) && !rank--)
            return next;
    }
}

static bool is_safe(const Desert *desert, Spot spot) {
    return spot_is(spot, desert->start) || spot_is(spot, desert->goal);
}

// Writes where a position's next choice leads after the last position, and returns whether it is
// legal and survives. Light loads come first: what is left behind is of use later.
static bool choose(WayOutSearch *search, int32_t index) {
    const Desert *desert = &search->desert;
    WayOutPosition *position = &search->positions[index];
    Spot next = neighbour(desert, position->spot, position->choice / BOTTLE);
    int32_t load = position->choice++ % BOTTLE + 1;
    int32_t left = desert_water(desert, position->spot) - load;
    search->positions[search->count] = (WayOutPosition){
        .parent = index, .depth = position->depth + 1, .spot = next, .load = (int8_t)load};
    return desert_holds(desert, next) && left >= 0 && left <= TILE_CAPACITY &&
           (load > 1 || desert_water(desert, next) || is_safe(desert, next));
}

// The first move sets out with the bottle as it is.
static bool may_begin(const Desert *origin, uint32_t headings, const WayOutPosition *first) {
    return first->load == origin->carried &&
           headings >> spot_direction(origin->traveller, first->spot) & 1;
}

// A way out ends after the last position.
static WayOutOutcome explore(WayOutSearch *search, const Desert *origin, uint32_t headings) {
    for (int32_t at = 0;
         search->count < MOST_POSITIONS && search->compared_moves < MOST_COMPARED_MOVES;) {
        const WayOutPosition *next = &search->positions[search->count];
        if (search->positions[at].choice == CHOICES) {
            if (!at)
                return WAY_OUT_NONE;
            shift_water(search, &search->positions[at], -1);
            at = search->positions[at].parent;
        } else if (choose(search, at) && (at || may_begin(origin, headings, next))) {
            if (is_safe(&search->desert, next->spot))
                return WAY_OUT_FOUND;
            shift_water(search, next, 1);
            if (keep_if_new(search))
                at = search->count - 1;
            else
                shift_water(search, next, -1);
        }
    }
    return WAY_OUT_UNDECIDED;
}

// The table is no longer needed, so it holds the way, by depth.
static void write_way_out(const WayOutSearch *search, Builder *plan) {
    const WayOutPosition *positions = search->positions;
    for (int32_t at = search->count; at; at = positions[at].parent)
        search->table[positions[at].depth] = at;
    for (int32_t depth = 1; depth <= positions[search->count].depth; depth++) {
        const WayOutPosition *position = &positions[search->table[depth]];
        plan_write_leg(plan, positions[position->parent].spot, position->spot, NULL,
                       position->load);
    }
}

WayOutOutcome way_out_find(const Desert *desert, uint32_t headings, Builder *plan) {
    WayOutSearch search = {.count = 1};
    search.positions = ARENA_RAW(plan->arena, WayOutPosition, MOST_POSITIONS);
    search.table = ARENA_NEW(plan->arena, int32_t, TABLE_SIZE);
    search.differences = ARENA_NEW(plan->arena, int8_t, desert_area(desert));
    if (!search.positions || !search.table || !search.differences ||
        !desert_copy(plan->arena, desert, &search.desert))
        return WAY_OUT_NO_MEMORY;
    search.desert.carried = 0;
    add_water(&search, desert->traveller, desert->carried);
    search.positions[0] = (WayOutPosition){.spot = desert->traveller};
    WayOutOutcome outcome = explore(&search, desert, headings);
    if (outcome == WAY_OUT_FOUND)
        write_way_out(&search, plan);
    return plan->failed ? WAY_OUT_NO_MEMORY : outcome;
}
