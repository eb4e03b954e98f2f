/* From chunks of bytes to lines, which gather.c makes puzzles of; or to OpenSudoku's games. */
#include "codec/grid/collection.h"

#include <stdlib.h>

#include "codec/base/bounds.h"
#include "codec/grid/forms.h"
#include "codec/grid/gather.h"
#include "codec/grid/opensudoku.h"

struct Collection {
    gemoku_encoding encoding;
    Buffer bytes; /* not decoded yet: the start of a character */
    Buffer text;  /* not split yet: the start of a line or a tag */
    char line_end;
    size_t line;   /* at the start of `text` */
    bool skipping; /* the rest of a line that is too long */
    bool ended, failed;
    OpenSudoku *xml;
    size_t xml_line;
    Gatherer gatherer;
};

Collection *collection_open(void)
{
    Collection *collection = calloc(1, sizeof *collection);
    if (collection)
        collection->line = 1;
    return collection;
}

void collection_close(Collection *collection)
{
    if (!collection)
        return;
    buffer_free(&collection->bytes);
    buffer_free(&collection->text);
    opensudoku_close(collection->xml);
    gatherer_free(&collection->gatherer);
    free(collection);
}

/* How many of the bytes do not wait for the rest of a character. */
static size_t whole_characters(Bytes bytes, gemoku_encoding encoding)
{
    if (encoding != GEMOKU_ENCODING_UTF8)
        return bytes.length & ~(size_t)1;
    for (size_t back = 1; back <= 3 && back <= bytes.length; back++) {
        unsigned char byte = (unsigned char)bytes.data[bytes.length - back];
        if ((byte & 0xc0) != 0x80)
            return bytes.length - (byte & 0x80 ? back : 0);
    }
    return bytes.length;
}

static bool decode(Collection *collection, Bytes chunk)
{
    enum { TELLING_BYTES = 4 };
    Problem problem;
    if (chunk.length)
        buffer_append(&collection->bytes, chunk.data, chunk.length);
    Bytes bytes = buffer_bytes(&collection->bytes);
    if (collection->encoding == GEMOKU_ENCODING_UNKNOWN) {
        if (bytes.length < TELLING_BYTES && !collection->ended)
            return true;
        char unused[3 * TELLING_BYTES];
        gemoku_decode(bytes.data, bytes.length < TELLING_BYTES ? bytes.length : TELLING_BYTES,
                      &collection->encoding, unused, NULL);
    }
    if (!collection->ended)
        bytes.length = whole_characters(bytes, collection->encoding);
    bool good = grid_decode(bytes, &collection->encoding, &collection->text, &problem);
    buffer_drop_front(&collection->bytes, bytes.length);
    return good;
}

/* Lines end with CR only in a file that has no LF near its start. Elsewhere a CR is white space. */
static char find_line_end(Bytes text, bool ended)
{
    size_t near = text.length < LARGEST_BODY ? text.length : LARGEST_BODY;
    if (memchr(text.data, '\n', near))
        return '\n';
    if (!ended && near < LARGEST_BODY)
        return '\0';
    return memchr(text.data, '\r', near) ? '\r' : '\n';
}

static void add_game(void *context, Bytes data, size_t line, const char *fault)
{
    Collection *collection = context;
    gatherer_add_entry(&collection->gatherer,
                       &(CollectionEntry){data, collection->xml_line + line - 1, {"", 0}, fault});
}

/* Each of these returns false if it needs more text. */
static bool take_xml(Collection *collection, Bytes *rest)
{
    Bytes before = *rest;
    OpenSudokuProgress progress = opensudoku_take(collection->xml, rest, collection->ended);
    for (const char *at = before.data; at < rest->data; at++)
        collection->line += *at == collection->line_end;
    if (progress == OPENSUDOKU_HUNGRY)
        return false;
    collection->failed |= progress == OPENSUDOKU_FAILED;
    opensudoku_close(collection->xml);
    collection->xml = NULL;
    return true;
}

static bool take_line(Collection *collection, Bytes *rest)
{
    const char *end = memchr(rest->data, collection->line_end, rest->length);
    Bytes line = {rest->data, end ? (size_t)(end - rest->data) : rest->length};
    if (!end && (!line.length || (!collection->ended && line.length <= LARGEST_BODY)))
        return false;
    Bytes kept = {line.data, line.length > LARGEST_BODY ? LARGEST_BODY + 1 : line.length};
    const char *xml = collection->skipping ? NULL : opensudoku_find(kept);
    if (xml) {
        *rest = bytes_after(*rest, (size_t)(xml - rest->data));
        collection->xml_line = collection->line;
        collection->xml = opensudoku_open(collection->line_end, add_game, collection);
        collection->failed |= !collection->xml;
        return true;
    }
    if (!collection->skipping)
        gatherer_add_line(&collection->gatherer, kept, collection->line);
    collection->skipping = !end;
    collection->line += end != NULL;
    *rest = bytes_after(*rest, line.length + (end != NULL));
    return true;
}

void collection_feed(Collection *collection, Bytes chunk)
{
    if (collection->ended)
        return;
    collection->ended = !chunk.length;
    collection->failed |= !decode(collection, chunk);
    Bytes rest = buffer_bytes(&collection->text);
    if (!collection->line_end)
        collection->line_end = find_line_end(rest, collection->ended);
    while (collection->line_end && !collection->failed &&
           (collection->xml ? take_xml : take_line)(collection, &rest)) {
    }
    buffer_drop_front(&collection->text, collection->text.length - rest.length);
    if (collection->ended)
        gatherer_finish(&collection->gatherer);
}

CollectionProgress collection_next(Collection *collection, CollectionEntry *entry)
{
    if (collection->failed || collection->bytes.failed || gatherer_failed(&collection->gatherer))
        return COLLECTION_FAILED;
    if (entries_take(&collection->gatherer.entries, entry))
        return COLLECTION_PUZZLE;
    return collection->ended ? COLLECTION_END : COLLECTION_HUNGRY;
}

/* There may be millions of these, and no form of the server's own is among them. */
static bool is_bare_line(Bytes text)
{
    size_t cells = 0;
    while (cells < text.length && text.data[cells] >= '.' && text.data[cells] <= '9')
        cells++;
    return !bytes_trim(bytes_after(text, cells)).length;
}

#define ONE_A_LINE "send one puzzle a line (with curl, use --data-binary: -d drops the line ends)"

/* The text is too long, or is more than one puzzle. */
static bool refuse_unsplit(Bytes text, Problem *problem)
{
    ProblemCode code = text.length > LARGEST_BODY ? PROBLEM_TOO_LARGE : PROBLEM_BAD_GRID;
    if (bytes_start_with(bytes_trim(text), "\"") && bytes_contain(text, "\\n"))
        return problem_set(problem, code,
                           "the puzzles were sent as one JSON string, in quotes and with \\n for "
                           "line ends; send the text itself");
    bool has_lines = memchr(text.data, '\n', text.length);
    if (code == PROBLEM_TOO_LARGE)
        return problem_set(problem, code, "a %s may have at most %d bytes%s",
                           has_lines ? "puzzle" : "line", LARGEST_BODY,
                           has_lines ? "" : "; " ONE_A_LINE);
    gemoku_state unused;
    gemoku_error cause;
    bool known = gemoku_read_paste(text.data, text.length, &unused, &cause) == GEMOKU_PASTE_SEVERAL;
    return problem_set(problem, code, "the %s several puzzles (%.150s); %s",
                       has_lines ? "lines hold" : "line holds",
                       known ? cause.detail : "in JSON or sudoku.coach's form",
                       has_lines ? "put an empty line after each" : ONE_A_LINE);
}

bool collection_read(const CollectionEntry *entry, gemoku_state *state, Problem *problem)
{
    Bytes text = entry->text;
    if (entry->fault)
        return grid_refuse(problem, "%s", entry->fault);
    if (text.length <= sizeof state->givens + 1 && is_bare_line(text))
        return grid_read_plain(text.data, text.length, state, problem);
    if (text.length <= LARGEST_BODY && grid_from_text(text.data, text.length, state, problem))
        return true;
    if (text.length > LARGEST_BODY || problem->code == PROBLEM_SEVERAL_PUZZLES)
        return refuse_unsplit(text, problem);
    char cause[sizeof problem->error.detail];
    memcpy(cause, problem->error.detail, sizeof cause);
    return memchr(text.data, '\n', text.length) &&
           problem_set(problem, problem->code, "%s. Lines are counted within the puzzle", cause);
}
