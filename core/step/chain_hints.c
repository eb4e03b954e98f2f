#include "step/chain_hints.h"

#include "step/phrases.h"
#include "step/result_words.h"
#include "text/guarded.h"

enum { MOST_LINKS_LOCATED = 10 };

typedef struct {
    Digits digits;
    unsigned supports; /* a bit for each gemoku_support_kind */
} Makeup;

static Makeup makeup_of(const gemoku_chain *chain)
{
    Makeup makeup = {0};
    for (size_t i = 0; i < chain->node_count; i++) {
        makeup.digits |= digit_bit(chain->nodes[i].digit);
        if (i % 2 == 0)
            makeup.supports |= 1U << chain->links[i].kind;
    }
    return makeup;
}

static int box_of(const gemoku_node *node)
{
    return FIRST_BOX + cell_box(node->cells[0]);
}

static void say_nudge(Words *words, Makeup makeup, int box)
{
    if (makeup.supports & 1U << GEMOKU_RESTS_ON_PATTERN)
        SAY(words, "Start in {}, and watch for a pattern that is only just spoilt.", HOUSE(box));
    else if (makeup.supports & 1U << GEMOKU_RESTS_ON_ALS)
        SAY(words, "Start in {}, and watch for N cells that hold only N + 1 digits.", HOUSE(box));
    else if (bits_single(makeup.digits))
        SAY(words, "Look at the {}s alone: where does ruling one out force another?",
            DIGITS(makeup.digits));
    else if (makeup.supports == 1U << GEMOKU_RESTS_ON_CELL)
        SAY(words, "Follow the cells that have just two candidates, starting in {}.", HOUSE(box));
    else
        SAY(words, "Rule out a candidate in {} for a moment, and follow what that forces.",
            HOUSE(box));
}

/* Where to find a strong link, without naming a `secret` cell. */
static void say_link_place(Words *words, const gemoku_chain *chain, size_t link, Cells secret)
{
    const gemoku_support *support = &chain->links[link];
    const gemoku_node *node = &chain->nodes[link];
    if (support->kind == GEMOKU_RESTS_ON_HOUSE) {
        SAY(words, "the {}s of {}", NUMBER(node->digit), HOUSE(support->house));
    } else if (support->kind == GEMOKU_RESTS_ON_ALS) {
        SAY(words, "a set of {} cells in {}", count_of(support->als_count),
            HOUSE(bits_first(common_houses(support_cells(support)))));
    } else if (support->kind == GEMOKU_RESTS_ON_PATTERN) {
        if (guarded_truth(support->pattern)->kind == DERIVED_DEADLY)
            say(words, "the guardians of a Unique Rectangle"); /* it is of no type */
        else
            say_technique(words, support->pattern->technique);
        SAY(words, " near {}", HOUSE(box_of(node)));
    } else if (cells_has(secret, support->cell)) {
        SAY(words, "a cell of {}", HOUSE(box_of(node)));
    } else {
        SAY(words, "the cell {}", CELL(support->cell));
    }
}

static void say_where(Words *words, const Draft *draft)
{
    const gemoku_chain *chain = draft->chains;
    size_t count = chain->node_count / 2;
    Cells secret = result_cells(draft);
    say(words, "Look for ");
    say_technique(words, &draft->technique->info);
    SAY(words, " with {} strong link{}: ", count_of((int)count), TEXT(count > 1 ? "s" : ""));
    for (size_t i = 0; i < count; i++) {
        if (i == MOST_LINKS_LOCATED - 1 && i + 1 < count) {
            say(words, ", and so on to ");
            i = count - 1;
        } else if (i) {
            say(words, i + 1 < count ? ", " : ", then ");
        }
        say_link_place(words, chain, 2 * i, secret);
    }
    Node start = node_from_public(chain->nodes);
    if (start.cells & secret) {
        SAY(words, ". Start by ruling out one of the {}s in {}.", NUMBER(start.digit),
            HOUSE(box_of(chain->nodes)));
    } else {
        say(words, ". Start by supposing that ");
        say_node_state(words, start, false);
        say(words, ".");
    }
    if (chain->loop)
        say(words, " It closes as a loop.");
    say_seed(words, draft);
}

void hint_at_chain(Explanation *explanation, const Draft *draft)
{
    say_nudge(&explanation->nudge, makeup_of(draft->chains), box_of(draft->chains->nodes));
    say_where(&explanation->where, draft);
}
