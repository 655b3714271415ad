#include "sarif/objects.h"

#include "report/unicode.h"
#include "support/path.h"

cJSON *sarif_add_message(SarifBuilder *builder, cJSON *parent, const char *name, const char *text)
{
    Text escaped = {0};
    for (const char *byte = unicode_repair(&builder->scratch, text); *byte; byte++) {
        text_append_bytes(&builder->scratch, &escaped, byte, 1);
        if (*byte == '{' || *byte == '}')
            text_append_bytes(&builder->scratch, &escaped, byte, 1);
    }
    cJSON *message = cJSON_AddObjectToObject(parent, name);
    cJSON_AddStringToObject(message, "text", text_string(&escaped));
    return message;
}

const char *sarif_file_uri(Arena *arena, const char *path)
{
    return text_format(arena, "file://%s", path_escape(arena, path));
}

void sarif_add_artifact(SarifBuilder *builder, cJSON *parent, const char *path)
{
    cJSON *artifact = cJSON_AddObjectToObject(parent, "artifactLocation");
    const char *below = path_below(builder->report->repository, path);
    if (below) {
        cJSON_AddStringToObject(artifact, "uri", path_escape(&builder->scratch, below));
        cJSON_AddStringToObject(artifact, "uriBaseId", SARIF_ROOT_ID);
    } else {
        cJSON_AddStringToObject(artifact, "uri", sarif_file_uri(&builder->scratch, path));
    }
}

void sarif_add_region(SarifBuilder *builder, cJSON *parent, const char *name, Location location)
{
    cJSON *region = cJSON_AddObjectToObject(parent, name);
    cJSON_AddNumberToObject(region, "startLine", location.line);
    if (!location.column)
        return;
    cJSON_AddNumberToObject(
        region, "startColumn",
        source_text_utf16_column(&builder->sources, location.path, location.line, location.column));
    cJSON_AddNumberToObject(region, "endLine", location.end_line);
    cJSON_AddNumberToObject(
        region, "endColumn",
        source_text_utf16_column(&builder->sources, location.path, location.end_line, location.end_column));
}

void sarif_add_physical_location(SarifBuilder *builder, cJSON *parent, Location location)
{
    cJSON *physical = cJSON_AddObjectToObject(parent, "physicalLocation");
    sarif_add_artifact(builder, physical, location.path);
    if (location.line)
        sarif_add_region(builder, physical, "region", source_text_complete(&builder->sources, location));
}

cJSON *sarif_add_location(SarifBuilder *builder, cJSON *parent, Location location)
{
    cJSON *object = json_append_object(cJSON_AddArrayToObject(parent, "locations"));
    sarif_add_physical_location(builder, object, location);
    return object;
}
