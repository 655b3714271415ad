// Analyses each edited file alone, which is quick, and then all open files with their projects.
#include "lsp/framing.h"
#include "lsp/task.h"
#include "support/path.h"

#include <stdlib.h>
#include <string.h>

static void send(const Task *task, const char *path, const char *kind, cJSON *diagnostics)
{
    cJSON *message = cJSON_CreateObject();
    cJSON_AddStringToObject(message, "uri", buffers_uri(task->arena, task->buffers, path));
    cJSON_AddItemToObject(message, kind, diagnostics);
    framing_send(message);
}

static void send_findings(const Task *task, const DriverResult *result, const char *path, const char *kind)
{
    SourceTexts texts = task_texts(task);
    cJSON *diagnostics = cJSON_CreateArray();
    vector_each (const Finding, finding, &result->findings.list)
        if (text_equal(finding->location.path, path))
            cJSON_AddItemToArray(diagnostics, task_diagnostic(task, &texts, finding));
    send(task, path, kind, diagnostics);
}

// Returns where the compiler's messages first name the file, or else its start.
static Location locate_error(const char *path, const char *errors, Arena *arena)
{
    const char *name = text_format(arena, "%s:", path_name(path));
    const char *found = strstr(errors, name);
    char *rest = NULL;
    uint32_t line = found ? (uint32_t)strtoul(found + strlen(name), &rest, 10) : 0;
    uint32_t column = line && *rest == ':' ? (uint32_t)strtoul(rest + 1, NULL, 10) : 0;
    return (Location){path, line ? line : 1, .column = column ? column : 1};
}

// The editor has a compiler of its own to report errors, so this is only information.
static void send_failure(const Task *task, const char *path, const char *cause)
{
    SourceTexts texts = task_texts(task);
    const char *message =
        text_format(task->arena, "not analysed: %s", problem_gist(task->arena, &(Problem){path, cause}));
    cJSON *diagnostics = cJSON_CreateArray();
    cJSON_AddItemToArray(diagnostics, protocol_diagnostic(&texts, locate_error(path, cause, task->arena),
                                                          SEVERITY_INFORMATION, message));
    send(task, path, "failure", diagnostics);
}

// A header has failed if it is in no unit, while a source that was compiled for it has failed.
static const char *find_failure(Arena *arena, const DriverResult *result, const char *path)
{
    vector_each (const AnalysedFile, file, &result->files)
        if (text_equal(file->path, path))
            return NULL;
    const char *failure = result->project.problems.count ? result->project.problems.items[0] : NULL;
    for (uint32_t index = 0; index < result->project.sources.count; index++) {
        const Source *source = &result->project.sources.items[index];
        const Compiled *compiled = &result->compiled[index];
        if (compiled->failure && source->is_named && (!failure || text_equal(source->path, path)))
            failure = text_format(arena, "%s\n%s", compiled->failure, compiled->account.errors);
    }
    return failure;
}

static bool send_result(const Task *task, const DriverResult *result, const char *error, const char *path,
                        const char *kind)
{
    const char *failure = error ? error : find_failure(task->arena, result, path);
    if (failure)
        send_failure(task, path, failure);
    else
        send_findings(task, result, path, kind);
    return !failure;
}

static bool diagnose_alone(const Task *task, const Buffer *buffer, Models **models)
{
    DriverRequest request = task_request(task, buffer);
    request.project.whole_project = false;
    request.is_quick = true;
    request.built_in_models = *models;
    *models = NULL;
    DriverResult result;
    const char *error = NULL;
    driver_run(task->arena, &request, &result, &error);
    return send_result(task, &result, error, buffer->path, "own");
}

// An edit here may make a bug in a file that is closed.
static void send_closed_files(const Task *task, const DriverRequest *request, const DriverResult *result)
{
    const char *last = "";
    vector_each (const Finding, finding, &result->findings.list) {
        if (!text_equal(finding->location.path, last) &&
            !overlay_find(&request->project.edited_files, finding->location.path))
            send_findings(task, result, finding->location.path, "all");
        last = finding->location.path;
    }
}

// Files change on the disk too, as by a pull.
static bool lacks_context(const DriverResult *result)
{
    for (uint32_t index = 0; index < result->project.sources.count; index++)
        if (compile_is_skipped(&result->compiled[index]))
            return true;
    return false;
}

// Takes the buffers that share the first one's project, and marks them as done.
static void diagnose_project(const Task *task, uint32_t first, bool *is_done)
{
    Buffer *const *buffers = task->buffers->list.items;
    const char *root = task_root(task, buffers[first]);
    DriverRequest request = task_request(task, buffers[first]);
    for (uint32_t index = first + 1; index < task->buffers->list.count; index++) {
        if (!is_done[index] && text_equal(task_root(task, buffers[index]), root)) {
            is_done[index] = true;
            vector_push(task->arena, &request.project.paths, buffers[index]->path);
        }
    }
    DriverResult result;
    const char *error = NULL;
    driver_run(task->arena, &request, &result, &error);
    vector_each (const char *, path, &request.project.paths)
        send_result(task, &result, error, *path, "all");
    if (error)
        return;
    send_closed_files(task, &request, &result);
    if (lacks_context(&result))
        send(task, buffers[first]->path, "uncached", cJSON_CreateArray());
}

void task_diagnose(const Task *task)
{
    uint32_t count = task->buffers->list.count;
    bool *is_done = arena_array(task->arena, bool, count);
    Models *models = task->models;
    for (uint32_t index = 0; index < count; index++) {
        const Buffer *buffer = task->buffers->list.items[index];
        is_done[index] = !buffer->is_open || (buffer->is_dirty && !diagnose_alone(task, buffer, &models));
    }
    for (uint32_t index = 0; index < count; index++)
        if (!is_done[index])
            diagnose_project(task, index, is_done);
}
