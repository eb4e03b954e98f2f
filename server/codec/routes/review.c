/* /v1/gem/review */
#include "codec/routes/routes.h"

/* The library takes candidates and groups as one list. */
bool check_review(Decoder *decoder)
{
    MarkList *grades = &decoder->request->grades, groups = decoder->request->groups;
    if (groups.items) {
        gemoku_graded_group *all =
            decoder_allocate(decoder, grades->count + groups.count, sizeof *all);
        if (!all)
            return false;
        if (grades->count)
            memcpy(all, grades->items, grades->count * sizeof *all);
        memcpy(all + grades->count, groups.items, groups.count * sizeof *all);
        if (!grades->items && groups.count)
            return problem_set(decoder->problem, PROBLEM_BAD_OPTION,
                               "`groups` goes with `grades`: send that too, even if it is {}");
        *grades = (MarkList){grades->items ? all : NULL, grades->count + groups.count};
    }
    return check_post(decoder);
}

const void *call_review(const Request *request, gemoku_error *error)
{
    const MarkList *marks = &request->grades;
    if (marks->items)
        return gemoku_review_marks(&request->state, marks->items, marks->count, &request->options,
                                   error);
    return gemoku_review_text(&request->state, request->paste, &request->options, error);
}

static unsigned digits_or_all(unsigned digits)
{
    return digits ? digits : 0x1ff;
}

static void put_digits(Buffer *out, unsigned digits)
{
    open_array(out);
    for (unsigned rest = digits_or_all(digits); rest; rest &= rest - 1)
        put_digit(out, (unsigned)__builtin_ctz(rest) + 1);
    close_array(out);
}

/* Only what differs from the request. */
static void put_needs(Buffer *out, const gemoku_needs *needs, const gemoku_options *options)
{
    if (!needs) {
        put_null(out);
        return;
    }
    open_object(out);
    if (needs->links != options->links)
        put_string(member(out, "links"), gemoku_link_level_name(needs->links));
    if (needs->branching != options->branching)
        put_bool(member(out, "branching"), needs->branching);
    if (needs->patterns != options->patterns)
        put_bool(member(out, "patterns"), needs->patterns);
    if (needs->uniqueness != options->uniqueness)
        put_bool(member(out, "uniqueness"), needs->uniqueness);
    if (needs->digits != digits_or_all(options->digits))
        put_digits(member(out, "digits"), needs->digits);
    if (needs->max_depth > options->max_depth)
        put_integer(member(out, "max_depth"), needs->max_depth);
    close_object(out);
}

/* The next marks have no verdict, and so no `options`. */
static void put_marks(Buffer *out, const gemoku_reviewed_mark *const *marks, size_t count,
                      const gemoku_options *options)
{
    open_array(out);
    for (size_t i = 0; i < count; i++) {
        const gemoku_reviewed_mark *mark = marks[i];
        open_object(out);
        if (mark->is_group)
            put_cells(member(out, "cells"), mark->node.cells, mark->node.cell_count);
        else
            put_cell(member(out, "cell"), mark->node.cells[0]);
        put_digit(member(out, "digit"), mark->node.digit);
        put_string(member(out, "grade"), gemoku_grade_name(mark->grade));
        if (options) {
            put_string(member(out, "verdict"), mark->proved ? "proved" : "unproved");
            put_needs(member(out, "needs"), mark->needs, options);
        }
        put_string(member(out, "reason"), mark->reason);
        close_object(out);
    }
    close_array(out);
}

/* A client that sends a post learns from these what its header said. */
static void put_marking_options(Buffer *out, const gemoku_options *options)
{
    open_object(out);
    put_string(member(out, "links"), gemoku_link_level_name(options->links));
    put_bool(member(out, "branching"), options->branching);
    put_bool(member(out, "patterns"), options->patterns);
    put_bool(member(out, "uniqueness"), options->uniqueness);
    put_digits(member(out, "digits"), options->digits);
    if (options->max_depth >= 0)
        put_integer(member(out, "max_depth"), options->max_depth);
    open_array(member(out, "extra_links"));
    for (const char *const *link = options->extra_links; link && *link; link++)
        put_string(out, *link);
    close_array(out);
    close_object(out);
}

void put_review_members(Buffer *out, const Request *request, const void *result)
{
    const gemoku_review *review = result;
    put_seed(member(out, "seed"), review->seed);
    put_marking_options(member(out, "options"), &request->options);
    put_marks(member(out, "marks"), review->marks, review->mark_count, &request->options);
    put_marks(member(out, "next"), review->next, review->next_count, NULL);
    put_bool(member(out, "complete"), review->complete);
    put_ordinal(member(out, "false_parity"), review->false_parity);
    put_steps(member(out, "deductions"), review->deductions, review->deduction_count);
    put_string(member(out, "post"), review->post);
    put_position_members(out, review->position);
}
