// Small additions to cJSON.
#ifndef PTRLINT_SUPPORT_JSON_H
#define PTRLINT_SUPPORT_JSON_H

#include <cjson/cJSON.h>
#include <stdbool.h>
#include <stdio.h>

void json_add_word_if(cJSON *list, bool holds, const char *word);

// Prints a value on one line, and deletes it.
void json_print_line(cJSON *value, FILE *output);

#endif
