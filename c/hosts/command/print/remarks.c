#include "hosts/command/print/remarks.h"

#include <string.h>

#include "base/arena.h"
#include "base/job.h"
#include "base/text.h"

static bool are_equal(const WayoutField *count, const WayoutField *other) {
    return count->number == other->number && count->size == other->size &&
           (count->size == 0 || memcmp(count->data, other->data, count->size) == 0);
}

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
    output_add_string(remarks, " --");
    output_add_string(remarks, option->name);
    output_add_string(remarks, " ");
    if (option->type != WAYOUT_FIELD_PLACE) {
        add_shell_word(remarks, text_of_field(option));
        return;
    }
    const WayoutPlace *place = option->data;
    output_add_number(remarks, place->row);
    output_add_string(remarks, ",");
    output_add_number(remarks, place->column);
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

static void add_milliseconds(Output *remarks, int64_t microseconds) {
    char fraction[] = ".000";
    text_put_number(fraction + strlen(fraction), (uint64_t)(microseconds % 1000));
    output_add_number(remarks, microseconds / 1000);
    output_add_string(remarks, fraction);
}

static void add_score(Output *remarks, const WayoutEvent *result, int64_t microseconds) {
    output_add_string(remarks, "Score ");
    add_milliseconds(remarks, microseconds * wayout_field(result, "steps")->number);
    output_add_string(remarks, ": ");
    add_milliseconds(remarks, microseconds);
    output_add_string(remarks, " ms x ");
    add_length(remarks, result);
    output_add_string(remarks, ", not counting the time to start the program.\n");
}

static void add_far_from_bound(Output *remarks, WayoutEffort effort) {
    output_add_string(remarks, "A far shorter way may exist.");
    if (effort < WAYOUT_MAX)
        output_add_string(remarks, effort < WAYOUT_DEEP ? " To search harder, use --effort deep."
                                                        : " To search harder, use --effort max.");
    output_add_string(remarks, "\n");
}

static void add_solved(Output *remarks, const WayoutEvent *result, Circumstances circumstances) {
    const WayoutField *bound = wayout_field(result, "lowerBound");
    add_length(remarks, result);
    if (are_equal(wayout_field(result, "steps"), bound)) {
        output_add_string(remarks, given_field(result, "route")
                                       ? ", the shortest in the maze as it was seen"
                                       : ", proven shortest");
    } else {
        output_add_string(remarks, "; no answer is shorter than ");
        output_add_field(remarks, bound);
    }
    output_add_string(remarks, ".\n");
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
    output_add_string(remarks, "Unsolvable.");
    const WayoutField *nearest = given_field(result, "nearest");
    const WayoutField *reachable = given_field(result, "reachable");
    if (nearest && reachable) {
        const WayoutPlace *place = nearest->data;
        output_add_string(remarks, " Cells within reach: ");
        output_add_field(remarks, reachable);
        output_add_string(remarks, ". The nearest to a goal is at row ");
        output_add_number(remarks, place->row);
        output_add_string(remarks, ", column ");
        output_add_number(remarks, place->column);
        output_add_string(remarks, ".");
    }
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
    if (is_graded) {
        output_add_string(remarks, "Par is ");
        output_add_field(remarks, wayout_field(puzzle, "par"));
        output_add_string(remarks, ".\n");
    }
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
    if (error->line) {
        output_add_string(remarks, "line ");
        output_add_number(remarks, error->line);
        if (error->column) {
            output_add_string(remarks, ", column ");
            output_add_number(remarks, error->column);
        }
        output_add_string(remarks, ": ");
    }
    output_add_harmless(remarks, text_of(error->message));
    output_add_string(remarks, " [");
    output_add_string(remarks, error->code);
    output_add_string(remarks, "]\n");
    WayoutField choices = field_choices(job);
    add_choices(remarks, "Choose a reading with:\n", &choices);
    if (strcmp(error->code, "usage") == 0)
        output_add_string(remarks, "Try: wayout --help\n");
}
