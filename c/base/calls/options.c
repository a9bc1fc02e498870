// Options given as text, so that the command and the module accept and refuse the same values.
#include "base/calls/options.h"

#include "base/arena.h"
#include "base/job.h"
#include "base/kind.h"
#include "base/text.h"

static bool parse_number(WayoutText text, uint64_t most, uint64_t *number) {
    text = text_trim(text);
    size_t end = 0;
    return text_next_number(text, &end, number) && end == text.size && *number <= most;
}

static bool parse_effort(WayoutText text, void *option) {
    static const char *const names[] = {"quick", "normal", "deep", "max"};
    for (int level = WAYOUT_QUICK; level <= WAYOUT_MAX; level++)
        if (text_is(text, names[level - WAYOUT_QUICK])) {
            *(WayoutEffort *)option = (WayoutEffort)level;
            return true;
        }
    return false;
}

static bool parse_place(WayoutText text, void *option) {
    size_t comma = 0;
    while (comma < text.size && text.data[comma] != ',')
        comma++;
    uint64_t row;
    uint64_t column;
    if (comma == text.size || !parse_number(text_slice(text, 0, comma), INT32_MAX, &row) ||
        !parse_number(text_slice(text, comma + 1, text.size), INT32_MAX, &column) || !row ||
        !column)
        return false;
    *(WayoutPlace *)option = (WayoutPlace){(int32_t)row, (int32_t)column};
    return true;
}

static bool parse_flag(WayoutText text, void *option) {
    *(bool *)option = text_is(text, "true");
    return text_is(text, "true") || text_is(text, "false");
}

static bool parse_text(WayoutText text, void *option) {
    *(WayoutText *)option = text;
    return true;
}

static bool parse_seed(WayoutText text, void *option) {
    uint64_t number;
    if (!parse_number(text, UINT32_MAX, &number))
        return false;
    *(uint32_t *)option = (uint32_t)number;
    return true;
}

static bool parse_amount(WayoutText text, void *option) {
    uint64_t number;
    if (!parse_number(text, INT32_MAX, &number))
        return false;
    *(int32_t *)option = (int32_t)number;
    return true;
}

static bool parse_size(WayoutText text, void *option) {
    return parse_amount(text, option) && *(int32_t *)option > 0;
}

static bool parse_difficulty(WayoutText text, void *option) {
    return parse_size(text, option) && *(int32_t *)option <= WAYOUT_MAX_DIFFICULTY;
}

static const struct {
    const char *name;
    size_t offset;
    bool (*parse)(WayoutText text, void *option);
    const char *expected;
} options[] = {
    {"effort", offsetof(WayoutOptions, effort), parse_effort, "quick, normal, deep or max"},
    {"after", offsetof(WayoutOptions, after), parse_text, "text"},
    {"deaths", offsetof(WayoutOptions, deaths), parse_flag, "true or false"},
    {"better", offsetof(WayoutOptions, better), parse_flag, "true or false"},
    {"picture", offsetof(WayoutOptions, picture), parse_flag, "true or false"},
    {"start", offsetof(WayoutOptions, start), parse_place, "ROW,COLUMN, counted from 1"},
    {"goal", offsetof(WayoutOptions, goal), parse_place, "ROW,COLUMN, counted from 1"},
    {"wall", offsetof(WayoutOptions, wall), parse_text, "text"},
    {"draw", offsetof(WayoutOptions, draw), parse_flag, "true or false"},
    {"seed", offsetof(WayoutOptions, seed), parse_seed, "a whole number up to 4294967295"},
    {"size", offsetof(WayoutOptions, size), parse_size, "a whole number from 1"},
    {"difficulty", offsetof(WayoutOptions, difficulty), parse_difficulty, "from 1 to 5"},
    {"nontrivial", offsetof(WayoutOptions, nontrivial), parse_flag, "true or false"},
    {"loops", offsetof(WayoutOptions, loops), parse_amount, "a whole number"},
    {"scramble", offsetof(WayoutOptions, scramble), parse_amount, "a whole number"},
    {"from", offsetof(WayoutOptions, from), parse_text, "text"},
    {"strict", offsetof(WayoutOptions, strict), parse_flag, "true or false"},
    {"arrows", offsetof(WayoutOptions, arrows), parse_text, "text"},
    {"form", offsetof(WayoutOptions, form), parse_text, "text"},
    {"rows", offsetof(WayoutOptions, rows), parse_size, "a whole number from 1"},
    {"columns", offsetof(WayoutOptions, columns), parse_size, "a whole number from 1"},
    {"ends", offsetof(WayoutOptions, ends), parse_text, "text"},
    {"heading", offsetof(WayoutOptions, heading), parse_text, "text"},
    {"mend", offsetof(WayoutOptions, mend), parse_text, "text"},
};

bool option_has_value(WayoutText name) {
    for (size_t i = 0; i < COUNT_OF(options); i++)
        if (text_is(name, options[i].name))
            return options[i].parse != parse_flag;
    return false;
}

static bool is_among(WayoutText name, const char *const *names) {
    while (names && *names && !text_is(name, *names))
        names++;
    return names && *names;
}

bool wayout_takes_option(const WayoutKind *kind, WayoutText name) {
    static const char *const common[] = {"effort", "after", "picture",    "strict",
                                         "seed",   "size",  "difficulty", NULL};
    return is_among(name, common) || is_among(name, kind->own_options);
}

WayoutStatus wayout_set_option(WayoutJob *job, WayoutText name, WayoutText value) {
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (!text_is(name, options[i].name))
            continue;
        if (options[i].parse(value, (char *)&job->options + options[i].offset))
            return WAYOUT_OK;
        return JOB_REFUSE(job, "bad-option", NO_PLACE, "The %s option is %s; expected %s.",
                          options[i].name, text_quote(value).string, options[i].expected);
    }
    return JOB_REFUSE(job, "bad-option", NO_PLACE, "There is no option %s.",
                      text_quote(name).string);
}
