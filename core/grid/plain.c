#include "grid/plain.h"

#include <stdlib.h>

#include "grid/characters.h"

enum { LONGEST_TAG = 120, LONGEST_ENTITY = 10, GRID_LENGTH = 81 };

#define ANY_HEX "0-9a-fA-F"

/* Where a query's value is escaped a plus is a space; elsewhere it marks one of HoDoKu's digits. A
 * value of several lines is set apart from the rest of the link. */
static char *decode_link(Span link, char *out)
{
    bool has_lines = span_holds(link, "%0a"), plus_is_space = has_lines || span_holds(link, "%2b");
    for (; link.start < link.end; link.start++) {
        char character = *link.start, hex[] = {span_at(link, 1), span_at(link, 2), '\0'};
        if (character == '%' && is_in(hex[0], ANY_HEX) && is_in(hex[1], ANY_HEX)) {
            character = (char)strtol(hex, NULL, 16);
            link.start += 2;
        } else if (character == '+' ? plus_is_space : has_lines && is_in(character, "=&")) {
            character = character == '+' ? ' ' : '\n';
        }
        *out++ = character;
    }
    return out;
}

/* A percent sign in a word that could hold a grid is an escape; in a short one, an annotation. */
static char *decode_links(Span text, char *out)
{
    while (text.start < text.end) {
        Span word = span_take(&text, "^" ANY_SPACE);
        bool is_link = span_length(word) >= GRID_LENGTH;
        word.end = span_take(&text, ANY_SPACE).end;
        out = is_link ? decode_link(word, out)
                      : (char *)memmove(out, word.start, span_length(word)) + span_length(word);
    }
    return out;
}

/* Takes a tag, such as [b], [color=#f00] or </pre>, and returns what stands for it; or NULL. */
static const char *take_tag(Span *text)
{
    char closer = *text->start == '[' ? ']' : '>';
    Span rest = {text->start + 1,
                 span_length(*text) > LONGEST_TAG ? text->start + LONGEST_TAG : text->end};
    rest.start += span_at(rest, 0) == '/';
    Span name = span_take(&rest, ANY_LETTER),
         attributes = span_take(&rest, closer == ']' ? "^]" : "^>");
    /* The attributes may hold the grid, or a link to it. */
    if (!span_length(rest) || !span_count(name, "^xX") ||
        (span_length(name) == 1 && !span_is(name, "b|i|p|s|u")) ||
        !is_in(*attributes.start, closer == ']' ? "=]" : " />") ||
        span_count(attributes, ANY_CELL) >= GRID_LENGTH || span_holds(attributes, "://"))
        return NULL;
    text->start = rest.start + 1;
    return span_is(name, BREAKING_TAGS) ? "\n" : span_is(name, "td|th") ? " " : "";
}

/* Takes an entity, such as &lt; or &#46;, writes its character and returns its end; or NULL. */
static char *take_entity(Span *text, char *out)
{
    static const struct {
        const char *name;
        unsigned code;
    } named[] = {{"lt", '<'},   {"gt", '>'},  {"nbsp|ensp|emsp", ' '},
                 {"quot", '"'}, {"amp", '&'}, {"middot", '.'}};
    Span rest = {text->start + 1, text->end}, name = span_take(&rest, "#" ANY_FIGURE ANY_LETTER);
    bool closed = span_at(rest, 0) == ';', hex = span_starts_with(name, "#x");
    unsigned code = closed && *name.start == '#' && span_length(name) < LONGEST_ENTITY
                        ? (unsigned)strtoul(name.start + 1 + hex, NULL, hex ? 16 : 10)
                        : 0;
    for (size_t i = 0; i < sizeof named / sizeof *named; i++)
        code =
            span_is(name, named[i].name) && (closed || named[i].code == ' ') ? named[i].code : code;
    out = characters_put_ascii(out, code);
    text->start = out ? rest.start + closed : text->start;
    return out;
}

static char *strip_markup(Span text, char *out)
{
    while (text.start < text.end) {
        const char *tag = is_in(*text.start, "[<") ? take_tag(&text) : NULL;
        char *end = !tag && *text.start == '&' ? take_entity(&text, out) : NULL;
        if (tag || end) {
            out = end ? end : (char *)memset(out, *tag, strlen(tag)) + strlen(tag);
        } else if (span_starts_with(text, "```") ||
                   (span_starts_with(text, "][") && span_at(text, 3) == ']')) {
            *out++ = *text.start == '`' ? '\n' : ',';
            text.start += *text.start == '`' ? 3 : 2;
        } else if (span_starts_with(text, "optional(") && span_at(text, 10) == ')') {
            *out++ = text.start[9]; /* as Swift prints a digit that might be nil */
            text.start += strlen("optional(9)");
        } else {
            text.start += *text.start == '\\' && is_in(span_at(text, 1), "_*.+|#[]()<>=:?&-");
            *out++ = *text.start++;
        }
    }
    return out;
}

Span plain_from(Span line, char *room)
{
    if (!span_count(line, "\1-\37\177-\377%&(<[`\\"))
        return line;
    char *end = characters_fold(room, decode_links(line, room));
    return (Span){room, strip_markup((Span){room, end}, room)};
}
