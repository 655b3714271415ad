#include "driver/selection.h"

#include "checks/checks.h"
#include "support/spelling.h"

const char *selection_hint(Arena *arena, const char *word)
{
    Spelling spelling = {.word = word};
    for (uint32_t index = 0; index < checks_rule_count(); index++) {
        spelling_consider(&spelling, checks_rule(index)->name);
        spelling_consider(&spelling, checks_rule(index)->group);
    }
    return spelling_hint(arena, spelling.nearest);
}

static bool mark(Arena *arena, const Settings *names, bool value, bool *is_selected, const char **error)
{
    vector_each (const Setting, name, names) {
        bool is_known = false;
        for (uint32_t index = 0; index < checks_rule_count(); index++) {
            const Rule *rule = checks_rule(index);
            if (text_equal(name->text, "all") || text_equal(name->text, rule->name) ||
                text_equal(name->text, rule->group)) {
                is_selected[index] = value;
                is_known = true;
            }
        }
        if (!is_known) {
            *error = text_format(arena, "%s: unknown rule or group '%s'%s", name->origin, name->text,
                                 selection_hint(arena, name->text));
            return false;
        }
    }
    return true;
}

static bool apply(Arena *arena, const Config *layer, bool *is_selected, const char **error)
{
    for (uint32_t index = 0; layer->select.count && index < checks_rule_count(); index++)
        is_selected[index] = false;
    return mark(arena, &layer->select, true, is_selected, error) &&
           mark(arena, &layer->extend_select, true, is_selected, error) &&
           mark(arena, &layer->ignore, false, is_selected, error);
}

bool *selection_make(Arena *arena, const Config *configured, const Config *typed, const char **error)
{
    bool *is_selected = arena_array(arena, bool, checks_rule_count());
    for (uint32_t index = 0; index < checks_rule_count(); index++)
        is_selected[index] = checks_is_default(index);
    return apply(arena, configured, is_selected, error) && apply(arena, typed, is_selected, error)
               ? is_selected
               : NULL;
}

static bool names(const Settings *list, const Rule *rule)
{
    vector_each (const Setting, name, list)
        if (text_equal(name->text, rule->name) || text_equal(name->text, rule->group))
            return true;
    return false;
}

bool selection_names(const Config *configured, const Config *typed, const Rule *rule)
{
    return names(&typed->select, rule) || names(&typed->extend_select, rule) ||
           (!typed->select.count &&
            (names(&configured->select, rule) || names(&configured->extend_select, rule)));
}
