// The keys of a model's entry, and what each puts in the model.
#ifndef PTRLINT_MODELS_KEYS_H
#define PTRLINT_MODELS_KEYS_H

#include "models/reader.h"

// Keys are numbered: first each Subject, then these two, and then those that say what a call does.
enum { KEY_CASES = SUBJECT_METHOD_FAMILY + 1, KEY_PARAMETERS };

// Returns the number of a value's key.
uint32_t keys_find(Reader *reader, const YamlNode *value);

// For any key after KEY_CASES.
void keys_read(Reader *reader, const YamlNode *value, uint32_t row);

// Works out what the keys that have been read imply together.
void keys_complete(Reader *reader, uint32_t line);

#endif
