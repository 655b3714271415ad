// The SARIF objects that results, rules and notifications share: messages and locations.
#ifndef PTRLINT_SARIF_OBJECTS_H
#define PTRLINT_SARIF_OBJECTS_H

#include "report/report.h"
#include "report/source_text.h"
#include "sarif/fingerprints.h"
#include "support/json.h"

// The name under which relative URIs refer to the top of the repository.
#define SARIF_ROOT_ID "%SRCROOT%"

typedef struct {
    const Report *report;
    SourceTexts sources;
    const char *fingerprinted_path; // one file is enough, since findings are sorted
    Fingerprints fingerprints;
    Arena scratch; // lives until the object that is being built is printed
} SarifBuilder;

// Adds the member {"text": text}, as valid UTF-8 in which no brace reads as a placeholder, and returns it.
cJSON *sarif_add_message(SarifBuilder *builder, cJSON *parent, const char *name, const char *text);

// Returns the percent-encoded file: URI of an absolute path.
const char *sarif_file_uri(Arena *arena, const char *path);

// Adds the member "artifactLocation".
void sarif_add_artifact(SarifBuilder *builder, cJSON *parent, const char *path);

// Adds a region, with columns in UTF-16 code units.
void sarif_add_region(SarifBuilder *builder, cJSON *parent, const char *name, Location location);

// Adds the member "physicalLocation".
void sarif_add_physical_location(SarifBuilder *builder, cJSON *parent, Location location);

// Adds the member "locations", and returns the one that is in it.
cJSON *sarif_add_location(SarifBuilder *builder, cJSON *parent, Location location);

#endif
