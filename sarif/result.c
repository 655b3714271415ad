#include "sarif/result.h"

#include "report/unicode.h"

// GitHub keeps no more than this of a result's locations.
enum { MOST_STEPS = 100 };

static void add_rule_reference(const Rules *rules, cJSON *result, const Rule *rule)
{
    cJSON_AddStringToObject(result, "ruleId", rule->name);
    for (uint32_t index = 0; index < rules->count; index++)
        if (rules->items[index] == rule)
            cJSON_AddNumberToObject(result, "ruleIndex", index);
}

static void add_function(SarifBuilder *builder, cJSON *location, const char *name)
{
    cJSON *function = json_append_object(cJSON_AddArrayToObject(location, "logicalLocations"));
    cJSON_AddStringToObject(function, "name", unicode_repair(&builder->scratch, name));
    cJSON_AddStringToObject(function, "kind", "function");
}

static void add_fingerprint(SarifBuilder *builder, cJSON *result, Location location)
{
    SourceTexts *sources = &builder->sources;
    uint32_t line = location.line ? location.line : 1;
    if (!source_text_line(sources, location.path, line).bytes)
        return;
    if (!text_equal(builder->fingerprinted_path, location.path)) {
        builder->fingerprinted_path = location.path;
        builder->fingerprints =
            fingerprints_of_lines(sources->arena, &source_text_file(sources, location.path)->contents);
    }
    cJSON_AddStringToObject(cJSON_AddObjectToObject(result, "partialFingerprints"), "primaryLocationLineHash",
                            fingerprints_format(&builder->scratch, builder->fingerprints.items[line - 1]));
}

// Some viewers show only related locations, and others only code flows. A long witness loses its middle.
static void add_witness(SarifBuilder *builder, cJSON *result, const Witness *witness)
{
    cJSON *related = cJSON_AddArrayToObject(result, "relatedLocations");
    cJSON *code_flow = json_append_object(cJSON_AddArrayToObject(result, "codeFlows"));
    cJSON *thread_flow = json_append_object(cJSON_AddArrayToObject(code_flow, "threadFlows"));
    cJSON *flow = cJSON_AddArrayToObject(thread_flow, "locations");
    for (uint32_t index = 0; index < witness->count; index++) {
        if (witness->count > MOST_STEPS && index == MOST_STEPS / 2)
            index = witness->count - MOST_STEPS / 2;
        cJSON *location = json_append_object(related);
        sarif_add_physical_location(builder, location, witness->items[index].location);
        sarif_add_message(builder, location, "message", witness->items[index].message);
        cJSON_AddItemToObject(json_append_object(flow), "location", cJSON_Duplicate(location, true));
        // The schema wants related locations to differ, even when a loop repeats a step.
        cJSON_AddNumberToObject(location, "id", index + 1);
    }
}

static void add_fix(SarifBuilder *builder, cJSON *result, const Remedy *remedy)
{
    cJSON *fix = json_append_object(cJSON_AddArrayToObject(result, "fixes"));
    sarif_add_message(builder, fix, "description", remedy_title(remedy));
    cJSON *changes = cJSON_AddArrayToObject(fix, "artifactChanges");
    cJSON *replacements = NULL;
    Edits edits = edits_merge(&builder->scratch, &remedy->edits);
    vector_each (const Edit, edit, &edits) {
        if (edit == edits.items || !text_equal(edit[-1].path, edit->path)) {
            cJSON *change = json_append_object(changes);
            sarif_add_artifact(builder, change, edit->path);
            replacements = cJSON_AddArrayToObject(change, "replacements");
        }
        cJSON *replacement = json_append_object(replacements);
        sarif_add_region(builder, replacement, "deletedRegion",
                         source_text_locate(&builder->sources, edit->path, edit->start, edit->end));
        cJSON_AddStringToObject(cJSON_AddObjectToObject(replacement, "insertedContent"), "text", edit->text);
    }
}

cJSON *sarif_result(SarifBuilder *builder, const Finding *finding)
{
    cJSON *result = cJSON_CreateObject();
    add_rule_reference(&builder->report->rules, result, finding->rule);
    cJSON_AddStringToObject(result, "level", level_name(finding->level));
    sarif_add_message(builder, result, "message", finding->message);
    cJSON *location = sarif_add_location(builder, result, finding->location);
    if (*finding->function)
        add_function(builder, location, finding->function);
    add_fingerprint(builder, result, finding->location);
    if (finding->witness.count)
        add_witness(builder, result, &finding->witness);
    if (finding->remedy.edits.count && !finding->remedy.obstacle)
        add_fix(builder, result, &finding->remedy);
    return result;
}
