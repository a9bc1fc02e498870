// Buffered writing to standard output or standard error. A write that fails ends the process:
// quietly if the reader has gone, and otherwise with a message.
#ifndef WAYOUT_COMMAND_PRINT_OUTPUT_H
#define WAYOUT_COMMAND_PRINT_OUTPUT_H

#include "base/count.h"
#include "base/job.h"

enum { EXIT_YES, EXIT_NO, EXIT_TROUBLE };

// Start one as (Output){.descriptor = descriptor}.
typedef struct {
    int descriptor;
    size_t size;
    char buffer[4096];
} Output;

void output_add(Output *output, WayoutText text);
void output_add_string(Output *output, const char *string);
void output_add_number(Output *output, int64_t number);

// For the command's own words and numbers, of at most a buffer's length.
__attribute__((format(printf, 2, 3))) void output_print(Output *output, const char *format, ...);

// UTF-8, with `escape` writing each control character, and if `quote` is not 0, each such quote and
// each backslash.
void output_add_escaped(Output *output, WayoutText text, char quote,
                        void (*escape)(Output *output, uint32_t character));

// Any bytes, with U+FFFD in place of each that a terminal might obey or cannot show.
void output_add_harmless(Output *output, WayoutText text);

// The same, line by line, each ended by a newline.
void output_add_lines(Output *output, const char *prefix, WayoutText text);

// The lines of a field, if the event has it.
void output_add_field_lines(Output *output, const char *prefix, const WayoutEvent *event,
                            const char *name);

void output_flush(Output *output);

// A field that is a number or a count, with room for a word after it.
typedef struct {
    char string[COUNT_LIMBS * COUNT_LIMB_DIGITS + 16];
} Digits;
Digits digits_of(const WayoutEvent *event, const char *name);

// The event's field of that name, or NULL if it is missing or null.
static inline const WayoutField *given_field(const WayoutEvent *event, const char *name) {
    const WayoutField *field = wayout_field(event, name);
    return field && field->type != WAYOUT_FIELD_NULL ? field : NULL;
}

#endif
