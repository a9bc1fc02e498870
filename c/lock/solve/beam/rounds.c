// Dealing a level, merging the outcomes, and choosing the beam's width from the work that it took.
#include "lock/solve/beam/rounds.h"

#include "base/arena.h"
#include "base/job.h"

enum {
    LEAST_WIDTH = 3,
    MOST_WIDENING = 16,         // over the width that the usual work of a node would pay for
    SPARE_WIDTH_PERCENT = 60,   // over what the work pays for
    SPARE_PART_PERCENT = 25,    // over a part's share of the width, in case its nodes are lucky
    NARROWING = 4,              // from one round to the next, by at most one part in so many
    MOST_STATE_BYTES = 1 << 23, // of a level
    LEAST_PART_NODES = 8,       // that the work of a part pays for in a level
    LEAST_PART_WORK = 750000,   // so that the journey to another core is a small share of its time
    MOST_ROUND_LEVELS = 8,
};

// All that is kept of a round's nodes once their children have their states.
struct BeamLevel {
    const BeamLevel *previous;
    uint32_t length; // the moves from there to each node; a change of strategy has none
    LockMove *moves;
    uint32_t parents[]; // ranks
};

static BeamLevel *make_level(const BeamRounds *rounds, uint32_t count, uint32_t length) {
    WayoutArena *arena = rounds->attempt->job->arena;
    BeamLevel *level = arena_take(arena, 1, sizeof *level + count * sizeof level->parents[0]);
    LockMove *moves = ARENA_RAW(arena, LockMove, (size_t)count * length);
    if (!level || !moves)
        return NULL;
    *level = (BeamLevel){.previous = rounds->last, .length = length, .moves = moves};
    return level;
}

static bool give_up_for_memory(const BeamRounds *rounds) {
    job_note_short_of_memory(rounds->attempt->job);
    return false;
}

// A level may spend its share, and half of what earlier ones left unspent.
static uint64_t next_allowance(const BeamRounds *rounds) {
    uint64_t shares = rounds->budget.work_per_level * rounds->depth;
    uint64_t unspent = shares > rounds->work ? shares - rounds->work : 0;
    return rounds->budget.work_per_level + unspent / 2;
}

// Wider than the allowance pays for, since nodes get cheaper as the search goes on. It
// narrows slowly, because a level that starts with a loose cut overstates their cost.
static void choose_width(BeamRounds *rounds, uint64_t work_per_node) {
    uint64_t paid_for = next_allowance(rounds) / work_per_node;
    uint64_t width = paid_for * (100 + SPARE_WIDTH_PERCENT) / 100 + LEAST_WIDTH;
    uint32_t least = rounds->width - rounds->width / NARROWING;
    width = width < least ? least : width;
    rounds->width = width < rounds->most_width ? (uint32_t)width : rounds->most_width;
}

// Takes the memory that a strategy needs for states like this one.
static bool adopt(BeamRounds *rounds, const BeamStrategy *strategy, const void *state) {
    WayoutArena *arena = rounds->attempt->job->arena;
    uint32_t work_per_node = strategy->usual_work(state);
    uint64_t width = MOST_WIDENING * (rounds->budget.work_per_level / work_per_node + LEAST_WIDTH);
    uint64_t fitting = MOST_STATE_BYTES / strategy->state_size;
    rounds->strategy = strategy;
    rounds->most_width = (uint32_t)(width < fitting ? width : fitting);
    rounds->width = 0;
    choose_width(rounds, work_per_node);
    rounds->worst_score = strategy->score(state);
    rounds->is_wary = rounds->is_stuck = rounds->has_ended = false;
    rounds->states = arena_take(arena, rounds->most_width, strategy->state_size);
    return rounds->states && recent_keys_create(arena, rounds->most_width, &rounds->keys);
}

bool beam_begin(BeamRounds *rounds, Attempt *attempt, const BeamStrategy *strategy,
                const void *root, BeamBudget budget) {
    *rounds = (BeamRounds){.attempt = attempt, .budget = budget, .count = 1};
    if (!adopt(rounds, strategy, root))
        return give_up_for_memory(rounds);
    memcpy(rounds->states, root, strategy->state_size);
    return true;
}

bool beam_hand_over(BeamRounds *rounds, const BeamStrategy *strategy,
                    bool (*convert)(void *to, const void *from)) {
    size_t from_size = rounds->strategy->state_size;
    BeamLevel *level = make_level(rounds, rounds->count, 0);
    char *states = arena_take(rounds->attempt->job->arena, rounds->count, strategy->state_size);
    if (!level || !states)
        return give_up_for_memory(rounds);
    uint32_t count = 0;
    for (uint32_t rank = 0; rank < rounds->count; rank++)
        if (convert(states + count * strategy->state_size, rounds->states + rank * from_size))
            level->parents[count++] = rank;
    if (count == 0)
        return false;
    BeamRounds next = *rounds;
    if (!adopt(&next, strategy, states))
        return give_up_for_memory(rounds);
    next.last = level;
    next.count = count < next.most_width ? count : next.most_width;
    memcpy(next.states, states, next.count * strategy->state_size);
    *rounds = next;
    return true;
}

// Two parts are worth it even for a small level, since they can take several.
static uint32_t count_parts(const BeamRounds *rounds, uint32_t most) {
    uint32_t nodes = rounds->width * 100 / (100 + SPARE_WIDTH_PERCENT);
    while (most > 1 && (most > rounds->count || nodes / most < LEAST_PART_NODES ||
                        (most > 2 && next_allowance(rounds) / most < LEAST_PART_WORK)))
        most /= 2;
    return most;
}

// As few as will do: a part that goes on alone wastes its work whenever the other has more luck.
static uint32_t count_levels(const BeamRounds *rounds, uint32_t part_count, uint32_t most) {
    if (part_count <= 1 || rounds->is_wary || beam_is_thin(rounds->count, rounds->width))
        return 1;
    uint64_t levels = LEAST_PART_WORK / (next_allowance(rounds) / part_count + 1) + 1;
    return levels < most ? (uint32_t)levels : most;
}

bool beam_deal(BeamRounds *rounds, LockRound *round, uint32_t most_levels) {
    Attempt *attempt = rounds->attempt;
    const BeamStrategy *strategy = rounds->strategy;
    uint32_t moves_left = attempt->capacity - attempt->count - rounds->depth;
    if (rounds->is_finished || rounds->has_ended || moves_left == 0 ||
        rounds->depth >= rounds->budget.most_depth ||
        !attempt_report(attempt, strategy->stage, (int)rounds->depth,
                        (int)rounds->budget.most_depth))
        return false;
    most_levels = (uint32_t)smaller(smaller((int)most_levels, (int)moves_left), MOST_ROUND_LEVELS);
    uint32_t part_count = count_parts(rounds, round->most_parts);
    uint32_t levels = count_levels(rounds, part_count, most_levels);
    rounds->next = make_level(rounds, rounds->width, levels);
    if (!rounds->next)
        return give_up_for_memory(rounds);

    uint32_t width = (rounds->width + part_count - 1) / part_count;
    uint32_t spare = part_count > 1 ? width * SPARE_PART_PERCENT / 100 + LEAST_WIDTH : 0;
    BeamPart header = {.kind = strategy->part_kind,
                       .levels = levels,
                       .width = width,
                       .last_width = width + spare,
                       .worst_score = rounds->worst_score,
                       .is_thin = beam_is_thin(rounds->count, rounds->width),
                       .is_stuck = rounds->is_stuck,
                       .moves_left = moves_left,
                       .depth = rounds->depth,
                       .most_depth = rounds->budget.most_depth,
                       .work = next_allowance(rounds) / part_count + 1};
    size_t state_size = strategy->state_size;
    for (uint32_t first = 0; first < part_count; first++) {
        header.count = (rounds->count - first + part_count - 1) / part_count;
        BeamPart *part = round_add_part(round, sizeof *part + header.count * state_size);
        if (!part)
            return false;
        *part = header;
        for (uint32_t i = 0; i < header.count; i++)
            memcpy(part->states + i * state_size,
                   rounds->states + (first + i * part_count) * state_size, state_size);
    }
    return true;
}

static uint64_t best_first_key(int32_t score, uint32_t part) {
    return (uint64_t)(BEAM_NO_CUT + score) << 32 | part;
}

// Makes one of the nodes of a part's outcome a node of the next level.
static void take_child(BeamRounds *rounds, const BeamOutcome *outcome, uint32_t from,
                       uint32_t parent, uint32_t to) {
    size_t state_size = rounds->strategy->state_size;
    BeamLevel *level = rounds->next;
    level->parents[to] = parent;
    memcpy(level->moves + (size_t)to * level->length, outcome_moves(outcome, state_size, from),
           level->length * sizeof(LockMove));
    memcpy(rounds->states + to * state_size, outcome_state(outcome, state_size, from), state_size);
    rounds->worst_score = outcome->children[from].score;
}

// Merges the outcomes' nodes, best first, into the next level. A tie goes to the earlier part.
// Returns how many it took.
static uint32_t take_children(BeamRounds *rounds, const BeamOutcome *const *outcomes,
                              uint32_t part_count) {
    uint32_t taken[MOST_ROUND_PARTS] = {0};
    uint64_t keys[MOST_ROUND_PARTS];
    Heap parts = {.keys = keys};
    for (uint32_t part = 0; part < part_count; part++)
        if (outcomes[part]->count)
            heap_push(&parts, best_first_key(outcomes[part]->children[0].score, part));
    uint32_t count = 0;
    while (parts.size && count < rounds->width) {
        uint32_t part = (uint32_t)heap_pop(&parts);
        const BeamOutcome *outcome = outcomes[part];
        const BeamChild *child = &outcome->children[taken[part]];
        if (recent_keys_add(rounds->keys, child->key))
            take_child(rounds, outcome, taken[part], part + child->parent * part_count, count++);
        if (++taken[part] < outcome->count)
            heap_push(&parts, best_first_key(child[1].score, part));
    }
    return count;
}

void beam_merge(BeamRounds *rounds, LockRound *round, const WayoutText *bytes) {
    static const BeamOutcome nothing = {0};
    const BeamOutcome *outcomes[MOST_ROUND_PARTS];
    uint64_t work = 0;
    uint32_t expanded = 0;
    for (uint32_t part = 0; part < round->count; part++) {
        const BeamOutcome *outcome = outcomes[part] =
            bytes[part].size ? (const BeamOutcome *)bytes[part].data : &nothing;
        work += outcome->work;
        expanded += outcome->expanded;
        if (outcome->is_finished &&
            (!rounds->is_finished || outcome->levels < rounds->next->length)) {
            rounds->is_finished = true;
            rounds->next->length = outcome->levels;
            take_child(rounds, outcome, 0, part + outcome->children[0].parent * round->count, 0);
        }
    }
    uint32_t count = rounds->is_finished ? 1 : take_children(rounds, outcomes, round->count);
    round_end(round);
    rounds->work += work;
    rounds->attempt->work += work;

    // A second try is of no use so near the longest answer that is wanted.
    const Attempt *attempt = rounds->attempt;
    bool may_retry = !rounds->is_stuck && attempt->count + rounds->depth + 2 < attempt->capacity;
    rounds->is_wary = count == 0;
    rounds->is_stuck = count == 0 && rounds->next->length == 1;
    rounds->has_ended = rounds->is_stuck && !may_retry;
    if (count == 0)
        return;
    rounds->last = rounds->next;
    rounds->depth += rounds->next->length;
    rounds->count = count;
    if (expanded > 1) // A lone node bears the cost of all the children, so is no guide.
        choose_width(rounds, work / expanded + 1);
}

void beam_follow_best(const BeamRounds *rounds) {
    Attempt *attempt = rounds->attempt;
    attempt->count += rounds->depth;
    LockMove *move = attempt->moves + attempt->count;
    uint32_t rank = 0;
    for (const BeamLevel *level = rounds->last; level; level = level->previous) {
        move -= level->length;
        memcpy(move, level->moves + (size_t)rank * level->length, level->length * sizeof *move);
        rank = level->parents[rank];
    }
}
