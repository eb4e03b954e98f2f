/* Any text is read as a chain, a seed and a node. Whatever a chain is said to prove must agree with
 * the solution, and a seed must read back from its own notation. */
#include <string.h>

#include "fuzz.h"
#include "gemoku.h"

/* The puzzle of David P Bird's article on GEM, after the basics. */
static const char POSITION[] =
    ".6......5.+4..6....8....21+6418+49....+6+6.3.4.5.......6.484.53..+6.7....7..+5.9+7.....2."
    ":154 156 183 193 265 267 283 387 389 564 565 764 767";

static gemoku_state state;
static uint8_t solution[81];

static void set_up(void)
{
    REQUIRE(gemoku_read(POSITION, strlen(POSITION), &state, NULL));
    const gemoku_path *path = gemoku_rate(&state, NULL, NULL);
    REQUIRE(path && path->solution);
    memcpy(solution, path->solution, sizeof solution);
    gemoku_free(path);
}

static void check_refusal(const gemoku_error *error)
{
    REQUIRE(error->code != GEMOKU_OK && error->code != GEMOKU_ERROR_NO_MEMORY && error->detail[0]);
}

static void read_as_chain(const char *text, const gemoku_options *options)
{
    gemoku_error error;
    const gemoku_verdict *verdict = gemoku_verify_chain(&state, text, options, &error);
    if (!verdict) {
        check_refusal(&error);
        return;
    }
    REQUIRE(verdict->valid == !verdict->fault_detail);
    REQUIRE(verdict->valid == !verdict->fault_code);
    for (size_t i = 0; i < verdict->chain_count; i++) {
        const gemoku_chain *chain = &verdict->chains[i]->chain;
        REQUIRE(chain->node_count && (size_t)verdict->chains[i]->failed_link <= chain->node_count);
        for (const gemoku_node *node = chain->nodes; node < chain->nodes + chain->node_count;
             node++)
            REQUIRE(node->digit >= 1 && node->digit <= 9 && node->cell_count >= 1 &&
                    node->cell_count <= 9);
    }
    for (size_t i = 0; i < verdict->placement_count; i++)
        REQUIRE(solution[verdict->placements[i].cell] == verdict->placements[i].digit);
    for (size_t i = 0; i < verdict->elimination_count; i++)
        REQUIRE(solution[verdict->eliminations[i].cell] != verdict->eliminations[i].digit);
    gemoku_free(verdict);
}

static void read_as_seed(const char *text, gemoku_options options)
{
    gemoku_error error;
    options.seed = text;
    const gemoku_map *map = gemoku_mark(&state, &options, &error);
    if (!map) {
        check_refusal(&error);
        return;
    }
    options.seed = map->seed->notation;
    const gemoku_map *again = gemoku_mark(&state, &options, &error);
    REQUIRE(again && memcmp(again->grades, map->grades, sizeof map->grades) == 0);
    gemoku_free(again);
    gemoku_free(map);
}

static void read_as_node(const char *text, const gemoku_options *options)
{
    gemoku_error error;
    const gemoku_link_list *list = gemoku_list_links(&state, text, options, &error);
    if (!list)
        check_refusal(&error);
    gemoku_free(list);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!solution[0])
        set_up();
    char *text = strndup((const char *)data, size);
    REQUIRE(text);
    gemoku_options options = GEMOKU_OPTIONS_INIT;
    options.limit = 0;
    options.max_depth = 1;
    options.links = GEMOKU_LINKS_SIMPLE;
    read_as_chain(text, &options);
    if (size < 120) {
        read_as_seed(text, options);
        read_as_node(text, &options);
    }
    free(text);
    return 0;
}
