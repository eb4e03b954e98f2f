/* A program written for 1.1. It calls every function and sets every option, and is compiled
 * against the header beside it. What 1.0 had is left to that release's program, which gets this
 * header since it is included first. */
#include "gemoku.h"

int main_of_1_0(void);
#define main main_of_1_0
#include "../1.0/caller.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

static const char OWN_LINK[] = "(2)r7c5 = r7c2 - r56c2 = r6c13";
static const char BIRDS_CHAIN[] = "(2)r6c13 = r56c2 - r7c2 = r7c5 - r4c5 = r4c7";

/* Later releases may add names after these. */
#define EXPECT_NAMES(function, Enum, ...)                                   \
    do {                                                                    \
        static const char *const names[] = {__VA_ARGS__};                   \
        for (size_t i = 0; i < sizeof names / sizeof *names; i++)           \
            EXPECT(function((Enum)i) && same(function((Enum)i), names[i])); \
        EXPECT(!function((Enum)200));                                       \
    } while (0)

static void names_of_options(void)
{
    EXPECT_NAMES(gemoku_simplify_name, gemoku_simplify, "none", "singles", "basics");
    EXPECT_NAMES(gemoku_notation_name, gemoku_notation, "eureka", "brackets", "sudokuwiki", "gem");
    EXPECT_NAMES(gemoku_strategy_name, gemoku_strategy, "easiest", "gem", "shortest");
    EXPECT_NAMES(gemoku_link_level_name, gemoku_link_level, "simple", "groups", "als");
    EXPECT_NAMES(gemoku_level_name, gemoku_level, "easy", "medium", "hard", "expert", "extreme");
    EXPECT_NAMES(gemoku_symmetry_name, gemoku_symmetry, "half-turn", "none", "quarter-turn",
                 "mirror", "diagonal");
    EXPECT_NAMES(gemoku_format_name, gemoku_format, "pencil-marks", "hodoku", "s9b", "givens",
                 "values");
}

static void names_of_outcomes(void)
{
    EXPECT_NAMES(gemoku_error_name, gemoku_error_code, "ok", "bad-grid", "bad-option", "conflict",
                 "no-solution", "mistake", "bad-seed", "seed-resolved", "stopped", "no-memory");
    EXPECT_NAMES(gemoku_mistake_name, gemoku_mistake_kind, "conflict", "wrong-digit",
                 "missing-candidate");
    EXPECT_NAMES(gemoku_status_name, gemoku_status, "step", "solved", "stuck", "mistake");
    EXPECT_NAMES(gemoku_reason_name, gemoku_reason, "none", "many-solutions", "techniques",
                 "budget", "stopped", "too-rare");
    EXPECT_NAMES(gemoku_fault_name, gemoku_fault, "none", "unreadable", "bad-link", "bad-grade",
                 "bad-conclusion", "too-large");
}

static void names_in_steps_and_maps(void)
{
    EXPECT_NAMES(gemoku_role_name, gemoku_role, "placement", "elimination", "pattern", "base",
                 "cover", "fin", "hinge", "wing", "corner", "set", "deadly", "seed", "on", "off",
                 "color1", "color2");
    EXPECT_NAMES(gemoku_support_name, gemoku_support_kind, "nothing", "cell", "house", "als",
                 "pattern");
    EXPECT_NAMES(gemoku_grade_name, gemoku_grade, "none", "par1", "par2", "super1", "super2",
                 "sub1", "sub2", "victim", "true");
    EXPECT_NAMES(gemoku_seed_kind_name, gemoku_seed_kind, "conjugate", "strong", "weak",
                 "candidate");
}

static void default_options(void)
{
    memset(options, 0xff, sizeof *options);
    gemoku_options_init(options, sizeof *options);
    EXPECT(options->size == sizeof *options && options->limit == -1 && options->max_depth == -1);
    EXPECT(options->links == GEMOKU_LINKS_GROUPS && !options->until && !options->trace);
}

static gemoku_paste paste(const char *text, gemoku_state *state)
{
    return gemoku_read_paste(text, strlen(text), state, error);
}

static void pastes(void)
{
    char text[200];
    gemoku_state state;
    EXPECT(paste(BIRD, &state) == GEMOKU_PASTE_GRID && !memcmp(state.givens, puzzle->givens, 81));
    EXPECT(paste("Good morning", &state) == GEMOKU_PASTE_NO_GRID);
    EXPECT(error->code == GEMOKU_ERROR_BAD_GRID);
    (void)snprintf(text, sizeof text, "%s\n.7%s\n", BIRD, BIRD + 2);
    EXPECT(paste(text, &state) == GEMOKU_PASTE_SEVERAL);
    EXPECT(paste(BIRD + 1, &state) == GEMOKU_PASTE_REFUSED);
    EXPECT(
        paste(
            ",6,,,,,,,5,,,,6,,,,8,,,,,2,1,,41,8,,9,,,,,,,3,,4,,5,,,,,,,6,,4,84,,5,3,,,,,7,,,,7,,,,"
            "9,,,,,,,2,",
            &state) == GEMOKU_PASTE_JOINED);

    EXPECT(gemoku_write(after_basics, GEMOKU_FORMAT_GIVENS, text, sizeof text) == 81);
    EXPECT(same(text, BIRD));
    EXPECT(gemoku_write(after_basics, GEMOKU_FORMAT_VALUES, text, sizeof text) == 81);
    EXPECT(text[CELL(4, 3)] == '4' && text[CELL(1, 2)] == '6' && text[0] == '.');
}

static bool decodes(const char *bytes, size_t length, gemoku_encoding *encoding, const char *as)
{
    char *text = before_a_guard_page(3 * length);
    size_t written = gemoku_decode(bytes, length, encoding, text, error);
    return written == strlen(as) && !memcmp(text, as, written);
}

static void decoding_and_folding(void)
{
    gemoku_encoding encoding = GEMOKU_ENCODING_UNKNOWN;
    EXPECT(decodes("12\xb7x", 4, &encoding, "12·x") && encoding == GEMOKU_ENCODING_UTF8);
    encoding = GEMOKU_ENCODING_UNKNOWN;
    EXPECT(decodes("\0x\0y", 4, &encoding, "xy") && encoding == GEMOKU_ENCODING_UTF16BE);
    encoding = GEMOKU_ENCODING_UNKNOWN;
    EXPECT(decodes("x\0y\0", 4, &encoding, "xy") && encoding == GEMOKU_ENCODING_UTF16LE);
    EXPECT(decodes("\x20\x20", 2, &encoding, "†"));

    char text[] = "１\u00a0·–│“\r\n2\r3";
    size_t length = gemoku_fold(text, strlen(text));
    EXPECT(length == 10 && !memcmp(text, "1 .-|\"\n2\n3", length));
}

static void goals(void)
{
    options->until = "r1c1";
    options->walkthrough = true;
    const gemoku_hint *hint = gemoku_next_step(after_basics, options, error);
    EXPECT(hint && hint->status == GEMOKU_STATUS_STEP && hint->after->values[0] == 7);
    EXPECT(hint->before_count > 0);
    for (size_t i = 0; i < hint->before_count; i++)
        expect_sound(hint->before[i]);
    expect_sound(hint->step);
    EXPECT(hint->step->frame_count > 0);
    const gemoku_frame *last = hint->step->walkthrough[hint->step->frame_count - 1];
    EXPECT(*last->text && last->highlight_count > 0 && gemoku_role_name(last->highlights->role));
    gemoku_free(hint);

    options->until = "r1c2";
    EXPECT(!gemoku_next_step(puzzle, options, error) && error->code == GEMOKU_ERROR_BAD_OPTION);
    options->until = NULL;
    options->max_difficulty = 20;
    hint = gemoku_next_step(after_basics, options, error);
    EXPECT(hint && hint->status == GEMOKU_STATUS_STUCK && hint->reason == GEMOKU_REASON_TECHNIQUES);
    gemoku_free(hint);
}

static size_t count_steps(void)
{
    const gemoku_step_list *list = gemoku_list_steps(after_basics, options, error);
    EXPECT(list);
    size_t count = list->step_count;
    gemoku_free(list);
    return count;
}

static void finishing_steps(void)
{
    options->techniques = "rectangle-elimination";
    EXPECT(count_steps() > 0);
    options->finishes = GEMOKU_SIMPLIFY_BASICS;
    EXPECT(count_steps() == 0);
}

static void short_paths_and_ratings(void)
{
    options->strategy = GEMOKU_STRATEGY_SHORTEST;
    const gemoku_path *path = gemoku_solve(puzzle, options, error);
    EXPECT(path && path->status == GEMOKU_STATUS_SOLVED && strstr(path->text, BIRD));
    for (size_t i = 0; i < path->step_count; i++)
        expect_sound(path->steps[i]);
    gemoku_free(path);

    EXPECT((path = gemoku_rate(puzzle, NULL, error)) && !path->text);
    const gemoku_rating *rating = path->rating;
    EXPECT(rating->clues == 23 && rating->effort > 0 && rating->technique_count > 1);
    int hardest = 0;
    for (size_t i = 0; i < rating->technique_count; i++)
        hardest += rating->counts[i].technique == rating->hardest ? rating->counts[i].steps : 0;
    EXPECT(hardest > 0);
    gemoku_free(path);
}

static void the_players_links(void)
{
    options->seed = SEED;
    options->links = GEMOKU_LINKS_SIMPLE;
    options->digits = 0x02;
    const char *const own[] = {OWN_LINK, NULL};
    for (int has_link = 0; has_link < 2; has_link++) {
        options->extra_links = has_link ? own : NULL;
        const gemoku_map *map = gemoku_mark(after_basics, options, error);
        EXPECT(map && (map->grades[CELL(6, 7)][1] == GEMOKU_GRADE_VICTIM) == has_link);
        gemoku_free(map);
    }
    options->extra_links = NULL;

    options->seed = OWN_LINK;
    const gemoku_map *map = gemoku_mark(after_basics, options, error);
    EXPECT(map && map->seed->kind == GEMOKU_SEED_STRONG && map->seed->chain->node_count == 4);
    gemoku_free(map);
}

static void posts(void)
{
    options->seed = SEED;
    options->links = GEMOKU_LINKS_ALS;
    options->branching = options->patterns = options->uniqueness = true;
    options->digits = 0x02;
    options->max_depth = 2;
    options->limit = 3;
    options->notation = GEMOKU_NOTATION_GEM;
    options->extra_links = (const char *const[]){OWN_LINK, NULL};
    const gemoku_map *map = gemoku_mark(after_basics, options, error);
    EXPECT(map && map->deduction_count > 0);

    const char *const texts[] = {
        map->post,
        "GEM seed: (2)r7c2 = (2)r7c5\n"
        "GEM options: links=als branching=true patterns=true uniqueness=true digits=2 max_depth=2 "
        "limit=3 notation=gem\n"
        "GEM link: (2)r7c5 = r7c2 - r56c2 = r6c13\n"};
    for (size_t i = 0; i < 2; i++) {
        const gemoku_options *head = gemoku_read_post(texts[i], error);
        EXPECT(head && same(head->seed, SEED) && head->links == GEMOKU_LINKS_ALS);
        EXPECT(head->branching && head->patterns && head->uniqueness && head->digits == 0x02);
        EXPECT(head->max_depth == 2 && head->limit == 3 && head->notation == GEMOKU_NOTATION_GEM);
        EXPECT(same(head->extra_links[0], OWN_LINK) && !head->extra_links[1]);
        gemoku_state state;
        EXPECT(gemoku_read(map->post, strlen(map->post), &state, error));
        const gemoku_map *again = gemoku_mark(&state, head, error);
        EXPECT(again && !memcmp(again->grades, map->grades, sizeof map->grades));
        gemoku_free(again);
        gemoku_free(head);
    }
    gemoku_free(map);
    EXPECT(!gemoku_read_post("GEM options: links=none", error));
    EXPECT(error->code == GEMOKU_ERROR_BAD_OPTION);
}

static const gemoku_reviewed_mark *mark_in(const gemoku_reviewed_mark *const *marks, size_t count,
                                           int cell)
{
    size_t i = 0;
    while (i < count && (marks[i]->is_group || marks[i]->node.cells[0] != cell))
        i++;
    EXPECT(i < count);
    return marks[i];
}

static void reviews(void)
{
    const gemoku_graded_group marks[] = {{{2, 1, {CELL(7, 2)}}, GEMOKU_GRADE_PAR1},
                                         {{2, 1, {CELL(7, 5)}}, GEMOKU_GRADE_PAR2},
                                         {{2, 1, {CELL(6, 7)}}, GEMOKU_GRADE_VICTIM}};
    options->links = GEMOKU_LINKS_SIMPLE;
    options->digits = 0x02;
    const gemoku_review *review = gemoku_review_marks(after_basics, marks, 3, options, error);
    EXPECT(review && review->mark_count == 3 && !review->complete && !review->false_parity);
    EXPECT(review->seed->nodes[1].cells[0] == CELL(7, 5) && strstr(review->post, SEED));
    const gemoku_reviewed_mark *mark = mark_in(review->marks, 3, CELL(7, 2));
    EXPECT(mark->proved && !mark->needs && *mark->reason);
    mark = mark_in(review->marks, 3, CELL(6, 7));
    EXPECT(!mark->proved && mark->needs->links == GEMOKU_LINKS_GROUPS);
    EXPECT(mark->needs->digits == 0x02 && mark->needs->max_depth == -1 && !mark->needs->branching);
    EXPECT(mark_in(review->next, review->next_count, CELL(4, 5))->grade == GEMOKU_GRADE_SUB1);
    gemoku_free(review);

    options->links = GEMOKU_LINKS_GROUPS;
    options->seed = SEED;
    const gemoku_map *map = gemoku_mark(after_basics, options, error);
    EXPECT(map && (review = gemoku_review_text(after_basics, map->text, options, error)));
    EXPECT(review->complete && !review->next_count && review->deduction_count > 0);
    EXPECT(mark_in(review->marks, review->mark_count, CELL(6, 7))->proved);
    expect_sound(review->deductions[0]);
    gemoku_free(review);
    gemoku_free(map);
}

static void faults(void)
{
    const gemoku_verdict *verdict =
        gemoku_verify_chain(after_basics, "(2)r7c2 = r7c5 - r4c7 = r4c5", options, error);
    EXPECT(verdict && verdict->fault_code == GEMOKU_FAULT_BAD_LINK && !verdict->assumes_unique);
    EXPECT(verdict->chain_count == 1 && verdict->chains[0]->failed_link == 2);
    EXPECT(verdict->chains[0]->chain.node_count == 4 && !verdict->chains[0]->starts_weak);
    gemoku_free(verdict);
    options->seed = SEED;
    verdict = gemoku_verify_chain(after_basics, "(2‡)r7c2 = (2†)r7c5", options, error);
    EXPECT(verdict && verdict->fault_code == GEMOKU_FAULT_BAD_GRADE);
    gemoku_free(verdict);
}

static const gemoku_judgement *judge(const uint8_t *givens)
{
    gemoku_state state = {0};
    memcpy(state.givens, givens, 81);
    const gemoku_judgement *judgement = gemoku_judge_puzzle(&state, NULL, error);
    EXPECT(judgement && judgement->reason == GEMOKU_REASON_NONE);
    return judgement;
}

static void judgements(void)
{
    gemoku_state state = *puzzle;
    const gemoku_judgement *judged = judge(state.givens);
    EXPECT(judged->solutions == 1 && judged->solution[0] == 7 && judged->clues == 23);
    EXPECT(judged->symmetries == 1U << GEMOKU_SYMMETRY_HALF_TURN && !judged->redundant_count);
    EXPECT(judged->canonical[8] == 1 && judged->canonical[80] == 5 && !judged->repair_count);
    gemoku_free(judged);

    state.givens[0] = 7;
    judged = judge(state.givens);
    EXPECT(judged->redundant_count > 0 && judged->redundant[0] == 0 && !judged->symmetries);
    gemoku_free(judged);

    state.givens[0] = 6;
    judged = judge(state.givens);
    EXPECT(!judged->solutions && judged->conflict_count == 2 && judged->conflicts[1] == 1);
    int removals = 0;
    for (size_t i = 0; i < judged->repair_count; i++)
        removals += judged->repairs[i].remove.digit == 6 && !judged->repairs[i].remove.cell &&
                    !judged->repairs[i].add.digit;
    EXPECT(removals == 1);
    gemoku_free(judged);

    state.givens[0] = state.givens[1] = 0;
    judged = judge(state.givens);
    EXPECT(judged->solutions == 2 && !judged->solution && judged->ambiguous_count > 0);
    gemoku_free(judged);
}

static void new_puzzles(void)
{
    options->key = "a";
    options->count = 2;
    options->has_level = true;
    options->level = GEMOKU_LEVEL_MEDIUM;
    options->min_difficulty = 28;
    options->max_difficulty = 34;
    options->symmetry = GEMOKU_SYMMETRY_MIRROR;
    const gemoku_puzzle_list *list = gemoku_generate(NULL, options, error);
    EXPECT(list && list->puzzle_count == 2 && list->reason == GEMOKU_REASON_NONE && !list->detail);
    const gemoku_puzzle *second = list->puzzles[1];
    EXPECT(second->rating->level == GEMOKU_LEVEL_MEDIUM && !second->position);
    EXPECT(second->rating->difficulty >= 28 && second->rating->difficulty <= 34);
    const gemoku_judgement *judged = judge(second->givens);
    EXPECT(judged->solutions == 1 && !memcmp(judged->solution, second->solution, 81));
    EXPECT(!second->from_stock && judged->symmetries & 1U << GEMOKU_SYMMETRY_MIRROR);
    gemoku_free(judged);

    options->first = options->count = 1;
    const gemoku_puzzle_list *rest = gemoku_generate(NULL, options, error);
    EXPECT(rest && rest->puzzle_count == 1);
    EXPECT(!memcmp(rest->puzzles[0]->givens, second->givens, 81));
    gemoku_free(rest);
    gemoku_free(list);
}

static void shuffles_and_practice(void)
{
    const gemoku_puzzle_list *list = gemoku_generate(puzzle, NULL, error);
    EXPECT(list && list->puzzle_count == 1);
    const gemoku_judgement *original = judge(puzzle->givens),
                           *shuffled = judge(list->puzzles[0]->givens);
    EXPECT(!memcmp(original->canonical, shuffled->canonical, 81));
    gemoku_free(original);
    gemoku_free(shuffled);
    gemoku_free(list);

    options->technique = options->techniques = "x-wing";
    EXPECT((list = gemoku_generate(NULL, options, error)) && list->puzzle_count == 1);
    const gemoku_hint *hint = gemoku_next_step(list->puzzles[0]->position, options, error);
    EXPECT(hint && hint->step && same(hint->step->technique->id, "x-wing"));
    gemoku_free(hint);
    gemoku_free(list);
}

/* Keeps the picture for the next call, so each option in turn is seen to change it. */
static const char *draw_another(void)
{
    static const gemoku_picture *last;
    const gemoku_picture *picture = gemoku_draw(after_basics, options, error);
    EXPECT(picture && picture->page_count == 1 && picture->length == strlen(picture->svg));
    EXPECT(strstr(picture->svg, "</svg>") && (!last || !same(picture->svg, last->svg)));
    gemoku_free(last);
    last = picture;
    return picture->svg;
}

static void pictures(void)
{
    for (int show = GEMOKU_SHOW_GRID; show <= GEMOKU_SHOW_GEM; show++) {
        options->show = (gemoku_show)show;
        draw_another();
    }
    options->seed = SEED;
    options->trace = "(2)r6c7";
    options->layer = GEMOKU_LAYER_OVERLAY;
    EXPECT(strstr(draw_another(), "data-parity"));

    reset_options();
    options->show = GEMOKU_SHOW_STEP;
    options->title = "Tom & Jerry";
    EXPECT(strstr(draw_another(), "Tom &amp; Jerry"));
    options->theme = GEMOKU_THEME_DARK;
    draw_another();
    options->theme = GEMOKU_THEME_PRINT;
    draw_another();
    options->layer = GEMOKU_LAYER_BOARD;
    draw_another();
    options->frame = 1;
    draw_another();

    options->frame = 0;
    options->layer = GEMOKU_LAYER_OVERLAY;
    options->chain = BIRDS_CHAIN;
    EXPECT(strstr(draw_another(), "viewBox=\"0 0 900 900\""));
    options->chain = NULL;
    options->techniques = "rectangle-elimination";
    const gemoku_hint *hint = gemoku_next_step(after_basics, options, error);
    EXPECT(hint && hint->step);
    options->techniques = "singles";
    options->step = hint->step;
    EXPECT(strstr(draw_another(), "strong"));
    gemoku_free(hint);
}

static int count_pages(bool has_label)
{
    const gemoku_state states[] = {*puzzle, *puzzle, *puzzle};
    const char *const labels[] = {"Monday", NULL, NULL};
    const gemoku_picture *picture = gemoku_draw_sheets(states, labels, 3, options, error);
    EXPECT(picture && (strstr(picture->svg, "Monday") != NULL) == has_label);
    int count = picture->page_count;
    gemoku_free(picture);
    return count;
}

static void sheets(void)
{
    EXPECT(count_pages(true) == 2);
    options->omit_solutions = true;
    EXPECT(count_pages(true) == 1);
    options->per_page = 1;
    options->page = 2;
    EXPECT(count_pages(false) == 3);
}

int main(void)
{
    void (*const parts[])(void) = {names_of_options,
                                   names_of_outcomes,
                                   names_in_steps_and_maps,
                                   default_options,
                                   pastes,
                                   decoding_and_folding,
                                   goals,
                                   finishing_steps,
                                   short_paths_and_ratings,
                                   the_players_links,
                                   posts,
                                   reviews,
                                   faults,
                                   judgements,
                                   new_puzzles,
                                   shuffles_and_practice,
                                   pictures,
                                   sheets};
    EXPECT(main_of_1_0() == EXIT_SUCCESS);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        reset_options();
        parts[i]();
    }
    return EXIT_SUCCESS;
}
