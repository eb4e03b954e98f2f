/* A step as data, as a technique finds it. It is turned into words only if it is returned. */
#ifndef GEMOKU_STEP_DRAFT_H
#define GEMOKU_STEP_DRAFT_H

#include "links/node.h"
#include "proof/checker.h"

typedef struct Technique Technique;

/* A piece of a pattern: the candidates of `digits` in `cells`, bare cells if `digits` is 0, or
 * `houses`. Parts become the highlights, and an explainer asks for them by their role. */
typedef struct {
    Cells cells;
    Digits digits;
    Houses houses;
    gemoku_role role;
} Part;

/* Names a part that an explainer must tell from the first in its role, such as a twin's fins. */
enum { SECOND_IN_ROLE = 32 };
#define SECOND(role) ((gemoku_role)((role) | SECOND_IN_ROLE))

enum { MAX_PARTS = 40, MAX_DRAFT_CHAINS = 18 };

typedef struct {
    const Technique *technique;
    int difficulty;
    int form; /* which form of the technique this is, for its explainer */
    Proof proof;
    TruthSet listed_truths;
    int part_count, chain_count, branch_count;
    Part parts[MAX_PARTS];
    gemoku_chain chains[MAX_DRAFT_CHAINS];
    const gemoku_chain *branches;
    const gemoku_net *net;
} Draft;

/* An empty draft at the technique's least difficulty. */
void draft_begin(Draft *draft, const Technique *technique);

static inline void draft_place(Draft *draft, int cell, int digit)
{
    draft->proof.placements.of[digit] |= cell_bit(cell);
}

/* Every one of them must be a candidate. */
static inline void draft_eliminate(Draft *draft, int digit, Cells cells)
{
    draft->proof.eliminations.of[digit] |= cells;
}

/* A truth is listed once, however often it is added. */
void draft_add_truth(Draft *draft, Truth truth);
void draft_add_cell_truths(Draft *draft, Cells cells);
void draft_add_house_truths(Draft *draft, Houses houses, int digit);

void draft_add_candidates(Draft *draft, gemoku_role role, Digits digits, Cells cells);
void draft_add_cells(Draft *draft, gemoku_role role, Cells cells);
void draft_add_houses(Draft *draft, gemoku_role role, Houses houses);

/* All the parts in a role, as one. It is empty if there are none. */
Part draft_part(const Draft *draft, gemoku_role role);

/* The cells of each part in a role, as they were added. Returns how many. */
int draft_list_parts(const Draft *draft, gemoku_role role, Cells cells[MAX_PARTS]);

/* These also add the truths that the links rest on. What they point to must be in the call's
 * `results` arena. Nodes that no part covers are highlighted as on or off. */
void draft_add_chain(Draft *draft, gemoku_chain chain);
void draft_set_branches(Draft *draft, const gemoku_chain *branches, int count);
void draft_set_net(Draft *draft, const gemoku_net *net);

/* Then its notation is written from those, and names no pattern. */
static inline bool draft_has_links(const Draft *draft)
{
    return draft->chain_count || draft->branch_count || draft->net;
}

void draft_copy(Draft *copy, const Draft *draft);
void draft_apply(const Draft *draft, Position *position);

#endif
