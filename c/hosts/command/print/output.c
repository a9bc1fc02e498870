#include "hosts/command/print/output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/read/lines.h"
#include "base/text.h"

static void write_all(int descriptor, WayoutText text) {
    while (text.size) {
        ssize_t written = write(descriptor, text.data, text.size);
        if (written >= 0) {
            text = text_slice(text, (size_t)written, text.size);
        } else if (descriptor == STDERR_FILENO) {
            return; // The answer matters more than its summary.
        } else {
            if (errno != EPIPE)
                perror("wayout: The answer cannot be written");
            _exit(EXIT_TROUBLE);
        }
    }
}

void output_flush(Output *output) {
    write_all(output->descriptor, (WayoutText){output->buffer, output->size});
    output->size = 0;
}

void output_add(Output *output, WayoutText text) {
    if (text.size > sizeof output->buffer - output->size)
        output_flush(output);
    if (text.size > sizeof output->buffer) {
        write_all(output->descriptor, text);
    } else if (text.size) {
        memcpy(output->buffer + output->size, text.data, text.size);
        output->size += text.size;
    }
}

void output_add_string(Output *output, const char *string) {
    output_add(output, text_of(string));
}

void output_add_number(Output *output, int64_t number) {
    char digits[MOST_DIGITS];
    uint64_t magnitude = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    output_add_string(output, number < 0 ? "-" : "");
    output_add(output, text_put_number(digits + sizeof digits, magnitude));
}

void output_print(Output *output, const char *format, ...) {
    char text[sizeof output->buffer];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    output_add_string(output, text);
}

Digits digits_of(const WayoutEvent *event, const char *name) {
    const WayoutField *field = wayout_field(event, name);
    Digits digits;
    if (field->type == WAYOUT_FIELD_COUNT)
        (void)snprintf(digits.string, sizeof digits.string, "%.*s", (int)field->size,
                       (const char *)field->data);
    else
        (void)snprintf(digits.string, sizeof digits.string, "%lld", (long long)field->number);
    return digits;
}

#define REPLACEMENT_CHARACTER TEXT("\xEF\xBF\xBD")

void output_add_escaped(Output *output, WayoutText text, char quote,
                        void (*escape)(Output *output, uint32_t character)) {
    size_t run = 0;
    for (size_t next = 0; next < text.size;) {
        size_t at = next;
        char byte = text.data[at];
        bool is_quoting = quote && (byte == quote || byte == '\\');
        if (byte >= ' ' && byte <= '~' && !is_quoting) {
            next++;
            continue;
        }
        uint32_t character = text_next_character(text, &next);
        if (is_quoting || character_is_control(character)) {
            output_add(output, text_slice(text, run, at));
            escape(output, character);
            run = next;
        }
    }
    if (run < text.size)
        output_add(output, text_slice(text, run, text.size));
}

static void replace_control(Output *output, uint32_t character) {
    output_add(output, character == '\t' ? TEXT("\t") : REPLACEMENT_CHARACTER);
}

void output_add_harmless(Output *output, WayoutText text) {
    for (size_t invalid; (invalid = text_first_invalid(text)) < text.size;) {
        output_add_escaped(output, text_slice(text, 0, invalid), 0, replace_control);
        output_add(output, REPLACEMENT_CHARACTER);
        text = text_slice(text, invalid + 1, text.size);
    }
    output_add_escaped(output, text, 0, replace_control);
}

void output_add_lines(Output *output, const char *prefix, WayoutText text) {
    Lines lines = lines_of(text);
    for (Line line; lines_next(&lines, &line);) {
        output_add_string(output, prefix);
        output_add_harmless(output, line.text);
        output_add_string(output, "\n");
    }
}

void output_add_field_lines(Output *output, const char *prefix, const WayoutEvent *event,
                            const char *name) {
    const WayoutField *field = given_field(event, name);
    if (field)
        output_add_lines(output, prefix, text_of_field(field));
}
