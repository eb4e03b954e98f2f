/* Writes JSON straight into a buffer, with no tree between.
 *
 * Every value is followed by a comma, which a closing bracket takes back, so the writer needs no
 * state. The small functions are inline so that the length of a literal key is a constant. */
#ifndef GEMOKU_SERVER_WRITER_H
#define GEMOKU_SERVER_WRITER_H

#include <stdint.h>

#include "codec/base/buffer.h"

/* `word` must need no escapes. */
static inline void put_word_before(Buffer *out, const char *word, char separator)
{
    size_t length = strlen(word);
    if (!buffer_reserve(out, length + 3))
        return;
    char *at = out->data + out->length;
    at[0] = '"';
    memcpy(at + 1, word, length + 1);
    at[length + 1] = '"';
    at[length + 2] = separator;
    out->length += length + 3;
}

static inline void put_key(Buffer *out, const char *key)
{
    put_word_before(out, key, ':');
}

/* One of the library's own ids or names, which need no escapes. */
static inline void put_name(Buffer *out, const char *name)
{
    put_word_before(out, name, ',');
}

/* Turns "put_x(out, value)" into a member: put_x(member(out, "name"), value). */
static inline Buffer *member(Buffer *out, const char *key)
{
    put_key(out, key);
    return out;
}

static inline void drop_comma(Buffer *out)
{
    if (out->length && out->data[out->length - 1] == ',')
        out->length--;
}

static inline void open_object(Buffer *out)
{
    buffer_append(out, "{", 1);
}

static inline void close_object(Buffer *out)
{
    drop_comma(out);
    buffer_append(out, "},", 2);
}

static inline void open_array(Buffer *out)
{
    buffer_append(out, "[", 1);
}

static inline void close_array(Buffer *out)
{
    drop_comma(out);
    buffer_append(out, "],", 2);
}

/* Closes the outermost object and ends its line. */
static inline void close_document(Buffer *out)
{
    drop_comma(out);
    buffer_append(out, "}\n", 2);
}

static inline void put_null(Buffer *out)
{
    buffer_append(out, "null,", 5);
}

/* Writes null in place of the object, and returns false, if there is nothing to put in it. */
static inline bool open_object_for(Buffer *out, const void *contents)
{
    (contents ? open_object : put_null)(out);
    return contents;
}

static inline void put_bool(Buffer *out, bool value)
{
    if (value)
        buffer_append(out, "true,", 5);
    else
        buffer_append(out, "false,", 6);
}

/* Writes JSON with blanks, and returns it for them to be filled in; or NULL. */
static inline char *put_form(Buffer *out, const char *form)
{
    size_t length = strlen(form);
    if (!buffer_reserve(out, length))
        return NULL;
    out->length += length;
    return memcpy(out->data + out->length - length, form, length);
}

static inline void put_digit(Buffer *out, unsigned digit)
{
    char *at = put_form(out, "_,");
    if (at)
        *at = (char)('0' + digit);
}

/* Writes `value` / 10^places exactly, which a double could not. */
void put_decimal(Buffer *out, int64_t value, int places);

static inline void put_integer(Buffer *out, int64_t value)
{
    put_decimal(out, value, 0);
}

/* Any bytes make a valid string: each that is not UTF-8 becomes U+FFFD. */
void put_bytes(Buffer *out, Bytes bytes);
/* NULL is written as null. */
void put_string(Buffer *out, const char *text);

/* An array of `count` items, each written by put_item(out, &items[i]). */
#define PUT_ARRAY(out, put_item, items, count)        \
    do {                                              \
        Buffer *array_out = (out);                    \
        open_array(array_out);                        \
        for (size_t item = 0; item < (count); item++) \
            put_item(array_out, &(items)[item]);      \
        close_array(array_out);                       \
    } while (0)

#endif
