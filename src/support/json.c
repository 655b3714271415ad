#include "support/json.h"

void json_add_word_if(cJSON *list, bool holds, const char *word)
{
    if (holds)
        cJSON_AddItemToArray(list, cJSON_CreateString(word));
}

void json_print_line(cJSON *value, FILE *output)
{
    char *text = cJSON_PrintUnformatted(value);
    if (text)
        fprintf(output, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(value);
}
