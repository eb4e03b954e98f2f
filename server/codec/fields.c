#include "codec/fields.h"

#include <stdio.h>

static bool is_option_anywhere(Bytes name)
{
    size_t index;
    for (size_t i = 0; operation_at(i); i++)
        if (option_find(operation_at(i), name, &index))
            return true;
    return option_find(&batch_operation, name, &index);
}

static bool refuse_name(const Decoder *decoder, Bytes name)
{
    char names[sizeof decoder->problem->error.detail] = "";
    const Option *option;
    for (size_t i = 0, length = 0; (option = option_at(decoder->request->operation, i));
         i++, length = strlen(names))
        (void)snprintf(names + length, sizeof names - length, "%s%s", i ? ", " : "", option->name);
    return problem_set(
        decoder->problem, PROBLEM_BAD_OPTION, "`%s` is %s; this route takes %s", excerpt(name).text,
        is_option_anywhere(name) ? "an option of another route" : "an unknown option", names);
}

bool option_take(Decoder *decoder, Bytes name, Value value)
{
    size_t index;
    const Option *option = option_find(decoder->request->operation, name, &index);
    if (!option)
        return refuse_name(decoder, name);
    if (json_is_null(value.json))
        return true;
    if (decoder->options_seen >> index & 1 && (value.json || !option->type->is_list))
        return problem_set(decoder->problem, PROBLEM_BAD_OPTION, "`%s` is given twice",
                           option->name);
    decoder->options_seen |= UINT64_C(1) << index;
    return option->type->read(
        &(Field){decoder, option, value, (char *)decoder->request + option->offset});
}

/* As in a form, in JSON with or without its quotes or in percent-encoding, or in a multipart. */
static bool spells(Bytes text, const char *name)
{
    static const char *const marks[][2] = {
        {"&", "="}, {"\"", "\":"}, {",", ":"}, {"%22", "%22"}, {"name=\"", "\""}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        char spelling[48];
        (void)snprintf(spelling, sizeof spelling, "%s%s%s", marks[i][0], name, marks[i][1]);
        if (bytes_contain(text, spelling))
            return true;
    }
    return false;
}

const char *option_spelt_in(const Operation *operation, Bytes text)
{
    /* A link to another site may have a `seed` or a `limit` of its own. */
    if (bytes_contain(text, "://"))
        return NULL;
    const Option *option;
    for (size_t i = 0; (option = option_at(operation, i)); i++)
        if (bytes_contain(text, option->name) && spells(text, option->name))
            return option->name;
    return NULL;
}
