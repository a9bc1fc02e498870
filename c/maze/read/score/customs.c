#include "maze/read/score/customs.h"

#include "base/arena.h"

TileCustom tile_custom(Symbol symbol) {
    static const char *const members[] = {
        [TILE_BLANK] = " ",          [TILE_DOT] = ".·∙",
        [TILE_ZERO] = "0",           [TILE_ONE] = "1",
        [TILE_SOLID] = SURE_WALLS,   [TILE_CROSS] = "XxWw▒🟫🌲🌳",
        [TILE_OPEN] = "Oo_-,Ff⬜◻□░", [TILE_OBSTACLE] = "@*+|=[]TH",
        [TILE_NUMBER] = "23456789",  [TILE_OTHER] = "",
    };
    for (size_t custom = 0; custom < COUNT_OF(members); custom++)
        if (symbol_among(symbol, members[custom]))
            return (TileCustom)custom;
    return symbol & SYMBOL_NUMBER ? TILE_NUMBER : TILE_OTHER;
}

static Symbol capital(Symbol symbol) {
    return symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 'A' : symbol;
}

Leaning mark_leaning(Symbol symbol) {
    static const struct {
        Leaning leaning;
        const char *members;
    } leanings[] = {
        {USUAL_START, "SIPA@☺☻🐭🐁🚶🏃🙂😀🟢"},
        {USUAL_GOAL, "EUGF⚑🏁🚩🧀🎯🚪🔴"},
        {LIKELY_START, "BMOR2"},
        {LIKELY_GOAL, "XZDTCQ$*39"},
    };
    for (size_t i = 0; i < COUNT_OF(leanings); i++)
        if (symbol_among(capital(symbol), leanings[i].members))
            return leanings[i].leaning;
    return NO_LEANING;
}

bool is_item(Symbol symbol) {
    return symbol_among(symbol, "$*•CcKko");
}

int usual_pair_rank(Symbol start, Symbol goal) {
    // Pac-Man eats dots, and G may be a ghost.
    static const struct {
        char start, goal;
    } pairs[] = {{'I', 'U'}, {'S', 'E'}, {'S', 'G'}, {'S', 'F'},
                 {'A', 'B'}, {'P', 'E'}, {'P', '.'}, {'P', 'G'}};
    bool have_one_case = (capital(start) == start) == (capital(goal) == goal) || goal == '.';
    for (size_t i = 0; i < COUNT_OF(pairs) && have_one_case; i++)
        if (capital(start) == (Symbol)pairs[i].start && capital(goal) == (Symbol)pairs[i].goal)
            return (int)i + 1;
    return 0;
}
