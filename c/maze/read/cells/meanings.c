#include "maze/read/cells/meanings.h"

#include "base/arena.h"
#include "maze/read/text/names.h"

#define POSITION_WORDS "pos position coord coords coordinate coordinates location cell"

// A name such as "y", "posX" or "row_index", but not "parentX".
static unsigned axis_meant(WayoutText name) {
    unsigned axes = 0;
    for (WayoutText word; name_next_word(&name, &word);)
        if (word_is_among(word, ROW_WORDS " posy ypos"))
            axes |= MEANS_ROW;
        else if (word_is_among(word, COLUMN_WORDS " posx xpos"))
            axes |= MEANS_COLUMN;
        else if (!word_is_among(word, POSITION_WORDS " grid tile index idx num number"))
            return 0;
    return axes == (MEANS_ROW | MEANS_COLUMN) ? 0 : axes;
}

Meaning meaning_of(WayoutText name) {
    static const struct {
        unsigned means;
        const char *vocabulary;
    } senses[] = {
        {MEANS_POSITION, POSITION_WORDS " node"},
        {MEANS_SIDES, "walls sides borders openings open links passages doors"},
        {MEANS_WALLS, "walls"},
        {MEANS_KIND, "type kind value state"},
        {MEANS_WALKABLE, "walkable passable open"},
        {MEANS_NO_WALL, "null none open passage path empty"},
        {MEANS_WALL, WALL_WORDS},
        {MEANS_START, START_WORDS " s"},
        {MEANS_GOAL, GOAL_WORDS " e g"},
    };
    Meaning meaning = {name, axis_meant(name), name_side(name)};
    for (size_t i = 0; i < COUNT_OF(senses); i++)
        meaning.means |= name_has(name, senses[i].vocabulary) ? senses[i].means : 0;
    meaning.means |= text_is(name, "#") ? MEANS_WALL : 0;
    return meaning;
}

static bool is_same(WayoutText a, WayoutText b) {
    size_t same = 0;
    while (a.size == b.size && same < a.size && a.data[same] == b.data[same])
        same++;
    return same == b.size;
}

// Two names with one hash lie side by side, or else they would keep driving each other out.
Meaning meanings_recall(Meanings *meanings, WayoutText name) {
    enum { HASH_FACTOR = 31, NEIGHBOURS = 4 };
    if (name.size == 0)
        return (Meaning){name, 0, DIRECTIONS};
    size_t hash = 0;
    for (size_t at = 0; at < name.size; at++)
        hash = hash * HASH_FACTOR + (uint8_t)name.data[at];
    Meaning *known = NULL;
    for (size_t i = 0; i < NEIGHBOURS && (!known || known->name.size > 0); i++) {
        known = &meanings->known[(hash + i) % KNOWN_MEANINGS];
        if (is_same(known->name, name))
            return *known;
    }
    return *known = meaning_of(name);
}
