#include "hosts/command/print/remarks.h"

#include <string.h>

#include "base/arena.h"
#include "base/job.h"
#include "base/text.h"

// In quotes where a shell would need them.
static void add_shell_word(Output *remarks, WayoutText word) {
    const char *quote =
        strspn(word.data, "abcdefghijklmnopqrstuvwxyz0123456789-") < word.size ? "'" : "";
    output_add_string(remarks, quote);
    for (const char *inner; (inner = memchr(word.data, '\'', word.size));) {
        size_t before = (size_t)(inner - word.data);
        output_add_harmless(remarks, text_slice(word, 0, before));
        output_add_string(remarks, "'\\''");
        word = text_slice(word, before + 1, word.size);
    }
    output_add_harmless(remarks, word);
    output_add_string(remarks, quote);
}

static void add_flag(Output *remarks, const WayoutField *option) {
    const WayoutPlace *place = option->data;
    output_print(remarks, " --%s ", option->name);
    if (option->type == WAYOUT_FIELD_PLACE)
        output_print(remarks, "%d,%d", place->row, place->column);
    else
        add_shell_word(remarks, text_of_field(option));
}

static void add_choices(Output *remarks, const char *heading, const WayoutField *field) {
    if (!field || !field->size)
        return;
    output_add_string(remarks, heading);
    const WayoutChoice *choices = field->data;
    for (size_t i = 0; i < field->size; i++) {
        WayoutField options[CHOICE_OPTIONS];
        size_t count = choice_options(&choices[i], options);
        output_add_string(remarks, " ");
        for (size_t option = 0; option < count; option++)
            add_flag(remarks, &options[option]);
        output_add_string(remarks, "\n");
        output_add_lines(remarks, "      ", text_of(choices[i].reading));
    }
}

static void add_score(Output *remarks, const WayoutEvent *result, long long microseconds) {
    long long score = microseconds * wayout_field(result, "steps")->number;
    output_print(
        remarks,
        "Score %lld.%03lld: %lld.%03lld ms x %s, not counting the time to start the program.\n",
        score / 1000, score % 1000, microseconds / 1000, microseconds % 1000,
        length_of(result).string);
}

static void add_far_from_bound(Output *remarks, WayoutEffort effort) {
    output_add_string(remarks, "A far shorter way may exist.");
    if (effort < WAYOUT_MAX)
        output_print(remarks, " To search harder, use --effort %s.",
                     effort < WAYOUT_DEEP ? "deep" : "max");
    output_add_string(remarks, "\n");
}

// What the reader guessed stands in the same sentence as what rests on it.
static void add_claim(Output *remarks, const char *claim, const WayoutEvent *result,
                      const char *ending) {
    const WayoutField *guess = given_field(result, "guess");
    output_print(remarks, "%s%s", claim, guess ? ", " : "");
    if (guess)
        output_add_harmless(remarks, text_of_field(guess));
    output_add_string(remarks, ending);
}

static void add_solved(Output *remarks, const WayoutEvent *result, Circumstances circumstances) {
    Digits length = length_of(result);
    Digits bound = digits_of(result, "lowerBound");
    if (strcmp(digits_of(result, "steps").string, bound.string) != 0)
        output_print(remarks, "%s; no answer is shorter than %s.\n", length.string, bound.string);
    else if (given_field(result, "route"))
        output_print(remarks, "%s, the shortest in the maze as it was seen.\n", length.string);
    else
        add_claim(remarks, length.string, result, ", proven shortest.\n");
    const WayoutField *far = given_field(result, "farFromBound");
    if (far && far->number)
        add_far_from_bound(remarks, circumstances.effort);
    if (circumstances.microseconds)
        add_score(remarks, result, circumstances.microseconds);
    if (circumstances.abridged == ABRIDGED_FOR_TERMINAL)
        output_add_string(remarks, "A long journey is shown as its count and plan. For every "
                                   "move, send the output to a file or a pipe, or use --stream.\n");
    if (circumstances.abridged == ABRIDGED_FOR_SIZE)
        output_add_string(remarks,
                          "A journey of over 100 million moves would fill gigabytes, so its plan "
                          "stands in for them. Use --stream to print them anyway.\n");
}

static void add_dead_end(Output *remarks, const WayoutEvent *result) {
    add_claim(remarks, "Unsolvable", result, ".");
    const WayoutField *nearest = given_field(result, "nearest");
    const WayoutPlace *place = nearest ? nearest->data : NULL;
    if (place)
        output_print(remarks,
                     " Cells within reach: %s. The nearest to a goal is at row %d, column %d.",
                     digits_of(result, "reachable").string, place->row, place->column);
    output_add_string(remarks, "\n");
}

static void add_triviality(Output *remarks, const WayoutEvent *event) {
    const WayoutField *nontrivial = given_field(event, "nontrivial");
    if (nontrivial && nontrivial->number)
        output_add_string(remarks, "The map is non-trivial by the challenge's rule.\n");
    output_add_field_lines(remarks, "The map is trivial by the challenge's rule. ", event,
                           "triviality");
}

void remarks_add_generated(Output *remarks, const WayoutEvent *puzzle, bool is_graded) {
    if (is_graded)
        output_print(remarks, "Par is %s.\n", digits_of(puzzle, "par").string);
    add_triviality(remarks, puzzle);
}

void remarks_add_summary(Output *remarks, const WayoutEvent *result, Circumstances circumstances) {
    if (given_field(result, "steps"))
        add_solved(remarks, result, circumstances);
    else
        add_dead_end(remarks, result);
    add_triviality(remarks, result);
    output_add_field_lines(remarks, "", result, "reading");
    output_add_field_lines(remarks, "Note: ", result, "notes");
    add_choices(remarks, "It can also be read with:\n", given_field(result, "choices"));
}

void remarks_add_explanation(Output *remarks, const WayoutEvent *event) {
    static const char *const names[] = {"cause",   "lesson",     "change", "why",
                                        "savings", "detourSaid", "proof"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        output_add_field_lines(remarks, "", event, names[i]);
}

void remarks_add_error(Output *remarks, const WayoutJob *job, const char *file) {
    const WayoutError *error = &job->error;
    output_add_string(remarks, "wayout: ");
    if (file) {
        output_add_harmless(remarks, text_of(file));
        output_add_string(remarks, ": ");
    }
    if (error->line && error->column)
        output_print(remarks, "line %d, column %d: ", error->line, error->column);
    else if (error->line)
        output_print(remarks, "line %d: ", error->line);
    output_add_harmless(remarks, text_of(error->message));
    output_print(remarks, " [%s]\n", error->code);
    WayoutField choices = field_choices(job);
    add_choices(remarks, "Choose a reading with:\n", &choices);
    if (strcmp(error->code, "usage") == 0)
        output_add_string(remarks, "Try: wayout --help\n");
}
