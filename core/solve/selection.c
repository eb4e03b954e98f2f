#include "solve/selection.h"

#include "base/error.h"

enum { LONGEST_ID = 60 };

static bool is_named(const Technique *technique, const char *id)
{
    return (technique->is_basic && strcmp(id, "basics") == 0) ||
           strcmp(technique->info.family, id) == 0 || strcmp(technique->info.id, id) == 0;
}

/* Returns whether the id names any technique. */
static bool set_named(Selection *selection, const char *id, bool used)
{
    bool known = false;
    for (int row = 0; row < TECHNIQUE_COUNT; row++) {
        const Technique *technique = TECHNIQUES[row], *general = technique->special_case_of;
        if (is_named(technique, id) ||
            (!used && ((general && is_named(general, id)) ||
                       (technique->assumes_unique && !strcmp(id, "uniqueness"))))) {
            selection->used[row] = used;
            known = true;
        }
    }
    return known;
}

static bool set_listed(Selection *selection, const char *option, const char *list, bool used,
                       gemoku_error *error)
{
    while (*(list += strspn(list, ", "))) {
        size_t length = strcspn(list, ", ");
        char id[LONGEST_ID + 1] = {0};
        memcpy(id, list, length < LONGEST_ID ? length : LONGEST_ID);
        if (!set_named(selection, id, used))
            return error_set(error, GEMOKU_ERROR_BAD_OPTION,
                             "%s: \"%s\" is not the id of a technique or a family", option, id);
        list += length;
    }
    return true;
}

bool selection_from_options(Selection *selection, const gemoku_options *options,
                            gemoku_error *error)
{
    memset(selection->used, !options->techniques, sizeof selection->used);
    selection->steers = true;
    selection->strategy = options->strategy;
    selection->ceiling = NO_CEILING;
    if (options->max_difficulty)
        selection_cap(selection, options->max_difficulty);
    if (options->techniques &&
        !set_listed(selection, "techniques", options->techniques, true, error))
        return false;
    return !options->exclude || set_listed(selection, "exclude", options->exclude, false, error);
}

void selection_cap(Selection *selection, int difficulty)
{
    if (difficulty < selection->ceiling)
        selection->ceiling = difficulty + 1;
}

void selection_for_simplifying(Selection *selection, gemoku_simplify simplify)
{
    *selection = (Selection){.ceiling = NO_CEILING};
    for (int row = 0; row < TECHNIQUE_COUNT; row++)
        selection->used[row] = simplify == GEMOKU_SIMPLIFY_SINGLES ? TECHNIQUES[row]->is_single
                                                                   : TECHNIQUES[row]->is_basic;
}
