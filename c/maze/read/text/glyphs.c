// From characters to glyphs.
#include "maze/read/text/glyphs.h"

#include "base/text.h"

static bool within(uint32_t character, uint32_t first, uint32_t last) {
    return character >= first && character <= last;
}

bool symbol_among(Symbol symbol, const char *list) {
    if (symbol < 0x80)
        return glyph_among((Glyph)symbol, list);
    WayoutText text = text_of(list);
    for (size_t offset = 0; offset < text.size;)
        if (text_next_character(text, &offset) == symbol)
            return true;
    return false;
}

bool symbol_is_letter(Symbol symbol) {
    return within(symbol | ' ', 'a', 'z') || within(symbol, u'À', 0x1FFF) ||
           within(symbol, u'ぁ', 0xD7FF) || (symbol & SYMBOL_WORD && !(symbol & SYMBOL_NUMBER));
}

bool character_is_wide(uint32_t character) {
    if (character < u'—' || within(character, u'─', u'▟')) // all that most mazes have
        return false;
    // Emoji, East Asian scripts and full-width forms; and the dash that phones make of "--".
    return character >= 0x1F000 || within(character, 0x2E80, 0xD7FF) ||
           within(character, u'！', u'～') || within(character, u'☀', u'➿') ||
           within(character, u'⬅', u'⭕') || within(character, u'◻', u'◾') || character == u'—';
}

bool character_is_modifier(uint32_t character) {
    // Combining accents, the keycap and skin tones.
    return within(character, 0x300, 0x36F) || character == 0x20E3 ||
           within(character, 0x1F3FB, 0x1F3FF) || character_is_invisible(character);
}

// Weight, doubling, dashes and rounding are all dropped. The diagonals have no arms.
static unsigned box_arms(Symbol symbol) {
    static const char arms[] = "55AA55AA55AA333366669999CCCCBBBBBBBBEEEEEEEE77777777DDDDDDDDFFFF"
                               "FFFFFFFFFFFF55AA5A333666999CCCBBBEEE777DDDFFF36C9000481248125A5A";
    if (!within(symbol, u'─', u'╿'))
        return 0;
    unsigned digit = (uint8_t)arms[symbol - u'─'];
    return digit <= '9' ? digit - '0' : digit - 'A' + 10;
}

LineWeight character_weight(uint32_t character) {
    static const char *const by_weight[] = {
        [LIGHT_LINE] = "─│┌┐└┘├┤┬┴┼╴╵╶╷╭╮╯╰┄┆┈┊╌╎",
        [HEAVY_LINE] = "━┃┏┓┗┛┣┫┳┻╋╸╹╺╻┅┇┉┋╍╏",
        [DOUBLE_LINE] = "═║╔╗╚╝╠╣╦╩╬",
    };
    for (LineWeight weight = LIGHT_LINE; weight <= DOUBLE_LINE; weight++)
        if (symbol_among(character, by_weight[weight]))
            return weight;
    return NO_WEIGHT;
}

bool palette_has_two_weights(const Palette *palette) {
    unsigned weights = 0;
    for (uint32_t box = 0; box <= u'╿' - u'─'; box++)
        if (palette->boxes[box / 32] >> box % 32 & 1)
            weights |= 1U << character_weight(u'─' + box);
    return __builtin_popcount(weights >> LIGHT_LINE) > 1;
}

// The ASCII character that looks the same, or the symbol itself.
static Symbol look_alike(Symbol symbol) {
    if (character_is_blank(symbol))
        return ' ';
    if (within(symbol, u'！', u'～'))
        return symbol - u'！' + '!';
    if (within(symbol, u'‐', u'―') || symbol == u'−')
        return '-';
    return symbol == u'¦' || symbol == u'∣' ? '|' : symbol;
}

static Glyph number_symbol(Palette *palette, Symbol symbol) {
    uint32_t end = GLYPH_FIRST_NUMBERED + palette->numbered;
    for (uint32_t glyph = GLYPH_FIRST_NUMBERED; glyph < end; glyph++)
        if (palette->symbols[glyph] == symbol)
            return (Glyph)glyph;
    // A long title in another script must leave numbers for the maze below it.
    if (end >= (symbol_is_letter(symbol) ? (GLYPH_FIRST_NUMBERED + GLYPH_OTHER) / 2 : GLYPH_OTHER))
        return GLYPH_OTHER;
    palette->symbols[end] = symbol;
    palette->numbered++;
    return (Glyph)end;
}

Glyph glyph_for(Palette *palette, Symbol symbol) {
    if (within(symbol, ' ', '~'))
        return (Glyph)symbol;
    if (within(symbol, u'─', u'╿'))
        palette->boxes[(symbol - u'─') / 32] |= 1U << symbol % 32;
    if (palette->route_weight && character_weight(symbol) == palette->route_weight)
        return '.';
    if (box_arms(symbol))
        return (Glyph)(GLYPH_BOX | box_arms(symbol));
    Glyph *recent = &palette->recent[symbol % GLYPHS];
    if (*recent && palette->symbols[*recent] == symbol)
        return *recent;
    Symbol plain = look_alike(symbol);
    return within(plain, ' ', '~') ? (Glyph)plain : (*recent = number_symbol(palette, symbol));
}

Symbol symbol_of(const Palette *palette, Glyph glyph) {
    if (glyph == GLYPH_OTHER)
        return SYMBOL_WORD;
    if (glyph_is_box(glyph))
        return '+';
    return glyph < GLYPH_BOX ? glyph : palette->symbols[glyph];
}
