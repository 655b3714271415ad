#include "driver/driver.h"

#include "driver/deep_stack.h"
#include "driver/selection.h"
#include "support/path.h"

#include <time.h>

typedef struct {
    Arena *arena;
    const DriverRequest *request;
    DriverResult *result;
    const bool *is_selected;
    Models *models;
} Run;

static double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool load_models(Run *run, const char **error)
{
    const Project *project = &run->result->project;
    run->models = models_load_built_in(run->arena, error);
    if (!run->models)
        return false;
    vector_each (const Setting, name, &project->config.models) {
        const char *path = path_join(run->arena, project->root, name->text);
        const char *relative = path_below(run->request->project.directory, path);
        if (models_is_built_in(name->text)
                ? !models_switch_on(run->models, name->text, error)
                : !models_load_file(run->models, relative ? relative : path, error))
            return false;
    }
    return true;
}

static bool is_in_focus(const Project *project, const char *path)
{
    vector_each (const char *const, focus, &project->focus)
        if (text_equal(*focus, path) || path_below(*focus, path))
            return true;
    return !project->focus.count;
}

static bool is_wanted(const Project *project, const Finding *finding)
{
    bool touches_focus = is_in_focus(project, finding->location.path);
    vector_each (const Step, step, &finding->witness)
        touches_focus |= is_in_focus(project, step->location.path);
    return touches_focus && !project_excludes(project, finding->location.path);
}

static void keep_wanted(DriverResult *result)
{
    uint32_t kept = 0;
    vector_each (const Finding, finding, &result->findings.list)
        if (is_wanted(&result->project, finding))
            result->findings.list.items[kept++] = *finding;
    result->findings.list.count = kept;
}

static void *analyse(void *argument)
{
    const Run *run = argument;
    DriverResult *result = run->result;
    Unit *units = arena_array(run->arena, Unit, result->project.sources.count);
    for (uint32_t index = 0; index < result->project.sources.count; index++)
        if (!result->compiled[index].failure)
            units[result->unit_count++] = result->compiled[index].unit;
    result->facts = analysis_run(run->arena, units, result->unit_count, run->models, run->request->standard);
    if (!run->request->skips_checks)
        result->counts = checks_run(result->facts, run->is_selected, &result->findings);
    keep_wanted(result);
    findings_sort(&result->findings);
    return NULL;
}

bool driver_run(Arena *arena, const DriverRequest *request, DriverResult *result, const char **error)
{
    *result = (DriverResult){.findings = {.arena = arena}};
    Run run = {.arena = arena, .request = request, .result = result};
    if (!project_load(arena, &request->project, &result->project, error))
        return false;
    run.is_selected = selection_make(arena, &result->project.config, &request->rules, error);
    if (!run.is_selected || !load_models(&run, error))
        return false;
    for (uint32_t index = 0; index < checks_rule_count(); index++)
        if (run.is_selected[index])
            vector_push(arena, &result->rules, checks_rule(index));

    double start = seconds_now();
    CompileRequest compiling = {request->worker_count, checks_need_traffic(run.is_selected),
                                request->edited_files};
    result->compiled = compile_project(arena, &result->project, &compiling);
    result->compile_seconds = seconds_now() - start;
    deep_stack_run(analyse, &run);
    result->analysis_seconds = seconds_now() - start - result->compile_seconds;
    return true;
}
