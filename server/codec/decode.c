/* Tells the forms of a request apart. The body decides, never its Content-Type. */
#include "codec/decode.h"

#include <ctype.h>

#include "codec/base/json_pool.h"
#include "codec/fields.h"
#include "codec/grid/grid.h"

static bool is_grid_name(Bytes name)
{
    return bytes_equal(name, "grid") || bytes_equal(name, "board") || bytes_equal(name, "puzzle");
}

static bool is_state_member(const char *name)
{
    return !strcmp(name, "givens") || !strcmp(name, "values") || !strcmp(name, "candidates");
}

static bool take_grid(Decoder *decoder, Value value)
{
    Problem *problem = decoder->problem;
    gemoku_state *state = &decoder->request->state;
    if (decoder->grids_come_later)
        return problem_set(problem, PROBLEM_BAD_OPTION,
                           "a batch takes its grids in the body, one a line, not in `grid`");
    if (decoder->request->operation->takes_no_grid)
        return problem_set(problem, PROBLEM_BAD_OPTION, "this route takes no grid, only options");
    if (decoder->has_grid)
        return problem_set(problem, PROBLEM_BAD_OPTION, "`grid` is given twice");
    decoder->has_grid = true;
    Bytes paste = value.json ? bytes_of_json(value.json) : value.text;
    decoder->request->paste =
        (Bytes){paste.length ? decoder_copy(decoder, paste) : "", paste.length};
    if (!decoder->request->paste.data)
        return false;
    if (value.json ? grid_from_json(value.json, state, problem)
                   : grid_from_text(value.text.data, value.text.length, state, problem))
        return true;
    const Operation *operation = decoder->request->operation;
    return problem->code == PROBLEM_SEVERAL_PUZZLES && operation->take_several && paste.length &&
           operation->take_several(decoder, paste);
}

/* A paste may have any text around its grid, but an option there would be lost without a word. */
static bool take_paste(Decoder *decoder, Bytes body)
{
    if (!take_grid(decoder, (Value){.text = body}))
        return false;
    const char *option = option_spelt_in(decoder->request->operation, body);
    return !option || problem_set(decoder->problem, PROBLEM_BAD_OPTION,
                                  "`%s` stands in a body that is a bare grid: put it in the query "
                                  "string, or send only a JSON object with `grid` and the options",
                                  option);
}

static bool take_field(Decoder *decoder, Bytes name, Value value)
{
    return is_grid_name(name) ? take_grid(decoder, value) : option_take(decoder, name, value);
}

/* ---- name=value&name=value ---- */

static int hex_value(char digit)
{
    return isdigit((unsigned char)digit) ? digit - '0' : tolower((unsigned char)digit) - 'a' + 10;
}

/* HoDoKu's line, put in a URL as it is, has a `+` before each of the player's digits. */
static bool plus_is_space(Bytes text)
{
    return !bytes_start_with(text, ":") || bytes_contain(text, "%2B") || bytes_contain(text, "%2b");
}

/* Writes at `*to` and moves it on. A `%` that starts no escape stands for itself. */
static Bytes unescape(Bytes text, char **to)
{
    char *start = *to, *at = start, plus = plus_is_space(text) ? ' ' : '+';
    for (size_t i = 0; i < text.length; i++) {
        const char *from = text.data + i;
        if (*from == '%' && i + 2 < text.length && isxdigit((unsigned char)from[1]) &&
            isxdigit((unsigned char)from[2])) {
            *at++ = (char)(hex_value(from[1]) * 16 + hex_value(from[2]));
            i += 2;
        } else {
            *at++ = (char)(*from == '+' ? plus : *from);
        }
    }
    *to = at;
    return (Bytes){start, (size_t)(at - start)};
}

static bool take_form(Decoder *decoder, Bytes form)
{
    if (!form.length)
        return true;
    char *space = decoder_allocate(decoder, form.length, 1);
    if (!space)
        return false;
    while (form.length) {
        Bytes field = bytes_take(&form, '&');
        if (!field.length)
            continue;
        Bytes name = unescape(bytes_take(&field, '='), &space);
        if (!take_field(decoder, name, (Value){.text = unescape(field, &space)}))
            return false;
    }
    return true;
}

static bool is_name_character(char character)
{
    return isalnum((unsigned char)character) || character == '_' || character == '-';
}

/* A link or a title may hold `name=` too, so a form must start with a name and supply the grid,
 * unless the query string has. */
static bool is_form(const Decoder *decoder, Bytes body)
{
    size_t name_length = 0;
    while (name_length < body.length && is_name_character(body.data[name_length]))
        name_length++;
    if (!name_length || !bytes_start_with(bytes_after(body, name_length), "="))
        return false;
    bool has_grid = decoder->has_grid || decoder->request->operation->takes_no_grid;
    while (body.length && !has_grid) {
        Bytes field = bytes_take(&body, '&');
        has_grid = is_grid_name(bytes_take(&field, '='));
    }
    return has_grid;
}

/* ---- JSON ---- */

/* The members of a bare state may stand beside the options, in place of `grid`. */
static bool take_members(Decoder *decoder, json_t *object, json_t *state)
{
    const char *name;
    json_t *value;
    json_object_foreach(object, name, value) {
        if (!is_state_member(name)) {
            if (!take_field(decoder, bytes_of(name), (Value){.json = value}))
                return false;
        } else if (json_object_set(state, name, value)) {
            return problem_out_of_memory(decoder->problem);
        }
    }
    if (!json_object_size(state))
        return true;
    if (decoder->has_grid)
        return problem_set(decoder->problem, PROBLEM_BAD_OPTION,
                           "`%s` belongs inside `grid`, not beside it",
                           json_object_iter_key(json_object_iter(state)));
    return take_grid(decoder, (Value){.json = state});
}

static bool take_object(Decoder *decoder, json_t *object)
{
    json_t *state = json_object();
    bool taken =
        state ? take_members(decoder, object, state) : problem_out_of_memory(decoder->problem);
    json_decref(state);
    return taken;
}

/* Broken JSON may yet be a grid: one under `[code]`, with curly quotes, or as a program prints it.
 * Where it is not, the message is about whichever the body looks like. */
static bool take_bracketed_text(Decoder *decoder, Bytes body)
{
    Bytes start = bytes_trim(body), inside = bytes_trim(bytes_after(start, 1));
    int next = inside.length ? (unsigned char)inside.data[0] : '\0';
    /* A broken object must not pass for a line with text around it, and lose its options. */
    bool is_object = start.data[0] == '{' &&
                     (isalpha(next) || (next != '{' && !isdigit(next) && bytes_are_ascii(body)));
    bool is_tag = start.data[0] == '[' && isalpha(next) && !bytes_start_with(inside, "null");
    Problem json_problem = *decoder->problem;
    if (take_paste(decoder, body) && !is_object)
        return true;
    if (decoder->problem->code != PROBLEM_SEVERAL_PUZZLES &&
        (is_object ||
         (!is_tag && !bytes_contain(body, "nil") && decoder->problem->code == PROBLEM_BAD_GRID)))
        *decoder->problem = json_problem;
    return false;
}

static bool parse_and_take(Decoder *decoder, Bytes body)
{
    json_t *json = decoder_parse(decoder, body, "the body");
    if (!json)
        return decoder->problem->code == PROBLEM_BAD_JSON && take_bracketed_text(decoder, body);
    /* An array, or the object in which another program saves a grid, has no room for options. */
    bool is_bare_grid = json_is_array(json) || grid_is_saved_file(json);
    bool taken =
        is_bare_grid ? take_grid(decoder, (Value){.json = json}) : take_object(decoder, json);
    json_pool_drop(json);
    return taken;
}

static bool take_json(Decoder *decoder, Bytes body)
{
    JsonPool pool;
    json_pool_open(&pool);
    bool taken = parse_and_take(decoder, body);
    json_pool_close();
    return taken;
}

/* ---- The whole request ---- */

static bool take_body(Decoder *decoder, Bytes body)
{
    Bytes unmarked = bytes_without_byte_order_mark(body), start = bytes_trim(unmarked);
    if (!start.length)
        return true;
    if (start.data[0] == '{' || start.data[0] == '[')
        return take_json(decoder, unmarked);
    if (is_form(decoder, start))
        return take_form(decoder, start);
    return take_paste(decoder, body);
}

static bool check_complete(Decoder *decoder)
{
    const Operation *operation = decoder->request->operation;
    if (!decoder->has_grid && !decoder->grids_come_later && !operation->takes_no_grid)
        return problem_set(decoder->problem, PROBLEM_BAD_GRID,
                           "there is no grid: send it as the body, or as `grid` in a JSON object "
                           "or in the query string");
    return !operation->check || operation->check(decoder);
}

bool request_decode(Request *request, const Operation *operation, Bytes query, Bytes body,
                    Problem *problem)
{
    *request = (Request){.operation = operation, .paste = {"", 0}, .options = GEMOKU_OPTIONS_INIT};
    Decoder decoder = {.request = request, .problem = problem};
    return take_form(&decoder, query) && take_body(&decoder, body) && check_complete(&decoder);
}

bool request_decode_options(Request *request, const Operation *operation, Bytes query,
                            Problem *problem)
{
    *request = (Request){.operation = operation, .paste = {"", 0}, .options = GEMOKU_OPTIONS_INIT};
    Decoder decoder = {.request = request, .problem = problem, .grids_come_later = true};
    return take_form(&decoder, query) && check_complete(&decoder);
}

bool request_decode_entry(Request *request, const Operation *operation, Bytes query,
                          const CollectionEntry *entry, Problem *problem)
{
    *request =
        (Request){.operation = operation, .paste = entry->text, .options = GEMOKU_OPTIONS_INIT};
    Decoder decoder = {.request = request, .problem = problem, .has_grid = true};
    return take_form(&decoder, query) && collection_read(entry, &request->state, problem) &&
           check_complete(&decoder);
}
