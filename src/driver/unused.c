#include "driver/unused.h"

static bool has_code_in(const Unit *unit, const Suppression *suppression)
{
    for (uint32_t file = 0; file < unit->files.count; file++) {
        if (!text_equal(unit_string(unit, unit->files.items[file].path), suppression->location.path))
            continue;
        vector_each (const Span, span, &unit->spans)
            if (span->file == file && span->line > suppression->section_start &&
                span->line < suppression->section_end)
                return true;
    }
    return false;
}

// One in a section that was skipped may be for another configuration.
static bool is_compiled(const DriverResult *result, const Suppression *suppression)
{
    for (uint32_t index = 0; index < result->project.sources.count; index++)
        if (has_code_in(&result->compiled[index].unit, suppression))
            return true;
    return !suppression->section_start || !suppression->section_end;
}

// Returns null for one that cannot be judged, since a rule that it names did not run.
static const char *describe(Arena *arena, const DriverResult *result, const char *name)
{
    if (!*name)
        return "this suppression names no rule; write it as '" SUPPRESSION_LEAD "[RULE]'";
    const Rule *traffic = checks_traffic_rule();
    if (text_equal(name, traffic->name) && !result->selection.is_selected[checks_index(traffic)])
        return NULL;
    for (uint32_t index = 0; index < checks_rule_count(); index++)
        if (rule_is_called(checks_rule(index), name))
            return text_format(arena, "this suppression of '%s' hides nothing", name);
    return text_format(arena, "this suppression names an unknown rule, '%s'%s", name,
                       selection_hint(arena, name));
}

void unused_report(DriverResult *result, Suppressions *suppressions)
{
    vector_each (const AnalysedFile, file, &result->files) {
        SuppressionList list = suppressions_in(suppressions, file->path);
        vector_each (const Suppression, suppression, &list) {
            const char *message =
                suppression->is_used ? NULL : describe(suppressions->texts->arena, result, suppression->name);
            if (message && is_compiled(result, suppression))
                findings_add(&result->findings, checks_suppression_rule(), NULL, suppression->location, NULL,
                             "%s", message);
        }
    }
}
