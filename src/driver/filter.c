#include "driver/filter.h"

#include "driver/unused.h"
#include "report/outline.h"
#include "support/path.h"

typedef struct {
    const Filter *filter;
    const DriverResult *result;
    SourceTexts texts;
    Suppressions suppressions;
    NameMap outline_of_path;
    VECTOR(Outline) outlines;
} Sieve;

const char *filter_start(Filter *filter)
{
    Arena *arena = filter->arena;
    const DriverRequest *request = filter->request;
    const Project *project = &filter->result->project;
    YamlFile file = {.arena = arena, .path = request->baseline};
    if (!file.path && project->config.baseline)
        file.path =
            path_shown(request->project.directory, path_join(arena, project->root, project->config.baseline));
    if (file.path && !request->ignores_baseline &&
        !(yaml_file_load(&file) && baseline_read(&file, &filter->baseline)))
        return file.error;
    const char *error = request->changed_since
                            ? changes_load(arena, project->root, request->changed_since, &filter->changes)
                            : NULL;
    return error ? text_format(arena, "--changed-since: %s", error) : NULL;
}

// A comment for all rules does not hide the finding that it is of no use.
static bool is_unsuppressed(void *context, const Finding *finding)
{
    return finding->rule == checks_suppression_rule() ||
           !suppressions_hide(&((Sieve *)context)->suppressions, finding);
}

static bool is_wanted(void *context, const Finding *finding)
{
    const DriverResult *result = ((const Sieve *)context)->result;
    const char *path = path_below(result->project.root, finding->location.path);
    return result->selection.is_selected[checks_index(finding->rule)] &&
           !project_excludes(&result->project, finding->location.path) &&
           !(path && selection_ignores(&result->project.config, finding->rule, path));
}

static bool passes_through(Sieve *sieve, const Finding *finding, bool (*is_there)(Sieve *, Location))
{
    vector_each (const Step, step, &finding->witness)
        if (is_there(sieve, step->location))
            return true;
    return is_there(sieve, finding->location);
}

static bool is_in_focus(Sieve *sieve, Location location)
{
    return project_has_in_focus(&sieve->result->project, location.path);
}

static bool touches_focus(void *context, const Finding *finding)
{
    return passes_through(context, finding, is_in_focus);
}

static bool is_in_edited_function(Sieve *sieve, Location location)
{
    Arena *arena = sieve->texts.arena;
    if (!changes_touch(&sieve->filter->changes, location.path, 0, NONE))
        return false;
    uint32_t *index = name_map_at(arena, &sieve->outline_of_path, location.path);
    if (*index == NONE)
        *index = vector_push(arena, &sieve->outlines,
                             outline_of(arena, source_text_file(&sieve->texts, location.path)));
    Construct function = outline_at(&sieve->outlines.items[*index], location.line);
    return !location.line ||
           changes_touch(&sieve->filter->changes, location.path, function.first_line, function.last_line);
}

static bool touches_changes(void *context, const Finding *finding)
{
    return passes_through(context, finding, is_in_edited_function);
}

// A comment is used even if its finding is ignored, and an entry of the baseline is spent even if its finding
// is out of focus.
void filter_apply(const Filter *filter)
{
    Arena arena = {0};
    DriverResult *result = filter->result;
    Findings *findings = &result->findings;
    Sieve sieve = {filter, result, .texts = {&arena, .edited_files = filter->request->project.edited_files}};
    sieve.suppressions.texts = &sieve.texts;
    findings_sort(findings);
    vector_each (const Finding, finding, &findings->list)
        suppressions_hide(&sieve.suppressions, finding);
    if (result->selection.is_selected[checks_index(checks_suppression_rule())])
        unused_report(result, &sieve.suppressions);
    findings_sort(findings);
    findings_keep(findings, is_wanted, &sieve);
    result->suppressed_count = findings_keep(findings, is_unsuppressed, &sieve);
    if (filter->baseline.count)
        result->baselined_count =
            baseline_hide(&filter->baseline, &sieve.texts, result->project.root, findings);
    findings_keep(findings, touches_focus, &sieve);
    if (filter->request->changed_since)
        result->unchanged_count = findings_keep(findings, touches_changes, &sieve);
    vector_each (Finding, finding, &findings->list)
        finding->level = result->selection.levels[checks_index(finding->rule)];
    arena_free(&arena);
}
