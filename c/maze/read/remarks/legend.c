// A line is cut into terms. Each word for a wall, floor or end then looks left and right for a
// glyph of the maze, across words such as "is an" and at most one sign such as "=". Any other word,
// or a comma, ends the look, so "1 is not a wall" says nothing.
#include "maze/read/remarks/legend.h"

#include "base/arena.h"
#include "base/read/lines.h"
#include "maze/read/text/names.h"

#define LEGEND_WALL_WORDS                                                                          \
    WALL_WORDS " blockade blockage closed impassable unwalkable obstruction hedge rock pared "     \
               "parede muro muros mur murs wand mauer obstaculo obstáculo ostacolo bloqueado "    \
               "стена стены 墙 牆 壁 障 벽"
#define LEGEND_FLOOR_WORDS                                                                                \
    "path paths pathway floor floors open free empty passage passages passable walkable "                 \
    "traversable corridor corridors road way space spaces unblocked clear ground camino caminho "         \
    "libre livre vacio vacío vazio pasillo corredor chemin vide couloir weg frei проход путь " \
    "路 通 道 空 길"
#define LINKING_WORDS                                                                              \
    "is are means mean represents represent representing denotes denote indicates indicate marks " \
    "for as by with es son é são representa est sont ist sind это 表 代 是 为 為 は が"
#define FILLING_WORDS                                                                              \
    "a an the s cell cells tile tiles square squares position point character characters char "    \
    "value symbol represented denoted marked indicated stands un una um uma el la le une ein "     \
    "eine 示"

typedef enum { BREAK, FILLER, LINKING_WORD, LINKING_SIGN, MEANING } LegendRole;

typedef struct {
    LegendRole role;
    GlyphMeaning meaning;
    Glyph glyph; // that it may stand for, or 0
    bool is_quoted;
} LegendTerm;

static Glyph glyph_written(const Marks *marks, WayoutText text) {
    Symbol symbol = word_is_among(text, "space blank") ? ' ' : field_symbol(text);
    bool is_spelt_out = text.size > 1 && byte_is_letter(text.data[0]) && symbol != ' ';
    for (int i = 0; i < marks->kind_count && !is_spelt_out; i++)
        if (mark_symbol(marks, marks->kinds[i]) == symbol)
            return marks->kinds[i];
    return 0;
}

static LegendTerm term_of_word(WayoutText word) {
    static const char *const vocabularies[] = {
        [NAMED_WALL] = LEGEND_WALL_WORDS,
        [NAMED_FLOOR] = LEGEND_FLOOR_WORDS,
        [NAMED_START] = START_WORDS " início départ entrée",
        [NAMED_GOAL] = GOAL_WORDS " saída arrivée",
    };
    for (size_t meaning = NAMED_WALL; meaning < COUNT_OF(vocabularies); meaning++)
        if (word_is_among(word, vocabularies[meaning]))
            return (LegendTerm){.role = MEANING, .meaning = (GlyphMeaning)meaning};
    if (word_is_among(word, LINKING_WORDS))
        return (LegendTerm){.role = LINKING_WORD};
    return (LegendTerm){.role = word_is_among(word, FILLING_WORDS) ? FILLER : BREAK};
}

// Of an alphabet, whose words are runs of letters. In Chinese and Japanese each is a term.
static bool is_alphabetic(uint32_t character) {
    return symbol_is_letter(character) && character < u'ぁ';
}

// Where the word, the number, the arrow or the one other character at `at` ends.
static size_t find_term_end(WayoutText line, size_t at) {
    bool is_word = is_alphabetic(text_next_character(line, &at));
    char first = line.data[at - 1];
    for (size_t next = at; at < line.size; at = next) {
        uint32_t character = text_next_character(line, &next);
        bool goes_on = is_word ? is_alphabetic(character)
                       : byte_is_digit(first) || (first == '-' && character == '1')
                           ? symbol_among(character, "0123456789")
                           : byte_among(first, "-=") && symbol_among(character, "=>");
        if (!goes_on)
            break;
    }
    return at;
}

static LegendTerm next_term(const Marks *marks, WayoutText line, size_t *at) {
    size_t from = *at;
    *at = find_term_end(line, from);
    char opener = line.data[from];
    bool opens = byte_among(opener, "'\"`(") && *at < line.size;
    size_t end = opens ? find_term_end(line, *at) : 0;
    bool is_quoted = opens && end < line.size && line.data[end] == (opener == '(' ? ')' : opener);
    WayoutText text = is_quoted ? text_slice(line, *at, end) : text_slice(line, from, *at);
    *at = is_quoted ? end + 1 : *at;
    size_t first_end = 0;
    uint32_t first = text_next_character(text, &first_end);
    LegendTerm term = symbol_is_letter(first) ? term_of_word(text) : (LegendTerm){0};
    if (!is_quoted && symbol_among(first, "=:-–→："))
        term.role = LINKING_SIGN;
    if (!is_quoted && symbol_among(first, "'\"`_") && !glyph_written(marks, text))
        term.role = FILLER;
    bool ends_sentence =
        symbol_among(first, ".,;!") && from > 0 && byte_is_letter(line.data[from - 1]);
    term.glyph = ends_sentence ? 0 : glyph_written(marks, text);
    term.is_quoted = is_quoted;
    return term;
}

typedef struct {
    LegendTerm terms[64];
    int count;
} LegendLine;

typedef struct {
    LegendTerm *term; // or NULL
    bool is_linked;
} LegendMatch;

static LegendMatch look_for_glyph(LegendLine *line, int word, int step) {
    bool is_linked = false;
    for (int i = word + step; i >= 0 && i < line->count; i += step) {
        LegendTerm *term = &line->terms[i];
        const LegendTerm *next = i + step >= 0 && i + step < line->count ? term + step : NULL;
        bool leads_on = next && (next->glyph || next->role == FILLER);
        bool is_sign = term->role == LINKING_SIGN && !is_linked && (leads_on || !term->glyph);
        bool is_filler = term->role == FILLER && !term->is_quoted && !is_linked && next;
        if (!is_sign && !is_filler && term->glyph && (term->role <= FILLER || is_linked))
            return (LegendMatch){term, is_linked || term->is_quoted};
        if (is_sign || term->role == LINKING_WORD)
            is_linked = true;
        else if (term->role != FILLER && term->meaning != line->terms[word].meaning)
            break;
    }
    return (LegendMatch){0};
}

static void read_line(LegendLine *line, Marks *marks) {
    for (int i = 0; i < line->count; i++) {
        GlyphMeaning meaning = line->terms[i].meaning;
        if (!meaning)
            continue;
        LegendMatch left = look_for_glyph(line, i, -1);
        LegendMatch right = look_for_glyph(line, i, 1);
        // The first character of a line may open a comment or an item of a list.
        if (left.term == line->terms && !left.is_linked && glyph_among(left.term->glyph, "#*-%"))
            left.term = NULL;
        // An end that is followed by a number is being given its place.
        if (right.term && meaning >= NAMED_START && glyph_is_digit(right.term->glyph) &&
            right.term + 1 < line->terms + line->count && !right.term->is_quoted)
            right.term = NULL;
        LegendTerm *term =
            left.term && (left.is_linked || !right.is_linked) ? left.term : right.term;
        if (!term)
            continue;
        Sighting *sighting = &marks->seen[term->glyph];
        sighting->meaning = sighting->meaning ? sighting->meaning : meaning;
        *term = (LegendTerm){0};
    }
}

void read_legend(WayoutText text, Marks *marks) {
    Lines lines = lines_of(text);
    for (Line line; lines_next(&lines, &line);) {
        LegendLine terms;
        terms.count = 0;
        for (size_t at = 0; at < line.text.size && terms.count < (int)COUNT_OF(terms.terms);) {
            size_t next = at;
            if (character_is_blank(text_next_character(line.text, &next)))
                at = next;
            else
                terms.terms[terms.count++] = next_term(marks, line.text, &at);
        }
        read_line(&terms, marks);
    }
}
