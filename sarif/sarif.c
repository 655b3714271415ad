#include "sarif/sarif.h"

#include "report/rule_page.h"
#include "sarif/quota.h"
#include "sarif/result.h"
#include "sarif/rule_properties.h"
#include "support/path.h"

#include <string.h>

// GitHub refuses a longer description.
enum { LONGEST_DESCRIPTION = 1024 };

enum { MOST_FULL_PROBLEMS = 50 };

static const char schema[] =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

// Keeps whole sentences, and leaves room for the braces that are doubled later.
static const char *shorten(Arena *arena, const char *text)
{
    size_t kept = 0;
    for (size_t index = 0, length = 0; text[index]; index++) {
        length += text[index] == '{' || text[index] == '}' ? 2 : 1;
        if (length > LONGEST_DESCRIPTION)
            return text_copy(arena, text, kept ? kept : index);
        if (text_starts_with(text + index, ". "))
            kept = index + 1;
    }
    return text;
}

static void describe_rule(SarifBuilder *builder, cJSON *descriptor, const Rule *rule)
{
    RulePage page = rule_page_find(&builder->scratch, rule);
    cJSON_AddStringToObject(descriptor, "id", rule->name);
    sarif_add_message(builder, descriptor, "shortDescription", shorten(&builder->scratch, page.summary));
    sarif_add_message(builder, descriptor, "fullDescription", shorten(&builder->scratch, page.description));
    // Viewers show help as it stands, so doubled braces would spoil its examples.
    cJSON *help = cJSON_AddObjectToObject(descriptor, "help");
    cJSON_AddStringToObject(help, "text", page.markdown);
    cJSON_AddStringToObject(help, "markdown", page.markdown);
    cJSON *configuration = cJSON_AddObjectToObject(descriptor, "defaultConfiguration");
    cJSON_AddStringToObject(configuration, "level", level_name(rule->level));
    rule_properties_add(&builder->scratch, descriptor, rule);
}

static cJSON *build_tool(SarifBuilder *builder)
{
    cJSON *tool = cJSON_CreateObject();
    cJSON *driver = cJSON_AddObjectToObject(tool, "driver");
    cJSON_AddStringToObject(driver, "name", "ptrlint");
    cJSON_AddStringToObject(driver, "version", builder->report->version);
    cJSON *descriptors = cJSON_AddArrayToObject(driver, "rules");
    vector_each (const Rule *const, rule, &builder->report->rules)
        describe_rule(builder, json_append_object(descriptors), *rule);
    return tool;
}

static cJSON *build_bases(SarifBuilder *builder)
{
    Arena *scratch = &builder->scratch;
    cJSON *bases = cJSON_CreateObject();
    cJSON_AddStringToObject(cJSON_AddObjectToObject(bases, SARIF_ROOT_ID), "uri",
                            sarif_file_uri(scratch, path_join(scratch, builder->report->repository, "")));
    return bases;
}

static cJSON *add_notification(SarifBuilder *builder, cJSON *notifications, const char *level,
                               const char *message)
{
    cJSON *notification = json_append_object(notifications);
    cJSON_AddStringToObject(notification, "level", level);
    sarif_add_message(builder, notification, "message", message);
    return notification;
}

static void add_skips(SarifBuilder *builder, cJSON *notifications)
{
    vector_each (const Skip, skip, &builder->report->skips) {
        cJSON *notification =
            add_notification(builder, notifications, skip_is_routine(skip) ? "note" : "warning",
                             skip_message(&builder->scratch, skip, builder->report->repository));
        sarif_add_location(builder, notification, (Location){.path = skip->path});
    }
}

static cJSON *build_invocations(SarifBuilder *builder, const Strings *warnings)
{
    const Problems *problems = &builder->report->problems;
    cJSON *invocations = cJSON_CreateArray();
    cJSON *invocation = json_append_object(invocations);
    cJSON_AddBoolToObject(invocation, "executionSuccessful", problems->count == 0);
    cJSON *notifications = cJSON_AddArrayToObject(invocation, "toolExecutionNotifications");
    vector_each (const Problem, problem, problems) {
        // The compiler's messages for thousands of files would not fit in the log.
        bool is_brief = problem - problems->items >= MOST_FULL_PROBLEMS;
        cJSON *notification =
            add_notification(builder, notifications, "error",
                             is_brief ? problem_gist(&builder->scratch, problem) : problem->message);
        if (problem->path)
            sarif_add_location(builder, notification, (Location){.path = problem->path});
    }
    add_skips(builder, notifications);
    vector_each (const Step, hit, &builder->report->limits_hit)
        sarif_add_location(builder, add_notification(builder, notifications, "note", hit->message),
                           hit->location);
    vector_each (const char *const, warning, warnings)
        add_notification(builder, notifications, "warning", *warning);
    return invocations;
}

// Prints a value and frees it, so that a long log is never in memory as a whole.
static void stream(SarifBuilder *builder, const char *before, cJSON *value, FILE *output)
{
    fprintf(output, "%s%s", before, json_text(&builder->scratch, value));
    arena_free(&builder->scratch);
}

Strings sarif_print(Arena *arena, const Report *report, FILE *output)
{
    Arena texts = {0};
    SarifBuilder builder = {report, {.arena = &texts}, .fingerprinted_path = ""};
    const bool *is_kept = quota_choose(arena, &builder);
    Strings warnings = quota_warnings(arena, report->findings, is_kept);
    fprintf(output, "{\"$schema\":\"%s\",\"version\":\"2.1.0\",\"runs\":[{\n", schema);
    stream(&builder, "\"tool\":", build_tool(&builder), output);
    stream(&builder, ",\n\"invocations\":", build_invocations(&builder, &warnings), output);
    stream(&builder, ",\n\"originalUriBaseIds\":", build_bases(&builder), output);
    fputs(",\n\"columnKind\":\"utf16CodeUnits\",\n\"results\":[", output);
    for (uint32_t index = 0, count = 0; index < report->findings->list.count; index++)
        if (is_kept[index])
            stream(&builder, count++ ? ",\n" : "\n",
                   sarif_result(&builder, &report->findings->list.items[index]), output);
    fputs("\n]}]}\n", output);
    arena_free(&texts);
    return warnings;
}
