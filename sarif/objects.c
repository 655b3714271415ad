#include "sarif/objects.h"

#include "report/unicode.h"
#include "support/path.h"

#include <ctype.h>
#include <string.h>

cJSON *sarif_append_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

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

static const char *percent_encode(Arena *arena, const char *path)
{
    Text encoded = {0};
    for (; *path; path++) {
        uint8_t byte = (uint8_t)*path;
        if (byte < 0x80 && (isalnum(byte) || strchr("/-._~", byte)))
            text_append_bytes(arena, &encoded, path, 1);
        else
            text_append_format(arena, &encoded, "%%%02X", (unsigned)byte);
    }
    return text_string(&encoded);
}

const char *sarif_file_uri(Arena *arena, const char *path)
{
    return text_format(arena, "file://%s", percent_encode(arena, path));
}

static void add_artifact(SarifBuilder *builder, cJSON *parent, const char *path)
{
    cJSON *artifact = cJSON_AddObjectToObject(parent, "artifactLocation");
    const char *below = path_below(builder->root, path);
    if (below) {
        cJSON_AddStringToObject(artifact, "uri", percent_encode(&builder->scratch, below));
        cJSON_AddStringToObject(artifact, "uriBaseId", SARIF_ROOT_ID);
    } else {
        cJSON_AddStringToObject(artifact, "uri", sarif_file_uri(&builder->scratch, path));
    }
}

// Where there is no text to read, a byte counts as one unit.
static uint32_t utf16_column(SarifBuilder *builder, const char *path, uint32_t number, uint32_t column)
{
    SourceLine line = source_text_line(&builder->sources, path, number);
    uint32_t end = source_text_offset(line, column);
    uint32_t units = column > end ? column - end : 1;
    for (uint32_t offset = line.start; offset < end;) {
        Character character = unicode_decode(line.bytes + offset, line.size - offset);
        units += character.code > 0xffff ? 2 : 1;
        offset += character.size;
    }
    return units;
}

static void add_region(SarifBuilder *builder, cJSON *parent, Location location)
{
    cJSON *region = cJSON_AddObjectToObject(parent, "region");
    cJSON_AddNumberToObject(region, "startLine", location.line);
    if (!location.column)
        return;
    cJSON_AddNumberToObject(region, "startColumn",
                            utf16_column(builder, location.path, location.line, location.column));
    cJSON_AddNumberToObject(region, "endLine", location.end_line);
    cJSON_AddNumberToObject(region, "endColumn",
                            utf16_column(builder, location.path, location.end_line, location.end_column));
}

void sarif_add_physical_location(SarifBuilder *builder, cJSON *parent, Location location)
{
    cJSON *physical = cJSON_AddObjectToObject(parent, "physicalLocation");
    add_artifact(builder, physical, location.path);
    if (location.line)
        add_region(builder, physical, source_text_complete(&builder->sources, location));
}
