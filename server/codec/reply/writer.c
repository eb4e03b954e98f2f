#include "codec/reply/writer.h"

#include <endian.h>

enum { LONGEST_ESCAPE = 6 };

void put_decimal(Buffer *out, int64_t value, int places)
{
    char text[32];
    char *const end = text + sizeof text;
    char *at = end;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    *--at = ',';
    for (int written = 0; rest || written <= places; written++, rest /= 10) {
        if (places && written == places)
            *--at = '.';
        *--at = (char)('0' + rest % 10);
    }
    if (value < 0)
        *--at = '-';
    buffer_append(out, at, (size_t)(end - at));
}

/* The length of a UTF-8 sequence of several bytes, or 0 if none is well formed here. The bounds
 * on the second byte rule out overlong forms, surrogates and code points past U+10FFFF. */
static size_t sequence_length(const unsigned char *at, size_t available)
{
    size_t length = at[0] < 0xc2 ? 0 : at[0] < 0xe0 ? 2 : at[0] < 0xf0 ? 3 : at[0] < 0xf5 ? 4 : 0;
    unsigned least = at[0] == 0xe0 ? 0xa0 : at[0] == 0xf0 ? 0x90 : 0x80;
    unsigned most = at[0] == 0xed ? 0x9f : at[0] == 0xf4 ? 0x8f : 0xbf;
    if (!length || length > available || at[1] < least || at[1] > most)
        return 0;
    for (size_t i = 2; i < length; i++)
        if ((at[i] & 0xc0) != 0x80)
            return 0;
    return length;
}

static char *write_escape(char *to, unsigned char byte)
{
    *to++ = '\\';
    if (byte >= ' ' || byte == '\n') {
        *to++ = (char)(byte == '\n' ? 'n' : byte);
        return to;
    }
    const char escape[] = {'u', '0', '0', (char)('0' + (byte >> 4)), "0123456789abcdef"[byte & 15]};
    memcpy(to, escape, sizeof escape);
    return to + sizeof escape;
}

/* Plain bytes need no escape. As signed numbers, those past ASCII are below the space too. */
static inline bool is_plain(char byte)
{
    return (signed char)byte >= ' ' && byte != '"' && byte != '\\';
}

typedef signed char Block __attribute__((vector_size(16)));

static inline size_t plain_in_block(const char *at)
{
    Block block;
    memcpy(&block, at, sizeof block);
    uint64_t flaws[2];
    block = (block < ' ') | (block == '"') | (block == '\\');
    memcpy(flaws, &block, sizeof flaws);
    if (flaws[0])
        return (size_t)__builtin_ctzll(le64toh(flaws[0])) / 8;
    return flaws[1] ? 8 + (size_t)__builtin_ctzll(le64toh(flaws[1])) / 8 : sizeof block;
}

/* Copies and counts the plain bytes at the start of a text. `to` has room for all of it. */
static size_t copy_plain(char *to, const char *at, size_t length)
{
    enum { BLOCK = sizeof(Block) };
    size_t count = 0;
    for (; length - count >= BLOCK; count += BLOCK) {
        memcpy(to + count, at + count, BLOCK);
        size_t plain = plain_in_block(at + count);
        if (plain < BLOCK)
            return count + plain;
    }
    if (length >= BLOCK && plain_in_block(at + length - BLOCK) == BLOCK) {
        memcpy(to + length - BLOCK, at + length - BLOCK, BLOCK);
        return length;
    }
    for (; count < length && is_plain(at[count]); count++)
        to[count] = at[count];
    return count;
}

void put_bytes(Buffer *out, Bytes bytes)
{
    static const char replacement[] = {'\xef', '\xbf', '\xbd'};
    if (!buffer_reserve(out, bytes.length * LONGEST_ESCAPE + sizeof "\"\","))
        return;
    char *to = out->data + out->length;
    *to++ = '"';
    for (;;) {
        size_t plain = copy_plain(to, bytes.data, bytes.length);
        to += plain;
        if (plain == bytes.length)
            break;
        bytes = bytes_after(bytes, plain);
        const unsigned char *at = (const unsigned char *)bytes.data;
        size_t length = sequence_length(at, bytes.length);
        if (length)
            to = (char *)memcpy(to, at, length) + length;
        else if (*at < 0x80)
            to = write_escape(to, *at);
        else
            to = (char *)memcpy(to, replacement, sizeof replacement) + sizeof replacement;
        bytes = bytes_after(bytes, length ? length : 1);
    }
    *to++ = '"';
    *to++ = ',';
    out->length = (size_t)(to - out->data);
}

void put_string(Buffer *out, const char *text)
{
    if (text)
        put_bytes(out, bytes_of(text));
    else
        put_null(out);
}
