/* A state, as the service gives it: `givens`, and perhaps `values` and `candidates`. */
#include "codec/grid/forms.h"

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
    const char *text = json_string_value(json);
    for (size_t i = 0, count = text ? strlen(text) : json_array_size(json); good && i < count;
         i++) {
        json_int_t digit = text ? text[i] - '0' : digit_of_mark(json_array_get(json, i));
        if ((good = digit >= 1 && digit <= 9))
            *marks |= (uint16_t)(1U << (digit - 1));
    }
    return good ||
           grid_refuse(problem,
                       "the `candidates` of r%zuc%zu must be an array of digits from 1 to 9",
                       cell / 9 + 1, cell % 9 + 1);
}

static bool read_candidates(const json_t *json, gemoku_state *state, Problem *problem)
{
    bool by_rows = json_array_size(json) == 9;
    for (size_t row = 0; by_rows && row < 9; row++)
        by_rows = json_array_size(json_array_get(json, row)) == 9;
    if (!by_rows && json_array_size(json) != 81)
        return grid_refuse(problem,
                           "`candidates` is %s with %zu entries; it needs one for each of 81 cells",
                           describe_type(json), json_array_size(json));
    for (size_t cell = 0; cell < 81; cell++) {
        const json_t *marks = by_rows ? json_array_get(json_array_get(json, cell / 9), cell % 9)
                                      : json_array_get(json, cell);
        if (!grid_read_marks(marks, cell, &state->candidates[cell], problem))
            return false;
    }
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

bool state_read(const json_t *object, gemoku_state *state, Problem *problem)
{
    const json_t *givens = json_object_get(object, "givens"),
                 *values = json_object_get(object, "values"),
                 *candidates = json_object_get(object, "candidates");
    return grid_read_digits(givens, "`givens`", state->givens, problem) &&
           (!values || json_is_null(values) || json_equal(values, givens) ||
            grid_read_digits(values, "`values`", state->values, problem)) &&
           (!candidates || json_is_null(candidates) ||
            read_candidates(candidates, state, problem)) &&
           grid_add_givens(state, "`givens`", "`values`", problem);
}
