#include "hosts/command/print/json.h"

#include "base/job.h"
#include "base/read/lines.h"
#include "base/text.h"

static void add_escape(Output *output, uint32_t character) {
    if (character == '\n')
        output_add_string(output, "\\n");
    else if (character == '"' || character == '\\')
        output_print(output, "\\%c", (char)character);
    else
        output_print(output, "\\u%04x", (unsigned)(uint16_t)character);
}

// Escapes every control character, not only those that JSON must, since a terminal may show this.
static void add_string(Output *output, WayoutText text) {
    output_add_string(output, "\"");
    output_add_escaped(output, text, '"', add_escape);
    output_add_string(output, "\"");
}

static void add_strings(Output *output, WayoutText text) {
    output_add_string(output, "[");
    Lines lines = lines_of(text);
    for (Line line; lines_next(&lines, &line);) {
        output_add_string(output, line.number > 1 ? "," : "");
        add_string(output, line.text);
    }
    output_add_string(output, "]");
}

static void add_numbers(Output *output, const WayoutField *field) {
    output_add_string(output, "[");
    for (size_t i = 0; i < field->size; i++) {
        output_add_string(output, i ? "," : "");
        output_add_number(output, field->type == WAYOUT_FIELD_BYTES
                                      ? ((const uint8_t *)field->data)[i]
                                      : ((const int32_t *)field->data)[i]);
    }
    output_add_string(output, "]");
}

static void add_place(Output *output, const WayoutPlace *place) {
    WayoutField pair = field_numbers("", (int32_t[]){place->row, place->column}, 2);
    add_numbers(output, &pair);
}

static void add_places(Output *output, const WayoutField *field) {
    output_add_string(output, "[");
    for (size_t i = 0; i < field->size; i++) {
        output_add_string(output, i ? "," : "");
        add_place(output, (const WayoutPlace *)field->data + i);
    }
    output_add_string(output, "]");
}

static void add_choices(Output *output, const WayoutField *field);

// NOLINTNEXTLINE(misc-no-recursion): the options of a choice hold no choices.
static void add_value(Output *output, const WayoutField *field) {
    switch (field->type) {
    case WAYOUT_FIELD_NULL:
        output_add_string(output, "null");
        break;
    case WAYOUT_FIELD_FLAG:
        output_add_string(output, field->number ? "true" : "false");
        break;
    case WAYOUT_FIELD_NUMBER:
        output_add_number(output, field->number);
        break;
    case WAYOUT_FIELD_COUNT:
        output_add(output, text_of_field(field));
        break;
    case WAYOUT_FIELD_TEXT:
        add_string(output, text_of_field(field));
        break;
    case WAYOUT_FIELD_LINES:
        add_strings(output, text_of_field(field));
        break;
    case WAYOUT_FIELD_BYTES:
    case WAYOUT_FIELD_NUMBERS:
        add_numbers(output, field);
        break;
    case WAYOUT_FIELD_PLACE:
        add_place(output, field->data);
        break;
    case WAYOUT_FIELD_PLACES:
        add_places(output, field);
        break;
    case WAYOUT_FIELD_CHOICES:
        add_choices(output, field);
        break;
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void add_members(Output *output, const WayoutField *fields, size_t count) {
    for (size_t i = 0; i < count; i++) {
        output_print(output, "%s\"%s\":", i ? "," : "", fields[i].name);
        add_value(output, &fields[i]);
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void add_choices(Output *output, const WayoutField *field) {
    const WayoutChoice *choices = field->data;
    output_add_string(output, "[");
    for (size_t i = 0; i < field->size; i++) {
        WayoutField options[CHOICE_OPTIONS];
        output_add_string(output, i ? ",{\"reading\":" : "{\"reading\":");
        add_string(output, text_of(choices[i].reading));
        output_add_string(output, ",\"options\":{");
        add_members(output, options, choice_options(&choices[i], options));
        output_add_string(output, "}}");
    }
    output_add_string(output, "]");
}

// A name that is not UTF-8 has no form in JSON.
static WayoutField field_file(const char *file) {
    WayoutText name = text_of(file ? file : "");
    return field_if(file && text_first_invalid(name) == name.size, field_text("file", name));
}

void json_add_event(Output *output, const WayoutEvent *event, const char *file) {
    output_print(output, "{\"event\":\"%s\",", event->name);
    add_members(output, event->fields, event->field_count);
    if (file) {
        WayoutField name = field_file(file);
        output_add_string(output, ",");
        add_members(output, &name, 1);
    }
    output_add_string(output, "}\n");
}

void json_add_error(Output *output, const WayoutJob *job, const char *file) {
    WayoutField fields[ERROR_FIELDS + 1];
    size_t count = job_error_fields(job, fields);
    fields[count++] = field_file(file);
    json_add_event(output, &(WayoutEvent){"error", fields, count}, NULL);
}
