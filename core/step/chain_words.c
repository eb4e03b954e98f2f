#include "step/chain_words.h"

#include "step/chain_hints.h"
#include "step/phrases.h"
#include "step/result_words.h"
#include "text/guarded.h"
#include "text/link_forms.h"

enum { LONGEST_SUMMARY = 300, LONGEST_LOOP_IDEA = 380 };

static Node node_at(const gemoku_chain *chain, size_t index)
{
    return node_from_public(&chain->nodes[index % chain->node_count]);
}

static void say_pattern_link(Words *words, const Position *position, Node first, Node second,
                             const gemoku_pattern *pattern)
{
    if (guarded_pattern_label(pattern)) {
        say(words, "Then ");
        say_node_state(words, second, true);
        say(words, ", or else ");
        say_unguarded(words, pattern);
        return;
    }
    SpoiltPattern almost = link_as_pattern(position, first, second, pattern);
    Term cells = CELLS_AND(candidates_cells(&almost.candidates));
    say(words, almost.spoiler_is_first ? "That leaves " : "That rules out ");
    say_technique(words, pattern->technique);
    SAY_CHOSEN(words,
               almost.spoiler_is_first ? " in {}, by which " : " in {}, which is there unless ",
               cells);
    say_node_state(words, second, true);
}

/* Why the second node is true, now that the first is false. */
static void say_strong_link(Explanation *explanation, const Position *position, Node first,
                            Node second, const gemoku_support *support)
{
    Words *words = next_frame(explanation);
    if (support->kind == GEMOKU_RESTS_ON_CELL) {
        SAY(words, "Then {} is {}, its only other candidate", CELLS(second.cells),
            NUMBER(second.digit));
    } else if (support->kind == GEMOKU_RESTS_ON_HOUSE) {
        SAY(words, "Then {} is {}, as {} has no other place for it", CELLS_OR(second.cells),
            NUMBER(second.digit), HOUSE(support->house));
    } else if (support->kind == GEMOKU_RESTS_ON_ALS) {
        Cells cells = support_cells(support);
        SAY(words, "Then the {} cells {} have just {} left and need them all, so ",
            count_of(support->als_count), CELLS_AND(cells),
            DIGITS_AND(candidates_digits(&position->candidates, cells) & ~digit_bit(first.digit)));
        say_node_state(words, second, true);
    } else {
        say_pattern_link(words, position, first, second, support->pattern);
    }
    say(words, ".");
    show_support(explanation, support);
    show_node(explanation, GEMOKU_ROLE_OFF, first);
    show_node(explanation, GEMOKU_ROLE_ON, second);
}

/* Why the second node is false, now that the first is true. */
static void say_weak_link(Explanation *explanation, Node first, Node second)
{
    Words *words = next_frame(explanation);
    Houses shared = common_houses(first.cells | second.cells);
    if (first.digit != second.digit) {
        SAY(words, "Being {}, {} is not {}.", NUMBER(first.digit), CELLS(first.cells),
            NUMBER(second.digit));
    } else if (shared) {
        SAY(words, "So {}, also in {}, {} not {}.", CELLS_AND(second.cells),
            HOUSE(bits_first(shared)), agreeing(second.cells, "is", "are"), NUMBER(second.digit));
        show_houses(explanation, GEMOKU_ROLE_COVER, shared & -shared);
    } else {
        SAY(words, "So {}, which {} all of those cells, {} not {}.", CELLS_AND(second.cells),
            agreeing(second.cells, "sees", "see"), agreeing(second.cells, "is", "are"),
            NUMBER(second.digit));
    }
    show_node(explanation, GEMOKU_ROLE_ON, first);
    show_node(explanation, GEMOKU_ROLE_OFF, second);
}

void say_links(Explanation *explanation, const gemoku_chain *chain, bool starts_weak,
               const Position *position)
{
    for (size_t i = 0; i + !chain->loop < chain->node_count && wants_more_frames(explanation); i++)
        if (i % 2 != starts_weak)
            say_weak_link(explanation, node_at(chain, i), node_at(chain, i + 1));
        else
            say_strong_link(explanation, position, node_at(chain, i), node_at(chain, i + 1),
                            &chain->links[i]);
}

static void walk_along(Explanation *explanation, const gemoku_chain *chain,
                       const Position *position)
{
    Words *words = next_frame(explanation);
    say(words, "Suppose ");
    say_node_state(words, node_at(chain, 0), false);
    say(words, ".");
    show_node(explanation, GEMOKU_ROLE_OFF, node_at(chain, 0));
    say_links(explanation, chain, false, position);
}

/* Takes what both nodes kill out of `untold`. */
static Candidates take_victims(const Position *position, Node first, Node second,
                               Candidates *untold)
{
    Candidates victims, by_second;
    node_kills(position, first, &victims);
    node_kills(position, second, &by_second);
    candidates_keep(&victims, &by_second);
    candidates_keep(&victims, untold);
    candidates_remove(untold, &victims);
    return victims;
}

/* Goes on from "one of these two is true" to why that kills the victims. */
static void say_why_both_kill(Explanation *explanation, Node first, Node second,
                              const Candidates *victims)
{
    Words *words = &explanation->reasoning;
    Cells cells = candidates_cells(victims);
    if (node_equal(first, second) && cells_single(first.cells)) {
        say(words, ".");
    } else if (first.digit == second.digit) {
        SAY(words, ", and {} {} {}.", CELLS_AND(cells), agreeing(cells, "sees", "see"),
            TEXT(cells_count(first.cells | second.cells) > 2 ? "them all" : "both"));
    } else if (nodes_weakly_linked(first, second)) {
        say(words, ", and nothing else.");
    } else {
        say(words, ".");
        FOR_EACH_CELL(cell, cells) {
            bool in_first = candidates_has(victims, cell, second.digit);
            Node own = in_first ? first : second, seen = in_first ? second : first;
            SAY(words, " A{} {} in {} would deny both: it takes the cell from the {}, and sees {}.",
                TEXT(seen.digit == 8 ? "n" : ""), NUMBER(seen.digit), CELL(cell), NUMBER(own.digit),
                CELLS_AND(seen.cells));
        }
    }
    show_node(explanation, GEMOKU_ROLE_ON, first);
    show_node(explanation, GEMOKU_ROLE_ON, second);
    for (int digit = 1; digit <= 9; digit++)
        show_candidates(explanation, GEMOKU_ROLE_ELIMINATION, digit_bit(digit), victims->of[digit]);
}

/* A frame for those of `untold` that both nodes kill, if there are any. */
static void say_pair(Explanation *explanation, const Position *position, const char *lead_in,
                     Node first, Node second, Candidates *untold)
{
    Candidates victims = take_victims(position, first, second, untold);
    if (!candidates_any(&victims))
        return;
    Words *words = next_frame(explanation);
    say(words, lead_in);
    say_either(words, first, second);
    say_why_both_kill(explanation, first, second, &victims);
}

static void say_locked_set(Explanation *explanation, const Position *position,
                           const gemoku_chain *chain, size_t link, Candidates *untold)
{
    Cells set = support_cells(&chain->links[link]);
    Digits linking = digit_bit(chain->nodes[link].digit) | digit_bit(chain->nodes[link + 1].digit);
    FOR_EACH_DIGIT(digit, candidates_digits(&position->candidates, set) & ~linking) {
        Node kept = {position->candidates.of[digit] & set, digit};
        Cells victims = untold->of[digit] & common_peers(kept.cells);
        if (!victims)
            continue;
        untold->of[digit] &= ~victims;
        SAY(next_frame(explanation), "The set {} lacks {}, so it needs its {}, in {}, which {} {}.",
            CELLS_AND(set), DIGITS_OR(linking), NUMBER(digit), CELLS_OR(kept.cells),
            CELLS_AND(victims), agreeing(victims, "sees", "see"));
        show_cells(explanation, GEMOKU_ROLE_SET, set);
        show_node(explanation, GEMOKU_ROLE_ON, kept);
        show_node(explanation, GEMOKU_ROLE_ELIMINATION, (Node){victims, digit});
    }
}

void say_loop_victims(Explanation *explanation, const Draft *draft, const Position *position,
                      const char *lead_in)
{
    const gemoku_chain *chain = draft->chains;
    Candidates untold = draft->proof.eliminations;
    for (size_t link = 0; link < chain->node_count && wants_more_frames(explanation); link++)
        if (link % 2)
            say_pair(explanation, position, lead_in, node_at(chain, link), node_at(chain, link + 1),
                     &untold);
        else if (chain->links[link].kind == GEMOKU_RESTS_ON_ALS)
            say_locked_set(explanation, position, chain, link, &untold);
}

static void say_closed_loop(Explanation *explanation, const Draft *draft, const Position *position)
{
    const gemoku_chain *chain = draft->chains;
    Words *words = next_frame(explanation);
    say(words, "That closes a loop. If instead ");
    say_node_state(words, node_at(chain, 0), true);
    say(words, ", the loop runs backwards, and each of those statements is reversed.");
    for (size_t i = 0; i < chain->node_count; i++)
        show_node(explanation, i % 2 ? GEMOKU_ROLE_OFF : GEMOKU_ROLE_ON, node_at(chain, i));
    say_loop_victims(explanation, draft, position, "Either way, ");
}

static void say_open_ends(Explanation *explanation, const Draft *draft, const Position *position)
{
    const gemoku_chain *chain = draft->chains;
    Node first = node_at(chain, 0), last = node_at(chain, chain->node_count - 1);
    Candidates untold = draft->proof.eliminations;
    Candidates victims = take_victims(position, first, last, &untold);
    Words *words = next_frame(explanation);
    if (node_equal(first, last) && cells_single(first.cells)) {
        say(words, "That contradicts the start, so the supposition is wrong");
    } else {
        say(words, node_equal(first, last) ? "That contradicts the start, so " : "Hence ");
        say_either(words, first, last);
    }
    if (candidates_any(&victims)) {
        say_why_both_kill(explanation, first, last, &victims);
    } else {
        say(words, ".");
        show_node(explanation, GEMOKU_ROLE_ON, first);
        show_node(explanation, GEMOKU_ROLE_ON, last);
    }
    for (size_t start = 0; start < chain->node_count && candidates_any(&untold); start += 2)
        for (size_t end = chain->node_count; end > start; end -= 2)
            say_pair(explanation, position, "Part of the chain shows that ", node_at(chain, start),
                     node_at(chain, end - 1), &untold);
}

static bool ends_give_all(const Draft *draft, const Position *position)
{
    const gemoku_chain *chain = draft->chains;
    Candidates untold = draft->proof.eliminations;
    take_victims(position, node_at(chain, 0), node_at(chain, chain->node_count - 1), &untold);
    return !candidates_any(&untold);
}

/* The weak links that remove something, or just the rule if there is no room for them. */
static void say_loop_idea(Words *words, const Draft *draft, const Position *position)
{
    const gemoku_chain *chain = draft->chains;
    Candidates untold = draft->proof.eliminations;
    say(words, ". That closes a loop, which also runs backwards");
    size_t opening = words->length;
    for (size_t link = 1; link < chain->node_count; link += 2) {
        Node first = node_at(chain, link), second = node_at(chain, link + 1);
        Candidates victims = take_victims(position, first, second, &untold);
        if (!candidates_any(&victims))
            continue;
        say(words, words->length == opening ? ". Either way, " : "; ");
        say_either(words, first, second);
    }
    if (words->length > LONGEST_LOOP_IDEA) {
        words->length = opening;
        say(words, ", so what sees both ends of any weak link is false");
    }
    say(words,
        candidates_any(&untold) ? ". Each set keeps the digits that the loop does not use." : ".");
}

/* The true nodes alone, or just the last where they are many. */
static void say_idea(Words *words, const Draft *draft, const Position *position)
{
    const gemoku_chain *chain = draft->chains;
    Node first = node_at(chain, 0), last = node_at(chain, chain->node_count - 1);
    say(words, "Suppose ");
    say_node_state(words, first, false);
    size_t opening = words->length;
    for (size_t i = 1; i + 1 < chain->node_count && words->length <= LONGEST_SUMMARY; i += 2) {
        say(words, i == 1 ? ". Then, each forcing the next: " : "; ");
        say_node_state(words, node_at(chain, i), true);
    }
    if (words->length > LONGEST_SUMMARY) {
        words->length = opening;
        SAY(words, ". Then {} strong links lead one to the next, until ",
            count_of((int)chain->node_count / 2));
    } else {
        say(words, words->length > opening ? "; " : ". Then ");
    }
    say_node_state(words, last, true);
    if (chain->loop) {
        say_loop_idea(words, draft, position);
        return;
    }
    say(words, node_equal(first, last) ? ". That contradicts the start, so " : ". Hence ");
    say_either(words, first, last);
    if (!node_equal(first, last))
        say(words, ", and what would deny both ends is false");
    say(words, ends_give_all(draft, position) ? "." : ". Parts of the chain are chains too.");
}

void explain_chain(Explanation *explanation, const Draft *draft, const Position *position)
{
    hint_at_chain(explanation, draft);
    walk_along(explanation, draft->chains, position);
    if (wants_more_frames(explanation)) {
        (draft->chains->loop ? say_closed_loop : say_open_ends)(explanation, draft, position);
        say_result(explanation, "So ", draft);
    }
    if (needs_idea(explanation))
        say_idea(&explanation->idea, draft, position);
}
