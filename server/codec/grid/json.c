/* A grid as a JSON value: which kind it is, the wrappers, and the state. */
#include <string.h>

#include "codec/grid/forms.h"

enum { MOST_DEPTH = 6 };

static bool is_absent(const json_t *json)
{
    return !json || json_is_null(json);
}

static bool read_digits(const json_t *json, const char *name, uint8_t digits[81], Problem *problem)
{
    if (json_is_array(json))
        return grid_read_array(json, name, digits, problem);
    if (!json_is_string(json))
        return grid_refuse(problem, "%s is %s; it must be a string of 81 characters", name,
                           describe_type(json));
    gemoku_state read;
    if (!grid_read_plain(json_string_value(json), json_string_length(json), &read, problem)) {
        char cause[sizeof problem->error.detail];
        memcpy(cause, problem->error.detail, sizeof cause);
        return problem_set(problem, problem->code, "%s: %s", name, cause);
    }
    static const uint16_t no_marks[81];
    if (memcmp(read.candidates, no_marks, sizeof no_marks) != 0 ||
        memcmp(read.givens, read.values, sizeof read.values) != 0)
        return grid_refuse(problem, "%s must be 81 plain cells, without marks or placed digits",
                           name);
    memcpy(digits, read.values, sizeof read.values);
    return true;
}

static bool add_mark(uint16_t *marks, json_int_t digit)
{
    if (digit < 1 || digit > 9)
        return false;
    *marks |= (uint16_t)(1U << (digit - 1));
    return true;
}

/* Of 5, 5.0 or "5". Anything else gives no number from 1 to 9. */
static json_int_t digit_of_mark(const json_t *mark)
{
    if (json_is_integer(mark))
        return json_integer_value(mark);
    if (json_string_length(mark) == 1)
        return *json_string_value(mark) - '0';
    double real = json_real_value(mark);
    return real >= 1 && real <= 9 && real == (int)real ? (int)real : 0;
}

bool grid_read_marks(const json_t *json, size_t cell, uint16_t *marks, Problem *problem)
{
    bool good = json_is_null(json) || json_is_array(json) || json_is_string(json);
    if (json_is_string(json))
        for (size_t i = 0; good && i < json_string_length(json); i++)
            good = add_mark(marks, json_string_value(json)[i] - '0');
    else
        for (size_t i = 0, count = json_array_size(json); good && i < count; i++)
            good = add_mark(marks, digit_of_mark(json_array_get(json, i)));
    return good ||
           grid_refuse(problem,
                       "the `candidates` of r%zuc%zu must be an array of digits from 1 to 9",
                       cell / 9 + 1, cell % 9 + 1);
}

static bool read_candidates(const json_t *json, gemoku_state *state, Problem *problem)
{
    if (!json_is_array(json))
        return grid_refuse(problem, "`candidates` is %s; it must be an array of 81 arrays",
                           describe_type(json));
    bool by_rows = json_array_size(json) == 9;
    for (size_t row = 0; by_rows && row < 9; row++)
        by_rows = json_array_size(json_array_get(json, row)) == 9;
    if (!by_rows && json_array_size(json) != 81)
        return grid_refuse(problem,
                           "`candidates` has %zu entries; it needs one for each of 81 cells",
                           json_array_size(json));
    for (size_t cell = 0; cell < 81; cell++) {
        const json_t *marks = by_rows ? json_array_get(json_array_get(json, cell / 9), cell % 9)
                                      : json_array_get(json, cell);
        if (!grid_read_marks(marks, cell, &state->candidates[cell], problem))
            return false;
        if (state->values[cell])
            state->candidates[cell] = 0;
    }
    return true;
}

/* A misspelt field would lose the player's digits or marks without a word. */
static bool check_state_fields(const json_t *object, Problem *problem)
{
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)object, key, value)
        if (strcmp(key, "givens") != 0 && strcmp(key, "values") != 0 &&
            strcmp(key, "candidates") != 0)
            return grid_refuse(
                problem,
                "a state has no field `%.40s`; its fields are `givens`, `values` and `candidates`",
                key);
    return true;
}

bool grid_add_givens(gemoku_state *state, const char *givens, const char *values, Problem *problem)
{
    for (int cell = 0; cell < 81; cell++) {
        int given = state->givens[cell], value = state->values[cell];
        if (given && value && value != given)
            return grid_refuse(problem, "r%dc%d is %d in %s but %d in %s", cell / 9 + 1,
                               cell % 9 + 1, given, givens, value, values);
        if (given)
            state->values[cell] = (uint8_t)given;
        if (state->values[cell])
            state->candidates[cell] = 0;
    }
    return true;
}

static bool read_state(const json_t *object, gemoku_state *state, Problem *problem)
{
    const json_t *givens = json_object_get(object, "givens"),
                 *values = json_object_get(object, "values"),
                 *candidates = json_object_get(object, "candidates");
    if (!check_state_fields(object, problem) ||
        !read_digits(givens, "`givens`", state->givens, problem))
        return false;
    if (!is_absent(values) && !json_equal(values, givens) &&
        !read_digits(values, "`values`", state->values, problem))
        return false;
    return grid_add_givens(state, "`givens`", "`values`", problem) &&
           (is_absent(candidates) || read_candidates(candidates, state, problem));
}

/* Collections describe a puzzle beside it. Any other member may be an option or the player's marks,
 * which must not be lost without a word. */
static bool check_wrapper_members(const json_t *object, const char *wrapper, Problem *problem)
{
    static const char *const harmless[] = {"id",     "name",     "title",  "difficulty", "level",
                                           "rating", "solution", "source", "date",       "comment"};
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)object, key, value) {
        bool known = strcmp(key, wrapper) == 0;
        for (size_t i = 0; i < sizeof harmless / sizeof *harmless; i++)
            known |= strcmp(key, harmless[i]) == 0;
        if (!known)
            return grid_refuse(problem,
                               "`%.40s` cannot stand beside `%s` here; options go in the query "
                               "string, or in a body that is only a JSON object in UTF-8",
                               key, wrapper);
    }
    return true;
}

static bool is_f_puzzles(const json_t *object)
{
    return json_object_get(object, "size") &&
           json_is_object(json_array_get(json_array_get(json_object_get(object, "grid"), 0), 0));
}

bool grid_is_saved_file(const json_t *object)
{
    return json_object_get(object, "givenDigits") || ipuz_is_file(object) || is_f_puzzles(object);
}

static bool read_object(const json_t *object, int depth, gemoku_state *state, Problem *problem)
{
    if (json_object_get(object, "givens"))
        return read_state(object, state, problem);
    if (json_object_get(object, "givenDigits"))
        return coach_read_object(object, state, problem);
    if (ipuz_is_file(object))
        return ipuz_read(object, state, problem);
    if (is_f_puzzles(object))
        return grid_refuse(problem,
                           "the object is an f-puzzles puzzle, which is not read; export or "
                           "copy its givens as 81 characters, row by row, with . or 0 for a blank");

    static const char *const wrappers[] = {"grid", "board", "puzzle"};
    const char *found = NULL;
    for (size_t i = 0; i < sizeof wrappers / sizeof *wrappers; i++) {
        if (!json_object_get(object, wrappers[i]))
            continue;
        if (found)
            return grid_refuse(problem, "the object has both `%s` and `%s`; send only one", found,
                               wrappers[i]);
        found = wrappers[i];
    }
    if (!found)
        return grid_refuse(problem,
                           "the object holds no grid: it needs `givens`, as a state has, or "
                           "`grid`, `board` or `puzzle`");
    return check_wrapper_members(object, found, problem) &&
           grid_read_json(json_object_get(object, found), depth + 1, state, problem);
}

bool grid_read_json(const json_t *json, int depth, gemoku_state *state, Problem *problem)
{
    memset(state, 0, sizeof *state);
    if (depth > MOST_DEPTH)
        return grid_refuse(problem, "the grid is nested more than %d deep", MOST_DEPTH);
    if (json_is_string(json))
        return grid_read_text(json_string_value(json), json_string_length(json), depth + 1, state,
                              problem);
    if (json_is_object(json))
        return read_object(json, depth, state, problem);
    if (!json_is_array(json))
        return grid_refuse(problem, "the grid is %s; it must be a string, an array or a state",
                           json ? describe_type(json) : "missing");
    if (!grid_read_array(json, "the array", state->givens, problem))
        return false;
    memcpy(state->values, state->givens, sizeof state->values);
    return true;
}

bool grid_from_json(const json_t *json, gemoku_state *state, Problem *problem)
{
    return grid_read_json(json, 0, state, problem);
}

bool grid_json_label(Bytes text, Buffer *label)
{
    static const char *const keys[] = {"id", "name", "title"};
    json_error_t fault;
    json_t *object = json_loadb(text.data, text.length, JSON_DISABLE_EOF_CHECK, &fault);
    const json_t *value = NULL;
    for (size_t i = 0; i < COUNT_OF(keys) && !json_is_string(value) && !json_is_integer(value); i++)
        value = json_object_get(object, keys[i]);
    label->length = 0;
    if (json_is_integer(value))
        buffer_printf(label, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_string(value))
        buffer_append(label, json_string_value(value), json_string_length(value));
    bool starved = !object && grid_parser_starved(&fault);
    json_decref(object);
    return !starved;
}
