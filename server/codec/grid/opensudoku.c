#include "codec/grid/opensudoku.h"

#include <expat.h>
#include <stdio.h>
#include <stdlib.h>

#include "codec/base/bounds.h"
#include "codec/grid/forms.h"

/* These bound what expat keeps. A game's tag may hold the whole history of its moves. */
enum { LONGEST_TAG = MIB, DEEPEST = 16 };

struct OpenSudoku {
    XML_Parser parser;
    GameHandler *handler;
    void *context;
    size_t games, depth, since_tag;
    char line_end;
    bool broken; /* so the rest of the root is passed over */
};

const char *opensudoku_find(Bytes text)
{
    const char *tag = memchr(text.data, '<', text.length);
    return tag ? memmem(tag, text.length - (size_t)(tag - text.data), "<opensudoku",
                        strlen("<opensudoku"))
               : NULL;
}

static void report(OpenSudoku *xml, const char *data, const char *fault)
{
    xml->games++;
    xml->handler(xml->context, bytes_of(data), XML_GetCurrentLineNumber(xml->parser), fault);
}

static void give_up(OpenSudoku *xml, const char *cause)
{
    char fault[160];
    (void)snprintf(fault, sizeof fault, "the OpenSudoku file is broken XML: %s", cause);
    if (!xml->broken)
        report(xml, "", fault);
    xml->broken = true;
}

static void XMLCALL open_element(void *context, const XML_Char *name, const XML_Char **attributes)
{
    OpenSudoku *xml = context;
    xml->since_tag = 0;
    if (++xml->depth > DEEPEST) {
        give_up(xml, "it is nested too deeply");
        XML_StopParser(xml->parser, XML_FALSE);
    } else if (strcmp(name, "game") == 0) {
        while (*attributes && strcmp(*attributes, "data") != 0)
            attributes += 2;
        report(xml, *attributes ? attributes[1] : "",
               *attributes ? NULL : "a <game> of the OpenSudoku file has no `data`");
    }
}

static void XMLCALL close_element(void *context, const XML_Char *name)
{
    (void)name;
    ((OpenSudoku *)context)->depth--;
}

OpenSudoku *opensudoku_open(char line_end, GameHandler *handler, void *context)
{
    OpenSudoku *xml = malloc(sizeof *xml);
    XML_Parser parser = xml ? XML_ParserCreate("UTF-8") : NULL;
    if (!parser) {
        free(xml);
        return NULL;
    }
    *xml = (OpenSudoku){
        .parser = parser, .handler = handler, .context = context, .line_end = line_end};
    XML_SetUserData(parser, xml);
    XML_SetElementHandler(parser, open_element, close_element);
    return xml;
}

void opensudoku_close(OpenSudoku *xml)
{
    if (xml)
        XML_ParserFree(xml->parser);
    free(xml);
}

/* expat ends a line at CR and at LF, so the one that is only white space here must not reach it. */
static bool parse(OpenSudoku *xml, const char *text, int length, bool last)
{
    char *copy = XML_GetBuffer(xml->parser, length + 1),
         stray = xml->line_end == '\n' ? '\r' : '\n';
    if (!copy)
        return false;
    for (int i = 0; i < length; i++)
        copy[i] = (char)(text[i] == stray ? ' ' : text[i]);
    return XML_ParseBuffer(xml->parser, length, last) == XML_STATUS_OK;
}

/* Whole tags are taken, so that the root's closing tag is never cut in two. */
OpenSudokuProgress opensudoku_take(OpenSudoku *xml, Bytes *rest, bool ended)
{
    const char *end = rest->data + rest->length,
               *closing = memmem(rest->data, rest->length, "</opensudoku", strlen("</opensudoku")),
               *root_end = closing ? memchr(closing, '>', (size_t)(end - closing)) : NULL,
               *tag_end = root_end ? root_end : memrchr(rest->data, '>', rest->length);
    bool last = root_end || ended;
    size_t length = tag_end ? (size_t)(tag_end + 1 - rest->data) : 0;
    if (!root_end && (ended || rest->length - length > LONGEST_TAG))
        length = rest->length;
    if (xml->since_tag > LONGEST_TAG || length >= INT32_MAX)
        give_up(xml, "a tag is too long");
    xml->since_tag += length;
    if (!xml->broken && !parse(xml, rest->data, (int)length, last)) {
        enum XML_Error error = XML_GetErrorCode(xml->parser);
        if (error == XML_ERROR_NO_MEMORY)
            return OPENSUDOKU_FAILED;
        give_up(xml, error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN
                         ? "it is cut short"
                         : XML_ErrorString(error));
    }
    *rest = bytes_after(*rest, length);
    if (last && !xml->games)
        report(xml, "", "the OpenSudoku file has no <game>");
    return last ? OPENSUDOKU_END : OPENSUDOKU_HUNGRY;
}

typedef struct {
    gemoku_state *state;
    Problem *problem;
    size_t games;
    bool good;
} OnlyGame;

static void read_only_game(void *context, Bytes data, size_t line, const char *fault)
{
    OnlyGame *game = context;
    if (fault)
        game->good = grid_refuse(game->problem, "%s (line %zu from <opensudoku>)", fault, line);
    else if (game->games++)
        game->good = grid_refuse_several(game->problem, "the OpenSudoku file has several games");
    else
        game->good =
            game->good && grid_read_plain(data.data, data.length, game->state, game->problem);
}

bool opensudoku_read(Bytes *rest, gemoku_state *state, Problem *problem)
{
    OnlyGame game = {state, problem, .good = true};
    char line_end = memchr(rest->data, '\n', rest->length) ? '\n' : '\r';
    OpenSudoku *xml = opensudoku_open(line_end, read_only_game, &game);
    bool starved = !xml || opensudoku_take(xml, rest, true) == OPENSUDOKU_FAILED;
    opensudoku_close(xml);
    return starved ? problem_out_of_memory(problem) : game.good;
}
