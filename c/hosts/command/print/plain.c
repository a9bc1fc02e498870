#include "hosts/command/print/plain.h"

#include "base/text.h"

void plain_add_verdict(Output *output, const WayoutEvent *verdict) {
    output_add_string(output, wayout_field(verdict, "valid")->number ? "Valid" : "Invalid");
    if (given_field(verdict, "line"))
        output_print(output, " at line %s, column %s", digits_of(verdict, "line").string,
                     digits_of(verdict, "column").string);
    output_add_field_lines(output, ". ", verdict, "message");
}

static bool add_answer(JourneyLog *log, const WayoutEvent *result) {
    if (!given_field(result, "steps"))
        return true;
    if (is_journey(result))
        return journey_add_win(log, result);
    output_add_field_lines(log->output, "", result, "answer");
    output_add_field_lines(log->output, "", result, "drawn");
    return true;
}

bool plain_add_event(JourneyLog *log, const WayoutEvent *event) {
    WayoutText name = text_of(event->name);
    if (text_is(name, "death"))
        return journey_add_death(log, event);
    if (text_is(name, "result"))
        return add_answer(log, event);
    if (text_is(name, "verdict"))
        plain_add_verdict(log->output, event);
    else
        output_add_field_lines(log->output, "", event, "text");
    return true;
}
