/* JSON in a text. A list of puzzles is taken an item at a time, so it may have any length. */
#include <ctype.h>

#include "codec/grid/forms.h"

enum { MOST_TRIES = 16, LONGEST_ROW = 11, LONG_TRY = 256 };

static bool is_in(char character, const char *set)
{
    return character && strchr(set, character);
}

/* Gives jansson the text as a word processor or a Ruby or Python program meant it. A piece ends
 * with a bracket or a line, so that no more is read than is needed. */
static size_t mend(void *room, size_t size, void *context)
{
    Bytes *rest = context;
    char *piece = room;
    size_t length = 0;
    while (length < rest->length &&
           (length + 4 < size || (length < size && (rest->data[length] & 0xc0) == 0x80)))
        if (is_in(rest->data[length++], "]}\n"))
            break;
    memcpy(piece, rest->data, length);
    *rest = bytes_after(*rest, length);
    size_t folded = gemoku_fold(piece, length);
    for (char *at = piece; at < piece + folded; at++) {
        Bytes word = {at, (size_t)(piece + folded - at)};
        if ((at == piece || is_in(at[-1], "[, ")) &&
            (bytes_start_with(word, "nil") || bytes_start_with(word, "None")))
            memcpy(at, "0   ", *at == 'n' ? 3 : 4);
    }
    return folded || !length ? folded : mend(room, size, context);
}

typedef struct {
    json_t *json; /* or NULL */
    json_error_t fault;
    size_t length; /* that was read */
    bool is_cut;   /* by the end of what is shown */
} Parsed;

/* Mending would break good JSON with curly quotes in a title, so it is tried as it is first. */
static Parsed parse(Collection *collection, Bytes text)
{
    enum { FLAGS = JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK };
    Parsed parsed = {0};
    Bytes rest = text;
    parsed.json = json_loadb(text.data, text.length, FLAGS, &parsed.fault);
    parsed.length = (size_t)parsed.fault.position;
    if (!parsed.json && !parser_starved(&parsed.fault)) {
        parsed.json = json_load_callback(mend, &rest, FLAGS, &parsed.fault);
        parsed.length = text.length - rest.length;
    }
    if (!parsed.json && parser_starved(&parsed.fault))
        problem_out_of_memory(collection->sink.problem);
    parsed.is_cut = !parsed.json && !rest.length &&
                    (json_error_code(&parsed.fault) == json_error_premature_end_of_input ||
                     text.data[text.length - 1] != '\n');
    return parsed;
}

bool grid_opens_object(Bytes text)
{
    Bytes key = bytes_trim(bytes_after(text, 1));
    size_t at = 0;
    while (at < key.length && at < LONG_TRY && !is_in(key.data[at], ":,}{\n"))
        at++;
    return text.data[0] == '{' && !(key.length && isdigit((unsigned char)key.data[0])) &&
           (at < key.length ? key.data[at] == ':'
                            : !key.length || text.data[text.length - 1] != '\n');
}

/* One row in brackets, or a number in a title, is good JSON too, but it is not the grid. A string
 * is JSON only if it hides something in an escape. */
static bool may_be_grid(const json_t *json, Bytes text, size_t length)
{
    const json_t *first = json_array_get(json, 0);
    if (json_is_string(json))
        return memchr(text.data, '\\', length) &&
               (length == text.length || text.data[length] == '\n');
    return json_object_size(json) || json_array_size(json) > LONGEST_ROW || json_is_array(first) ||
           (json_array_size(json) > 1 && json_string_length(first) > 2);
}

/* The lines below a value that is refused may be more of it, or else the next puzzle. */
static bool continues_value(const Collection *collection, Bytes line)
{
    Bytes text = bytes_trim(line);
    if (!text.length || (*text.data == '{' && (collection->in_list || text.data == line.data)))
        return !text.length;
    char last = text.data[text.length - 1];
    return bytes_contain(text, "\":") || (is_in(*text.data, "\"[]{}") && is_in(last, "[]{}")) ||
           (is_in(*text.data, "[]}") && last == ',') ||
           (text.data > line.data && (last == ',' || text.length <= 4) &&
            !(collection->in_list && text.length > LONG_TRY / 8));
}

static gemoku_form_reply skip_line(Collection *collection, gemoku_place *place)
{
    Bytes rest = {place->text, place->length};
    collection->skips_line = bytes_take(&rest, '\n').length == place->length;
    collection->skips_value = true;
    place->used = place->length - rest.length;
    return GEMOKU_FORM_TAKES;
}

static void refuse_value(Collection *collection, Sink sink, const Parsed *parsed, bool is_long)
{
    gemoku_place *place = collection->place;
    skip_line(collection, place);
    if (is_long)
        sink_refuse(
            sink, GEMOKU_PASTE_TOO_LONG,
            "a JSON %s may have at most %d bytes; send many puzzles one a line, or as one list",
            *place->text == '"' ? "string" : "value", GEMOKU_MAX_PUZZLE_BYTES);
    else
        sink_refuse(
            sink, GEMOKU_PASTE_REFUSED, "the grid is broken JSON at line %zu, column %d: %s",
            place->line + (size_t)parsed->fault.line - 1, parsed->fault.column, parsed->fault.text);
}

/* Where the list starts in `{"puzzles": [`; or 0. Any other member might name a variant. */
static size_t start_of_wrapped_list(Bytes text)
{
    Bytes rest = text;
    bool has_one_key = !memchr(text.data, ',', bytes_take(&rest, ':').length);
    rest = bytes_trim(rest);
    return *text.data == '{' && has_one_key && bytes_start_with(rest, "[")
               ? (size_t)(rest.data - text.data)
               : 0;
}

/* Takes the value at `start`; or only its bracket, if it is a list of puzzles. */
static gemoku_form_reply take_value(Collection *collection, gemoku_place *place, size_t start)
{
    Sink sink = collection->sink;
    Bytes text = {place->text + start, place->length - start};
    bool may_be_list = *text.data == '[' && text.length > 1 && !collection->in_list;
    sink.is_item = collection->in_list;
    Parsed parsed = may_be_list ? parse(collection, bytes_after(text, 1)) : (Parsed){0};
    bool is_list = is_whole_puzzle(parsed.json);
    if (!is_list && !(parsed.is_cut && !place->is_whole)) {
        json_decref(parsed.json);
        parsed = parse(collection, text);
    }
    bool is_long = parsed.is_cut && place->length > GEMOKU_MAX_PUZZLE_BYTES;
    if (is_long && !sink.is_item && !start && (place->used = start_of_wrapped_list(text)))
        return GEMOKU_FORM_TAKES;
    bool takes =
        is_list || sink.is_item || is_long ||
        (parsed.json ? may_be_grid(parsed.json, text, parsed.length) : grid_opens_object(text));
    gemoku_form_reply reply = parsed.is_cut && !place->is_whole ? GEMOKU_FORM_WAITS
                              : !takes                          ? GEMOKU_FORM_PASSES
                              : start                           ? GEMOKU_FORM_SKIPS
                                                                : GEMOKU_FORM_TAKES;
    place->used = start ? start : is_list ? 1 : parsed.length;
    /* So that nested brackets are not parsed again and again. */
    if (reply == GEMOKU_FORM_PASSES && parsed.length > LONG_TRY)
        collection->arrays_from = place->line + (size_t)(parsed.json ? 1 : parsed.fault.line);
    if (reply == GEMOKU_FORM_TAKES && is_list)
        collection->in_list = true;
    else if (reply == GEMOKU_FORM_TAKES && parsed.json)
        sink_read_json(sink, parsed.json);
    else if (reply == GEMOKU_FORM_TAKES)
        refuse_value(collection, sink, &parsed, is_long);
    json_decref(parsed.json);
    return reply;
}

/* JSON starts a line, or follows a tag, a fence, a label or an assignment. */
static bool may_start(Bytes line, size_t at)
{
    if (line.data[at] != '[' && line.data[at] != '{')
        return !at && *line.data == '"' && memchr(line.data, '\\', line.length);
    Bytes before = bytes_trim((Bytes){line.data, at});
    return !before.length || is_in(before.data[before.length - 1], "]>`:=\xa0") ||
           bytes_equal(before, "ipuz(");
}

gemoku_form_reply json_text_read(Collection *collection, gemoku_place *place)
{
    Bytes text = {place->text, place->length}, rest = text, line = bytes_take(&rest, '\n');
    collection->skips_value &= collection->skips_line || continues_value(collection, line);
    if (collection->skips_value)
        return skip_line(collection, place);
    while (collection->in_list && place->used < text.length &&
           is_in(text.data[place->used], " \t\n,]"))
        collection->in_list = text.data[place->used++] != ']';
    if (place->used)
        return GEMOKU_FORM_TAKES;
    if ((collection->in_list &= text.length && (is_in(*text.data, "\"[{n") || *text.data & 0x80)))
        return take_value(collection, place, 0);
    gemoku_form_reply reply = GEMOKU_FORM_PASSES;
    size_t tries = memchr(line.data, '[', line.length) || memchr(line.data, '{', line.length)
                       ? MOST_TRIES
                       : line.length && *line.data == '"';
    for (size_t at = 0; at < line.length && tries && !reply; at++)
        if (may_start(line, at) &&
            (line.data[at] != '[' || place->line >= collection->arrays_from) && tries--)
            reply = take_value(collection, place, at);
    return reply;
}
