#include "codec/request/decoder.h"

#include <stdlib.h>

struct Allocation {
    Allocation *next;
    max_align_t memory[];
};

void *decoder_allocate(Decoder *decoder, size_t count, size_t size)
{
    Allocation *allocation = calloc(1, sizeof *allocation + count * size);
    if (!allocation) {
        problem_out_of_memory(decoder->problem);
        return NULL;
    }
    allocation->next = decoder->request->allocations;
    decoder->request->allocations = allocation;
    return allocation->memory;
}

void request_free(Request *request)
{
    gemoku_free(request->post);
    request->post = NULL;
    while (request->allocations) {
        Allocation *next = request->allocations->next;
        free(request->allocations);
        request->allocations = next;
    }
}

const char *decoder_copy(Decoder *decoder, Bytes bytes)
{
    char *copy = decoder_allocate(decoder, bytes.length + 1, 1);
    return copy ? memcpy(copy, bytes.data, bytes.length) : NULL;
}

json_t *decoder_parse(Decoder *decoder, Bytes text, const char *subject)
{
    /* jansson lets a raw NUL pass after a number. */
    const char *nul = memchr(text.data, '\0', text.length);
    if (nul) {
        problem_set(decoder->problem, PROBLEM_BAD_JSON, "%s has a NUL at byte %td", subject,
                    nul - text.data + 1);
        return NULL;
    }
    json_error_t error = {0};
    json_t *json = json_loadb(text.data, text.length, JSON_REJECT_DUPLICATES, &error);
    if (json)
        return json;
    enum json_error_code code = json_error_code(&error);
    if (code == json_error_out_of_memory || !error.text[0])
        problem_out_of_memory(decoder->problem);
    else
        problem_set(decoder->problem, PROBLEM_BAD_JSON, "%s, line %d, column %d: %s", subject,
                    error.line, error.column,
                    code == json_error_null_character ? "a string holds \\u0000" : error.text);
    return NULL;
}

const char *describe_type(const json_t *value)
{
    static const char *const types[] = {
        [JSON_OBJECT] = "an object",      [JSON_ARRAY] = "an array",
        [JSON_STRING] = "a string",       [JSON_INTEGER] = "a number",
        [JSON_REAL] = "a decimal number", [JSON_TRUE] = "a boolean",
        [JSON_FALSE] = "a boolean",       [JSON_NULL] = "null"};
    return types[json_typeof(value)];
}
