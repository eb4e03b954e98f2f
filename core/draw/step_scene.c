#include "base/error.h"
#include "draw/net_scene.h"
#include "draw/scenes.h"

/* Past this many, the outlines of a net's sets hide more than they show. */
enum { MOST_NET_SETS = 4 };

static void add_highlights(Scene *scene, const gemoku_highlight *highlights, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        gemoku_highlight each = highlights[i];
        Tone tone = role_tone(each.role);
        if (each.cell == GEMOKU_NONE)
            scene->house_tones[each.house] = tone;
        else if (each.digit)
            scene->marks[each.cell][each.digit - 1] = tone;
        else
            scene->cell_tones[each.cell] = tone;
    }
}

static void mark_all(Scene *scene, const gemoku_candidate *list, size_t count, gemoku_role role)
{
    for (size_t i = 0; i < count; i++)
        scene->marks[list[i].cell][list[i].digit - 1] = role_tone(role);
}

static void add_argument(Scene *scene, const gemoku_step *step, bool with_nested)
{
    for (size_t i = 0; i < step->chain_count; i++)
        scene_add_chain(scene, &(gemoku_read_chain){.chain = step->chains[i]});
    for (size_t i = 0; i < step->branch_count; i++)
        scene_add_chain(scene, &(gemoku_read_chain){step->branches[i], .starts_weak = true});
    int chain_sets = scene->set_count;
    for (size_t i = 0; step->net && i < step->net->branch_count; i++)
        scene_add_branch(scene, &step->net->branches[i], with_nested);
    if (scene->set_count > chain_sets + MOST_NET_SETS)
        scene->set_count = chain_sets;
}

/* Highlights give this the role of a base, whose colour is a parity's. */
static void tone_clash(Scene *scene, const gemoku_support *emptied)
{
    if (emptied->kind == GEMOKU_RESTS_ON_HOUSE)
        scene->house_tones[emptied->house] = TONE_CLASH;
    if (emptied->kind == GEMOKU_RESTS_ON_CELL)
        scene->cell_tones[emptied->cell] = TONE_CLASH;
    for (int i = 0; emptied->kind == GEMOKU_RESTS_ON_ALS && i < emptied->als_count; i++)
        scene->cell_tones[emptied->als[i]] = TONE_CLASH;
}

static void name_step(Scene *scene, const gemoku_step *step, int frame)
{
    if (!step->technique)
        return;
    Words heading = scene_words(scene);
    say(&heading, step->technique->name);
    if (frame)
        SAY(&heading, ", {} of {}", NUMBER(frame), NUMBER(step->frame_count));
    else if (step->difficulty > 0)
        SAY(&heading, " ({}.{})", NUMBER(step->difficulty / 10), NUMBER(step->difficulty % 10));
    scene->heading = scene_text(&heading);
}

/* A frame has those of the step's links that join its own candidates. */
static void add_frame(Scene *scene, const gemoku_step *step, const gemoku_frame *frame)
{
    candidates_clear(&scene->focus);
    for (size_t i = 0; i < frame->highlight_count; i++) {
        gemoku_highlight each = frame->highlights[i];
        if (each.cell != GEMOKU_NONE && each.digit)
            scene->focus.of[each.digit] |= cell_bit(each.cell);
    }
    add_argument(scene, step, true);
    for (size_t i = 0; i < frame->highlight_count; i++) {
        const gemoku_highlight *each = &frame->highlights[i];
        /* What a net has found already stays true or false, which says more than "pattern". */
        if (!step->net || each->role != GEMOKU_ROLE_PATTERN || each->cell == GEMOKU_NONE ||
            !each->digit || !scene->marks[each->cell][each->digit - 1])
            add_highlights(scene, each, 1);
    }
    scene_add_note(scene, frame->text, 0);
}

Scene *step_scene(Call *call, const gemoku_state *state, const gemoku_step *step)
{
    int frame = call->options.frame;
    if ((size_t)frame > step->frame_count) {
        error_set(call->error, GEMOKU_ERROR_BAD_OPTION,
                  "there is no frame %d: the step's walkthrough has %zu", frame, step->frame_count);
        return NULL;
    }
    Scene *scene = scene_new(call, state, true);
    name_step(scene, step, frame);
    if (frame) {
        add_frame(scene, step, step->walkthrough[frame - 1]);
        return scene;
    }
    add_argument(scene, step, false);
    add_highlights(scene, step->highlights, step->highlight_count);
    for (size_t i = 0; step->net && i < step->net->branch_count; i++)
        if (step->net->branches[i].clash)
            tone_clash(scene, &step->net->branches[i].clash->rests_on);
    mark_all(scene, step->eliminations, step->elimination_count, GEMOKU_ROLE_ELIMINATION);
    mark_all(scene, step->placements, step->placement_count, GEMOKU_ROLE_PLACEMENT);
    scene_add_note(scene, step->hints[2], 0);
    if (step->chain_count || step->branch_count || !step->hints[2])
        scene_add_note(scene, step->notation, 0);
    return scene;
}

/* ---- Hints ---- */

static Scene *mistake_scene(Call *call, const gemoku_position *position)
{
    static const char *const SENTENCES[] = {[GEMOKU_MISTAKE_CONFLICT] = "{} sees another {}. ",
                                            [GEMOKU_MISTAKE_WRONG_DIGIT] = "{} is not {}. ",
                                            [GEMOKU_MISTAKE_MISSING_CANDIDATE] =
                                                "{} lacks the candidate {}. "};
    Scene *scene = scene_new(call, &position->state, true);
    Words words = scene_words(scene);
    scene->heading = position->mistake_count > 1 ? "There are mistakes" : "There is a mistake";
    for (size_t i = 0; i < position->mistake_count; i++) {
        const gemoku_mistake *mistake = &position->mistakes[i];
        scene->cell_tones[mistake->cell] = role_tone(GEMOKU_ROLE_ELIMINATION);
        SAY_CHOSEN(&words, SENTENCES[mistake->kind], CELL(mistake->cell), NUMBER(mistake->digit));
    }
    scene_add_note(scene, scene_text(&words), 0);
    return scene;
}

static Scene *stepless_scene(Call *call, const gemoku_hint *hint)
{
    Scene *scene = scene_new(call, &hint->position->state, true);
    scene->heading = hint->status == GEMOKU_STATUS_SOLVED ? "Solved" : "No step was found";
    if (hint->status == GEMOKU_STATUS_STUCK)
        scene_add_note(
            scene,
            hint->reason == GEMOKU_REASON_MANY_SOLUTIONS ? "The grid has more than one solution."
            : hint->reason == GEMOKU_REASON_TECHNIQUES   ? "None of the allowed techniques applies."
                                                         : "The search was cut short.",
            0);
    return scene;
}

/* The step is proved in the position that those before it leave. */
static gemoku_state state_before_step(const gemoku_hint *hint)
{
    Position position;
    position_from_state(&position, &hint->position->state);
    for (size_t i = 0; i < hint->before_count; i++) {
        const gemoku_step *step = hint->before[i];
        for (size_t j = 0; j < step->elimination_count; j++)
            position_eliminate(&position, step->eliminations[j].digit,
                               cell_bit(step->eliminations[j].cell));
        for (size_t j = 0; j < step->placement_count; j++)
            position_place(&position, step->placements[j].cell, step->placements[j].digit);
    }
    gemoku_state state;
    position_to_state(&position, &state);
    return state;
}

Scene *hint_scene(Call *call, const gemoku_hint *hint)
{
    if (hint->status == GEMOKU_STATUS_MISTAKE)
        return mistake_scene(call, hint->position);
    if (!hint->step)
        return stepless_scene(call, hint);
    gemoku_state state = state_before_step(hint);
    Scene *scene = step_scene(call, &state, hint->step);
    if (scene && hint->before_count) {
        Words words = scene_words(scene);
        SAY(&words, "The grid is shown after {} earlier {}.", NUMBER(hint->before_count),
            TEXT(hint->before_count > 1 ? "steps" : "step"));
        scene_add_note(scene, scene_text(&words), 0);
    }
    return scene;
}

/* ---- A caller's chain ---- */

Scene *verdict_scene(Call *call, const gemoku_verdict *verdict)
{
    if (verdict->fault_code == GEMOKU_FAULT_UNREADABLE && !verdict->chain_count) {
        error_set(call->error, GEMOKU_ERROR_BAD_OPTION, "chain: %s", verdict->fault_detail);
        return NULL;
    }
    Scene *scene = scene_new(call, &verdict->position->state, true);
    for (size_t i = 0; i < verdict->chain_count; i++)
        scene_add_chain(scene, verdict->chains[i]);
    Words heading = scene_words(scene);
    if (verdict->valid) {
        mark_all(scene, verdict->eliminations, verdict->elimination_count, GEMOKU_ROLE_ELIMINATION);
        mark_all(scene, verdict->placements, verdict->placement_count, GEMOKU_ROLE_PLACEMENT);
        say(&heading, verdict->assumes_unique ? "Valid, if there is one solution" : "Valid");
    } else if (verdict->fault_code == GEMOKU_FAULT_TOO_LARGE ||
               verdict->fault_code == GEMOKU_FAULT_UNREADABLE) {
        say(&heading, "Not checked");
    } else {
        SAY_CHOSEN(&heading, verdict->fault_link ? "Not valid: link {} fails" : "Not valid",
                   NUMBER(verdict->fault_link));
    }
    scene->heading = scene_text(&heading);
    scene_add_note(scene, verdict->fault_detail, 0);
    scene_add_note(scene, call->options.chain, 0);
    return scene;
}
