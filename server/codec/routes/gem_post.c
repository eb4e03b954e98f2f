/* A pasted post brings its seed and its options. Those of the request itself come first. */
#include "codec/operations.h"

bool check_post(Decoder *decoder)
{
    static const Request defaults = {.options = GEMOKU_OPTIONS_INIT};
    Request *request = decoder->request;
    if (!strstr(request->paste, "GEM"))
        return true;
    if (!(request->post = gemoku_read_post(request->paste, &decoder->problem->error)))
        return problem_from_library(decoder->problem);
    Request posted = {.options = *request->post};
    const Option *option;
    for (size_t i = 0; (option = option_at(request->operation, i)); i++) {
        const char *value = (const char *)&posted + option->offset;
        if (!(decoder->options_seen >> i & 1) &&
            memcmp(value, (const char *)&defaults + option->offset, option->size) != 0)
            memcpy((char *)request + option->offset, value, option->size);
    }
    return true;
}
