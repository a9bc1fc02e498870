#include "desert/answer/transcript.h"

#include <string.h>

#include "base/read/prose.h"
#include "base/text.h"

// A leg begins with a tile, as in "1,1 > 1,2". Within a plan, one that lacks its arrow is still
// taken for a leg, so that it is reported, unless it is a row of a map with commas.
static bool is_leg(WayoutText text, bool in_plan) {
    size_t end = 0;
    if (!text_next_number(text, &end, &(uint64_t){0}) || end == text.size || text.data[end] != ',')
        return false;
    if (memchr(text.data, '>', text.size))
        return true;
    while (end < text.size && byte_among(text.data[end], "0123456789.#SE, "))
        end++;
    return in_plan && end < text.size;
}

static TranscriptLine classify(Line line, bool in_plan, MoveLists *lists) {
    WayoutText text = text_trim(line.text);
    if (is_leg(text, in_plan))
        return (TranscriptLine){.content = HOLDS_LEG, .text = text, .moves = {.text = text}};
    TranscriptLine classified = {.content = HOLDS_MOVES};
    *lists = move_lists_of(text);
    if (move_lists_next(lists, &classified.moves)) {
        classified.text = classified.moves.text;
        return classified;
    }
    classified = (TranscriptLine){HOLDS_MOVES, text, moves_on_line(text)};
    if (!classified.moves.count)
        classified.content = line_is_prose(line) ? HOLDS_PROSE : HOLDS_NOTHING;
    return classified;
}

static const char *end_of(WayoutText text) {
    return text.data + text.size;
}

static WayoutText text_between(const char *first, const char *end) {
    return (WayoutText){first, (size_t)(end - first)};
}

// An attempt as far as it has been read.
typedef struct {
    TranscriptLine last;
    int64_t carried;
    bool is_double_spaced;
    bool saw_blank, saw_prose; // since the last line
} AttemptSoFar;

static bool goes_on(const AttemptSoFar *attempt, const TranscriptLine *line) {
    if (attempt->saw_prose || line->content != attempt->last.content)
        return false;
    if (line->content == HOLDS_LEG)
        return true;
    bool is_list = line->moves.count > 1;
    if (is_list && line->moves.is_labelled) // "Attempt 2: R-3 L+5" carries its own heading.
        return false;
    bool is_wide_gap = is_list || attempt->last.moves.count > 1 ||
                       (attempt->saw_blank && !attempt->is_double_spaced);
    return attempt->carried != 0 || !is_wide_gap;
}

// Each further list of moves in a line is a line too, and another attempt.
static bool next_line(Transcript *transcript, AttemptSoFar *attempt, TranscriptLine *line) {
    Line next;
    if (move_lists_next(&transcript->lists, &line->moves)) {
        line->content = HOLDS_MOVES;
        line->text = line->moves.text;
        attempt->saw_prose = true;
        return true;
    }
    if (!lines_next(&transcript->lines, &next))
        return false;
    *line = classify(next, attempt->last.content == HOLDS_LEG && !attempt->saw_prose,
                     &transcript->lists);
    return true;
}

// Reads to the end of an attempt, and on to the opening of the next.
static void read_on(Transcript *transcript, AttemptSoFar *attempt) {
    transcript->opening.content = HOLDS_NOTHING;
    for (TranscriptLine line; next_line(transcript, attempt, &line);) {
        if (line.content == HOLDS_NOTHING) {
            attempt->saw_blank = true;
        } else if (line.content == HOLDS_PROSE) {
            attempt->saw_prose = true;
        } else if (goes_on(attempt, &line)) {
            *attempt = (AttemptSoFar){.last = line,
                                      .carried = attempt->carried + line.moves.gain,
                                      .is_double_spaced = attempt->saw_blank};
        } else {
            transcript->opening = line;
            break;
        }
    }
    const char *gap_end = transcript_has_more(transcript) ? transcript->opening.text.data
                                                          : end_of(transcript->lines.rest);
    transcript->gap = text_between(end_of(attempt->last.moves.text), gap_end);
}

Transcript transcript_of(const Desert *desert, WayoutText text) {
    Transcript transcript = {.lines = lines_of(text), .carried = desert->carried};
    read_on(&transcript, &(AttemptSoFar){.last.moves.text = text_slice(text, 0, 0)});
    return transcript;
}

bool transcript_next(Transcript *transcript, WrittenAttempt *attempt) {
    if (!transcript_has_more(transcript))
        return false;
    TranscriptLine opening = transcript->opening;
    *attempt = (WrittenAttempt){.is_plan = opening.content == HOLDS_LEG, .before = transcript->gap};
    read_on(transcript,
            &(AttemptSoFar){.last = opening, .carried = transcript->carried + opening.moves.gain});
    attempt->after = transcript->gap;
    attempt->lines = text_between(opening.text.data, attempt->after.data);
    return true;
}

WayoutText first_prose(WayoutText text) {
    Lines lines = lines_of(text);
    for (Line line; lines_next(&lines, &line);)
        if (line_is_prose(line))
            return text_trim(line.text);
    return text_slice(text, 0, 0);
}
