#include "driver/filter.h"

#include "driver/unused.h"
#include "project/disk.h"
#include "report/generated.h"

typedef struct {
    const DriverResult *result;
    SourceTexts texts;
    Suppressions suppressions;
    GeneratedFiles generated;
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
        !(disk_load_yaml(&file, &request->project.edited_files) && baseline_read(&file, &filter->baseline)))
        return file.error;
    return NULL;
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

// `#line` has already put what the user wrote for a generator, such as a grammar's action, in its own file.
static bool is_written_by_user(void *context, const Finding *finding)
{
    return !generated_has(&((Sieve *)context)->generated, finding->location.path);
}

// A comment is used even if its finding is ignored.
void filter_apply(const Filter *filter, const ProjectTexts *texts)
{
    Arena arena = {0};
    DriverResult *result = filter->result;
    Findings *findings = &result->findings;
    Sieve sieve = {result, .texts = {&arena, .edited_files = filter->request->project.edited_files}};
    sieve.suppressions.texts = sieve.generated.texts = &sieve.texts;
    vector_each (const ProjectText, text, texts)
        source_text_add(&sieve.texts, text->path, text->contents);
    findings_sort(findings);
    vector_each (const Finding, finding, &findings->list)
        suppressions_hide(&sieve.suppressions, finding);
    if (result->selection.is_selected[checks_index(checks_suppression_rule())])
        unused_report(result, &sieve.suppressions);
    findings_sort(findings);
    findings_keep(findings, is_wanted, &sieve);
    if (!result->selection.includes_generated)
        result->generated_count = findings_keep(findings, is_written_by_user, &sieve);
    result->suppressed_count = findings_keep(findings, is_unsuppressed, &sieve);
    if (filter->baseline.count)
        result->baselined_count =
            baseline_hide(&filter->baseline, &sieve.texts, result->project.root, findings);
    vector_each (Finding, finding, &findings->list)
        finding->level =
            finding->is_harmless ? LEVEL_NOTE : result->selection.levels[checks_index(finding->rule)];
    arena_free(&arena);
}
