#include "gem/review/reasons.h"

#include "gem/grades.h"
#include "step/phrases.h"
#include "text/guarded.h"
#include "text/notation.h"

void reasoner_begin(Reasoner *reasoner, const Verdicts *verdicts, const Parity own[2])
{
    Call *call = verdicts->map->links.call;
    *reasoner = (Reasoner){.verdicts = verdicts, .own = own, .grader = grader_of(own)};
    reasoner->words = (Words){
        .arena = &call->scratch, .notation = call->options.notation, .grader = &reasoner->grader};
}

static const LinkIndex *links_of(const Reasoner *reasoner)
{
    return &reasoner->verdicts->map->links;
}

static const char *finish(Reasoner *reasoner)
{
    const char *text = words_finish(&reasoner->words, &links_of(reasoner)->call->results);
    reasoner->words.length = 0;
    return text;
}

static void begin_sentence(Words *words)
{
    if (words->length)
        say(words, " ");
}

/* "(2:)r56c2 and (4:)r8c4 are false at parity 1" */
static void say_killed(Words *words, const Candidates *killed, int which)
{
    Digits digits = candidates_digits(killed, ALL_CELLS);
    int left = bits_count(digits);
    FOR_EACH_DIGIT(digit, digits) {
        write_node(words, (Node){killed->of[digit], digit});
        say(words, --left > 1 ? ", " : left ? " and " : "");
    }
    SAY(words, " {} false at parity {}", TEXT(candidates_count(killed) > 1 ? "are" : "is"),
        NUMBER(which + 1));
}

static void say_derived(Words *words, const DerivedTruth *derived, const Position *position)
{
    if (derived->chain.node_count) {
        say(words, "it is the other end of the chain ");
        const Grader *grader = words->grader;
        words->grader = NULL;
        write_chain(words, &derived->chain, position, SETS_HIDDEN_IN_FULL);
        words->grader = grader;
        return;
    }
    say(words, "it is true, or else ");
    say_unguarded(words, &derived->pattern);
}

static void say_why_true(Reasoner *reasoner, const Mark *mark, int which)
{
    Words *words = &reasoner->words;
    const Position *position = links_of(reasoner)->position;
    Node node = mark->vertex->node;
    Candidates needs;
    mark_needs(mark, position, &needs);
    say_killed(words, &needs, which);
    say(words, ", so ");
    if (mark->derived) {
        say_derived(words, mark->derived, position);
    } else if (mark->pattern.technique) {
        say_technique(words, &mark->pattern.technique->info);
        SAY(words, " puts {} in {}", NUMBER(node.digit), CELLS(node.cells));
    } else if (mark->set) {
        SAY(words, "{} are locked into {}",
            DIGITS_AND(mark->set->digits & ~digit_bit(mark->side->node.digit)),
            CELLS(mark->set->cells));
    } else if (truth_is_cell(mark->truth)) {
        SAY(words, "{} can only be {}", CELLS(node.cells), NUMBER(node.digit));
    } else {
        SAY(words, "{} has its {} in {}", HOUSE(truth_house(mark->truth)), NUMBER(node.digit),
            CELLS(node.cells));
    }
}

static void say_true_claim(Reasoner *reasoner, const Parity *parity, int which, Node node)
{
    Words *words = &reasoner->words;
    int index = parity_find(parity, node);
    if (index == NO_MARK) {
        say(words, "It holds ");
        write_node(words, parity->marks[parity_find_within(parity, node)].vertex->node);
        SAY(words, ", which is true at parity {}", NUMBER(which + 1));
    } else if (index == 0) {
        SAY(words, "Parity {} starts from it", NUMBER(which + 1));
    } else {
        say_why_true(reasoner, &parity->marks[index], which);
    }
    say(words, ".");
}

/* A group that the player cannot mark, or has not, comes with its own reason. */
static void say_false_claim(Reasoner *reasoner, const Parity *parity, int which, Node node)
{
    Words *words = &reasoner->words;
    int index = parity_killer(parity, node);
    if (index == NO_MARK) {
        SAY(words, "All of it is false at parity {}.", NUMBER(which + 1));
        return;
    }
    if (!mark_is_true(parity, index)) {
        SAY(words, "Parity {} starts by ruling it out.", NUMBER(which + 1));
        return;
    }
    const Mark *killer = &parity->marks[index];
    Node seen = killer->vertex->node;
    say(words, "It sees ");
    write_node(words, seen);
    bool is_shown = parity_holds(&reasoner->own[which], seen);
    if (!is_shown || words->notation != GEMOKU_NOTATION_EUREKA)
        SAY(words, ", which is true at parity {}", NUMBER(which + 1));
    bool is_unmarked = parity == &reasoner->own[which]
                           ? killer->depth > 1 && cells_several(seen.cells)
                           : index && !cells_in_mini_line(seen.cells);
    if (is_unmarked) {
        say(words, ": ");
        say_why_true(reasoner, killer, which);
    }
    say(words, ".");
}

const char *reason_for_claims(Reasoner *reasoner, const Parity parities[2], Node node,
                              GradeClaims claims)
{
    for (int which = 0; which < 2; which++) {
        const Parity *provable = &reasoner->verdicts->provable[which];
        const Parity *parity = &parities[which];
        if (claims & (claim_true(which) | claim_false(which)))
            begin_sentence(&reasoner->words);
        if (claims & claim_true(which)) {
            /* A node that the player has marked has no reason among the player's own marks. */
            int index = parity_find(parity, node);
            bool has_reason = index != NO_MARK && parity->marks[index].depth != 1;
            say_true_claim(reasoner, has_reason ? parity : provable, which, node);
        }
        if (claims & claim_false(which)) {
            bool has_reason = parity == provable || parity_killer(parity, node) != NO_MARK;
            say_false_claim(reasoner, has_reason ? parity : provable, which, node);
        }
    }
    return finish(reasoner);
}

/* ---- What a mark lacks ---- */

/* The candidates that the player has marked false at a parity, and those of them that hold. */
static void gather_false_marks(const Verdicts *verdicts, int which, Candidates *marked,
                               Candidates *proved)
{
    candidates_clear(marked);
    for (int i = 0; i < verdicts->marks->count; i++) {
        PlayerMark mark = verdicts->marks->items[i];
        if (grade_claims(mark.grade) & claim_false(which))
            marked->of[mark.node.digit] |= mark.node.cells;
    }
    *proved = *marked;
    candidates_keep(proved, &verdicts->provable[which].killed);
}

/* Of the truths that hold the node, the one that has the fewest others left. */
static Truth nearest_truth(const Position *position, Node node, const Candidates *killed,
                           Candidates *others)
{
    TruthSet holding = {0};
    if (cells_single(node.cells))
        truths_add(&holding, cell_truth(cells_first(node.cells)));
    FOR_EACH_BIT(house, common_houses(node.cells))
        truths_add(&holding, house_truth(house, node.digit));
    Truth nearest = NO_TRUTH;
    int least = INT32_MAX;
    FOR_EACH_TRUTH(truth, &holding) {
        Candidates rest;
        truth_candidates(position, truth, &rest);
        rest.of[node.digit] &= ~node.cells;
        Candidates left = rest;
        candidates_remove(&left, killed);
        /* Of two with as many left, the player is likelier to have had in mind the more marked. */
        int distance = 16 * candidates_count(&left) - candidates_count(&rest);
        if (distance < least) {
            least = distance;
            nearest = truth;
            *others = rest;
        }
    }
    return nearest;
}

static void say_not_last(Words *words, Node node, Truth truth, const Candidates *left)
{
    bool several = candidates_count(left) > 1;
    if (truth_is_cell(truth))
        SAY(words, "{} is not the last digit in {}: {} {}", NUMBER(node.digit), CELLS(node.cells),
            DIGITS_AND(candidates_digits(left, ALL_CELLS)), TEXT(several ? "are" : "is"));
    else
        SAY(words, "{} {} the last {} in {}: {} {}", CELLS(node.cells),
            TEXT(cells_single(node.cells) ? "is not" : "does not hold"), NUMBER(node.digit),
            HOUSE(truth_house(truth)), CELLS_AND(left->of[node.digit]),
            TEXT(several ? "are" : "is"));
}

/* All the rest of a truth is false, and yet the rules do not make the node true. */
static void say_beyond_rules(Reasoner *reasoner, int which, Node node, Truth truth,
                             const Candidates *others)
{
    Words *words = &reasoner->words;
    const LinkIndex *links = links_of(reasoner);
    Digits digits = candidates_digits(others, ALL_CELLS);
    Node side = {candidates_cells(others), digits_first(digits)};
    bool one_cause =
        bits_single(digits) && parity_killer(&reasoner->verdicts->provable[which], side) != NO_MARK;
    say_killed(words, others, which);
    if (!one_cause && !links->rules.branching)
        say(words, ", but no one node kills them all, so the argument would have to branch.");
    else if (!link_index_uses(links, truth))
        say(words, ", but the cell has digits that are not being marked.");
    else if (!cells_in_mini_line(node.cells) ||
             (!links->rules.branching && !cells_in_mini_line(side.cells)))
        say(words, ", but a group must lie where a box meets a line.");
    else if (links->rules.links == GEMOKU_LINKS_SIMPLE &&
             (cells_several(node.cells) || (cells_several(side.cells) && !links->rules.branching)))
        say(words, ", but that link takes a group.");
    else
        say(words, ", but the marking ends before the round that would follow from that.");
}

static void say_not_true(Reasoner *reasoner, int which, Node node)
{
    Words *words = &reasoner->words;
    Candidates marked, proved, others = {0};
    gather_false_marks(reasoner->verdicts, which, &marked, &proved);
    Truth truth = nearest_truth(links_of(reasoner)->position, node, &marked, &others);
    Candidates unmarked = others, unproved = others;
    candidates_remove(&unmarked, &marked);
    candidates_remove(&unproved, &proved);
    if (truth == NO_TRUTH) {
        say(words, "Its cells share no house, and no pattern puts its digit among them.");
    } else if (!candidates_any(&others)) {
        say(words, "The board forces it already, and no link leads to it from the seed.");
    } else if (candidates_any(&unproved)) {
        bool is_marked = !candidates_any(&unmarked);
        say_not_last(words, node, truth, is_marked ? &unproved : &unmarked);
        SAY_CHOSEN(words,
                   is_marked ? " marked false at parity {}, but not proved."
                             : " not marked false at parity {}.",
                   NUMBER(which + 1));
    } else {
        say_beyond_rules(reasoner, which, node, truth, &others);
    }
}

static void say_not_false(Reasoner *reasoner, int which, Node node)
{
    const Verdicts *verdicts = reasoner->verdicts;
    Words *words = &reasoner->words;
    for (int i = 0; i < verdicts->marks->count; i++) {
        PlayerMark other = verdicts->marks->items[i];
        if (!other.in_group && grade_claims(other.grade) & claim_true(which) &&
            nodes_weakly_linked(other.node, node)) {
            say(words, "It sees ");
            write_node(words, other.node);
            SAY(words, ", but that is not proved true at parity {}.", NUMBER(which + 1));
            return;
        }
    }
    SAY(words, "Nothing that it sees is marked true at parity {}.", NUMBER(which + 1));
}

static void say_needs(Words *words, const Rules *rules, const gemoku_needs *needs)
{
    const char *changes[6];
    int count = 0;
    if (needs->max_depth > rules->max_depth)
        changes[count++] = "more rounds";
    if (needs->digits != rules->digits)
        changes[count++] = "all the digits";
    if (needs->links != rules->links)
        changes[count++] = needs->links == GEMOKU_LINKS_ALS ? "almost locked sets" : "groups";
    if (needs->branching != rules->branching)
        changes[count++] = "branching";
    if (needs->patterns != rules->patterns)
        changes[count++] = "patterns";
    if (needs->uniqueness != rules->uniqueness)
        changes[count++] = "uniqueness";
    for (int i = 0; i < count; i++)
        SAY(words, "{}{}",
            TEXT(!i              ? " It follows with "
                 : i + 1 < count ? ", "
                                 : " and "),
            TEXT(changes[i]));
    say(words, ".");
}

/* The commonest slip is to take a symbol from the wrong parity's family. */
static void say_if_swapped(Words *words, PlayerMark mark, GradeClaims held)
{
    GradeClaims claims = grade_claims(mark.grade);
    GradeClaims swapped = (claims & 5) << 1 | (claims & 10) >> 1;
    gemoku_grade grade = grade_from_claims(swapped);
    if (!(swapped & ~held))
        SAY(words, " With the parities swapped it holds: {} ({}).", TEXT(gemoku_grade_name(grade)),
            TEXT(grade_symbol(grade, cells_several(mark.node.cells))));
}

const char *reason_against(Reasoner *reasoner, PlayerMark mark, const gemoku_needs *needs)
{
    Words *words = &reasoner->words;
    const LinkIndex *links = links_of(reasoner);
    GradeClaims held = node_claims(reasoner->verdicts->provable, mark.node);
    GradeClaims lacking = grade_claims(mark.grade) & ~held;
    if (!(links->rules.digits & digit_bit(mark.node.digit))) {
        SAY(words, "The {}s are not being marked.", NUMBER(mark.node.digit));
    } else if (mark.in_group) {
        SAY(words, "The {} in {} lies in no group that is proved {}.", NUMBER(mark.node.digit),
            CELLS(mark.node.cells), TEXT(gemoku_grade_name(mark.grade)));
    } else {
        for (int which = 0; which < 2; which++) {
            if (lacking & (claim_true(which) | claim_false(which)))
                begin_sentence(words);
            if (lacking & claim_true(which))
                say_not_true(reasoner, which, mark.node);
            if (lacking & claim_false(which))
                say_not_false(reasoner, which, mark.node);
        }
        say_if_swapped(words, mark, held);
    }
    if (needs)
        say_needs(words, &links->rules, needs);
    budget_spend(&links->call->budget, 100 + (uint64_t)reasoner->verdicts->marks->count);
    return finish(reasoner);
}
