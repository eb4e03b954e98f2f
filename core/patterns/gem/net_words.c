#include "patterns/gem/net_words.h"

#include "step/phrases.h"
#include "step/result_words.h"
#include "text/guarded.h"
#include "text/link_forms.h"
#include "text/net_reasons.h"

enum { STATEMENTS_IN_THE_IDEA = 6 };

static void say_statement(Words *words, NetStatement statement)
{
    say_node_state(words, statement.node, statement.value);
}

static void show_statement(Explanation *explanation, NetStatement statement)
{
    show_node(explanation, statement.value ? GEMOKU_ROLE_ON : GEMOKU_ROLE_OFF, statement.node);
}

/* Within a cell or a house, it need not say which cell or digit is meant. A clause that
 * `goes_on` shares its "it sees" with the one before. */
static void say_removal(Words *words, const Removal *removal, gemoku_support_kind kind,
                        bool goes_on)
{
    Node by = removal->by.node;
    if (!removal->by.value)
        say_node_state(words, (Node){removal->cells, by.digit}, false);
    else if (!(removal->digits & digit_bit(by.digit)))
        SAY(words, "{} is taken by {}", CELLS(by.cells), NUMBER(by.digit));
    else if (kind == GEMOKU_RESTS_ON_CELL)
        SAY_CHOSEN(words, goes_on ? "the {} in {}" : "it sees the {} in {}", NUMBER(by.digit),
                   CELLS_OR(by.cells));
    else
        SAY(words, "{} {} the {} in {}", CELLS_AND(removal->cells),
            agreeing(removal->cells, "sees", "see"), NUMBER(by.digit), CELLS_OR(by.cells));
}

/* Ends the frame's sentence with what took the other candidates. */
static void say_removals(Explanation *explanation, const Removals *removals,
                         const gemoku_support *support)
{
    Words *words = &explanation->reasoning;
    for (int i = 0; i < removals->count; i++) {
        const Removal *removal = &removals->items[i];
        bool goes_on =
            i && support->kind == GEMOKU_RESTS_ON_CELL && removal[-1].by.value && removal->by.value;
        say(words, !i ? ", as " : i + 1 < removals->count ? ", " : goes_on ? " and " : ", and ");
        say_removal(words, removal, support->kind, goes_on);
        show_candidates(explanation, GEMOKU_ROLE_OFF, removal->digits, removal->cells);
        if (removal->by.value)
            show_node(explanation, GEMOKU_ROLE_PATTERN, removal->by.node);
    }
    say(words, ".");
    show_support(explanation, support);
}

static void say_pattern(Words *words, const gemoku_support *support)
{
    Cells cells = support_cells(support);
    say_technique(words, support->pattern->technique);
    SAY(words, " in {}", cells ? CELLS_AND(cells) : HOUSES_AND(support_houses(support)));
}

static void say_inference(Explanation *explanation, const NetScope *scope, const Position *position)
{
    const gemoku_inference *inference = &scope->branch->inferences[scope->told];
    const gemoku_support *support = &inference->rests_on;
    Node node = node_from_public(&inference->node);
    Words *words = next_frame(explanation);
    if (support->kind == GEMOKU_RESTS_ON_CELL) {
        SAY(words, "Then {} can only be {}", CELLS(node.cells), NUMBER(node.digit));
    } else if (support->kind == GEMOKU_RESTS_ON_HOUSE) {
        SAY(words, "Then {} has its {} in {}", HOUSE(support->house), NUMBER(node.digit),
            CELLS_OR(node.cells));
    } else if (support->kind == GEMOKU_RESTS_ON_ALS) {
        SAY(words, "Then {} have no digit to spare and need their {}, in {}",
            CELLS_AND(support_cells(support)), NUMBER(node.digit), CELLS_OR(node.cells));
    } else if (guarded_pattern_label(support->pattern)) {
        say(words, "Then ");
        say_node_state(words, node, true);
        say(words, ", or else ");
        say_unguarded(words, support->pattern);
    } else {
        say(words, "Then ");
        say_pattern(words, support);
        SAY(words, " puts {} in {}", NUMBER(node.digit), CELLS_OR(node.cells));
    }
    Removals removals;
    find_removals(&removals, scope, position, support, node, inference->from,
                  inference->from_count);
    say_removals(explanation, &removals, support);
    show_node(explanation, GEMOKU_ROLE_ON, node);
}

static void say_what_clashes(Words *words, const gemoku_support *support)
{
    if (support->kind == GEMOKU_RESTS_ON_CELL) {
        SAY(words, "{} has no candidate left", CELL(support->cell));
    } else if (support->kind == GEMOKU_RESTS_ON_HOUSE) {
        SAY(words, "{} has no place left for {}", HOUSE(support->house), NUMBER(support->digit));
    } else if (support->kind == GEMOKU_RESTS_ON_ALS) {
        SAY(words, "too few digits are left to fill {}", CELLS_AND(support_cells(support)));
    } else if (guarded_pattern_label(support->pattern)) {
        say_unguarded(words, support->pattern);
    } else {
        say_pattern(words, support);
        say(words, " cannot be filled");
    }
}

static void say_clash(Explanation *explanation, const NetScope *scope, const Position *position)
{
    const gemoku_clash *clash = scope->branch->clash;
    Words *words = next_frame(explanation);
    say(words, "But now ");
    say_what_clashes(words, &clash->rests_on);
    Removals removals;
    find_removals(&removals, scope, position, &clash->rests_on, (Node){0}, clash->from,
                  clash->from_count);
    say_removals(explanation, &removals, &clash->rests_on);
}

static void say_assumption(Explanation *explanation, const char *lead_in, NetStatement statement)
{
    Words *words = next_frame(explanation);
    say(words, lead_in);
    say_statement(words, statement);
    say(words, ".");
    show_statement(explanation, statement);
}

static void say_branch(Explanation *explanation, NetScope scope, const char *lead_in,
                       const Position *position)
{
    const gemoku_branch *branch = scope.branch;
    say_assumption(explanation, lead_in, branch_statement(branch, 0));
    for (; scope.told < branch->inference_count && wants_more_frames(explanation); scope.told++) {
        const gemoku_branch *refuted = branch->inferences[scope.told].refuted;
        if (!refuted) {
            say_inference(explanation, &scope, position);
            continue;
        }
        say_branch(explanation, (NetScope){refuted, 0, &scope}, "For a moment, suppose too that ",
                   position);
        say_assumption(explanation, "So take back that supposition and what came of it: ",
                       branch_statement(branch, scope.told + 1));
    }
    if (branch->clash && wants_more_frames(explanation))
        say_clash(explanation, &scope, position);
}

/* Why one of two branches must hold. */
static void say_cases(Explanation *explanation, const gemoku_net *net, const Position *position)
{
    NetStatement a = branch_statement(&net->branches[0], 0),
                 b = branch_statement(&net->branches[1], 0);
    Cells cells = a.node.cells | b.node.cells;
    Houses filled = 0;
    FOR_EACH_BIT(house, common_houses(cells))
        if (a.node.digit == b.node.digit && position_places(position, house, a.node.digit) == cells)
            filled |= 1U << house;
    Words *words = next_frame(explanation);
    say(words, "Either ");
    say_statement(words, a);
    say(words, " or ");
    say_statement(words, b);
    if (a.value != b.value)
        say(words, ".");
    else if (!a.value)
        say(words, nodes_weakly_linked(a.node, b.node)
                       ? ", since the two see each other."
                       : ", since the hidden set in those cells has room for only one more digit.");
    else if (filled)
        SAY(words, ", since {} has no other place for it.", HOUSE(bits_first(filled)));
    else if (cells_single(cells) && bits_count(position_digits(position, cells_first(cells))) == 2)
        say(words, ", since the cell has no other candidate.");
    else
        say(words, ", since they are the ends of the seed's strong link.");
    show_node(explanation, GEMOKU_ROLE_SEED, a.node);
    show_node(explanation, GEMOKU_ROLE_SEED, b.node);
}

/* Which lines of one of two branches give the eliminations. */
static void say_outcome(Explanation *explanation, const gemoku_branch *branch, const Draft *draft,
                        const Position *position)
{
    Candidates untold = draft->proof.eliminations;
    for (size_t line = branch->inference_count + 1; line-- > 0 && wants_more_frames(explanation);) {
        NetStatement by = branch_statement(branch, line);
        Candidates killed = {0};
        if (by.value)
            node_kills(position, by.node, &killed);
        else
            killed.of[by.node.digit] = by.node.cells;
        candidates_keep(&killed, &untold);
        candidates_remove(&untold, &killed);
        if (!by.value || !candidates_any(&killed))
            continue;
        Words *words = next_frame(explanation);
        say(words, "In this case ");
        say_statement(words, by);
        say(words, ", so ");
        say_conclusions(words, &(Candidates){0}, &killed);
        say(words, ".");
        show_statement(explanation, by);
        FOR_EACH_DIGIT(digit, candidates_digits(&killed, ALL_CELLS))
            show_node(explanation, GEMOKU_ROLE_OFF, (Node){killed.of[digit], digit});
    }
}

static int count_refutations(const gemoku_branch *branch)
{
    int count = 0;
    for (size_t i = 0; i < branch->inference_count; i++)
        count += branch->inferences[i].refuted != NULL;
    return count;
}

/* The assumption, and the first and last few of what it forces. */
static void say_branch_idea(Words *words, const gemoku_branch *branch, size_t most)
{
    size_t count = branch->inference_count, skipped = count > most + 1 ? count - most : 0;
    say_statement(words, branch_statement(branch, 0));
    for (size_t line = 1; line <= count; line++) {
        say(words, line == 1 ? ". Then, in turn: " : "; ");
        if (skipped && line == most / 2 + 1) {
            SAY(words, "and after {} more inferences, ", count_of((int)skipped));
            line += skipped;
        }
        say_statement(words, branch_statement(branch, line));
    }
    say(words, ".");
    int refutations = count_refutations(branch);
    if (refutations)
        SAY(words, " {^} of these {} found by supposing the opposite too, and reaching a clash.",
            count_of(refutations), TEXT(refutations > 1 ? "are" : "is"));
    if (branch->clash) {
        say(words, " Now ");
        say_what_clashes(words, &branch->clash->rests_on);
        say(words, ", which cannot be.");
    }
}

static void say_idea(Words *words, const gemoku_net *net)
{
    for (size_t i = 0; i < net->branch_count; i++) {
        say(words, i ? " Otherwise " : "Suppose ");
        say_branch_idea(words, &net->branches[i],
                        net->branch_count > 1 ? STATEMENTS_IN_THE_IDEA - 2
                                              : 2 * STATEMENTS_IN_THE_IDEA);
    }
    if (net->branch_count > 1)
        say(words, " Whatever both cases agree on must hold.");
}

static void hint_at_net(Explanation *explanation, const Draft *draft)
{
    const gemoku_branch *first = draft->net->branches;
    bool two_cases = draft->net->branch_count > 1;
    int box = FIRST_BOX + cell_box(first->assume.cells[0]);
    SAY_CHOSEN(&explanation->nudge,
               two_cases
                   ? "Take an either-or choice in {}, and follow both sides as far as they go."
                   : "Pick a candidate in {}, and follow all that hangs on it, not just one line.",
               HOUSE(box));

    Words *where = &explanation->where;
    say(where, "Look for ");
    say_technique(where, &draft->technique->info);
    SAY(where, ", which players call a forcing net. It starts from one of the {}s in {}",
        NUMBER(first->assume.digit), HOUSE(box));
    if (two_cases)
        say(where, ", and its two branches agree on something.");
    else if (first->clash && first->clash->rests_on.kind == GEMOKU_RESTS_ON_HOUSE)
        SAY(where, ", and leaves {} short of a digit.", HOUSE(first->clash->rests_on.house));
    else if (first->clash && first->clash->rests_on.kind == GEMOKU_RESTS_ON_CELL)
        SAY(where, ", and empties a cell in {}.",
            HOUSE(FIRST_BOX + cell_box(first->clash->rests_on.cell)));
    else
        say(where, ", and ends in a clash.");
    if (count_refutations(first))
        say(where, " Where it stalls, a second assumption inside it takes it further.");
    if (two_cases)
        say_seed(where, draft);
}

void explain_net(Explanation *explanation, const Draft *draft, const Position *position)
{
    const gemoku_net *net = draft->net;
    bool two_cases = net->branch_count > 1;
    hint_at_net(explanation, draft);
    if (two_cases)
        say_cases(explanation, net, position);
    for (size_t i = 0; i < net->branch_count; i++) {
        say_branch(explanation, (NetScope){.branch = &net->branches[i]},
                   i ? "Now start again, and suppose " : "Suppose ", position);
        if (two_cases)
            say_outcome(explanation, &net->branches[i], draft, position);
    }
    say_result(explanation, two_cases ? "Either way, " : "So the supposition is wrong: ", draft);
    if (needs_idea(explanation))
        say_idea(&explanation->idea, net);
}
