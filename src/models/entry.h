// Reads one entry of a model file.
#ifndef PTRLINT_MODELS_ENTRY_H
#define PTRLINT_MODELS_ENTRY_H

#include "models/reader.h"

// Returns false, with the mistake recorded in the file, when the entry has one.
bool entry_read(YamlFile *file, const YamlNode *node, ModelEntry *entry);

#endif
