/* Text written to a caller's buffer as snprintf does it: what does not fit is only counted. */
#ifndef GEMOKU_GRID_OUTPUT_H
#define GEMOKU_GRID_OUTPUT_H

#include <string.h>

typedef struct {
    char *buffer;
    size_t size, length;
} Output;

static inline Output output_to(char *buffer, size_t size)
{
    return (Output){buffer, size, 0};
}

static inline void put_char(Output *output, int character)
{
    if (output->length < output->size)
        output->buffer[output->length] = (char)character;
    output->length++;
}

static inline void put_text(Output *output, const char *text)
{
    while (*text)
        put_char(output, *text++);
}

static inline void put_run(Output *output, const char *text, size_t length)
{
    if (output->length < output->size) {
        size_t room = output->size - output->length;
        memcpy(output->buffer + output->length, text, length < room ? length : room);
    }
    output->length += length;
}

static inline size_t output_finish(const Output *output)
{
    if (output->size)
        output->buffer[output->length < output->size ? output->length : output->size - 1] = '\0';
    return output->length;
}

#endif
