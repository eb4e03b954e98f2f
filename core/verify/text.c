/* gemoku_verify_chain: reads and judges one argument after another. */
#include "base/error.h"
#include "links/node.h"
#include "solve/solver.h"
#include "text/notation.h"
#include "verify/chain_data.h"
#include "verify/verify.h"

/* What the arguments so far have done. */
typedef struct {
    const Solvable *start;
    Position followed; /* with their stated conclusions applied, as their writer had it */
    Proof proved;      /* all that they prove */
    ReadChains chains;
    GradeCheck *check_grades;
    bool seed_refused;
} SolutionSoFar;

static Candidates gone_from(const Position *start, const Position *later)
{
    Candidates gone = start->candidates;
    candidates_remove(&gone, &later->candidates);
    FOR_EACH_CELL(cell, start->open & ~later->open)
        gone.of[later->values[cell]] &= ~cell_bit(cell);
    return gone;
}

static void apply(Position *position, const Proof *conclusions)
{
    position_eliminate_all(position, &conclusions->eliminations);
    for (int digit = 1; digit <= 9; digit++)
        FOR_EACH_CELL(cell, conclusions->placements.of[digit] & position->open)
            position_place(position, cell, digit);
}

static void apply_basics(Judge *judge, SolutionSoFar *progress)
{
    Solvable solvable = *progress->start;
    solvable.position = progress->followed;
    Selection selection;
    selection_for_simplifying(&selection, GEMOKU_SIMPLIFY_BASICS);
    Solver solver;
    solver_begin(&solver, judge->call, &solvable, &selection);
    for (Draft step; solver_next(&solver, &step);)
        draft_apply(&step, &solver.position);
    progress->followed = solver.position;
}

/* A step's chains stand side by side, but in a posted solution each builds on those before, and on
 * the basics between them. So each attempt knows more than the last. False if it would not. */
static bool suppose_progress(Judge *judge, SolutionSoFar *progress, int attempt, int number)
{
    unsigned cues = judge->written->cues;
    if (attempt == 1 && (cues & CUE_BASICS || (cues & CUE_NUMBERED && number > 1)))
        apply_basics(judge, progress);
    Position position = progress->followed;
    if (attempt == 2)
        apply(&position, &progress->proved);
    Candidates dead = gone_from(judge->position, &position);
    if (candidates_equal(&dead, &judge->dead))
        return false;
    judge_suppose(judge, &dead);
    return true;
}

/* The symbols of one argument, with the terms that they stand in. */
typedef struct {
    size_t count;
    gemoku_graded_group *grades; /* NULL while they are only counted */
    const WrittenTerm **terms;
} WrittenGrades;

static void list_grades(const Position *position, WrittenLine line, const WrittenTerm *outer,
                        WrittenGrades *list)
{
    for (const WrittenTerm *term = line.terms; term < line.terms + line.count; term++) {
        if (term->inner)
            list_grades(position, (WrittenLine){term->inner, term->inner_count},
                        outer ? outer : term, list);
        FOR_EACH_DIGIT(digit, term->digits.all) {
            Node node = {term->cells & position->candidates.of[digit], digit};
            if (!term->grades[digit - 1] || !node.cells || cells_count(node.cells) > 9)
                continue;
            if (list->grades) {
                list->grades[list->count] =
                    (gemoku_graded_group){node_to_public(node), term->grades[digit - 1]};
                list->terms[list->count] = outer ? outer : term;
            }
            list->count++;
        }
    }
}

static bool judge_grades(Judge *judge, SolutionSoFar *progress)
{
    Call *call = judge->call;
    WrittenLine all = {judge->written->terms, judge->written->term_count};
    WrittenGrades list = {0};
    list_grades(judge->position, all, NULL, &list);
    if (!list.count || !call_has_seed(call))
        return true;
    list = (WrittenGrades){.grades = ARENA_ARRAY(&call->scratch, gemoku_graded_group, list.count),
                           .terms = ARENA_ARRAY(&call->scratch, const WrittenTerm *, list.count)};
    list_grades(judge->position, all, NULL, &list);
    size_t wrong = 0;
    const char *why = NULL;
    progress->seed_refused =
        !progress->check_grades(call, progress->start, list.grades, list.count, &wrong, &why);
    if (progress->seed_refused || !judge_spend(judge, 0))
        return false;
    if (wrong == list.count)
        return true;
    const WrittenTerm *first = judge->term = list.terms[wrong];
    while (!first->starts_line)
        first--;
    judge->link = judge->written->form == FORM_NET ? 0
                  : first < judge->term            ? (int)(judge->term - first)
                                                   : 1;
    judge->code = GEMOKU_FAULT_BAD_GRADE;
    return fault(judge, why);
}

static bool judge_next(Judge *judge, SolutionSoFar *progress, int number)
{
    Proof stated, proved;
    WrittenLine line = {0};
    size_t said = judge->detail.length;
    judge_suppose(judge, &(Candidates){0});
    bool holds = judge_argument(judge, &stated, &proved, &line);
    for (int attempt = 1; attempt <= 2 && !holds && !judge->unchecked; attempt++)
        if (suppose_progress(judge, progress, attempt, number)) {
            judge->detail.length = said;
            holds = judge_argument(judge, &stated, &proved, &line);
        }
    holds = holds && judge_grades(judge, progress);
    add_read_chains(judge, line, &progress->chains);
    if (!holds)
        return false;
    apply(&progress->followed, judge->written->conclusion_count ? &stated : &proved);
    candidates_add(&progress->proved.placements, &proved.placements);
    candidates_add(&progress->proved.eliminations, &proved.eliminations);
    candidates_add(&progress->proved.deadly, &proved.deadly);
    return true;
}

static bool judge_text(Judge *judge, const char *text, SolutionSoFar *progress)
{
    Arena *scratch = &judge->call->scratch;
    Scanner scanner = {.text = text, .at = text};
    WrittenChain chain = written_chain_for(text, scratch);
    judge->written = &chain;
    bool holds = true, last = false;
    for (int number = 1; holds && !last; number++) {
        ArenaMark mark = arena_mark(scratch);
        judge->link = 0;
        judge->term = NULL;
        judge->detail.length = 0;
        if (read_argument(&scanner, &chain)) {
            last = only_asides_left(scanner);
            if (number > 1 || !last)
                SAY(&judge->detail, "Chain {}: ", NUMBER(number));
            holds = judge_next(judge, progress, number);
        } else {
            char failure[200];
            scanner_describe_failure(&scanner, failure, sizeof failure);
            judge->code = GEMOKU_FAULT_UNREADABLE;
            holds = FAULT(judge, "The chain cannot be read: {}.", TEXT(failure));
        }
        arena_rewind(scratch, mark);
    }
    judge->written = NULL;
    return holds;
}

bool verify_chain(Call *call, const gemoku_state *state, const void *input, void *result)
{
    const ChainQuestion *question = input;
    Solvable solvable;
    if (!question->text)
        return error_set(call->error, GEMOKU_ERROR_BAD_OPTION, "there is no chain to verify");
    if (!solvable_load(&solvable, call, state))
        return false;
    Judge judge = judge_begin(call, &solvable);
    SolutionSoFar progress = {
        .start = &solvable, .followed = solvable.position, .check_grades = question->check_grades};
    gemoku_verdict *verdict = result;
    judge_publish(&judge, judge_text(&judge, question->text, &progress) ? &progress.proved : NULL,
                  verdict);
    verdict->chain_count = progress.chains.count;
    verdict->chains = progress.chains.items;
    return !progress.seed_refused;
}
