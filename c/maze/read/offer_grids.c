#include "maze/read/offer_grids.h"

#include <string.h>

#include "base/arena.h"
#include "base/job.h"
#include "base/smaller.h"
#include "maze/read/offer_readings.h"
#include "maze/read/score/region.h"

enum { MOST_SIGNS = 64 };

typedef struct {
    const char *name;
    MazeProposer *propose;
    Term term;
    unsigned inputs;
} MazeForm;

#define LIST_MAZE_FORM(name, propose, term, input) {name, propose, TERM_##term, input},
static const MazeForm forms[] = {MAZE_FORMS(LIST_MAZE_FORM)};

WayoutStatus check_form_option(WayoutJob *job) {
    bool is_known = job->options.form.size == 0;
    for (size_t i = 0; i < COUNT_OF(forms) && !is_known; i++)
        is_known = text_is(job->options.form, forms[i].name);
#define NAME_MAZE_FORM(name, propose, term, input) " " name
    return is_known ? WAYOUT_OK
                    : JOB_REFUSE(job, "bad-option", NO_PLACE,
                                 "The form option is %s; expected one of:%s.",
                                 text_quote(job->options.form).string, MAZE_FORMS(NAME_MAZE_FORM));
}

static bool has_tiles(const MazeForm *form) {
    return form->term == TERM_FORM_TILES || form->term == TERM_FORM_WIDE_TILES;
}

static bool is_asked(const WayoutJob *job, const MazeForm *form) {
    if (job->options.form.size > 0)
        return text_is(job->options.form, form->name);
    return job->options.wall.size == 0 || has_tiles(form);
}

// Moves the notes that were made since `from` out of the job, until it is known whose are wanted.
static bool take_notes(WayoutJob *job, size_t from, Proposal *proposal) {
    size_t size = job->notes_size - from;
    char *notes = ARENA_RAW(job->arena, char, size);
    if (notes)
        proposal->notes = (WayoutText){memcpy(notes, job->notes + from, size), size};
    job->notes_size = from;
    return notes;
}

static bool overlap(WayoutText a, WayoutText b) {
    return a.size > 0 && a.data < b.data + b.size && b.data < a.data + a.size;
}

// For a proposal that was made, or that has a fault.
static WayoutStatus offer_grid(WayoutJob *job, Readings *readings, const MazeSource *source,
                               const MazeForm *form, Reading model, FormPattern *pattern) {
    const Proposal *proposal = model.proposal;
    const Maze *maze = &proposal->maze;
    const MazeDrawing *drawing = &source->drawing;
    bool is_drawn = form->inputs & READS_CHARACTERS;
    bool is_faulty = job->error.code;
    WayoutText span = proposal->span.size > 0 ? proposal->span : source->text;
    if (is_drawn && proposal->span.size == 0)
        span = sheet_span(&drawing->sheet, drawing->top, drawing->bottom);
    int32_t rows = is_faulty && is_drawn ? drawing->bottom - drawing->top + 1 : maze->rows;
    int32_t columns = is_faulty && is_drawn ? drawing->survey.width : maze->columns;
    model.bill = bill_sum(model.bill, proposal->bill);
    charge_extent(source->text, span, rows, columns, is_drawn && (is_faulty || maze->tiles),
                  &model.bill);
    if (is_drawn && (is_faulty || has_tiles(form)))
        charge_contents(drawing, &model.bill);
    if (form->term != TERM_FORM_TILES) {
        int32_t cells = smaller(rows, MOST_SIGNS) * smaller(columns, MOST_SIGNS);
        *pattern =
            (FormPattern){span, larger(pattern->signs, proposal->signs ? proposal->signs : cells)};
    }
    if (!is_faulty)
        return is_within_reach(readings, model.bill) ? offer_readings(job, readings, model)
                                                     : WAYOUT_OK;
    charge(&model.bill, TERM_FAULT);
    return add_fault(job, readings, model.bill);
}

static WayoutStatus offer_form(WayoutJob *job, Readings *readings, const MazeSource *source,
                               const MazeForm *form, Bill bill, FormPattern *pattern) {
    bool has_next = true;
    for (int way = 0; has_next; way++) {
        size_t mark = arena_mark(job->arena);
        size_t notes = job->notes_size;
        int kept = readings->kept;
        Proposal *proposal = ARENA_RAW(job->arena, Proposal, 1);
        if (!proposal)
            return WAYOUT_OUT_OF_MEMORY;
        memset(proposal, 0, offsetof(Proposal, marks));
        WayoutStatus status = form->propose(job, source, way, proposal);
        if (status == WAYOUT_OUT_OF_MEMORY || !take_notes(job, notes, proposal))
            return WAYOUT_OUT_OF_MEMORY;
        has_next = status == WAYOUT_OK && proposal->has_next;
        if (status != WAYOUT_BAD_INPUT)
            job->error.code = NULL;
        Reading model = {.bill = bill, .form = form->name, .proposal = proposal};
        if (status != WAYOUT_NO &&
            offer_grid(job, readings, source, form, model, pattern) != WAYOUT_OK)
            return WAYOUT_OUT_OF_MEMORY;
        if (readings->kept == kept)
            arena_release(job->arena, mark);
    }
    return WAYOUT_OK;
}

WayoutStatus offer_grids(WayoutJob *job, Readings *readings, const MazeSource *source,
                         unsigned inputs, Bill bill, FormPattern *pattern) {
    WayoutStatus status = WAYOUT_OK;
    for (const MazeForm *form = forms; form < forms + COUNT_OF(forms) && status == WAYOUT_OK;
         form++) {
        Bill own = bill;
        charge(&own, form->term);
        if (inputs & (READS_CHARACTERS | READS_FIELDS) &&
            overlap(pattern->span, sheet_span(&source->drawing.sheet, source->drawing.top,
                                              source->drawing.bottom)))
            charge_amount(&own, TERM_PATTERN_MISSED, smaller(pattern->signs, MOST_SIGNS) * WHOLE);
        if (form->inputs & inputs && is_asked(job, form) && is_within_reach(readings, own))
            status = offer_form(job, readings, source, form, own, pattern);
    }
    return status;
}
