#include "grid/characters.h"

#include <iconv.h>

#include "base/error.h"

typedef struct {
    unsigned first, last;
    const char *ascii;
} Lookalike;

/* The first row that holds a character decides. */
static const Lookalike LOOKALIKES[] = {
    {0x0a, 0x0d, "\n"},      {0x85, 0x85, "\n"},    {0x2028, 0x2029, "\n"}, {0xa0, 0xa0, " "},
    {0x1680, 0x1680, " "},   {0x2000, 0x200a, " "}, {0x202f, 0x202f, " "},  {0x205f, 0x205f, " "},
    {0x3000, 0x3000, " "},   {0x1a, 0x1a, ""},      {0xad, 0xad, ""},       {0x180e, 0x180e, ""},
    {0x200b, 0x200f, ""},    {0x202a, 0x202e, ""},  {0x2060, 0x2069, ""},   {0xfe00, 0xfe0f, ""},
    {0xfeff, 0xfeff, ""},    {0xb7, 0xb7, "."},     {0x2022, 0x2022, "."},  {0x2024, 0x2024, "."},
    {0x2219, 0x2219, "."},   {0x22c5, 0x22c5, "."}, {0x30fb, 0x30fb, "."},  {0xff65, 0xff65, "."},
    {0x2026, 0x2026, "..."}, {0x2010, 0x2015, "-"}, {0x2212, 0x2212, "-"},  {0xd7, 0xd7, "x"},
    {0x2018, 0x201b, "'"},   {0x2032, 0x2032, "'"}, {0x201c, 0x201f, "\""}, {0x2033, 0x2033, "\""},
    {0xab, 0xab, "\""},      {0xbb, 0xbb, "\""},    {0xa6, 0xa6, "|"},      {0x2016, 0x2016, "|"},
    {0x2502, 0x2503, "|"},   {0x2506, 0x2507, "|"}, {0x250a, 0x250b, "|"},  {0x254e, 0x254f, "|"},
    {0x2551, 0x2551, "|"},   {0x2500, 0x257f, "="}, {0xaf, 0xaf, "="},      {0x203e, 0x203e, "="},
};

gemoku_encoding characters_encoding(Span bytes)
{
    if (span_length(bytes) < 4)
        return GEMOKU_ENCODING_UTF8;
    if (span_starts_with(bytes, "\xff\xfe") || (!bytes.start[1] && !bytes.start[3]))
        return GEMOKU_ENCODING_UTF16LE;
    bool big = span_starts_with(bytes, "\xfe\xff") || (!bytes.start[0] && !bytes.start[2]);
    return big ? GEMOKU_ENCODING_UTF16BE : GEMOKU_ENCODING_UTF8;
}

/* Converts as far as it can. Opens the converter on first use, and returns false if that fails. */
static bool convert(iconv_t *converter, const char *name, Span *bytes, char **text)
{
    if (!span_length(*bytes))
        return true;
    if (!*converter)
        *converter = iconv_open("UTF-8", name);
    if ((intptr_t)*converter == -1) {
        *converter = NULL;
        return false;
    }
    char *next = (char *)bytes->start;
    size_t left = span_length(*bytes), room = 3 * left;
    (void)iconv(*converter, &next, &left, text, &room);
    bytes->start = next;
    return true;
}

/* glibc takes the forms past U+10FFFF for UTF-8, so it must not be shown where one could start. */
static const char *end_of_unicode(Span bytes)
{
    for (; bytes.start < bytes.end; bytes.start++) {
        unsigned char lead = (unsigned char)*bytes.start, next = (unsigned char)span_at(bytes, 1);
        if (lead > 0xf4 || (lead == 0xf4 && next > 0x8f))
            break;
    }
    return bytes.start;
}

/* No character beyond UCS-2 is part of a grid, and glibc converts that without loading a module. */
char *characters_decode(Span bytes, gemoku_encoding encoding, char *text, gemoku_error *error)
{
    size_t unit = encoding == GEMOKU_ENCODING_UTF8 ? 1 : 2;
    const char *name = unit == 1                             ? "UTF-8"
                       : encoding == GEMOKU_ENCODING_UTF16LE ? "UCS-2LE"
                                                             : "UCS-2BE";
    iconv_t unicode = NULL, windows = NULL;
    Span run = {bytes.start, unit == 1 ? end_of_unicode(bytes) : bytes.end};
    bool good;
    while ((good = convert(&unicode, name, &run, &text)) &&
           (size_t)(bytes.end - run.start) >= unit) {
        Span stray = {run.start, run.start + unit};
        run.start = stray.end;
        if (run.start > run.end)
            run.end = end_of_unicode((Span){run.start, bytes.end});
        if (unit == 1 && !(good = convert(&windows, "WINDOWS-1252", &stray, &text)))
            break;
        for (const char *replacement = "\ufffd"; span_length(stray) && *replacement;)
            *text++ = *replacement++;
    }
    if (!good)
        error_set(error, GEMOKU_ERROR_NO_MEMORY, "iconv lacks the memory or the module for %s",
                  unicode ? "WINDOWS-1252" : name);
    if (unicode)
        iconv_close(unicode);
    if (windows)
        iconv_close(windows);
    return good ? text : NULL;
}

char *characters_put_ascii(char *out, unsigned code)
{
    code -= code >= 0xff01 && code <= 0xff5e ? 0xff01 - '!' : 0; /* full width */
    const char own[] = {(char)code, '\0'}, *ascii = code >= ' ' && code <= '~' ? own : NULL;
    for (size_t i = 0; !ascii && i < sizeof LOOKALIKES / sizeof *LOOKALIKES; i++)
        if (code >= LOOKALIKES[i].first && code <= LOOKALIKES[i].last)
            ascii = LOOKALIKES[i].ascii;
    for (const char *at = ascii; at && *at; at++)
        *out++ = *at;
    return ascii ? out : NULL;
}

char *characters_fold(char *text, const char *end)
{
    for (Span rest = {text, end}; rest.start < rest.end;) {
        rest.start += *rest.start == '\r' && span_at(rest, 1) == '\n';
        Span character = span_take_character(&rest);
        size_t length = span_length(character);
        unsigned code = (unsigned char)*character.start & (length > 1 ? 0x7fU >> length : 0xff);
        for (size_t i = 1; i < length; i++)
            code = code << 6 | ((unsigned char)character.start[i] & 0x3fU);
        char *after = code < 0x80 && code >= ' ' ? NULL : characters_put_ascii(text, code);
        text = after ? after : (char *)memmove(text, character.start, length) + length;
    }
    return text;
}
