// Reads one entry of a model file.
#ifndef PTRLINT_MODELS_ENTRY_H
#define PTRLINT_MODELS_ENTRY_H

#include "models/model.h"
#include "support/yaml_file.h"

// The keys that say what an entry is about. All but the first two describe conventions.
typedef enum {
    SUBJECT_FUNCTION,
    SUBJECT_METHOD,
    SUBJECT_FUNCTION_WORD,
    SUBJECT_FUNCTION_PREFIX,
    SUBJECT_TYPE,
    SUBJECT_ERROR_TYPE,
    SUBJECT_METHOD_FAMILY,
} Subject;

typedef struct {
    Subject subject;
    YamlNodes names;
    Model model; // without a name
} ModelEntry;

// Returns false, with the mistake recorded in the file, when the entry has one.
bool entry_read(YamlFile *file, const YamlNode *node, ModelEntry *entry);

#endif
