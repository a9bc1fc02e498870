// Solving a lock backwards gives a confident answer to another puzzle, and so does swapping one
// because its title says "Final round". So a phrase is sure only if it is a label in code, or has
// nothing in it but names and words such as "the" and "matrix". An unsure phrase counts only when
// the other matrix has the opposite name.
#include "lock/read/names.h"

#include "base/arena.h"
#include "base/job.h"
#include "base/read/names.h"
#include "base/smaller.h"

enum {
    LONGEST_PHRASE = 200,                        // bytes; more is a paragraph
    MOST_NAMINGS = 4 * WAYOUT_MAX_LOCK_SIDE + 1, // before and after each row, and below the last
};

// A loose word may well be the title of a whole lock, so it counts only against its opposite.
static const char START_WORDS[] = "start starting initial init begin source src original current "
                                  "scrambled inicial origem";
static const char TARGET_WORDS[] = "target goal end ending final finish desired wanted destination "
                                   "dest dst alvo objetivo destino";
static const char LOOSE_START_WORDS[] = "from before input";
static const char LOOSE_TARGET_WORDS[] = "to after output result expected solved";
static const char FILLER_WORDS[] =
    "the my your this here is and then first matrix grid board lock "
    "state pattern position configuration figure fig table matriz estado";

static NamedSide side_among(WayoutText word, const char *starts, const char *targets) {
    if (word_is_among(word, starts))
        return NAMES_START;
    return word_is_among(word, targets) ? NAMES_TARGET : NAMES_NEITHER;
}

static Naming read_phrase(WayoutText phrase, bool is_code) {
    Naming naming = {0};
    bool has_loose_name = false;
    bool has_firm_name = false;
    bool has_other_words = false;
    for (WayoutText word; name_next_word(&phrase, &word);) {
        NamedSide firm = side_among(word, START_WORDS, TARGET_WORDS);
        NamedSide loose = side_among(word, LOOSE_START_WORDS, LOOSE_TARGET_WORDS);
        NamedSide side = firm ? firm : loose;
        has_other_words |= !side && word.size > 1 && !word_is_among(word, FILLER_WORDS);
        has_loose_name |= loose != NAMES_NEITHER;
        if (firm && !has_firm_name)
            naming = (Naming){0};
        has_firm_name |= firm != NAMES_NEITHER;
        if (has_firm_name && !firm)
            continue;
        naming.names_both |= side && naming.side && side != naming.side;
        naming.side = naming.side ? naming.side : side;
    }
    // In "target from start" the order of the words says nothing of the order of the matrices.
    bool is_plain = !has_other_words && !(has_firm_name && has_loose_name);
    bool is_variable = is_code && has_firm_name && !has_loose_name && !naming.names_both;
    naming.is_sure = is_variable || (is_plain && (has_firm_name || naming.names_both));
    bool says_something = naming.is_sure || is_plain || (has_firm_name && !naming.names_both);
    return says_something ? naming : (Naming){0};
}

bool phrase_is_name(WayoutText phrase) {
    return phrase.size <= LONGEST_PHRASE && read_phrase(phrase, false).is_sure;
}

bool names_begin(WayoutArena *arena, int most_cells, LockNames *names) {
    *names = (LockNames){.capacity = smaller(2 * most_cells + 1, MOST_NAMINGS)};
    names->items = ARENA_RAW(arena, Naming, (size_t)names->capacity);
    return names->items != NULL;
}

NamedSide side_of_key(WayoutText key) {
    Naming naming = read_phrase(key, true);
    return naming.names_both ? NAMES_NEITHER : naming.side;
}

// Whether a later phrase at the same place takes over. A caption that may belong to the rows above
// stays, beside a heading for those below.
static bool is_rival(const Naming *last, const Naming *next) {
    bool may_be_caption = last->phrase.pointing == POINTS_BACK ||
                          (last->phrase.follows_row && last->phrase.pointing != POINTS_AHEAD);
    return last->phrase.cells_before == next->phrase.cells_before && !may_be_caption;
}

void names_add(LockNames *names, Phrase phrase) {
    if (phrase.text.size > LONGEST_PHRASE)
        return;
    Naming naming = read_phrase(phrase.text, phrase.is_code);
    naming.phrase = phrase;
    if (!naming.side)
        return;
    Naming *last = names->items + larger(names->count - 1, 0);
    if (names->count > 0 && is_rival(last, &naming))
        *last = naming.is_sure || !last->is_sure ? naming : *last;
    else if (names->count < names->capacity)
        names->items[names->count++] = naming;
}

// The best name at each of the places where one can stand.
typedef struct {
    Naming first, second; // for that matrix beyond doubt
    Naming between;       // below the first or above the second
    Naming last;          // below them both
} NamedPlaces;

// Below some rows, "The end" is more likely to sign off than to name them.
static bool is_lone_caption(const Naming *naming) {
    return naming->is_sure && naming->phrase.follows_row &&
           !name_has(naming->phrase.text, "end finish");
}

// Above or below matrices that are side by side, a name belongs to the one in its columns.
static Naming *place_side_by_side(NamedPlaces *places, const Naming *naming, LockLayout layout) {
    const Phrase *phrase = &naming->phrase;
    if (naming->names_both)
        return &places->first;
    if (phrase->is_code)
        return phrase->cells_before % (2 * layout.size) ? &places->second : &places->first;
    bool is_by_the_rows =
        phrase->pointing != POINTS_BACK && (phrase->cells_before == 0 || is_lone_caption(naming));
    if (!is_by_the_rows)
        return NULL;
    return phrase->place.column < layout.middle ? &places->first : &places->second;
}

static Naming *place_in_sequence(NamedPlaces *places, const Naming *naming, LockLayout layout) {
    const Phrase *phrase = &naming->phrase;
    int area = layout.size * layout.size;
    if (phrase->pointing == POINTS_BACK)
        return phrase->cells_before <= area || naming->names_both ? &places->first
                                                                  : &places->second;
    if (phrase->cells_before == area)
        return phrase->pointing == POINTS_AHEAD || places->between.side ? &places->second
                                                                        : &places->between;
    if (phrase->cells_before == 2 * area)
        return &places->last;
    return phrase->cells_before < area ? &places->first : &places->second;
}

static bool are_opposite(Naming a, Naming b) {
    return a.side && b.side && a.side != b.side && !a.names_both && !b.names_both;
}

// A name between the matrices is a heading, unless a caption below the second is its pair, or it
// adjoins the first and stands apart from the second.
static bool is_caption(const NamedPlaces *places, LockLayout layout) {
    Naming between = places->between;
    if (!between.side || places->first.is_sure || between.names_both)
        return false;
    bool adjoins_first = is_lone_caption(&between) &&
                         between.phrase.place.row + 1 < layout.second_line &&
                         !are_opposite(places->first, between);
    bool is_paired = are_opposite(between, places->second) ||
                     (are_opposite(between, places->last) &&
                      (places->last.is_sure || places->last.phrase.follows_row) &&
                      places->last.is_sure == between.is_sure);
    return is_paired || adjoins_first;
}

// Gives the names that stand between and below the matrices to one of them.
static void settle_captions(NamedPlaces *places, LockLayout layout) {
    Naming last = places->last;
    if (is_caption(places, layout))
        places->first = places->between;
    else if (!places->second.side || (places->between.is_sure && !places->second.is_sure))
        places->second = places->between;
    if (last.names_both && last.is_sure && !places->first.is_sure && !places->second.is_sure)
        places->first = last;
    else if (!places->second.side && (are_opposite(places->first, last) ||
                                      (!places->first.is_sure && is_lone_caption(&last))))
        places->second = last;
}

static NamedPlaces place_names(const LockNames *names, LockLayout layout) {
    NamedPlaces places = {0};
    for (const Naming *naming = names->items; naming < names->items + names->count; naming++) {
        Naming *place = layout.is_side_by_side ? place_side_by_side(&places, naming, layout)
                                               : place_in_sequence(&places, naming, layout);
        // The first stays, unless a later one says more.
        if (place && (!place->side ||
                      naming->is_sure + naming->names_both > place->is_sure + place->names_both))
            *place = *naming;
    }
    settle_captions(&places, layout);
    return places;
}

bool names_put_target_first(WayoutJob *job, const LockNames *names, LockLayout layout) {
    NamedPlaces places = place_names(names, layout);
    Naming first = places.first;
    Naming second = places.second;
    if (are_opposite(first, second))
        return first.side == NAMES_TARGET;
    if (second.is_sure && !second.names_both && (!first.is_sure || first.names_both))
        return second.side == NAMES_START;
    if (first.is_sure && !second.is_sure)
        return first.side == NAMES_TARGET;
    int size = layout.size;
    if (layout.is_side_by_side ? names->back_arrow % (2 * size) == size
                               : names->back_arrow == size * size)
        return true;
    if (first.side == NAMES_TARGET || second.side == NAMES_START)
        job_note(
            job,
            "line %d does not settle which matrix is the target, so the first is read as the start",
            (first.side == NAMES_TARGET ? first : second).phrase.place.row);
    return false;
}
