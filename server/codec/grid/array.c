/* Cells in JSON: a string, 81 cells in an array, or nine rows, each an array or a string. */
#include "codec/grid/forms.h"

enum { QUOTED_BYTES = 24 };

/* Text is the library's to read. */
static bool read_text(Bytes text, const char *name, uint8_t *digits, Problem *problem)
{
    static const uint16_t no_marks[81];
    gemoku_state read;
    gemoku_error error;
    if (!gemoku_read(text.data, text.length, &read, &error))
        return error.code == GEMOKU_ERROR_NO_MEMORY
                   ? problem_out_of_memory(problem)
                   : grid_refuse(problem, "%s: %s", name, error.detail);
    memcpy(digits, read.values, sizeof read.values);
    return (!memcmp(read.candidates, no_marks, sizeof no_marks) &&
            !memcmp(read.givens, digits, sizeof read.givens)) ||
           grid_refuse(problem, "%s must be 81 plain cells, without marks or placed digits", name);
}

/* In a row of nine characters, a space is a blank too. */
static bool read_row_strings(const json_t *array, const char *name, uint8_t *digits,
                             Problem *problem)
{
    Buffer text = {0};
    for (size_t row = 0; row < 9; row++) {
        const char *cells = json_string_value(json_array_get(array, row));
        bool is_bare = cells && strlen(cells) == 9 && strspn(cells, "123456789 ") == 9;
        for (; cells && *cells; cells++)
            buffer_append(&text, is_bare && *cells == ' ' ? "." : cells, 1);
        buffer_append(&text, "\n", 1);
    }
    bool good = text.failed ? problem_out_of_memory(problem)
                            : read_text(buffer_bytes(&text), name, digits, problem);
    buffer_free(&text);
    return good;
}

/* Negative if it is no cell. */
static int digit_of(const json_t *json)
{
    char text[QUOTED_BYTES];
    double number = json_number_value(json);
    size_t length = json_string_length(json);
    if (json_is_number(json) || json_is_null(json))
        return number < -1 || number > 9 || number != (int)number ? -1
               : number > 0                                       ? (int)number
                                                                  : 0;
    if (!json_is_string(json) || length > sizeof text)
        return -1;
    Bytes cell = bytes_trim(
        (Bytes){text, gemoku_fold(memcpy(text, json_string_value(json), length), length)});
    if (!cell.length || bytes_equal(cell, "-1") ||
        (cell.length == 1 && strchr("._-*xX?", *cell.data)))
        return 0;
    return cell.length == 1 && *cell.data <= '9' ? *cell.data - '0' : -1;
}

bool grid_read_cell(const json_t *json, const char *name, size_t cell, uint8_t *digits,
                    Problem *problem)
{
#define NOT_A_CELL(value)                                                  \
    "r%zuc%zu of %s is " value                                             \
    "; a cell is a digit from 1 to 9, or 0, -1, null or \"\" for a blank", \
        cell / 9 + 1, cell % 9 + 1, name
    int digit = digit_of(json);
    digits[cell] = (uint8_t)digit;
    return digit >= 0 ||
           (json_is_string(json)   ? grid_refuse(problem, NOT_A_CELL("\"%.*s\""), QUOTED_BYTES,
                                                 json_string_value(json))
            : json_is_number(json) ? grid_refuse(problem, NOT_A_CELL("%g"), json_number_value(json))
                                   : grid_refuse(problem, NOT_A_CELL("%s"), describe_type(json)));
}

bool grid_read_digits(const json_t *json, const char *name, uint8_t digits[81], Problem *problem)
{
    size_t size = json_array_size(json);
    const json_t *first = json_array_get(json, 0);
    bool has_rows = size != 81 && (json_is_array(first) || json_string_length(first) >= 4);
    if (json_is_string(json))
        return read_text(bytes_of_json(json), name, digits, problem);
    if (!json_is_array(json))
        return grid_refuse(problem, "%s is %s; it must be a string, an array or a state", name,
                           describe_type(json));
    if (size != (has_rows ? 9 : 81))
        return grid_refuse(problem, "%s has %zu %s; a grid has 81 cells, or 9 rows of 9", name,
                           size, has_rows ? "rows" : "cells");
    if (has_rows && json_is_string(first))
        return read_row_strings(json, name, digits, problem);
    bool good = true;
    for (size_t cell = 0; good && cell < 81; cell++) {
        const json_t *row = has_rows ? json_array_get(json, cell / 9) : json;
        good = has_rows && json_array_size(row) != 9
                   ? grid_refuse(problem, "row %zu has %zu cells in %s, and each row needs 9",
                                 cell / 9 + 1, json_array_size(row), name)
                   : grid_read_cell(json_array_get(row, has_rows ? cell % 9 : cell), name, cell,
                                    digits, problem);
    }
    return good;
}
