#include "codec/request/step.h"

#include "codec/request/values.h"

enum { DEEPEST_NESTING = 4 };

static bool read_technique(Place place, const gemoku_technique **technique)
{
    for (size_t i = 0; (*technique = gemoku_technique_at(i)); i++)
        if (bytes_equal(bytes_of_json(place.json), (*technique)->id))
            return true;
    return place_refuse(&place, "a technique id from /v1/techniques");
}

static bool read_pattern(const Place *place, gemoku_support *support)
{
    gemoku_pattern *pattern = decoder_allocate(place->decoder, 1, sizeof *pattern);
    if (!pattern || !expect_object(place) ||
        !read_technique(place_member(place, "technique"), &pattern->technique))
        return false;
    support->pattern = pattern;
    pattern->truths = read_array(place_member(place, "truths"), read_truth, sizeof(gemoku_truth),
                                 &pattern->truth_count);
    return pattern->truths;
}

/* `implied_digit` goes with a `house` that has no `digit`; 0 if there must be one. */
static bool read_support(const Place *owner, uint8_t implied_digit, gemoku_support *support)
{
    Place cell = place_member(owner, "cell"), house = place_member(owner, "house"),
          als = place_member(owner, "als"), pattern = place_member(owner, "pattern"),
          digit = place_member(owner, "digit");
    *support = (gemoku_support){.cell = GEMOKU_NONE, .house = GEMOKU_NONE};
    if (!!cell.json + !!house.json + !!als.json + !!pattern.json > 1)
        return place_refuse(owner, "resting on only one of `cell`, `house`, `als` and `pattern`");
    if (cell.json) {
        support->kind = GEMOKU_RESTS_ON_CELL;
        return read_cell(cell, &support->cell);
    }
    if (house.json) {
        support->kind = GEMOKU_RESTS_ON_HOUSE;
        support->digit = implied_digit;
        return read_house(house, &support->house) &&
               ((implied_digit && !digit.json) || read_digit(digit, &support->digit));
    }
    if (als.json) {
        support->kind = GEMOKU_RESTS_ON_ALS;
        return read_cells(als, support->als, &support->als_count);
    }
    if (pattern.json) {
        support->kind = GEMOKU_RESTS_ON_PATTERN;
        return read_pattern(&pattern, support);
    }
    return true;
}

/* ---- Chains ---- */

static bool read_link(Place link, bool strong, const gemoku_node *from, gemoku_support *support)
{
    Place type = place_member(&link, "type");
    if (!expect_object(&link))
        return false;
    bool says_strong = bytes_equal(bytes_of_json(type.json), "strong");
    if (!says_strong && !bytes_equal(bytes_of_json(type.json), "weak"))
        return place_refuse(&type, "\"strong\" or \"weak\"");
    Request *request = link.decoder->request;
    if (says_strong != strong && !request->misplaced_link) {
        request->misplaced_link = (int)link.index + 1;
        request->misplaced_as_strong = says_strong;
    }
    return !strong || read_support(&link, from->digit, support);
}

static bool read_links(const Place *place, bool is_branch, gemoku_chain *chain)
{
    Place nodes = place_member(place, "nodes"), links = place_member(place, "links");
    if (!expect_object(place) || !read_optional_flag(place_member(place, "loop"), &chain->loop))
        return false;
    chain->nodes = read_array(nodes, read_node, sizeof(gemoku_node), &chain->node_count);
    if (!chain->nodes)
        return false;
    if (chain->node_count + is_branch < 2)
        return place_refuse(&nodes, is_branch ? "an array of one node or more"
                                              : "an array of two nodes or more");
    size_t link_count = chain->node_count - (chain->loop ? 0 : 1);
    if (json_array_size(links.json) != link_count)
        return place_refuse(&links, chain->loop ? "an array with a link for each node of the loop"
                                                : "an array of one link fewer than the nodes");
    gemoku_support *supports =
        decoder_allocate(place->decoder, chain->node_count, sizeof *supports);
    chain->links = supports;
    for (size_t i = 0; supports && i < link_count; i++)
        if (!read_link(place_item(&links, i), i % 2 == is_branch, &chain->nodes[i], &supports[i]))
            return false;
    return supports;
}

static bool read_chain(const Place *place, void *chain)
{
    return read_links(place, false, chain);
}

static bool read_kraken_branch(const Place *place, void *branch)
{
    return read_links(place, true, branch);
}

/* ---- Nets ---- */

static bool read_reference(const Place *place, void *result)
{
    int number = 0;
    bool read = read_integer(*place, 0, UINT16_MAX, &number);
    *(uint16_t *)result = (uint16_t)number;
    return read;
}

static bool read_from(const Place *owner, const uint16_t **from, size_t *count)
{
    *from = read_array(place_member(owner, "from"), read_reference, sizeof **from, count);
    return *from;
}

static int nesting_of(const Place *place)
{
    int nesting = 0;
    for (; place; place = place->parent)
        nesting += place->name && !strcmp(place->name, "refuted");
    return nesting;
}

static PlaceReader read_branch;

static bool read_refutation(const Place *refuted, gemoku_inference *inference)
{
    if (nesting_of(refuted) > DEEPEST_NESTING)
        return place_refuse(refuted, "nested at most four deep");
    gemoku_branch *branch = decoder_allocate(refuted->decoder, 1, sizeof *branch);
    if (!branch || !read_branch(refuted, branch))
        return false;
    inference->refuted = branch;
    inference->node = branch->assume;
    return true;
}

static bool read_inference(const Place *place, void *result)
{
    gemoku_inference *inference = result;
    Place node = place_member(place, "node"), refuted = place_member(place, "refuted");
    if (refuted.json)
        return read_refutation(&refuted, inference);
    return expect_object(place) && read_node(&node, &inference->node) &&
           read_support(place, inference->node.digit, &inference->rests_on) &&
           read_from(place, &inference->from, &inference->from_count);
}

static bool read_clash(Place place, gemoku_branch *branch)
{
    if (!place.json)
        return true;
    gemoku_clash *clash = decoder_allocate(place.decoder, 1, sizeof *clash);
    branch->clash = clash;
    return clash && expect_object(&place) && read_support(&place, 0, &clash->rests_on) &&
           read_from(&place, &clash->from, &clash->from_count);
}

static bool read_branch(const Place *place, void *result)
{
    gemoku_branch *branch = result;
    Place assume = place_member(place, "assume");
    branch->value = true;
    if (!expect_object(place) || !read_node(&assume, &branch->assume) ||
        !read_optional_flag(place_member(place, "value"), &branch->value))
        return false;
    branch->inferences = read_array(place_member(place, "inferences"), read_inference,
                                    sizeof(gemoku_inference), &branch->inference_count);
    return branch->inferences && read_clash(place_member(place, "clash"), branch);
}

static bool read_net(Place place, gemoku_step *step)
{
    if (!place.json)
        return true;
    gemoku_net *net = decoder_allocate(place.decoder, 1, sizeof *net);
    if (!net || !expect_object(&place))
        return false;
    step->net = net;
    net->branches = read_array(place_member(&place, "branches"), read_branch, sizeof(gemoku_branch),
                               &net->branch_count);
    return net->branches;
}

/* ---- The step ---- */

static bool read_candidates(Place place, const gemoku_candidate **candidates, size_t *count)
{
    *candidates = read_array(place, read_candidate, sizeof **candidates, count);
    return *candidates;
}

static bool read_proof(const Place *place, gemoku_step *step)
{
    step->truths = read_array(place_member(place, "truths"), read_truth, sizeof(gemoku_truth),
                              &step->truth_count);
    if (!step->truths)
        return false;
    step->chains = read_array(place_member(place, "chains"), read_chain, sizeof(gemoku_chain),
                              &step->chain_count);
    step->branches = step->chains ? read_array(place_member(place, "branches"), read_kraken_branch,
                                               sizeof(gemoku_chain), &step->branch_count)
                                  : NULL;
    return step->branches && read_net(place_member(place, "net"), step) &&
           read_candidates(place_member(place, "deadly_pattern"), &step->deadly_pattern,
                           &step->deadly_count);
}

static bool take_step_object(Decoder *decoder, const json_t *object)
{
    const Place place = {.decoder = decoder, .json = object, .name = "step"};
    gemoku_step *step = decoder_allocate(decoder, 1, sizeof *step);
    decoder->request->step = step;
    return step &&
           read_candidates(place_member(&place, "placements"), &step->placements,
                           &step->placement_count) &&
           read_candidates(place_member(&place, "eliminations"), &step->eliminations,
                           &step->elimination_count) &&
           read_proof(&place, step);
}

static bool read_step(const Field *field)
{
    return field_holds_object(field) ? field_read_object(field, take_step_object)
                                     : field_refuse(field, field->value, "a step object");
}

const OptionType step_type = {.read = read_step, "JSON"};
