#include "step/frames.h"

#include "step/highlights.h"
#include "step/technique.h"

struct Frame {
    size_t number, start; /* from 1; in the reasoning */
    int part_count, capacity;
    Part *parts;
    const Frame *previous;
};

Words *next_frame(Explanation *explanation)
{
    Words *words = &explanation->reasoning;
    if (words->length && words->text[words->length - 1] != ' ')
        say_bytes(words, " ", 1);
    if (explanation->keeps_frames) {
        const Frame *previous = explanation->last_frame;
        Frame frame = {.number = previous ? previous->number + 1 : 1,
                       .start = previous ? words->length : 0,
                       .previous = previous};
        explanation->last_frame = arena_copy(words->arena, &frame, sizeof frame);
    }
    return words;
}

void show_part(Explanation *explanation, const Part *part)
{
    Frame *frame = explanation->last_frame;
    if (!frame)
        return;
    if (frame->part_count == frame->capacity) {
        frame->capacity = 2 * frame->capacity + 4;
        frame->parts = ARENA_GROWN(explanation->reasoning.arena, frame->parts, frame->part_count,
                                   frame->capacity);
    }
    frame->parts[frame->part_count++] = *part;
}

void show_role(Explanation *explanation, const Draft *draft, gemoku_role role)
{
    for (int i = 0; explanation->keeps_frames && i < draft->part_count; i++)
        if (draft->parts[i].role == role)
            show_part(explanation, &draft->parts[i]);
}

static void say_whole_result(Words *words, const char *lead_in, const Proof *proof)
{
    say(words, lead_in);
    say_conclusions(words, &proof->placements, &proof->eliminations);
    say(words, ".");
}

void say_result(Explanation *explanation, const char *lead_in, const Draft *draft)
{
    say_whole_result(next_frame(explanation), lead_in, &draft->proof);
}

/* For conclusions that are too many to list. */
static void say_counted_result(Words *words, const Proof *proof)
{
    int placed = candidates_count(&proof->placements);
    const Candidates *set = placed ? &proof->placements : &proof->eliminations;
    int digit = digits_first(candidates_digits(set, ALL_CELLS));
    int count = candidates_count(set);
    SAY(words, " That {} {} candidate{}, starting with the {} in {}.",
        TEXT(placed ? "proves" : "rules out"), NUMBER(count), TEXT(count > 1 ? "s" : ""),
        NUMBER(digit), CELL(cells_first(set->of[digit])));
}

const char *third_hint(Explanation *explanation, const Draft *draft, Arena *arena)
{
    enum {
        LONGEST_IDEA =
            LONGEST_HINT - sizeof " That rules out 648 candidates, starting with the 1 in r1c1."
    };
    if (!needs_idea(explanation))
        return words_finish(&explanation->reasoning, arena);
    Words *idea = &explanation->idea;
    if (!idea->length || idea->length > LONGEST_IDEA) {
        idea->length = 0;
        say(idea, draft->technique->info.description);
    }
    size_t without_result = idea->length;
    say_whole_result(idea, " So ", &draft->proof);
    if (idea->length > LONGEST_HINT) {
        idea->length = without_result;
        say_counted_result(idea, &draft->proof);
    }
    return words_finish(idea, arena);
}

void publish_walkthrough(gemoku_step *step, const Explanation *explanation,
                         const Position *position, Arena *arena)
{
    const Frame *frame = explanation->last_frame;
    step->frame_count = frame ? frame->number : 0;
    const gemoku_frame **frames = ARENA_ARRAY(arena, const gemoku_frame *, step->frame_count);
    for (size_t end = explanation->reasoning.length; frame; frame = frame->previous) {
        Words text = {.text = explanation->reasoning.text + frame->start,
                      .length = end - frame->start};
        gemoku_frame published = {words_finish(&text, arena), step->highlight_count,
                                  step->highlights};
        if (frame->part_count)
            published.highlights = highlights_of_parts(frame->parts, frame->part_count, position,
                                                       arena, &published.highlight_count);
        frames[frame->number - 1] = arena_copy(arena, &published, sizeof published);
        end = frame->start - 1; /* a space parts the frames */
    }
    step->walkthrough = frames;
}
