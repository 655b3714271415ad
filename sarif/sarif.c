#include "sarif/sarif.h"

#include "report/rule_page.h"
#include "report/unicode.h"
#include "sarif/fingerprints.h"
#include "sarif/objects.h"
#include "support/path.h"

#include <string.h>

// GitHub refuses a longer description.
enum { LONGEST_DESCRIPTION = 1024 };

static const char schema[] =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

typedef struct {
    const SarifRun *run;
    SarifBuilder builder;
    const char *fingerprinted_path; // one file is enough, since findings are sorted
    Fingerprints fingerprints;
    FILE *output;
    bool has_failed;
} Writer;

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
    cJSON *properties = cJSON_AddObjectToObject(descriptor, "properties");
    cJSON_AddItemToObject(properties, "tags", cJSON_CreateStringArray(&rule->group, 1));
}

static cJSON *build_tool(Writer *writer)
{
    cJSON *tool = cJSON_CreateObject();
    cJSON *driver = cJSON_AddObjectToObject(tool, "driver");
    cJSON_AddStringToObject(driver, "name", "ptrlint");
    cJSON_AddStringToObject(driver, "version", writer->run->version);
    cJSON *descriptors = cJSON_AddArrayToObject(driver, "rules");
    vector_each (const Rule *const, rule, writer->run->rules)
        describe_rule(&writer->builder, sarif_append_object(descriptors), *rule);
    return tool;
}

static cJSON *build_bases(Writer *writer)
{
    Arena *scratch = &writer->builder.scratch;
    cJSON *bases = cJSON_CreateObject();
    cJSON_AddStringToObject(cJSON_AddObjectToObject(bases, SARIF_ROOT_ID), "uri",
                            sarif_file_uri(scratch, path_join(scratch, writer->run->root, "")));
    return bases;
}

static cJSON *add_location(SarifBuilder *builder, cJSON *parent, Location location)
{
    cJSON *object = sarif_append_object(cJSON_AddArrayToObject(parent, "locations"));
    sarif_add_physical_location(builder, object, location);
    return object;
}

static cJSON *build_invocations(Writer *writer)
{
    cJSON *invocations = cJSON_CreateArray();
    cJSON *invocation = sarif_append_object(invocations);
    cJSON_AddBoolToObject(invocation, "executionSuccessful", writer->run->problems->count == 0);
    cJSON *notifications = cJSON_AddArrayToObject(invocation, "toolExecutionNotifications");
    vector_each (const Problem, problem, writer->run->problems) {
        cJSON *notification = sarif_append_object(notifications);
        cJSON_AddStringToObject(notification, "level", "error");
        sarif_add_message(&writer->builder, notification, "message", problem->message);
        if (problem->path)
            add_location(&writer->builder, notification, (Location){.path = problem->path});
    }
    return invocations;
}

static void add_rule_reference(const Rules *rules, cJSON *result, const Rule *rule)
{
    cJSON_AddStringToObject(result, "ruleId", rule->name);
    for (uint32_t index = 0; index < rules->count; index++)
        if (rules->items[index] == rule)
            cJSON_AddNumberToObject(result, "ruleIndex", index);
}

static void add_function(SarifBuilder *builder, cJSON *location, const char *name)
{
    cJSON *function = sarif_append_object(cJSON_AddArrayToObject(location, "logicalLocations"));
    cJSON_AddStringToObject(function, "name", unicode_repair(&builder->scratch, name));
    cJSON_AddStringToObject(function, "kind", "function");
}

static void add_fingerprint(Writer *writer, cJSON *result, Location location)
{
    SourceTexts *sources = &writer->builder.sources;
    uint32_t line = location.line ? location.line : 1;
    if (!source_text_line(sources, location.path, line).bytes)
        return;
    if (!text_equal(writer->fingerprinted_path, location.path)) {
        writer->fingerprinted_path = location.path;
        writer->fingerprints =
            fingerprints_of_lines(sources->arena, &source_text_file(sources, location.path)->contents);
    }
    cJSON_AddStringToObject(
        cJSON_AddObjectToObject(result, "partialFingerprints"), "primaryLocationLineHash",
        fingerprints_format(&writer->builder.scratch, writer->fingerprints.items[line - 1]));
}

// Some viewers show only related locations, and others only code flows.
static void add_witness(SarifBuilder *builder, cJSON *result, const Witness *witness)
{
    cJSON *related = cJSON_AddArrayToObject(result, "relatedLocations");
    cJSON *code_flow = sarif_append_object(cJSON_AddArrayToObject(result, "codeFlows"));
    cJSON *thread_flow = sarif_append_object(cJSON_AddArrayToObject(code_flow, "threadFlows"));
    cJSON *flow = cJSON_AddArrayToObject(thread_flow, "locations");
    for (uint32_t index = 0; index < witness->count; index++) {
        cJSON *location = sarif_append_object(related);
        sarif_add_physical_location(builder, location, witness->items[index].location);
        sarif_add_message(builder, location, "message", witness->items[index].message);
        cJSON_AddItemToObject(sarif_append_object(flow), "location", cJSON_Duplicate(location, true));
        // The schema wants related locations to differ, even when a loop repeats a step.
        cJSON_AddNumberToObject(location, "id", index + 1);
    }
}

static cJSON *build_result(Writer *writer, const Finding *finding)
{
    SarifBuilder *builder = &writer->builder;
    cJSON *result = cJSON_CreateObject();
    add_rule_reference(writer->run->rules, result, finding->rule);
    cJSON_AddStringToObject(result, "level", level_name(finding->rule->level));
    sarif_add_message(builder, result, "message", finding->message);
    cJSON *location = add_location(builder, result, finding->location);
    if (*finding->function)
        add_function(builder, location, finding->function);
    add_fingerprint(writer, result, finding->location);
    if (finding->witness.count)
        add_witness(builder, result, &finding->witness);
    return result;
}

// Prints a value and frees it, so that a long log is never in memory as a whole.
static void stream(Writer *writer, const char *before, cJSON *value)
{
    char *json = cJSON_PrintUnformatted(value);
    if (json)
        (void)fprintf(writer->output, "%s%s", before, json);
    else
        writer->has_failed = true;
    cJSON_free(json);
    cJSON_Delete(value);
    arena_free(&writer->builder.scratch);
}

bool sarif_print(const SarifRun *run, FILE *output)
{
    Arena arena = {0};
    Writer writer = {.run = run,
                     .builder = {.root = run->root, .sources = {.arena = &arena}},
                     .fingerprinted_path = "",
                     .output = output};
    (void)fprintf(output, "{\"$schema\":\"%s\",\"version\":\"2.1.0\",\"runs\":[{\n", schema);
    stream(&writer, "\"tool\":", build_tool(&writer));
    stream(&writer, ",\n\"invocations\":", build_invocations(&writer));
    stream(&writer, ",\n\"originalUriBaseIds\":", build_bases(&writer));
    (void)fputs(",\n\"columnKind\":\"utf16CodeUnits\",\n\"results\":[", output);
    for (uint32_t index = 0; index < run->findings->list.count; index++)
        stream(&writer, index ? ",\n" : "\n", build_result(&writer, &run->findings->list.items[index]));
    (void)fputs("\n]}]}\n", output);
    arena_free(&arena);
    return !writer.has_failed;
}
