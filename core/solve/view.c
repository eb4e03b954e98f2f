#include "solve/view.h"

#include "text/guarded.h"

View view_inverse(const View *view)
{
    View inverse = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++)
        inverse.cells[view->cells[cell]] = (uint8_t)cell;
    for (int digit = 1; digit <= 9; digit++)
        inverse.digits[view->digits[digit]] = (uint8_t)digit;
    return inverse;
}

Cells view_cells(const View *view, Cells cells)
{
    Cells viewed = 0;
    FOR_EACH_CELL(cell, cells)
        viewed |= cell_bit(view->cells[cell]);
    return viewed;
}

Digits view_digits(const View *view, Digits digits)
{
    Digits viewed = 0;
    FOR_EACH_DIGIT(digit, digits)
        viewed |= digit_bit(view->digits[digit]);
    return viewed;
}

Candidates view_candidates(const View *view, const Candidates *set)
{
    Candidates viewed = {0};
    for (int digit = 1; digit <= 9; digit++)
        viewed.of[view->digits[digit]] = view_cells(view, set->of[digit]);
    return viewed;
}

void view_position(const View *view, const Position *position, Position *viewed)
{
    gemoku_state state = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        state.values[view->cells[cell]] = view->digits[position->values[cell]];
        state.candidates[view->cells[cell]] =
            (uint16_t)view_digits(view, position_digits(position, cell));
    }
    FOR_EACH_CELL(cell, position->givens)
        state.givens[view->cells[cell]] = state.values[view->cells[cell]];
    position_from_state(viewed, &state);
}

void view_progress(const View *view, const Candidates *before, const Position *position,
                   Position *viewed)
{
    FOR_EACH_CELL(cell, candidates_cells(before) & ~position->open)
        position_place(viewed, view->cells[cell], view->digits[position->values[cell]]);
    for (int digit = 1; digit <= 9; digit++) {
        Cells lost = before->of[digit] & ~position->candidates.of[digit] & position->open;
        if (lost)
            position_eliminate(viewed, view->digits[digit], view_cells(view, lost));
    }
}

/* ---- Drafts ---- */

/* A house's first and last cells share no other house. */
static int view_house(const View *view, int house)
{
    return bits_first(cell_houses(view->cells[house_cell(house, 0)]) &
                      cell_houses(view->cells[house_cell(house, 8)]));
}

static Truth view_truth(const View *view, Truth truth)
{
    if (truth_is_cell(truth))
        return cell_truth(view->cells[truth]);
    return house_truth(view_house(view, truth_house(truth)), view->digits[truth_digit(truth)]);
}

static void view_node(const View *view, gemoku_node *node)
{
    *node = node_to_public(
        (Node){view_cells(view, node_from_public(node).cells), view->digits[node->digit]});
}

/* A pattern stays within a derived truth, whose members and reason its words need. */
static const gemoku_pattern *view_pattern(const View *view, const gemoku_pattern *pattern,
                                          Arena *arena)
{
    gemoku_truth *truths = ARENA_ARRAY(arena, gemoku_truth, pattern->truth_count);
    for (size_t i = 0; i < pattern->truth_count; i++)
        truths[i] = truth_to_public(view_truth(view, truth_from_public(pattern->truths[i])));
    DerivedTruth *viewed = ARENA_NEW(arena, DerivedTruth);
    viewed->pattern = (gemoku_pattern){pattern->technique, pattern->truth_count, truths};
    viewed->kind = guarded_truth(pattern)->kind;
    viewed->members = view_candidates(view, &guarded_truth(pattern)->members);
    viewed->reason = guarded_truth(pattern)->reason;
    return &viewed->pattern;
}

static void view_support(const View *view, gemoku_support *support, Arena *arena)
{
    if (support->kind == GEMOKU_RESTS_ON_CELL)
        support->cell = view->cells[support->cell];
    if (support->kind == GEMOKU_RESTS_ON_HOUSE) {
        support->house = (uint8_t)view_house(view, support->house);
        support->digit = view->digits[support->digit];
    }
    if (support->kind == GEMOKU_RESTS_ON_ALS)
        cells_to_public(view_cells(view, cells_from_public(support->als, support->als_count)),
                        support->als);
    if (support->kind == GEMOKU_RESTS_ON_PATTERN)
        support->pattern = view_pattern(view, support->pattern, arena);
}

static void view_chain(const View *view, gemoku_chain *chain, Arena *arena)
{
    size_t link_count = chain->node_count - !chain->loop;
    gemoku_node *nodes = arena_copy(arena, chain->nodes, chain->node_count * sizeof *nodes);
    gemoku_support *links = arena_copy(arena, chain->links, link_count * sizeof *links);
    for (size_t i = 0; i < chain->node_count; i++)
        view_node(view, &nodes[i]);
    for (size_t i = 0; i < link_count; i++)
        view_support(view, &links[i], arena);
    chain->nodes = nodes;
    chain->links = links;
}

static const gemoku_branch *view_branches(const View *view, const gemoku_branch *given,
                                          size_t count, Arena *arena)
{
    gemoku_branch *branches = arena_copy(arena, given, count * sizeof *given);
    for (gemoku_branch *branch = branches; branch < branches + count; branch++) {
        view_node(view, &branch->assume);
        gemoku_inference *inferences =
            ARENA_ARRAY(arena, gemoku_inference, branch->inference_count);
        for (size_t i = 0; i < branch->inference_count; i++) {
            inferences[i] = branch->inferences[i];
            view_node(view, &inferences[i].node);
            view_support(view, &inferences[i].rests_on, arena);
            if (inferences[i].refuted)
                inferences[i].refuted = view_branches(view, inferences[i].refuted, 1, arena);
        }
        branch->inferences = inferences;
        if (branch->clash) {
            gemoku_clash *clash = arena_copy(arena, branch->clash, sizeof *clash);
            view_support(view, &clash->rests_on, arena);
            branch->clash = clash;
        }
    }
    return branches;
}

static void view_proof(const View *view, Draft *draft)
{
    Proof *proof = &draft->proof;
    proof->placements = view_candidates(view, &proof->placements);
    proof->eliminations = view_candidates(view, &proof->eliminations);
    proof->deadly = view_candidates(view, &proof->deadly);
    draft->listed_truths = (TruthSet){0};
    for (int i = 0; i < proof->truth_count; i++) {
        proof->truths[i] = (uint16_t)view_truth(view, proof->truths[i]);
        truths_add(&draft->listed_truths, proof->truths[i]);
    }
}

void view_draft(const View *view, Draft *draft, Arena *arena)
{
    view_proof(view, draft);
    for (Part *part = draft->parts; part < draft->parts + draft->part_count; part++) {
        Houses houses = 0;
        FOR_EACH_BIT(house, part->houses)
            houses |= 1U << view_house(view, house);
        part->houses = houses;
        part->cells = view_cells(view, part->cells);
        part->digits = view_digits(view, part->digits);
    }
    for (int i = 0; i < draft->chain_count; i++)
        view_chain(view, &draft->chains[i], arena);
    gemoku_chain *branches =
        arena_copy(arena, draft->branches, (size_t)draft->branch_count * sizeof *branches);
    for (int i = 0; i < draft->branch_count; i++)
        view_chain(view, &branches[i], arena);
    draft->branches = branches;
    if (draft->net) {
        gemoku_net net = *draft->net;
        net.branches = view_branches(view, net.branches, net.branch_count, arena);
        draft->net = arena_copy(arena, &net, sizeof net);
    }
}
