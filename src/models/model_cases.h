// Reads an entry's `cases`: the models of the calls that pass certain constants.
#ifndef PTRLINT_MODELS_MODEL_CASES_H
#define PTRLINT_MODELS_MODEL_CASES_H

#include "models/reader.h"

void model_cases_read(Reader *reader, const YamlNode *value);

#endif
