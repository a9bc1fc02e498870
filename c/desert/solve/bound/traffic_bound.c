// The bound counts traffic between rings. Any numbering of the tiles in which neighbours differ by
// exactly one makes rings: every move then crosses one cut, between a ring and the next. S supplies
// its own ring, so the rings on either side of it are two separate problems, whose moves add up.
//
// Proof. Take a cut, and call all that lies on its far side from S "beyond". Let a journey cross
// the cut t times outwards and t - n times back; n is -1, 0 or 1, and is fixed by where the journey
// begins and ends. Let D be what the tiles beyond lack, which is their needs less their water, plus
// a unit for each move that stays beyond.
//
// 1. Water is conserved, so the crossings must deliver at least D, net.
// 2. One outwards arrives with at most 4, and one back sets out with at least 1. So they deliver at
//    most 4t - (t - n) = 3t + n, and t >= (D - n) / 3.
// 3. If the journey begins on the near side, and a tile beyond is owed a visit, then t >= 1.
// 4. One back sets out with at most 5. So however much there is to spare beyond, the crossings
//    deliver at least -5 (t - n).
// 5. The near side loses what is delivered, and the 2t - n units that the crossings drink. With the
//    next ring's own lack, that is the D of the next cut.
//
// By 2 and 3, each cut has a least t for its D. A greater t adds two moves and two drinks, which
// only raises every later D, unless 4 lets it fetch more spare water; just then it is tried too.
// So by induction from the farthest cut, one of the sequences that are tried has no more moves, and
// no greater D, than the journey. An oasis that is left out is too far off to be visited at all.
//
// For example, let the traveller begin on S, and end 2 tiles away on sand that needs 6. The far cut
// has D = 6 and n = 1, so t = 2, which is 3 moves. The near cut has D = 9, so t = 3, which is 5
// moves. No journey of fewer than 8 will do.
//
// Every numbering gives a true bound, and each hides different oases, so several are tried.
#include "desert/solve/bound/traffic_bound.h"

#include "base/arena.h"

enum { MOST_BRANCHES = 64, MOST_ANCHORS = 32 };

// The rings on one side of S, numbered from the farthest that matters to the one beside S's own.
typedef struct {
    const int32_t *lack; // need less water, in the farthest ring
    int32_t stride;      // from one ring to the next
    int32_t count;
    int32_t first_owed; // the farthest ring that must be visited
    int32_t begin, end; // the journey's rings; `count` or more if on S's ring or past it
} RingSide;

// The cuts before `ring` have been given their crossings.
typedef struct {
    int32_t ring, demand, moves;
} TrafficBranch;

// The fewest crossings on a side, or anything above `limit`. With too many ways to fetch spare
// water it gives up, and says 0.
static int32_t side_traffic(const RingSide *side, int32_t limit) {
    TrafficBranch branches[MOST_BRANCHES];
    branches[0] = (TrafficBranch){0};
    int32_t best = limit + 1;
    for (int32_t taken = 0, count = 1; taken < count; taken++) {
        TrafficBranch at = branches[taken];
        for (; at.ring < side->count && at.moves < best; at.ring++) {
            int32_t demand = at.demand + side->lack[at.ring * side->stride];
            int32_t net = (side->end <= at.ring) - (side->begin <= at.ring);
            bool is_entered = side->first_owed <= at.ring && side->begin > at.ring;
            int32_t out = larger(is_entered, (demand - net + TRIP_GAIN - 1) / TRIP_GAIN);
            int32_t crossings = 2 * out - net;
            int32_t fetched = BOTTLE * (out - net);
            at.moves += crossings;
            at.demand = larger(demand, -fetched) + crossings;
            for (int32_t extra = 2; demand + fetched < -2 && at.moves + extra < best; extra += 2) {
                if (count == MOST_BRANCHES)
                    return 0;
                fetched += BOTTLE;
                branches[count++] = (TrafficBranch){
                    at.ring + 1, larger(demand, -fetched) + crossings + extra, at.moves + extra};
            }
        }
        best = smaller(best, at.moves);
    }
    return best;
}

// A tile's ring is the least of its distances from the anchors, each added to that anchor's ring.
static int32_t ring_at(const TileBalance *anchors, int32_t count, Spot spot) {
    int32_t ring = anchors[0].ring + spot_distance(anchors[0].spot, spot);
    for (int32_t i = 1; i < count; i++)
        ring = smaller(ring, anchors[i].ring + spot_distance(anchors[i].spot, spot));
    return ring;
}

// Whether so many moves are enough, by the rings around these anchors.
static bool rings_allow(NeedList *needs, const TileBalance *anchors, int32_t count, int32_t moves) {
    int32_t source = ring_at(anchors, count, needs->desert->start);
    int32_t first = ring_at(anchors, count, needs->desert->traveller);
    int32_t last = ring_at(anchors, count, needs->balances[0].spot);
    int32_t *lack = needs->ring_lack;
    int32_t outermost = -1;
    while (outermost < larger(source, first))
        lack[++outermost] = 0;
    int32_t owed_in = last;
    int32_t owed_out = last;
    for (int32_t i = 0; i < needs->balance_count; i++) {
        int32_t ring = ring_at(anchors, count, needs->balances[i].spot);
        while (outermost < ring)
            lack[++outermost] = 0;
        lack[ring] += needs->balances[i].lack;
        if (i < needs->owed_count) {
            owed_in = smaller(owed_in, ring);
            owed_out = larger(owed_out, ring);
        }
    }
    needs->work += outermost + (int64_t)needs->balance_count * (count + 3) / 4;
    RingSide inner = {lack, 1, source, owed_in, first, last};
    RingSide outer = {lack + outermost,   -1,
                      outermost - source, outermost - owed_out,
                      outermost - first,  outermost - last};
    moves -= side_traffic(&inner, moves);
    return moves >= 0 && side_traffic(&outer, moves) <= moves;
}

static bool centre_allows(NeedList *needs, Spot centre, int32_t moves) {
    return rings_allow(needs, &(TileBalance){.spot = centre}, 1, moves);
}

// Rings that leave every need at its full distance from S, and put each oasis where it helps least:
// far behind the needs if it lies too far behind to be worth fetching, or else as near S as can be.
static bool cones_allow(NeedList *needs, int32_t moves) {
    Spot start = needs->desert->start;
    TileBalance anchors[MOST_ANCHORS];
    int32_t count = 0;
    int32_t farthest_owed = 0;
    int32_t farthest = 0;
    for (int32_t i = 0; i < needs->balance_count && count < MOST_ANCHORS; i++) {
        TileBalance balance = needs->balances[i];
        balance.ring = spot_distance(balance.spot, start);
        if (i < needs->owed_count)
            farthest_owed = larger(farthest_owed, balance.ring);
        else if (2 * (balance.ring - farthest_owed) < smaller(BOTTLE, -balance.lack))
            continue;
        farthest = larger(farthest, balance.ring);
        anchors[count++] = balance;
    }
    for (int32_t i = 0; i < count; i++)
        anchors[i].ring = farthest - anchors[i].ring;
    return rings_allow(needs, anchors, count, moves);
}

// Lists the tiles that matter to a journey of so many moves, in the order that NeedList gives.
static void list_balances(NeedList *needs, Spot end, int32_t moves) {
    TileBalance *balances = needs->balances;
    int32_t count = 1;
    int32_t owed = 1;
    balances[0] = (TileBalance){.spot = end};
    for (const TileNeed *tile = needs->tiles + needs->count; tile-- > needs->tiles;) {
        TileBalance balance = {tile->spot, tile->need - tile->water, 0};
        if (spot_is(tile->spot, end)) {
            balances[0] = balance;
        } else if (balance.lack > 0 || tile->is_promised) {
            balances[count++] = balances[owed];
            balances[owed++] = balance;
        } else if (balance.lack && spot_distance(needs->desert->traveller, balance.spot) +
                                           spot_distance(balance.spot, end) <=
                                       moves) {
            balances[count++] = balance;
        }
    }
    needs->balance_count = count;
    needs->owed_count = owed;
    needs->work += needs->count;
}

// Each numbering sees through different oases. Those that most often refute come first.
bool traffic_allows(NeedList *needs, Spot end, int32_t moves) {
    list_balances(needs, end, moves);
    for (const TileBalance *balance = needs->balances;
         balance < needs->balances + needs->owed_count; balance++)
        if (!centre_allows(needs, balance->spot, moves))
            return false;
    Spot start = needs->desert->start;
    Spot goal = needs->desert->goal;
    const Spot corners[] = {start, goal, spot_at(spot_row(start), spot_column(goal)),
                            spot_at(spot_row(goal), spot_column(start))};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        if (!centre_allows(needs, corners[i], moves))
            return false;
    return cones_allow(needs, moves);
}
