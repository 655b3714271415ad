// The SARIF objects that results, rules and notifications share: messages and locations.
#ifndef PTRLINT_SARIF_OBJECTS_H
#define PTRLINT_SARIF_OBJECTS_H

#include "report/source_text.h"

#include <cjson/cJSON.h>

// The name under which relative URIs refer to the project's root.
#define SARIF_ROOT_ID "%SRCROOT%"

typedef struct {
    const char *root;
    SourceTexts sources;
    Arena scratch; // lives until the object that is being built is printed
} SarifBuilder;

// Appends an empty object to an array, and returns it.
cJSON *sarif_append_object(cJSON *array);

// Adds the member {"text": text}, as valid UTF-8 in which no brace reads as a placeholder, and returns it.
cJSON *sarif_add_message(SarifBuilder *builder, cJSON *parent, const char *name, const char *text);

// Returns the percent-encoded file: URI of an absolute path.
const char *sarif_file_uri(Arena *arena, const char *path);

// Adds the member "physicalLocation", with columns in UTF-16 code units.
void sarif_add_physical_location(SarifBuilder *builder, cJSON *parent, Location location);

#endif
