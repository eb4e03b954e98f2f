#include "step/kraken_words.h"

#include "step/chain_words.h"
#include "step/phrases.h"
#include "step/result_words.h"

static Node last_of(const gemoku_chain *branch)
{
    return node_from_public(&branch->nodes[branch->node_count - 1]);
}

/* The digits and the cells of all the cases. */
static Part cases_of(const Draft *draft)
{
    Part cases = draft_part(draft, GEMOKU_ROLE_BASE);
    for (int i = 0; i < draft->branch_count; i++) {
        cases.cells |= node_cells(&draft->branches[i], 0);
        cases.digits |= digit_bit(draft->branches[i].nodes->digit);
    }
    return cases;
}

static void say_cases(Words *words, Part cases)
{
    if (cases.houses)
        SAY(words, "In {}, the {} is in {}.", HOUSES_AND(cases.houses), DIGITS(cases.digits),
            CELLS_OR(cases.cells));
    else
        SAY(words, "{} is {}.", CELLS(cases.cells), DIGITS_OR(cases.digits));
}

static void hint_at_kraken(Explanation *explanation, const Draft *draft, Part cases)
{
    Term box = HOUSE(FIRST_BOX + cell_box(cells_first(cases.cells)));
    Term count = count_of(draft->branch_count);
    Words *where = &explanation->where;
    if (cases.houses) {
        SAY(&explanation->nudge, "Wherever one digit goes in {}, the same thing follows.",
            HOUSES_AND(cases.houses));
        SAY(where, "{}: the {} has {} places in {}.", technique_name(draft), DIGITS(cases.digits),
            count, HOUSES_AND(cases.houses));
    } else {
        SAY(&explanation->nudge, "Whichever digit one cell of {} takes, the same thing follows.",
            box);
        SAY_CHOSEN(where,
                   cases.cells & result_cells(draft) ? "{}: a cell of {} has {} candidates."
                                                     : "{}: {} has {} candidates.",
                   technique_name(draft),
                   cases.cells & result_cells(draft) ? box : CELLS(cases.cells), count);
    }
    SAY(where, " Follow a chain from each, and see what they all rule out in {}.",
        HOUSES_AND(touched_houses(result_cells(draft)) & BOX_HOUSES));
}

static void follow_branch(Explanation *explanation, const gemoku_chain *branch,
                          const Position *position, const Candidates *victims)
{
    Node first = node_from_public(branch->nodes), last = last_of(branch);
    Words *words = next_frame(explanation);
    say(words, "Suppose ");
    say_node_state(words, first, true);
    say(words, ".");
    show_node(explanation, GEMOKU_ROLE_ON, first);
    say_links(explanation, branch, true, position);
    words = next_frame(explanation);
    say(words, "That leaves no");
    const char *before = "";
    FOR_EACH_DIGIT(digit, candidates_digits(victims, ALL_CELLS)) {
        SAY(words, "{} {} for {}", TEXT(before), NUMBER(digit), CELLS_OR(victims->of[digit]));
        show_node(explanation, GEMOKU_ROLE_ELIMINATION, (Node){victims->of[digit], digit});
        before = ", and no";
    }
    say(words, ".");
    show_node(explanation, GEMOKU_ROLE_ON, last);
}

/* The true nodes of each branch; or, if `is_brief`, just its two ends. */
static void say_idea(Words *words, const Draft *draft, bool is_brief)
{
    words->length = 0;
    say_cases(words, cases_of(draft));
    for (const gemoku_chain *branch = draft->branches;
         branch < draft->branches + draft->branch_count; branch++) {
        say(words, " If ");
        say_node_state(words, node_from_public(branch->nodes), true);
        if (branch->node_count == 1)
            say(words, ", that is enough");
        for (size_t i = is_brief && branch->node_count > 1 ? branch->node_count - 1 : 2;
             i < branch->node_count; i += 2) {
            say(words, i == 2 ? ", then " : is_brief ? ", a chain shows that " : ", so ");
            say_node_state(words, node_from_public(&branch->nodes[i]), true);
        }
        say(words, ".");
    }
    say(words, " Every case rules out the same.");
}

void explain_kraken(Explanation *explanation, const Draft *draft, const Position *position)
{
    enum { LONGEST_IDEA = 520 };
    Part cases = cases_of(draft);
    hint_at_kraken(explanation, draft, cases);
    say_cases(next_frame(explanation), cases);
    show_role(explanation, draft, GEMOKU_ROLE_BASE);
    show_candidates(explanation, GEMOKU_ROLE_ON, cases.digits, cases.cells);
    for (int i = 0; i < draft->branch_count && wants_more_frames(explanation); i++)
        follow_branch(explanation, &draft->branches[i], position, &draft->proof.eliminations);
    say_result(explanation, "So in every case, ", draft);
    if (needs_idea(explanation))
        say_idea(&explanation->idea, draft, false);
    if (explanation->idea.length > LONGEST_IDEA)
        say_idea(&explanation->idea, draft, true);
}
