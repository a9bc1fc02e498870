// A program's whole output, cut into its attempts. The last attempt is the answer.
//
// Headings are never read, so they may say anything in any language. Whatever is not moves ends an
// attempt: a heading, a remark or a row of a map. With nothing of the kind between two attempts,
// the second begins after the first has run dry, at a wider gap than those between its moves.
#ifndef WAYOUT_DESERT_ANSWER_TRANSCRIPT_H
#define WAYOUT_DESERT_ANSWER_TRANSCRIPT_H

#include "base/read/lines.h"
#include "desert/answer/move_lists.h"

typedef struct {
    WayoutText lines; // of moves or of a plan, up to the end of the last move
    bool is_plan;
    WayoutText before, after; // the text between it and its neighbours, where its map may be
} WrittenAttempt;

typedef enum { HOLDS_NOTHING, HOLDS_PROSE, HOLDS_MOVES, HOLDS_LEG } LineContent;

typedef struct {
    LineContent content;
    WayoutText text;
    LineOfMoves moves;
} TranscriptLine;

// A cursor.
typedef struct {
    Lines lines;
    MoveLists lists;        // the rest of the last line
    int32_t carried;        // at the start of each attempt
    WayoutText gap;         // before the next attempt
    TranscriptLine opening; // of the next attempt; holds nothing after the last
} Transcript;

Transcript transcript_of(const Desert *desert, WayoutText text);

// False after the last attempt.
bool transcript_next(Transcript *transcript, WrittenAttempt *attempt);

static inline bool transcript_has_more(const Transcript *transcript) {
    return transcript->opening.content != HOLDS_NOTHING;
}

// The first line of a text that says anything, trimmed. Empty if there is none.
WayoutText first_prose(WayoutText text);

#endif
