/* One board as a document: its layers, its labels, a key and a caption. */
#include "draw/layers.h"

enum { LEFT = 40, TOP = 40, MARGIN = 20, WIDTH = LEFT + BOARD_SIZE + MARGIN };
enum { KEY_SIZE = 20, KEY_ROW = 38, KEY_GAP = 22 };

/* ---- The key ---- */

typedef struct {
    Svg *svg;
    int x, top;
} KeyCursor;

/* Writes an entry's words, and returns the centre of the room for its sample. */
static Point add_key_entry(KeyCursor *key, int sample_width, const char *label)
{
    int width = sample_width + 8 + text_width(label, strlen(label), KEY_SIZE);
    if (key->x + width > BOARD_SIZE) {
        key->x = 0;
        key->top += KEY_ROW;
    }
    Point centre = {key->x + sample_width / 2.0, key->top + 14};
    svg_paragraph(key->svg, label,
                  (TextBox){key->x + sample_width + 8, BOARD_SIZE, KEY_SIZE, key->svg->shades.muted,
                            1, false},
                  key->top + 1);
    key->x += width + KEY_GAP;
    return centre;
}

static void add_tone_to_key(KeyCursor *key, const Scene *scene, Tone tone)
{
    const char *label = tone_look(tone)->label;
    for (int digit = 1; digit <= 9; digit++)
        FOR_EACH_CELL(cell, scene->candidates.of[digit])
            if (scene->marks[cell][digit - 1] == tone) {
                const char *symbol = scene->symbols[cell][digit - 1];
                paint_chip(key->svg, add_key_entry(key, 28, label), tone, 0, symbol);
                return;
            }
    if (tone == role_tone(GEMOKU_ROLE_ELIMINATION) ||
        (!memchr(scene->cell_tones, tone, CELL_COUNT) &&
         !memchr(scene->house_tones, tone, HOUSE_COUNT)))
        return;
    Point centre = add_key_entry(key, 28, label);
    Hue hue = tone_hue(tone, key->svg->theme);
    svg_markup(key->svg, "<path fill=" SVG_RGB " stroke=" SVG_RGB " d=\"", hue.tint, hue.ink);
    trace_chip(key->svg, centre, CHIP_SQUARE);
    say(&key->svg->out, "\"/>\n");
}

static int link_kind(SceneLink link)
{
    return link.broken ? 2 : !link.strong;
}

static void add_links_to_key(KeyCursor *key, const Scene *scene)
{
    static const char *const LABELS[] = {"strong link", "weak link", "broken link"};
    for (int kind = 0; kind < 3; kind++)
        for (int i = 0; i < scene->link_count; i++) {
            if (link_kind(scene->links[i]) != kind)
                continue;
            Point centre = add_key_entry(key, 44, LABELS[kind]);
            say(&key->svg->out, "<path");
            paint_link_stroke(key->svg, scene->links[i]);
            svg_point(key->svg, " d=\"M", (Point){centre.x - 20, centre.y});
            say(&key->svg->out, "h40\"/>\n");
            break;
        }
}

static void add_ring_to_key(KeyCursor *key, const Scene *scene)
{
    for (int i = 0; i < scene->node_count && !scene->rings_nodes; i++) {
        if (!scene->nodes[i].ringed || cells_several(scene->nodes[i].node.cells))
            continue;
        Point centre = add_key_entry(key, 28, "supposed");
        svg_markup(key->svg, "<path fill=\"none\" stroke-width=\"3\" stroke=" SVG_RGB " d=\"",
                   tone_hue(role_tone(GEMOKU_ROLE_SEED), key->svg->theme).ink);
        trace_chip(key->svg, centre, CHIP_ROUND);
        say(&key->svg->out, "\"/>\n");
        return;
    }
}

static int paint_key(Svg *svg, const Scene *scene, int top)
{
    KeyCursor key = {svg, 0, top};
    for (int tone = FIRST_ROLE_TONE; tone < TONE_COUNT; tone++)
        add_tone_to_key(&key, scene, (Tone)tone);
    add_ring_to_key(&key, scene);
    add_links_to_key(&key, scene);
    return key.x ? key.top + KEY_ROW + 4 : top;
}

/* ---- The document ---- */

/* Returns where it ends. */
static int paint_caption(Svg *svg, const Scene *scene)
{
    const char *title = scene->call->options.title;
    TextBox heading = {0, BOARD_SIZE, 28, svg->shades.text, 2, true};
    TextBox note = {0, BOARD_SIZE, 22, svg->shades.text, 9, false};
    int start = BOARD_SIZE + 16, top = paint_key(svg, scene, start);
    if (title)
        top = svg_paragraph(svg, title, heading, top);
    if (scene->heading)
        top = svg_paragraph(svg, scene->heading, heading, top);
    for (int i = 0; i < scene->note_count; i++)
        top = svg_paragraph(svg, scene->notes[i].text, note, top + 6);
    if (scene->is_partial)
        top = svg_paragraph(svg, "There are too many links to draw them all.", note, top + 6);
    return top == start ? BOARD_SIZE : top;
}

static void paint_labels(Svg *svg, gemoku_notation notation)
{
    svg_markup(svg, "<g class=\"labels\" font-size=\"20\" text-anchor=\"middle\" fill=" SVG_RGB ">",
               svg->shades.muted);
    for (int line = 0; line < 9; line++) {
        int middle = line * CELL_SIZE + CELL_SIZE / 2;
        svg_markup(svg, "<text x=\"%d\" y=\"-12\">%d</text><text x=\"-19\" y=\"%d\">%c</text>",
                   middle, line + 1, middle + 7,
                   (notation == GEMOKU_NOTATION_SUDOKUWIKI ? "ABCDEFGHJ" : "123456789")[line]);
    }
    say(&svg->out, "</g>\n");
}

/* For those who cannot see the picture, and for a page that shows the words itself. */
static void describe(Svg *svg, const Scene *scene)
{
    enum { LONGEST_NOTE = 8000 };
    for (int i = 0; i < scene->note_count; i++) {
        SceneNote note = scene->notes[i];
        size_t length = strlen(note.text);
        SAY_CHOSEN(&svg->out, note.parity ? "<desc data-parity=\"{}\">" : "<desc>",
                   NUMBER(note.parity));
        svg_characters(svg, note.text, length < LONGEST_NOTE ? length : LONGEST_NOTE);
        say(&svg->out, "</desc>\n");
    }
}

static void paint_whole(Svg *svg, const Scene *scene)
{
    const gemoku_options *options = &scene->call->options;
    Svg caption = svg_begin(scene->call);
    int height = TOP + MARGIN +
                 (options->layer == GEMOKU_LAYER_ALL ? paint_caption(&caption, scene) : BOARD_SIZE);
    const char *name = options->title ? options->title : scene->heading ? scene->heading : "Sudoku";
    svg_markup(svg,
               SVG_START " width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\" role=\"img\"" SVG_FONT
                         ">\n<title>",
               WIDTH, height, -LEFT, -TOP, WIDTH, height);
    svg_characters(svg, name, strlen(name));
    say(&svg->out, "</title>\n");
    describe(svg, scene);
    svg_markup(svg, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=" SVG_RGB "/>\n",
               -LEFT, -TOP, WIDTH, height, svg->shades.surface);
    paint_labels(svg, options->notation);
    paint_grid(svg, scene);
    paint_overlay(svg, scene);
    paint_digits(svg, scene);
    if (caption.out.length)
        say_bytes(&svg->out, caption.out.text, caption.out.length);
}

void paint_picture(Svg *svg, const Scene *scene)
{
    if (scene->call->options.layer == GEMOKU_LAYER_OVERLAY) {
        svg_markup(svg, SVG_START " viewBox=\"0 0 %d %d\">\n", BOARD_SIZE, BOARD_SIZE);
        describe(svg, scene);
        paint_overlay(svg, scene);
    } else {
        paint_whole(svg, scene);
    }
    say(&svg->out, "</svg>\n");
}
