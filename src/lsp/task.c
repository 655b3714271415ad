#include "lsp/task.h"

#include "lsp/framing.h"
#include "project/disk.h"
#include "report/unicode.h"

#include <sys/resource.h>
#include <unistd.h>

const char *task_root(const Task *task, const Buffer *buffer)
{
    static const char *const marks[] = {CONFIG_NAME, ".git", "compile_commands.json",
                                        "build/compile_commands.json", "compile_flags.txt"};
    const char *folder = path_directory(task->arena, buffer->path);
    for (size_t index = 0; index < COUNT_OF(marks); index++) {
        const char *root = disk_find_upwards(task->arena, folder, marks[index]);
        if (root)
            return root;
    }
    return folder;
}

DriverRequest task_request(const Task *task, const Buffer *buffer)
{
    DriverRequest request = *task->options;
    ProjectRequest *project = &request.project;
    // Paths on the command line start from where the server was started.
    const char **paths[] = {&project->database, &project->config, &request.baseline};
    for (size_t index = 0; index < COUNT_OF(paths); index++)
        *paths[index] = *paths[index] ? path_join(task->arena, project->directory, *paths[index]) : NULL;
    project->flags_directory = project->directory;
    const char *root = task_root(task, buffer);
    if (chdir(root) == 0)
        project->directory = root;
    project->paths = (Strings){0};
    vector_push(task->arena, &project->paths, buffer->path);
    project->edited_files = buffers_texts(task->arena, task->buffers);
    project->needs_one_includer = true;
    project->whole_project = !request.cache.is_off;
    project->needs_described_context = true;
    request.cache.has_only_cached_context = true;
    return request;
}

SourceTexts task_texts(const Task *task)
{
    return (SourceTexts){task->arena, .edited_files = buffers_texts(task->arena, task->buffers)};
}

// An editor that cannot show related information gets the notes as further lines of the message.
static void append_notes(const Task *task, cJSON *diagnostic, const Witness *witness)
{
    Text message = {0};
    text_append(task->arena, &message, protocol_text(diagnostic, "message"));
    vector_each (const Step, step, witness)
        text_append_format(task->arena, &message, "\n%s:%u: %s",
                           unicode_visible(task->arena, path_name(step->location.path), ""),
                           step->location.line, unicode_visible(task->arena, step->message, ""));
    cJSON_ReplaceItemInObject(diagnostic, "message", cJSON_CreateString(text_string(&message)));
}

static void relate_notes(const Task *task, SourceTexts *texts, cJSON *diagnostic, const Witness *witness)
{
    cJSON *related = cJSON_AddArrayToObject(diagnostic, "relatedInformation");
    vector_each (const Step, step, witness) {
        cJSON *information = json_append_object(related);
        cJSON *location = cJSON_AddObjectToObject(information, "location");
        cJSON_AddStringToObject(location, "uri",
                                buffers_uri(task->arena, task->buffers, step->location.path));
        cJSON_AddItemToObject(location, "range",
                              protocol_range(texts, source_text_complete(texts, step->location)));
        cJSON_AddStringToObject(information, "message", unicode_visible(task->arena, step->message, ""));
    }
}

cJSON *task_diagnostic(const Task *task, SourceTexts *texts, const Finding *finding)
{
    static const Severity severities[] = {
        [LEVEL_NOTE] = SEVERITY_HINT, [LEVEL_WARNING] = SEVERITY_WARNING, [LEVEL_ERROR] = SEVERITY_ERROR};
    cJSON *diagnostic =
        protocol_diagnostic(texts, finding->location, severities[finding->level], finding->message);
    cJSON_AddStringToObject(diagnostic, "code", finding->rule->name);
    if (finding->witness.count && task->client.shows_related_information)
        relate_notes(task, texts, diagnostic, &finding->witness);
    else if (finding->witness.count)
        append_notes(task, diagnostic, &finding->witness);
    return diagnostic;
}

static void show_life(uint32_t done, uint32_t count)
{
    (void)done, (void)count;
    framing_send(cJSON_CreateObject());
}

void task_fill_cache(const Task *task)
{
    DriverRequest request = task_request(task, task->buffer);
    request.project.edited_files = (EditedFiles){0};
    request.cache.has_only_cached_context = false;

    request.progress = show_life;
    // The user is typing meanwhile.
    setpriority(PRIO_PROCESS, 0, 19);
    DriverResult result;
    const char *error = NULL;
    driver_run(task->arena, &request, &result, &error);
}
