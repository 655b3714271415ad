// Small additions to cJSON.
#ifndef PTRLINT_SUPPORT_JSON_H
#define PTRLINT_SUPPORT_JSON_H

#include "support/text.h"

#include <cjson/cJSON.h>
#include <stdio.h>

void json_add_word_if(cJSON *list, bool holds, const char *word);

// Appends an empty object to an array, and returns it.
cJSON *json_append_object(cJSON *array);

// Returns a value's text, on one line, and deletes the value.
const char *json_text(Arena *arena, cJSON *value);

// Prints a value on one line, and deletes it.
void json_print_line(cJSON *value, FILE *output);

#endif
