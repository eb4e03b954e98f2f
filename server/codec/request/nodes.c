#include "codec/request/nodes.h"

#include "codec/request/values.h"

static bool read_seed_nodes(const Place *place, gemoku_seed *seed)
{
    Place kind = place_member(place, "kind"), nodes = place_member(place, "nodes");
    for (seed->kind = 0; !bytes_equal(bytes_of_json(kind.json), gemoku_seed_kind_name(seed->kind));)
        if (!gemoku_seed_kind_name(++seed->kind))
            return place_refuse(&kind, "conjugate, strong, weak or candidate");
    bool is_link = seed->kind != GEMOKU_SEED_CANDIDATE;
    if (json_array_size(nodes.json) != (is_link ? 2 : 1))
        return place_refuse(&nodes, is_link ? "an array of two nodes" : "an array of one node");
    Place first = place_item(&nodes, 0), second = place_item(&nodes, is_link);
    return read_node(&first, seed->nodes) && read_node(&second, seed->nodes + 1);
}

/* The nodes are exact, so they come before the notation, unless they are only a chain's ends. A
 * node alone is a candidate seed. */
static bool take_seed_object(Decoder *decoder, const json_t *object)
{
    Place place = {.decoder = decoder, .json = object, .name = "seed"};
    Place notation = place_member(&place, "notation");
    gemoku_options *options = &decoder->request->options;
    bool is_node = json_object_get(object, "digit");
    if (!is_node && notation.json &&
        (!json_object_get(object, "nodes") || !json_object_get(object, "kind") ||
         json_object_get(object, "chain")))
        return json_is_string(notation.json)
                   ? (options->seed = decoder_copy(decoder, bytes_of_json(notation.json))) != NULL
                   : place_refuse(&notation, "Eureka text");
    gemoku_seed *seed = decoder_allocate(decoder, 1, sizeof *seed);
    if (!(options->seed_nodes = seed))
        return false;
    seed->kind = GEMOKU_SEED_CANDIDATE;
    return is_node ? read_node(&place, seed->nodes) : read_seed_nodes(&place, seed);
}

static bool take_node_object(Decoder *decoder, const json_t *object)
{
    Place place = {.decoder = decoder, .json = object, .name = "node"};
    gemoku_node *node = decoder_allocate(decoder, 1, sizeof *node);
    decoder->request->options.node = node;
    return node && read_node(&place, node);
}

static bool read_seed(const Field *field)
{
    return field_holds_object(field) ? field_read_object(field, take_seed_object)
                                     : field_read_text(field, "Eureka text or a seed object");
}

static bool read_one_node(const Field *field)
{
    return field_holds_object(field) ? field_read_object(field, take_node_object)
                                     : field_read_text(field, "Eureka text or a node object");
}

const OptionType seed_type = {.read = read_seed, "EUREKA"};
const OptionType node_type = {.read = read_one_node, "EUREKA"};
