#include "support/json.h"

#include <string.h>

void json_add_word_if(cJSON *list, bool holds, const char *word)
{
    if (holds)
        cJSON_AddItemToArray(list, cJSON_CreateString(word));
}

cJSON *json_append_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

const char *json_text(Arena *arena, cJSON *value)
{
    char *printed = cJSON_PrintUnformatted(value);
    if (!printed)
        arena_abort();
    const char *text = text_copy(arena, printed, strlen(printed));
    cJSON_free(printed);
    cJSON_Delete(value);
    return text;
}

void json_print_line(cJSON *value, FILE *output)
{
    Arena arena = {0};
    fprintf(output, "%s\n", json_text(&arena, value));
    arena_free(&arena);
}
